"""What an Actor's full-page sheet says."""

from collections.abc import Iterator

from paradox_desk.desk.cards.blocks import (
    Block,
    Break,
    Figure,
    Figures,
    Paragraph,
    Ruled,
    TextRole,
    Track,
)
from paradox_desk.desk.cards.paradigm import effect_line, equipment_line, told_test
from paradox_desk.desk.cards.pencil import actor_ticks, stored_uses
from paradox_desk.desk.cards.secrets import is_secret
from paradox_desk.desk.cards.tabulating import mark, section, table
from paradox_desk.desk.cards.wording import aside, joined, labelled, narrators, words
from paradox_desk.desk.entries.dossier import Dossier
from paradox_desk.rules.numbers import percent, plain, signed
from paradox_desk.rules.paradigm.actor import Actor, ActorInPlay
from paradox_desk.rules.paradigm.casting import plan_casting
from paradox_desk.rules.paradigm.fx import FX, Casting, effects_of
from paradox_desk.rules.paradigm.morality import ASCENSION, DAMNATION
from paradox_desk.rules.paradigm.paradigm_rules import Trait
from paradox_desk.rules.paradigm.pricing import price
from paradox_desk.rules.paradigm.tests import dice_of
from paradox_desk.rules.rule import on_offer
from paradox_desk.rules.rulebook import Rulebook

_BLANK_ROWS, _BLANK_FX = 3, 5


def actor_sheet(who: Dossier | None, rulebook: Rulebook) -> Iterator[Block]:
    """With nobody, it is a sheet to fill in by hand."""
    playing, rules = who.actor if who else None, rulebook.paradigm
    actor, spare = playing.actor if playing else Actor(), 1 if who else _BLANK_ROWS
    held = [each.key for each in actor.levels]

    def level(trait: Trait) -> str:
        return plain(actor.level(trait)) if playing else ""

    if playing:
        yield from labelled("Belief", words(actor.belief, italic=True), role=TextRole.LEAD)
    else:
        yield from map(Ruled, ("Name", "Player", "Faction", "Belief"))
    yield section("Attributes and skills")
    yield Figures(
        tuple(Figure(level(each), each.name) for each in on_offer(rules.attributes, held))
    )
    traits = on_offer((*rules.skills, rules.rulebender), held)
    skills = [(each.name, level(each)) for each in traits]
    skills += [(each.name or "Skill", plain(each.level)) for each in actor.named_skills]
    yield table(("<Skill", "^Level"), skills, blank=spare)
    test = f"A test{mark(rules.test_dice)} is attribute + skill + {dice_of(rulebook)}."
    yield Paragraph(aside(test), TextRole.SMALL)
    yield section("Qi and Health")
    if playing is None:
        yield Figures((Figure("", "Qi Pool"), Figure("", "Health"), Figure("", "Points")))
    yield actor_ticks(playing, rulebook)
    yield Paragraph(aside(_pools(who, rulebook)), TextRole.SMALL)
    yield section("Wickedness and Righteousness")
    morality = playing.state.morality if playing else None
    yield Track("Wicked", "Righteous", DAMNATION, ASCENSION, morality.score if morality else None)
    deeds = [(each.what, signed(each.score)) for each in morality.deeds] if morality else []
    yield table(("<Deed", "^Score"), deeds, blank=spare + 1)
    yield section("Equipment")
    if has := equipment_line(actor, rulebook):
        yield Paragraph(has)
    yield from map(Ruled, () if who else ("Carries",))
    yield section("Drawbacks")
    drawbacks = [(each.name or "Drawback", str(each.points)) for each in actor.drawbacks]
    yield table(("<Drawback", "^Points"), drawbacks, blank=spare)
    yield Break()
    yield section("Magical FX")
    for each in who.owned if who else ():
        if each.fx and playing:
            yield from _fx(each, each.fx, playing, rulebook)
    for _ in range(0 if who else _BLANK_FX):
        yield table(("<FX", "^Casting", "^Reach", "^Qi", "^Difficulty"), (), blank=1)
        yield from map(Ruled, ("Effect", "Modifiers", "Belief"))


def _pools(who: Dossier | None, rulebook: Rulebook) -> str:
    rules, points = rulebook.paradigm, who.ledger(rulebook) if who else None
    qi, health, budget = rules.qi_per_will, rules.health_per_body, rules.actor_points
    spent = f"{plain(points.spent)} of " if points else ""
    return (
        f"Qi Pool is {qi.value} × WILL{mark(qi)}, and any more that is bought. Health is "
        f"{health.value} × BODY{mark(health)}. Built on {spent}{budget.value} points{mark(budget)}."
    )


def _fx(held: Dossier, fx: FX, caster: ActorInPlay, rulebook: Rulebook) -> Iterator[Block]:
    cost, plan = price(fx, rulebook), plan_casting(fx, caster, rulebook)
    chance = percent(plan.chance(rulebook)) if plan.tests else ""
    qi = f"{cost.qi} Qi{mark(rulebook.paradigm.cost_method)}"
    head = joined((words(held.entry.title, bold=True), words(qi), words(chance)))
    yield Paragraph(narrators(head, is_secret(held)), TextRole.LEAD)
    effects = [effect_line(*each) for each in effects_of(fx, rulebook)]
    yield Paragraph(joined((*effects, words(fx.belief, italic=True))))
    tests = [told_test(each, True, rulebook) for each in plan.tests]
    ways = (fx.casting.label, fx.reach.label, *(each.label for each in cost.modifiers))
    assumes = aside(f"Figures are {plan.assumes}" if plan.assumes else "")
    yield Paragraph(
        joined((*tests, assumes, aside(", ".join(dict.fromkeys(ways))))), TextRole.SMALL
    )
    if fx.casting is Casting.RITUAL:
        yield stored_uses()
