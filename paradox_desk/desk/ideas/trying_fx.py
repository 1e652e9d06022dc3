"""Casts an FX at a spare table, to say what it does and how to mend one that cannot work."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from paradox_desk.base.numbers import percent
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.ideas.catches import catches
from paradox_desk.desk.ideas.fitting import based_on_will, fitted_fx, is_legal, one_level_lower
from paradox_desk.desk.ideas.verdict import (
    FOE,
    FRIEND,
    ON,
    YOU,
    Mend,
    TrialUse,
    Verdict,
    WinningDice,
    merged,
    sentence,
)
from paradox_desk.rules.characters.actor import ActorInPlay, ActorState, Magic, NamedFX, StoredUse
from paradox_desk.rules.characters.fx import (
    FX,
    Casting,
    Reach,
    hand_picked,
    is_lasting,
    modifier_label,
)
from paradox_desk.rules.characters.picks import drop
from paradox_desk.rules.paradigm.basics.effects import behaviours_in, fx_summary
from paradox_desk.rules.paradigm.basics.events import MagicFailed
from paradox_desk.rules.paradigm.basics.magic_events import MagicCameToNothing
from paradox_desk.rules.paradigm.building.fx_problems import limits_passed
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.magic.casting import Situation, plan_casting
from paradox_desk.rules.paradigm.magic.delivery import resists, takes_a_subject
from paradox_desk.rules.paradigm.magic.landing import how_it_waits, released
from paradox_desk.rules.paradigm.magic.prospects import chance_to_show, why_it_cannot_work
from paradox_desk.rules.reasons import Ref, total
from paradox_desk.rules.rolls import tests
from paradox_desk.rules.rulebook.paradigm import ModifierBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.machine import Play, advance
from paradox_desk.rules.table.state import Game, Role, Scene, Seat, Table

_EVEN = Fraction(1, 2)
_MOST_MENDS = 2
_TRIED = Ref("This FX", "tried")
_TO_DISPEL = Magic(fx=Ref("A spell", "spell"), sheet="spell", summary="", behaviour=None)


def try_fx(fx: FX, caster: ActorInPlay, rulebook: Rulebook) -> Verdict:
    if why_not := why_it_cannot_work(fx, caster, rulebook):
        return Verdict(fault=f"It cannot work. {why_not}", mends=_mends(fx, caster, rulebook))
    uses = merged(_use(fx, caster, subject, rulebook) for subject in ON)
    fault = _weakness(fx, caster, rulebook)
    limits = [how_it_waits(fx, rulebook), *catches(fx, rulebook)]
    kinds = behaviours_in(fx, rulebook)
    is_brief = any(each.stays and not each.names_a_test and each.can_last for each in kinds)
    if is_brief and not is_lasting(fx, rulebook):
        limits.append("It is over in a turn, unless you make it Lasting. What it did stays done.")
    mends = _mends(fx, caster, rulebook) if fault else ()
    return Verdict(uses, fault, mends, tuple(filter(None, limits)))


def _use(fx: FX, caster: ActorInPlay, subject: Ref, rulebook: Rulebook) -> TrialUse:
    if subject != YOU and not takes_a_subject(fx, rulebook):
        return TrialUse(ON[subject], "It does not reach them.")
    play = _spare_table(fx, caster, rulebook)
    metres = rulebook.paradigm.usual_distance.value if fx.reach is Reach.RANGED else 0
    move = Cast(YOU.id, _TRIED.id, (subject.id,), metres, test="one test", agreed=True)
    try:
        _, events = advance(play, move, WinningDice())
    except Refusal as refusal:
        return TrialUse(ON[subject], str(refusal))
    for event in events:
        if isinstance(event, MagicCameToNothing):
            return TrialUse(ON[subject], sentence(event.why.text))
        if isinstance(event, MagicFailed):
            return TrialUse(ON[subject], "They resist, and so it fails.")
    you, them = play.actors[YOU.id], play.actors[subject.id]
    unwilling = resists(play, YOU.id, fx, move.aim, subject.id)
    plan = plan_casting(fx, you, rulebook, Situation(subject=them, unwilling=unwilling))
    chance = chance_to_show(fx, you, rulebook, plan)
    spans = (
        f" {modifier_label(each, pick)}."
        for each, pick in hand_picked(fx, rulebook)
        if each.behaviour in (ModifierBehaviour.LASTING, ModifierBehaviour.AREA)
    )
    return TrialUse(ON[subject], sentence(fx_summary(fx, rulebook)) + "".join(spans), chance)


def _spare_table(fx: FX, caster: ActorInPlay, rulebook: Rulebook) -> Play:
    """The caster is rested, with every Tether and a stored use. All bear a spell to Dispel."""
    test = plan_casting(fx, caster, rulebook).cast
    state = ActorState(
        morality=caster.state.morality,
        magic=(_TO_DISPEL,),
        tethers=(FRIEND, FOE),
        stored=(StoredUse(_TRIED.id, total(test.against) if test else 0),),
    )
    held = released(NamedFX(_TRIED, fx), rulebook)
    actors = {each.id: ActorInPlay(each, state=ActorState(magic=(_TO_DISPEL,))) for each in ON}
    actors[YOU.id] = ActorInPlay(YOU, caster.actor, state, (held,))
    scene = Scene(seats=(Seat(YOU), Seat(FRIEND), Seat(FOE, Role.OPPONENT)))
    return Play(Table(game=Game.PARADIGM, scene=scene), rulebook, actors=actors)


def _weakness(fx: FX, caster: ActorInPlay, rulebook: Rulebook) -> str:
    """A rule that it breaks, or else the test that most often loses it."""
    for problem in limits_passed(fx, caster, rulebook):
        return problem.text
    plan = plan_casting(fx, caster, rulebook)
    if plan.chance(rulebook) >= _EVEN:
        return ""
    worst = min(plan.tests, key=lambda test: tests.chance(test, rulebook))
    own = " + ".join(f"{line.label} {line.amount}" for line in worst.lines)
    return f"It fails more often than not: {own} wins {percent(tests.chance(worst, rulebook))}."


def _mends(fx: FX, caster: ActorInPlay, rulebook: Rulebook) -> tuple[Mend, ...]:
    """The single changes that leave it legal and likelier, or else a fitting of the whole."""
    now = chance_to_show(fx, caster, rulebook) if is_legal(fx, caster, rulebook) else None
    whole = fitted_fx(fx, caster, rulebook)
    for changes in (_changes(fx, rulebook), [("Fit it to this Actor", whole)] if whole else []):
        better = [
            (chance, words, each)
            for words, each in changes
            if is_legal(each, caster, rulebook)
            and (chance := chance_to_show(each, caster, rulebook))
            and chance > (now or 0)
        ]
        if better:
            better.sort(key=lambda found: -min(found[0], _EVEN))
            return tuple(
                Mend(f"{words}: {price(each, rulebook).qi} Qi, {percent(chance)}", each)
                for chance, words, each in better[:_MOST_MENDS]
            )
    return ()


def _changes(fx: FX, rulebook: Rulebook) -> Iterator[tuple[str, FX]]:
    """Those that alter the idea least come first."""
    if willed := based_on_will(fx, rulebook):
        yield "Base it on Will", willed
    for casting in (Casting.FOCUS, Casting.AUTOMATIC, Casting.RITUAL):
        yield f"Make it {casting.label}", replace(fx, casting=casting)
    if lower := one_level_lower(fx):
        is_shorter = len(lower.effects) < len(fx.effects)
        yield "Drop its last effect" if is_shorter else "Lower it a level", lower
    for each, _ in hand_picked(fx, rulebook):
        yield f"Drop {each.name}", replace(fx, modifiers=drop(fx.modifiers, each.key))
    for reach in (Reach.TOUCH, Reach.RANGED, Reach.SELF):
        yield f"Change its reach to {reach.label}", replace(fx, reach=reach)
