"""An Agent: the build that a player chooses, and its state in play."""

from collections.abc import Iterator
from dataclasses import dataclass

from paradox_desk.rules.characters.step import Step
from paradox_desk.rules.reasons import Line, Problem, Ref
from paradox_desk.rules.rulebook.rule import find
from paradox_desk.rules.rulebook.rulebook import Rulebook


@dataclass(frozen=True)
class Power:
    name: str = ""
    detail: str = ""
    advantage: int = 1


@dataclass(frozen=True)
class Feature:
    name: str = ""
    duty: str = ""
    spotlight: bool = False


@dataclass(frozen=True)
class Aspect:
    name: str = ""
    rank: int = 1


@dataclass(frozen=True, kw_only=True)
class Agent:
    player: str = ""
    concept: str = ""
    duty: str = ""
    powers: tuple[Power, ...] = ()
    features: tuple[Feature, ...] = ()
    aspects: tuple[Aspect, ...] = ()


@dataclass(frozen=True, kw_only=True)
class AgentState:
    """`awesome` has one number for each Awesome held: how often it has been tapped."""

    cool: int = 0
    awesome: tuple[int, ...] = ()


@dataclass(frozen=True)
class AgentInPlay:
    """A named Agent, with its Explicit Steps."""

    ref: Ref
    agent: Agent
    state: AgentState
    steps: tuple[Step, ...] = ()


def new_agent_state(rulebook: Rulebook) -> AgentState:
    return AgentState(awesome=(0,) * rulebook.paradox.starting_awesome.value)


def exploit_gain(feature: Feature, rulebook: Rulebook) -> int:
    rules = rulebook.paradox
    return rules.exploit_advantage.value + feature.spotlight * rules.spotlight_advantage.value


def duty_advantage(
    agent: Agent, agent_id: str, step_key: str, rulebook: Rulebook
) -> tuple[Line, ...]:
    """The Advantage that an Agent always has on a Simple Step, wherever it is rolled from."""
    duty, bonus = find(rulebook.paradox.duties, agent.duty), rulebook.paradox.duty_advantage
    if duty is None or step_key not in duty.steps:
        return ()
    return (Line(f"Duty: {duty.name}", bonus.value, bonus.key, agent_id),)


def agent_problems(agent: Agent, rulebook: Rulebook) -> Iterator[Problem]:
    rules = rulebook.paradox
    duty = find(rules.duties, agent.duty)
    if duty is None:
        yield Problem("Choose a Duty.", "duties")
    elif duty.retired:
        yield Problem(f"The Duty {duty.name} has been retired from the rulebook.", duty.key)

    powers, most = [power for power in agent.powers if power.name.strip()], rules.most_powers
    if not 1 <= len(powers) <= most.value:
        yield Problem(f"An Agent has 1 to {most.value} Powers, not {len(powers)}.", most.key)
    for power in powers:
        if not power.detail.strip():
            yield Problem(f"The Power “{power.name}” needs a telling detail.", most.key)
        if power.advantage < 1:
            yield Problem(f"The Power “{power.name}” must give 1 Advantage or more.", most.key)

    for feature in agent.features:
        if feature.name.strip() and find(rules.duties, feature.duty) is None:
            yield Problem(f"Tag the Feature “{feature.name}” with a Duty.", "features")

    aspects = [aspect for aspect in agent.aspects if aspect.name.strip()]
    highest = rules.highest_aspect_rank
    if not aspects:
        yield Problem("An Agent has at least one Aspect.", highest.key)
    for aspect in aspects:
        if not 1 <= aspect.rank <= highest.value:
            yield Problem(f"Rank “{aspect.name}” from 1 to {highest.value}.", highest.key)
