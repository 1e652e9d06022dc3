"""What the cards of an Agent and of a Step say."""

from collections.abc import Iterator
from dataclasses import replace

from paradox_desk.base.numbers import percent, signed
from paradox_desk.desk.dice.ready_steps import ReadyStep, ready_steps
from paradox_desk.desk.dossier import Dossier, is_secret
from paradox_desk.publish.content.blocks import (
    Card,
    Chance,
    Figure,
    OddsStrip,
    ParagraphBlock,
    Span,
    Text,
    TextRole,
)
from paradox_desk.publish.content.card_styles import AGENT, SIMPLE_STEP
from paradox_desk.publish.content.pencil import agent_ticks
from paradox_desk.publish.content.tabulating import legend_for, mark, named
from paradox_desk.publish.content.terms import step_terms
from paradox_desk.publish.content.wording import (
    as_sentence,
    aside,
    joined,
    labelled,
    narrators,
    noted,
    words,
)
from paradox_desk.rules.characters.agent import Agent, Feature, Power
from paradox_desk.rules.characters.picks import Pick, picked
from paradox_desk.rules.characters.step import Step, from_explicit, from_simple
from paradox_desk.rules.characters.toolkit import ExplicitStep
from paradox_desk.rules.paradox.odds import CHARTED_ADVANTAGE, best_odds
from paradox_desk.rules.reasons import Line, total
from paradox_desk.rules.rulebook.paradox import Condition, PartBehaviour, SimpleStep, ToolkitPart
from paradox_desk.rules.rulebook.rule import Rule, find, on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook

_ONLY_PRICES = (PartBehaviour.MILDER_TROUBLE, PartBehaviour.WORSE_TROUBLE)


def agent_card(card: Card, who: Dossier, agent: Agent, rulebook: Rulebook) -> Card:
    duty, bonus = find(rulebook.paradox.duties, agent.duty), rulebook.paradox.duty_advantage
    ready = ready_steps(who, rulebook)
    secret = {each.id for each in who.owned if is_secret(each)}
    explicit = [
        narrators(_explicit_step(each), each.step.key in secret)
        for each in ready
        if each.step.is_explicit
    ]
    on_duty = [
        words(f"{each.step.ref.name} {each.step.target}+")
        for each in ready
        if each.advantage and not each.step.is_explicit
    ]
    advantage = aside(f"{signed(bonus.value)} Advantage on") if on_duty else ()
    aspects = [noted(words(each.name), f"(rank {each.rank})") for each in agent.aspects]
    return replace(
        card,
        style=AGENT,
        subheading=joined(
            (
                words(duty.name if duty else ""),
                words(agent.concept, italic=True),
                played_by(agent.player),
            )
        ),
        blocks=(
            *labelled("Powers", *map(_power, agent.powers)),
            *labelled("Features", joined(_feature(each, rulebook) for each in agent.features)),
            *labelled("Aspects", joined(aspects)),
            *labelled("Duty", joined((advantage, joined(on_duty, ", ")), " ")),
            *labelled("Steps", joined(explicit)),
        ),
        strips=(agent_ticks(rulebook),),
    )


def played_by(player: str) -> Text:
    return (Span("played by "), *name) if (name := words(player)) else ()


def step_card(card: Card, held: Dossier, built: ExplicitStep, rulebook: Rulebook) -> Card:
    step, rules = from_explicit(held.entry.ref, built, rulebook), rulebook.paradox
    parts = (part for part, _ in picked(built.parts, rules.parts))
    return replace(
        card,
        badges=(
            Figure(str(step.cost), f"Cool{mark(rules.step_base_cost)}"),
            Figure(f"{step.target}+", "Target"),
        ),
        blocks=(ParagraphBlock(sentence(step), TextRole.LEAD), *step_rules(step, built, rulebook)),
        strips=(step_odds(step, rulebook), step_terms(step, rulebook)),
        origin=legend_for((rules.step_base_cost, *parts)),
    )


