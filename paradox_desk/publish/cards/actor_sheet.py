"""What an Actor's full-page sheet says."""

from collections.abc import Iterator
from dataclasses import replace

from paradox_desk.base.numbers import percent, plain, signed
from paradox_desk.desk.dossier import Dossier, is_secret
from paradox_desk.publish.cards.advancement import advancement
from paradox_desk.publish.cards.paradigm import fx_rules, rolled
from paradox_desk.publish.content.blocks import (
    Block,
    Break,
    Figure,
    Figures,
    ParagraphBlock,
    Ruled,
    TableBlock,
    Text,
    TextRole,
    Track,
)
from paradox_desk.publish.content.fx_sentence import fx_sentences
from paradox_desk.publish.content.fx_terms import fx_terms
from paradox_desk.publish.content.pencil import actor_counts, stored_uses
from paradox_desk.publish.content.tabulating import mark, section, table
from paradox_desk.publish.content.wording import aside, joined, labelled, narrators, words
from paradox_desk.rules.advancement import Unit
from paradox_desk.rules.characters.actor import ORDINARY_PERSON, Actor, ActorInPlay
from paradox_desk.rules.characters.fx import FX, Casting
from paradox_desk.rules.paradigm.basics.equipment import carried
from paradox_desk.rules.paradigm.basics.hitting import EVEN_FOOTING, contact_test, ranged_test
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.casting import plan_casting
from paradox_desk.rules.paradigm.magic.prospects import chance_to_show
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rolls.tests import dice_of
from paradox_desk.rules.rulebook.morality import ASCENSION, DAMNATION
from paradox_desk.rules.rulebook.paradigm import Trait, TraitBehaviour
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook

_BLANK_ROWS, _BLANK_FX = 3, 4
_GOES_WITH: dict[TraitBehaviour | None, TraitBehaviour] = {
    TraitBehaviour.FOCUS: TraitBehaviour.WILL,
    TraitBehaviour.RITUAL: TraitBehaviour.WILL,
    TraitBehaviour.RANGED: TraitBehaviour.REFLEX,
    TraitBehaviour.MELEE: TraitBehaviour.REFLEX,
}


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
    attributes = on_offer(rules.attributes, held)
    yield Figures(tuple(Figure(level(each), each.name) for each in attributes))
    yield _skills(playing, held, rulebook)
    test = f"A test{mark(rules.test_dice)} is attribute + skill + {dice_of(rulebook)}."
    total = (
        " Each figure is what to roll, with that added in, and RuleBender for Focus."
        if playing
        else ""
    )
    yield ParagraphBlock(aside(test + total), TextRole.SMALL)
    yield section("Qi and Health")
    yield replace(actor_counts(playing, rulebook), large=True)
    yield ParagraphBlock(aside(_pools(who, rulebook)), TextRole.SMALL)
    yield section("Attacks and equipment")
    yield table(
        (f"<Attack{mark(rules.weapons[0])}", "^Roll", "<To meet", "^Damage"),
        _attacks(playing, rulebook) if playing else (),
        blank=spare,
    )
    yield ParagraphBlock(gear, label="Carries") if (gear := words(actor.gear)) else Ruled("Carries")
    yield section("Wickedness and Righteousness")
    morality = playing.state.morality if playing else None
    yield Track("Wicked", "Righteous", DAMNATION, ASCENSION, morality.score if morality else None)
    deeds = [(each.what, signed(each.score)) for each in morality.deeds] if morality else []
    yield table(("<Deed", "^Score"), deeds, blank=spare)
    if actor.drawbacks or not who:
        drawbacks = [(each.name or "Drawback", str(each.points)) for each in actor.drawbacks]
        yield section("Drawbacks")
        yield table(("<Drawback", "^Points"), drawbacks, blank=0 if who else 2)
    known = [(each, each.fx) for each in (who.begun if who else ()) if each.fx]
    yield Break()
    if known or not who:
        yield section("Magical FX")
    if playing:
        for each, fx in known:
            yield from _fx(each, fx, playing, rulebook)
    for _ in range(0 if who else _BLANK_FX):
        yield table(("<FX", "^Casting", "^Reach", "^Qi", "^Difficulty"), (), blank=1)
        yield from map(Ruled, ("Effect", "Modifiers", "Belief"))
    yield from advancement(who, Unit.POINT, rulebook)


