"""What the cards of an Agent and of an Explicit Step say."""

from dataclasses import replace

from paradox_desk.desk.cards.blocks import Card, Chance, Figure, Paragraph, Role, Span, Text
from paradox_desk.desk.cards.secrets import is_secret
from paradox_desk.desk.cards.suits import AGENT
from paradox_desk.desk.cards.wording import aside, joined, labelled, narrators, noted, words
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.rolling import ReadyStep, ready_steps
from paradox_desk.rules.numbers import counted, percent, signed
from paradox_desk.rules.paradox.agent import Agent, AgentState, Feature, Power
from paradox_desk.rules.paradox.odds import CHARTED_ADVANTAGE, best_odds
from paradox_desk.rules.paradox.step import Step, from_explicit
from paradox_desk.rules.paradox.toolkit import ExplicitStep, step_cost
from paradox_desk.rules.picks import picked
from paradox_desk.rules.rule import Rule, find
from paradox_desk.rules.rulebook import Rulebook
from paradox_desk.store.records import AgentPlay


def agent_card(card: Card, who: Dossier, agent: Agent, rulebook: Rulebook) -> Card:
    state = who.play.state if isinstance(who.play, AgentPlay) else AgentState()
    duty, bonus = find(rulebook.paradox.duties, agent.duty), rulebook.paradox.duty_advantage
    ready = ready_steps(who, rulebook)
    secret = {each.id for each in who.owned if is_secret(each)}
    explicit = [
        narrators(_explicit_step(each), each.step.key in secret)
        for each in ready
        if each.step.is_explicit
    ]
    on_duty = [
        words(f"{each.step.ref.name} {each.step.target}+") for each in ready if each.advantage
    ]
    advantage = aside(f"{signed(bonus.value)} Advantage on") if on_duty else ()
    aspects = [noted(words(each.name), f"(rank {each.rank})") for each in agent.aspects]
    tapped = [aside(f"One tapped {counted(taps, 'time')}") for taps in state.awesome if taps]
    concept = words(agent.concept, italic=True)
    return replace(
        card,
        suit=AGENT,
        subheading=joined((words(duty.name if duty else ""), played_by(agent.player))),
        badges=(Figure(str(state.cool), "Cool"), Figure(str(len(state.awesome)), "Awesome")),
        blocks=(
            *([Paragraph(concept)] if concept else []),
            *labelled("Powers", *map(_power, agent.powers)),
            *labelled("Features", joined(_feature(each, rulebook) for each in agent.features)),
            *labelled("Aspects", joined(aspects)),
            *labelled("Duty", joined((advantage, joined(on_duty, ", ")), " ")),
            *labelled("Steps", joined(explicit)),
            *labelled("Awesome", joined(tapped)),
        ),
    )


def played_by(player: str) -> Text:
    return (Span("played by "), *name) if (name := words(player)) else ()


def step_card(card: Card, held: Dossier, built: ExplicitStep, rulebook: Rulebook) -> Card:
    step, rules = from_explicit(held.entry.ref, built, rulebook), rulebook.paradox
    parts = [part for part, _ in picked(built.parts, rules.parts)]
    boons = [_priced(part.name, part.cool) for part in parts if not part.is_drawback]
    drawbacks = [_priced(part.name, part.cool) for part in parts if part.is_drawback]
    working = [
        f"{line.label} ({signed(line.amount)})"
        for line in step_cost(built, rulebook).lines
        if line.amount and find(parts, line.rule) is None
    ]
    working.append(f"{step.cost} Cool in all ({rules.step_base_cost.origin.label})")
    return replace(
        card,
        badges=(Figure(str(step.cost), "Cool"), Figure(f"{step.target}+", "Target")),
        blocks=(
            Paragraph(_sentence(step), Role.LEAD),
            *labelled("Condition", *map(_explained, step.conditions)),
            *labelled("Trouble", _explained(step.trouble)),
            *labelled("Boons", joined(boons)),
            *labelled("Drawbacks", joined(drawbacks)),
            *labelled("Cost", aside(" · ".join(working)), role=Role.SMALL),
        ),
        odds=tuple(
            Chance(
                signed(advantage), best_odds(step.target, advantage, rulebook).win, not advantage
            )
            for advantage in CHARTED_ADVANTAGE
        ),
    )


def _sentence(step: Step) -> Text:
    roll = f"roll {step.target}+"
    action, _, outcomes = step.sentence.partition(f" {roll}. If you succeed,")
    return (*words(action), Span(f" {roll}", bold=True), *words(f". If you succeed,{outcomes}"))


def _priced(name: str, cool: int) -> Text:
    return noted(words(name), f"({signed(cool)})")


def _explained(rule: Rule) -> Text:
    return joined((words(rule.name, bold=True), aside(rule.text)))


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
