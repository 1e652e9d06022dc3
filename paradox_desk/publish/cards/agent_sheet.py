"""What an Agent's full-page sheet says."""

from collections.abc import Iterator
from dataclasses import replace

from paradox_desk.base.numbers import percent, signed
from paradox_desk.desk.dice.ready_steps import ReadyStep, ready_steps
from paradox_desk.desk.dossier import Dossier, is_secret
from paradox_desk.publish.cards.advancement import advancement
from paradox_desk.publish.cards.paradox import sentence, step_rules
from paradox_desk.publish.content.blocks import Block, Break, ParagraphBlock, Ruled, Text, TextRole
from paradox_desk.publish.content.pencil import agent_ticks
from paradox_desk.publish.content.tabulating import mark, named, section, table
from paradox_desk.publish.content.terms import sidestep_price, step_terms
from paradox_desk.publish.content.wording import aside, joined, narrators, noted, words
from paradox_desk.rules.advancement import Unit
from paradox_desk.rules.characters.agent import Agent
from paradox_desk.rules.characters.step import Step
from paradox_desk.rules.reasons import total
from paradox_desk.rules.rulebook.rule import find, require
from paradox_desk.rules.rulebook.rulebook import Rulebook

_BLANK_ROWS, _BLANK_STEPS = 3, 3


def agent_sheet(who: Dossier | None, rulebook: Rulebook) -> Iterator[Block]:
    """With nobody, it is a sheet to fill in by hand."""
    agent, rules = (who and who.agent) or Agent(), rulebook.paradox
    if who is None:
        yield from map(Ruled, ("Name", "Player", "Duty", "Concept"))
    yield section("Cool and Awesome")
    yield replace(agent_ticks(rulebook), large=True)
    yield ParagraphBlock(aside(_economy(rulebook)), TextRole.SMALL)

    def spare(held: int, usual: int = _BLANK_ROWS) -> int:
        return int(held < usual) if who else usual

    yield section("Powers")
    powers = [
        (joined((words(each.name, bold=True), words(each.detail))), signed(each.advantage))
        for each in agent.powers
        if each.name.strip() or each.detail.strip()
    ]
    most = min(rules.most_powers.value, 2 * _BLANK_ROWS)
    yield table(("<Power and detail", "^Advantage"), powers, blank=spare(len(powers), most))
    yield section("Features")
    features = [
        (each.name, duty.name if duty else "", "yes" if each.spotlight else "")
        for each in agent.features
        for duty in [find(rules.duties, each.duty)]
    ]
    yield table(("<Feature", "<Its Duty", "^Spotlight"), features, blank=spare(len(features)))
    yield section("Aspects")
    aspects = [(each.name, str(each.rank)) for each in agent.aspects]
    yield table(
        ("<Aspect", "^Rank", "^Played"), [(*a, "") for a in aspects], blank=spare(len(aspects))
    )
    yield section("Simple Steps")
    yield from _simple_steps(who, rulebook)
    yield Break()
    if explicit := list(_explicit_steps(who, rulebook) if who else _blank_steps()):
        yield section("Explicit Steps")
        yield from explicit
    yield from advancement(who, Unit.ADVANCE, rulebook)


def _economy(rulebook: Rulebook) -> str:
    rules = rulebook.paradox
    start, price, burn = (
        f"{each.value} Cool{mark(each)}"
        for each in (rules.scene_cool, rules.awesome_price, rules.awesome_burn)
    )
    taps = f"{', '.join(map(str, rules.awesome_taps.value))} Cool{mark(rules.awesome_taps)}"
    awesome = f"{price} buy an Awesome: burn it for {burn}, or tap it for {taps}."
    return f"Enter a scene with {start}. {awesome}"


def _explicit_steps(who: Dossier, rulebook: Rulebook) -> Iterator[Block]:
    owned = {each.id: each for each in who.owned}
    for ready in ready_steps(who, rulebook):
        step = ready.step
        if (held := owned.get(step.key)) and held.step:
            cost = f"{step.cost} Cool{mark(rulebook.paradox.step_base_cost)}"
            head = (words(step.ref.name, bold=True), words(cost), words(percent(ready.chance)))
            yield ParagraphBlock(narrators(joined(head), is_secret(held)), TextRole.HEADING)
            yield ParagraphBlock(sentence(step))
            for rule in step_rules(step, held.step, rulebook):
                yield replace(rule, role=TextRole.SMALL)
            yield step_terms(step, rulebook)


def _blank_steps() -> Iterator[Block]:
    for _ in range(_BLANK_STEPS):
        yield table(("<Step", "^Target", "^Cool"), (), blank=1)
        yield from map(Ruled, ("When you", "If you succeed", "Otherwise"))


def _simple_steps(who: Dossier | None, rulebook: Rulebook) -> Iterator[Block]:
    """Those of the Agent's Duty have a table, and the rest a line for each target."""
    rules = rulebook.paradox
    simple = [each for each in ready_steps(who, rulebook) if not each.step.is_explicit]

    def name(ready: ReadyStep, *, bold: bool) -> Text:
        return named(require(rules.simple_steps, ready.step.key), bold=bold)

    rows = [
        (name(e, bold=True), f"{e.step.target}+", percent(e.chance), sidestep_price(e.step))
        for e in simple
        if total(e.advantage)
    ]
    duty = f"<Of your Duty, at {signed(rules.duty_advantage.value)}{mark(rules.duty_advantage)}"
    if rows or not who:
        yield table((duty, "^Target", "^Chance", "^Sidestep"), rows, blank=0 if who else 4)
    others = [each for each in simple if not total(each.advantage)]
    for target, chance in sorted({(each.step.target, each.chance) for each in others}):
        names = [
            noted(name(e, bold=False), _as_sidestep(e.step))
            for e in others
            if (e.step.target, e.chance) == (target, chance)
        ]
        figures = words(f"{target}+ ({percent(chance)})", bold=True)
        yield ParagraphBlock(joined((figures, joined(names, ", ")), " "), TextRole.SMALL)


def _as_sidestep(step: Step) -> str:
    return "" if step.sidestep_price is None else f"(Sidestep: {sidestep_price(step)})"