def _skills(playing: ActorInPlay | None, held: list[str], rulebook: Rulebook) -> TableBlock:
    """A skill of the player's own naming goes with whichever attribute the Operator calls for."""
    rules = rulebook.paradigm
    attributes, skills = on_offer(rules.attributes, held), on_offer(rules.skills, held)
    head = ("<Skill", "^Level", *(f"^{each.name}" for each in attributes))
    if playing is None:
        names = (*skills, rules.rulebender)
        return table(("<Skill", "^Level", "^Roll"), [(e.name, "", "") for e in names], blank=2)
    actor = playing.actor

    def row(name: str, level: int, skill: TraitBehaviour | None = None) -> list[Text | str]:
        only = _GOES_WITH.get(skill)
        more = playing.level(TraitBehaviour.RULEBENDER, rulebook) * (skill is TraitBehaviour.FOCUS)
        rolls = [
            words(rolled([Line(name, actor.level(each) + level + more)], rulebook), bold=bool(only))
            if only in (None, each.behaviour)
            else ()
            for each in attributes
        ]
        return [name, plain(level), *rolls]

    rows = [row(each.name, actor.level(each), each.behaviour) for each in skills]
    rows += [row(each.name or "Skill", each.level) for each in actor.named_skills]
    rows.append(row("No skill", 0))
    if bends := actor.level(rules.rulebender):
        rows.append([rules.rulebender.name, plain(bends), *[""] * len(attributes)])
    return table(head, rows)


def _attacks(playing: ActorInPlay, rulebook: Rulebook) -> Iterator[tuple[Text | str, ...]]:
    unarmed = [each for each in on_offer(rulebook.paradigm.weapons) if each.unarmed]
    for weapon in (*carried(playing.actor, rulebook), *unarmed):
        if weapon.ranged:
            test = ranged_test(playing, ORDINARY_PERSON, 0, EVEN_FOOTING, rulebook)
        else:
            test = contact_test(playing, ORDINARY_PERSON, EVEN_FOOTING, rulebook)
        ordinary = ORDINARY_PERSON.level(TraitBehaviour.REFLEX, rulebook)
        against = f"Distance + their REFLEX − {ordinary}" if weapon.ranged else "Their Melee roll"
        yield weapon.name, words(rolled(test.lines, rulebook), bold=True), against, weapon.dice


def _pools(who: Dossier | None, rulebook: Rulebook) -> str:
    rules, points = rulebook.paradigm, who.ledger(rulebook) if who else None
    qi, health, budget = rules.qi_per_will, rules.health_per_body, rules.actor_points
    spent = f"{plain(points.spent)} of " if points else ""
    whole = points.budget if points else budget.value
    return (
        f"Qi Pool is {qi.value} × WILL{mark(qi)}, and any more that is bought. Health is "
        f"{health.value} × BODY{mark(health)}. Built on {spent}{whole} points{mark(budget)}."
    )


def _fx(held: Dossier, fx: FX, caster: ActorInPlay, rulebook: Rulebook) -> Iterator[Block]:
    cost, plan = price(fx, rulebook), plan_casting(fx, caster, rulebook)
    odds = chance_to_show(fx, caster, rulebook, plan)
    chance = percent(odds) if plan.tests and odds is not None else ""
    qi = f"{cost.qi} Qi{mark(rulebook.paradigm.cost_method)}"
    head = joined((words(held.entry.title, bold=True), words(qi), words(chance)))
    yield ParagraphBlock(narrators(head, is_secret(held)), TextRole.HEADING)
    yield ParagraphBlock(
        joined((fx_sentences(fx, rulebook), words(fx.belief, italic=True, quiet=True)), " ")
    )
    for rule in fx_rules(fx, plan, caster, rulebook):
        yield replace(rule, role=TextRole.SMALL)
    yield fx_terms(fx, plan, rulebook)
    if fx.casting is Casting.RITUAL:
        yield from stored_uses(caster, rulebook)
