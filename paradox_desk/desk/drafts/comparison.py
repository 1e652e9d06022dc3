"""The figures by which two versions of a Step, an FX or a character are set side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from paradox_desk.base.numbers import percent, signed
from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.rules.characters.actor import ORDINARY_PERSON, ActorInPlay
from paradox_desk.rules.characters.fx import (
    FX,
    effect_dice,
    effects_of,
    hand_picked,
    modifier_label,
)
from paradox_desk.rules.characters.picks import picked
from paradox_desk.rules.characters.step import Step, from_explicit
from paradox_desk.rules.characters.toolkit import ExplicitStep, moves_trouble
from paradox_desk.rules.dice import Dice, parse_dice, ways_to_total
from paradox_desk.rules.paradigm.basics.effects import behaviour_of, fx_summary
from paradox_desk.rules.paradigm.basics.hitting import EVEN_FOOTING, contact_test, ranged_test
from paradox_desk.rules.paradigm.behaviours.damage import Damage
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.prospects import chance_to_show, why_it_cannot_work
from paradox_desk.rules.paradox.ordinary_foe import chance_to_land
from paradox_desk.rules.paradox.worth import in_cool, worth_of
from paradox_desk.rules.rolls.tests import chance
from paradox_desk.rules.rulebook.rule import find
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.reader import Reader
from paradox_desk.text import readable

_FOE = "Against an ordinary foe"
_NONE = "–"
_MOST_DICE = 60
"""Past this many, the exact chance of a total is slow to work out, and is not given."""


@dataclass(frozen=True)
class ComparedFigure:
    """One figure of a version, such as its cost.

    Of two with a `merit`, the higher is the better. A `key` tells two of one label apart.
    """

    label: str
    text: str
    merit: Fraction | int | None = None
    key: str = ""


@dataclass(frozen=True)
class ComparisonRow:
    """One figure, as each version has it. `better` is the place of the better text, if one is."""

    label: str
    texts: tuple[str, str]
    better: int | None

    @property
    def differs(self) -> bool:
        return self.texts[0] != self.texts[1]


def compared(left: Dossier, right: Dossier, reader: Reader) -> list[ComparisonRow]:
    ours, theirs = ({e.key or e.label: e for e in _figures(each, reader)} for each in (left, right))
    order = list(ours)
    for place, key in enumerate(theirs):
        if key not in ours:
            order.insert(order.index(list(theirs)[place - 1]) + 1 if place else 0, key)
    rows = []
    for key in order:
        label = (theirs.get(key) or ours[key]).label
        one, other = (each.get(key, ComparedFigure(label, "")) for each in (ours, theirs))
        better = None
        if one.merit is not None and other.merit is not None and one.merit != other.merit:
            better = int(other.merit > one.merit)
        texts = readable(one.text) or _NONE, readable(other.text) or _NONE
        if one.text or other.text:
            rows.append(
                ComparisonRow(readable(label), texts, better if texts[0] != texts[1] else None)
            )
    return rows


def _figures(held: Dossier, reader: Reader) -> Iterator[ComparedFigure]:
    rulebook = reader.rulebook
    if held.step:
        yield from _of_a_step(held, held.step, rulebook)
    elif held.fx:
        yield from _of_an_fx(held, held.fx, reader)
    elif held.actor:
        yield from _of_an_actor(held, held.actor, rulebook)
    else:
        yield from _of_an_agent(held, rulebook)
    problems = [each.text for each in held.problems(rulebook)]
    yield ComparedFigure("To settle", "\n".join(problems) or "Nothing", -len(problems))


def _of_a_step(held: Dossier, built: ExplicitStep, rulebook: Rulebook) -> Iterator[ComparedFigure]:
    step, worth = from_explicit(held.entry.ref, built, rulebook), worth_of(built, rulebook)
    yield ComparedFigure("Cost", f"{step.cost} Cool", -step.cost)
    yield ComparedFigure(
        "Chance to win", f"{percent(worth.chance)} at {step.target}+", worth.chance
    )
    yield ComparedFigure(
        "Worth, net of its cost", f"{in_cool(worth.net_cool)} Cool a roll", worth.net_cool
    )
    yield ComparedFigure(_FOE, _landing(step, rulebook), chance_to_land(step, rulebook))
    yield ComparedFigure("Condition", step.condition_names)
    yield ComparedFigure("Trouble", step.trouble.name)
    parts = [
        each for each in picked(built.parts, rulebook.paradox.parts) if not moves_trouble(each[0])
    ]
    for label, side in (("Boons", False), ("Drawbacks", True)):
        said = (filter(None, (e.name, pick.detail)) for e, pick in parts if e.is_drawback == side)
        yield ComparedFigure(label, "\n".join(map(": ".join, said)))
    yield ComparedFigure("Wording", step.sentence)


def _landing(step: Step, rulebook: Rulebook) -> str:
    facts = (each.adjustments[: step.degrees][-1:] or (each.name,) for each in step.conditions)
    brought = " and ".join(f"“{fact}”" for (fact,) in facts) or "It lands"
    return f"{brought} {percent(chance_to_land(step, rulebook))} of the time, after any Sidestep"


def _of_an_agent(held: Dossier, rulebook: Rulebook) -> Iterator[ComparedFigure]:
    agent, budget = held.agent, held.budget(rulebook)
    if agent is None or budget is None:
        return
    duty = find(rulebook.paradox.duties, agent.duty)
    yield ComparedFigure("Duty", duty.name if duty else "")
    yield ComparedFigure("Concept", agent.concept)
    lists: tuple[list[str], ...] = (
        [f"{each.name} {signed(each.advantage)}" for each in agent.powers if each.name],
        [each.name + " (Spotlight)" * each.spotlight for each in agent.features if each.name],
        [f"{each.name} {each.rank}" for each in agent.aspects if each.name],
        [],
    )
    for allotment, names in zip(budget.allotments, lists, strict=True):
        yield ComparedFigure(allotment.name, "\n".join((allotment.figure, *names)))
    for each in held.owned:
        if each.step:
            step = from_explicit(each.entry.ref, each.step, rulebook)
            wins = percent(worth_of(each.step, rulebook).chance)
            text = f"{step.cost} Cool, wins {wins} at {step.target}+, or else {step.trouble.name}"
            text += f"\n{_landing(step, rulebook)}"
            yield ComparedFigure(each.entry.title, text, key=each.id)
    if budget.advances or budget.advances_spent:
        yield ComparedFigure("Advances spent", f"{budget.advances_spent} of {budget.advances}")


def _of_an_fx(held: Dossier, fx: FX, reader: Reader) -> Iterator[ComparedFigure]:
    rulebook, caster = reader.rulebook, held.caster or ORDINARY_PERSON
    cost = price(fx, rulebook)
    yield ComparedFigure("Cost", f"{cost.qi} Qi", -cost.qi)
    yield ComparedFigure("Points", str(cost.points), -cost.points)
    if held.owner and (owner := dossier(reader, held.owner.id)):
        owned = tuple(held if each.id == held.id else each for each in owner.owned)
        if points := replace(owner, owned=owned).ledger(rulebook):
            text = f"{points.spent} of {points.budget} points"
            yield ComparedFigure(f"{owner.entry.title} spends", text, points.left)
    works = chance_to_show(fx, caster, rulebook)
    shown = _NONE if works is None else percent(works)
    yield ComparedFigure(f"Chance, for {caster.ref.name}", shown, works or 0)
    yield _working(_FOE, fx, caster, rulebook)
    yield ComparedFigure("Casting and reach", f"{fx.casting.label}, {fx.reach.label}")
    yield ComparedFigure(
        "Modifiers", "\n".join(modifier_label(*each) for each in hand_picked(fx, rulebook))
    )
    yield ComparedFigure("Tie to the belief", fx.belief)


def _working(label: str, fx: FX, caster: ActorInPlay, rulebook: Rulebook) -> ComparedFigure:
    works = chance_to_show(fx, caster, rulebook)
    if works is None:
        why = why_it_cannot_work(fx, caster, rulebook)
        return ComparedFigure(label, "\n".join(filter(None, (fx_summary(fx, rulebook), why))))
    effects = effects_of(fx, rulebook)
    dice = [
        effect_dice(e, pick.level)
        for e, pick in effects
        if isinstance(behaviour_of(e.behaviour), Damage)
    ]
    does = f"{percent(works)} of the time: {fx_summary(fx, rulebook)}"
    return _blow(label, does, works, dice, rulebook) if dice else ComparedFigure(label, does)


def _blow(
    label: str, does: str, hits: Fraction, dice: Sequence[Dice], rulebook: Rulebook
) -> ComparedFigure:
    mean = hits * sum(Fraction(e.count * (e.sides + 1), 2) + e.offset for e in dice)
    text = f"{does}\nTakes {float(mean):.1f} Health a try"
    count, offset = sum(each.count for each in dice), sum(each.offset for each in dice)
    if count <= _MOST_DICE and len({each.sides for each in dice}) == 1:
        ways, health = ways_to_total(Dice(count, dice[0].sides, offset)), _health(rulebook)
        drops = Fraction(sum(n for total, n in ways.items() if total >= health), sum(ways.values()))
        text += f", and drops them at once {percent(hits * drops)} of the time" if drops else ""
    return ComparedFigure(label, text, mean)


def _health(rulebook: Rulebook) -> int:
    return ORDINARY_PERSON.full_health(rulebook)


def _of_an_actor(held: Dossier, who: ActorInPlay, rulebook: Rulebook) -> Iterator[ComparedFigure]:
    rules, actor = rulebook.paradigm, who.actor
    if points := held.ledger(rulebook):
        yield ComparedFigure("Points", f"{points.spent} of {points.budget}")
    yield ComparedFigure("Qi", str(who.qi_pool(rulebook)), who.qi_pool(rulebook))
    yield ComparedFigure("Health", str(who.full_health(rulebook)), who.full_health(rulebook))
    for trait in rules.traits:
        level = actor.level(trait)
        yield ComparedFigure(trait.name, str(level), level, trait.key)
    yield ComparedFigure(
        "Other skills", "\n".join(f"{e.name} {e.level}" for e in actor.named_skills)
    )
    yield ComparedFigure("Drawbacks", "\n".join(f"{e.name} ({e.points})" for e in actor.drawbacks))
    yield ComparedFigure("Belief", actor.belief)
    yield ComparedFigure("Gear", actor.gear)
    for weapon in (
        each
        for each in rules.weapons
        if each.key in actor.weapons or (each.unarmed and not each.retired)
    ):
        metres, foe = rules.usual_distance.value, ORDINARY_PERSON
        test = (
            ranged_test(who, foe, metres, EVEN_FOOTING, rulebook)
            if weapon.ranged
            else contact_test(who, foe, EVEN_FOOTING, rulebook)
        )
        hits, dice = chance(test, rulebook), parse_dice(weapon.dice)
        does = f"{percent(hits)} of the time: {dice} damage"
        yield replace(_blow(weapon.name, does, hits, [dice], rulebook), key=weapon.key)
    for each in held.owned:
        if each.fx:
            does = _working(each.entry.title, each.fx, who, rulebook).text
            yield ComparedFigure(
                each.entry.title, f"{price(each.fx, rulebook).qi} Qi, {does}", key=each.id
            )
