"""What an Agent's full-page sheet says."""

from collections.abc import Iterator

from paradox_desk.desk.cards.blocks import Block, Break, Paragraph, Ruled, Span, Table, TextRole
from paradox_desk.desk.cards.paradox import sentence, sidestep_price
from paradox_desk.desk.cards.pencil import agent_ticks, step_ticks
from paradox_desk.desk.cards.secrets import is_secret
from paradox_desk.desk.cards.tabulating import mark, named, section, table, value_of
from paradox_desk.desk.cards.wording import aside, joined, narrators, words
from paradox_desk.desk.dice.rolling import ready_steps
from paradox_desk.desk.entries.dossier import Dossier
from paradox_desk.rules.numbers import percent, signed
from paradox_desk.rules.paradox.agent import Agent
from paradox_desk.rules.paradox.toolkit import moves_trouble
from paradox_desk.rules.picks import picked
from paradox_desk.rules.reasons import total
from paradox_desk.rules.rule import find, require
from paradox_desk.rules.rulebook import Rulebook

_BLANK_ROWS, _BLANK_STEPS = 3, 2


def agent_sheet(who: Dossier | None, rulebook: Rulebook) -> Iterator[Block]:
    """With nobody, it is a sheet to fill in by hand."""
    agent, rules = (who and who.agent) or Agent(), rulebook.paradox
    if who is None:
        yield from map(Ruled, ("Name", "Player", "Duty", "Concept"))
    else:
        yield Paragraph(words(agent.concept, italic=True), TextRole.LEAD)
    yield section("Cool and Awesome")
    yield agent_ticks(rulebook)
    yield Paragraph(aside(_economy(rulebook)), TextRole.SMALL)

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
    yield section("Explicit Steps")
    yield from _explicit_steps(who, rulebook) if who else _blank_steps()
    yield Break()
    yield section("Simple Steps")
    yield _simple_steps(who, rulebook)
    bonus = rules.duty_advantage
    on_duty = f"The Steps of an Agent's Duty have {signed(bonus.value)} Advantage{mark(bonus)}."
    yield Paragraph(aside(f"{on_duty} They are in bold." if who else on_duty), TextRole.SMALL)


def _economy(rulebook: Rulebook) -> str:
    rules = rulebook.paradox
    start, price, burn, taps = (
        f"{value_of(each)} Cool{mark(each)}"
        for each in (rules.scene_cool, rules.awesome_price, rules.awesome_burn, rules.awesome_taps)
    )
    awesome = f"{price} buy an Awesome: burn it for {burn}, or tap it for {taps}."
    return f"Enter a scene with {start}. {awesome}"


def _explicit_steps(who: Dossier, rulebook: Rulebook) -> Iterator[Block]:
    owned = {each.id: each for each in who.owned}
    for ready in ready_steps(who, rulebook):
        step = ready.step
        if (held := owned.get(step.key)) and held.step:
            cost = f"{step.cost} Cool{mark(rulebook.paradox.step_base_cost)}"
            head = (words(step.ref.name, bold=True), words(cost), words(percent(ready.chance)))
            parts = [
                joined((aside(part.name), aside(pick.detail)), ": ")
                for part, pick in picked(held.step.parts, rulebook.paradox.parts)
                if not moves_trouble(part)
            ]
            outcome = aside(f"{step.condition_names}, or else {step.trouble.name}")
            yield Paragraph(narrators(joined(head), is_secret(held)), TextRole.LEAD)
            yield Paragraph(sentence(step))
            yield Paragraph(joined((outcome, *parts)), TextRole.SMALL)
            yield from step_ticks(step)


def _blank_steps() -> Iterator[Block]:
    for _ in range(_BLANK_STEPS):
        yield table(("<Step", "^Target", "^Cool"), (), blank=1)
        yield from map(Ruled, ("When you", "If you succeed", "Otherwise"))


def _simple_steps(who: Dossier | None, rulebook: Rulebook) -> Table:
    rows = []
    for ready in ready_steps(who, rulebook):
        if not ready.step.is_explicit:
            step, on_duty = ready.step, bool(total(ready.advantage))
            name = named(require(rulebook.paradox.simple_steps, step.key), bold=on_duty)
            figures = (f"{step.target}+", percent(ready.chance), sidestep_price(step))
            rows.append((name, *((Span(each, bold=on_duty),) for each in figures)))
    return table(("<Step", "^Target", "^Chance", "^Sidestep"), rows)