def step_rules(step: Step, built: ExplicitStep, rulebook: Rulebook) -> Iterator[ParagraphBlock]:
    """What its player needs besides its sentence and its terms."""
    yield from labelled("Win", *(_at_degree(each, step.degrees) for each in step.conditions))
    yield from labelled("Risk", words(step.trouble.name, bold=True))
    parts = picked(built.parts, rulebook.paradox.parts)
    said = (_part(part, pick) for part, pick in parts if part.behaviour not in _ONLY_PRICES)
    yield from labelled("Rules", joined(said, " "))


def simple_step_card(rule: SimpleStep, rulebook: Rulebook, *, on_duty: bool = False) -> Card:
    """One that is dealt to an Agent who is `on_duty` with it has that Agent's odds."""
    step, rules = from_simple(rule, rulebook), rulebook.paradox
    duties = [words(duty.name) for duty in on_offer(rules.duties) if rule.key in duty.steps]
    bonus = rules.duty_advantage
    if on_duty:
        step = replace(step, advantage=(Line(bonus.name, bonus.value, bonus.key),))
    advantage = f"{signed(bonus.value)} Advantage ({bonus.origin.label})"
    pay = "" if step.pay_instead is None else f"or pay {step.pay_instead} Cool"
    wins = (
        joined((words(c.name, bold=True), aside(*c.adjustments[:1] or [c.text])), ": ")
        for c in step.conditions
    )
    duty = noted(joined(duties, ", "), advantage)
    return Card(
        style=SIMPLE_STEP,
        key=rule.key,
        heading=words(rule.name),
        subheading=words(rule.group),
        badges=(Figure(f"{step.target}+", "Target"),),
        blocks=(
            ParagraphBlock(sentence(step), TextRole.LEAD),
            *labelled("Win", joined(wins, ", or ")),
            *labelled("Risk", joined((words(step.trouble.name, bold=True), words(pay)), ", ")),
            *labelled("Duties", duty),
            *labelled("Notes", words(rule.text)),
        ),
        strips=(step_odds(step, rulebook), step_terms(step, rulebook)),
        origin=aside(rule.origin.label + " in part" * (mark(rule) == "*")),
    )


def step_odds(step: Step, rulebook: Rulebook) -> OddsStrip:
    own = total(step.advantage)
    chances = (
        Chance(signed(level), best_odds(step.target, level, rulebook).win, level == own)
        for level in CHARTED_ADVANTAGE
    )
    return OddsStrip("Advantage", "Best odds", tuple(chances), "Adv")


def sentence(step: Step) -> Text:
    roll = f"roll {step.target}+"
    action, _, outcomes = step.sentence.partition(f" {roll}. If you succeed,")
    return (*words(action), Span(f" {roll}", bold=True), *words(f". If you succeed,{outcomes}"))


def _part(part: ToolkitPart, pick: Pick) -> Text:
    return joined(
        (named(part), as_sentence(words(pick.detail, italic=True)), words(part.text)), " "
    )


def _explained(rule: Rule) -> Text:
    return joined((words(rule.name, bold=True), aside(rule.text)))


def _at_degree(condition: Condition, degree: int) -> Text:
    """The fact that a win offers, and those that Cool buys."""
    degrees = condition.adjustments
    if not degrees:
        return _explained(condition)
    more = ", ".join(f"{fact} for {cool} Cool" for cool, fact in enumerate(degrees[degree:], 1))
    first = joined((words(condition.name, bold=True), words(degrees[:degree][-1])), ": ")
    return noted(first, f"({more})" if more else "")


def _explicit_step(ready: ReadyStep) -> Text:
    step = ready.step
    figures = f"{step.target}+, {step.cost} Cool, {percent(ready.chance)}"
    return noted(words(step.ref.name, bold=True), figures)


def _power(power: Power) -> Text:
    return joined(
        (noted(words(power.name, bold=True), signed(power.advantage)), words(power.detail))
    )


def _feature(feature: Feature, rulebook: Rulebook) -> Text:
    duty = find(rulebook.paradox.duties, feature.duty)
    tags = [*([duty.name] if duty else []), *(["Spotlight"] if feature.spotlight else [])]
    return noted(words(feature.name), f"({', '.join(tags)})" if tags else "")
