"""What the cards of an Actor and of an FX say."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from paradox_desk.base.numbers import counted, percent, plain, signed
from paradox_desk.desk.dossier import Dossier, is_secret
from paradox_desk.publish.cards.paradox import played_by
from paradox_desk.publish.content.blocks import (
    Card,
    Divider,
    Figure,
    Figures,
    ParagraphBlock,
    Span,
    Text,
    TextRole,
    Track,
)
from paradox_desk.publish.content.card_styles import ACTOR
from paradox_desk.publish.content.fx_sentence import fx_sentences
from paradox_desk.publish.content.fx_terms import fx_terms
from paradox_desk.publish.content.pencil import actor_counts
from paradox_desk.publish.content.wording import (
    as_sentence,
    aside,
    joined,
    labelled,
    narrators,
    noted,
    with_fractions,
    words,
)
from paradox_desk.rules.characters.actor import ORDINARY_PERSON, Actor, ActorInPlay
from paradox_desk.rules.characters.fx import FX, EffectPick, effects_of, hand_picked
from paradox_desk.rules.paradigm.basics.demands import demands_of
from paradox_desk.rules.paradigm.basics.equipment import carried
from paradox_desk.rules.paradigm.building.fx_problems import unmet_requirements
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.casting import CastingPlan, plan_casting
from paradox_desk.rules.paradigm.magic.landing import how_it_waits, needs_an_item
from paradox_desk.rules.paradigm.magic.prospects import chance_to_show
from paradox_desk.rules.reasons import Line, total
from paradox_desk.rules.rolls.tests import Test, dice_of
from paradox_desk.rules.rulebook.morality import ASCENSION, DAMNATION
from paradox_desk.rules.rulebook.paradigm import Effect, ModifierBehaviour, ModifierSide
from paradox_desk.rules.rulebook.rule import find
from paradox_desk.rules.rulebook.rulebook import Rulebook

_SIDES = {ModifierBehaviour.WICKED: "Wicked", ModifierBehaviour.RIGHTEOUS: "Righteous"}


def actor_card(card: Card, who: Dossier, playing: ActorInPlay, rulebook: Rulebook) -> Card:
    actor, morality, rules = playing.actor, playing.state.morality, rulebook.paradigm
    faction, points = find(rules.factions, actor.faction), who.ledger(rulebook)
    held = (each for each in rules.attributes if actor.level(each) or not each.retired)
    attributes = [Figure(plain(actor.level(each)), each.name) for each in held]
    levels = [(each.name, actor.level(each)) for each in (*rules.skills, rules.rulebender)]
    levels += [(skill.name or "Skill", skill.level) for skill in actor.named_skills]
    skills = [
        joined((words(name), words(plain(level), bold=True)), " ")
        for name, level in levels
        if level
    ]
    known = [
        narrators(_known_fx(each.entry.title, each.fx, playing, rulebook), is_secret(each))
        for each in who.owned
        if each.fx
    ]
    drawbacks = [
        noted(words(each.name or "Drawback"), f"({each.points})") for each in actor.drawbacks
    ]
    deeds = [noted(words(deed.what), f"({signed(deed.score)})") for deed in morality.deeds]
    start = aside(f"Began at {signed(morality.start)}") if morality.start and deeds else ()
    spent = f"{plain(points.spent)} of {points.budget}" if points else ""
    if actor.extra_qi:
        spent += f", with {actor.extra_qi} more Qi"
    side = words(faction.name if faction else actor.faction)
    return replace(
        card,
        style=ACTOR,
        subheading=joined((words(morality.fate.title()), side, played_by(actor.player))),
        badges=(
            Figure(plain(playing.qi_pool(rulebook)), "Qi Pool"),
            Figure(plain(playing.full_health(rulebook)), "Health"),
        ),
        strips=(actor_counts(playing, rulebook),),
        blocks=(
            Figures(tuple(attributes)),
            Track("Wicked", "Righteous", DAMNATION, ASCENSION, morality.score),
            *labelled("Skills", joined(skills)),
            *labelled("FX", joined(known)),
            *labelled("Carries", equipment_line(actor, rulebook)),
            *labelled("Belief", words(actor.belief, italic=True)),
            Divider(),
            *labelled("Drawbacks", joined(drawbacks)),
            *labelled("Deeds", joined((start, *deeds))),
            *labelled("Points", aside(f"{spent} ({rules.actor_points.origin.label})")),
        ),
    )


def fx_card(card: Card, held: Dossier, fx: FX, rulebook: Rulebook) -> Card:
    caster = held.caster
    plan = plan_casting(fx, caster or ORDINARY_PERSON, rulebook)
    badges = [Figure(str(price(fx, rulebook).qi), "Qi")]
    if caster and plan.tests and (chance := chance_to_show(fx, caster, rulebook)) is not None:
        badges.append(Figure(percent(chance), "Chance"))
    belief = words(fx.belief, italic=True, quiet=True)
    return replace(
        card,
        subheading=joined((card.subheading, effect_names(fx, rulebook))),
        badges=tuple(badges),
        blocks=(
            ParagraphBlock(fx_sentences(fx, rulebook), TextRole.LEAD),
            *fx_rules(fx, plan, caster, rulebook),
            *([ParagraphBlock(belief)] if belief else []),
        ),
        strips=(fx_terms(fx, plan, rulebook),),
        sums=joined((_sums(fx, rulebook), assumed(plan))),
        origin=aside(f"Cost: {rulebook.paradigm.cost_method.origin.label}"),
    )


def effect_names(fx: FX, rulebook: Rulebook) -> Text:
    return words(", ".join(f"{each.name} {pick.level}" for each, pick in effects_of(fx, rulebook)))


def fx_rules(
    fx: FX, plan: CastingPlan, caster: ActorInPlay | None, rulebook: Rulebook
) -> Iterator[ParagraphBlock]:
    """What its player needs besides its sentence and its terms."""
    tests = [told_test(test, caster is not None, rulebook) for test in plan.tests]
    yield from labelled("Roll", *tests)
    unmet = unmet_requirements(fx, caster, rulebook) if caster else ()
    yield from labelled("Not yet", *(words(problem.text, bold=True) for problem in unmet))
    asks = demands_of(fx, rulebook)
    needs = list(asks.questions)
    rules = [_rule(*each, rulebook) for each in effects_of(fx, rulebook)]
    needs += ["Concentrate for the full turn"] * asks.full_turn
    for modifier, pick in hand_picked(fx, rulebook):
        if modifier.behaviour in _SIDES:
            needs.append(f"A score on the {_SIDES[modifier.behaviour]} side")
        elif modifier.behaviour is ModifierBehaviour.SPECIAL_DEFENSE:
            rules.append(f"Only a Protect against {pick.detail.strip() or 'it'} stops it.")
        elif modifier.behaviour is None and modifier.side is ModifierSide.MARKUP:
            rules.append(f"{modifier.name}: {pick.detail.strip() or modifier.text}")
    rules += [how_it_waits(fx, rulebook)] * needs_an_item(fx, rulebook)
    yield from labelled("Needs", joined(map(words, needs)))
    said = (as_sentence(words(each)) for each in dict.fromkeys(rules))
    yield from labelled("In play", joined(said, " "))


def _rule(effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
    return with_fractions(effect.text)


def assumed(plan: CastingPlan) -> Text:
    return aside(f"Figures are {plan.assumes}" if plan.assumes else "")


def _sums(fx: FX, rulebook: Rulebook) -> Text:
    cost, origin = price(fx, rulebook), rulebook.paradigm.cost_method.origin.label
    parts = [
        noted(aside(line.label), with_fractions(signed(line.value))) for line in cost.modifiers
    ]
    stages = [
        f"{stage.label.rpartition(': ')[2]} {'≈' if stage.rounding else '='} {stage.qi}"
        for stage in cost.stages
        if stage is cost.stages[-1] or not stage.label.endswith(" × 1")
    ]
    working = f"{', '.join(stages)} Qi, {counted(cost.points, 'point')} ({origin})"
    return joined((*parts, aside(with_fractions(working))))


def _known_fx(name: str, fx: FX, caster: ActorInPlay, rulebook: Rulebook) -> Text:
    plan = plan_casting(fx, caster, rulebook)
    odds = chance_to_show(fx, caster, rulebook, plan)
    chance = f", {percent(odds)}" if plan.tests and odds is not None else ""
    return noted(words(name, bold=True), f"{price(fx, rulebook).qi} Qi{chance}")


def equipment_line(actor: Actor, rulebook: Rulebook) -> Text:
    weapons = (noted(words(each.name), each.dice) for each in carried(actor, rulebook))
    return joined((*weapons, words(actor.gear)))


def rolled(lines: Iterable[Line], rulebook: Rulebook) -> str:
    """The dice with everything added in, such as 2d6+3."""
    dice = dice_of(rulebook)
    return str(replace(dice, offset=dice.offset + total(lines)))


def told_test(test: Test, has_caster: bool, rulebook: Rulebook) -> Text:
    dice = dice_of(rulebook)
    own = words(f"{_terms(test.lines)} + {dice}")
    if has_caster:
        own = words(rolled(test.lines, rulebook), bold=True)
    against = words(plain(total(test.against)), bold=True)
    if test.opposed:
        against = words(f"their {_terms(test.against)} + {dice}")
    elif len(test.against) > 1 or test.best_wins:
        against = noted(against, f"({_terms(test.against)})")
    return (*words(f"{test.name}:"), Span(" "), *own, Span(" to meet "), *against)


def _terms(lines: Iterable[Line]) -> str:
    return " + ".join(line.label for line in lines)
