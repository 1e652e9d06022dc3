"""What an Agent may have: a starting budget, and one more of anything for each advance."""

from collections.abc import Iterator
from dataclasses import dataclass

from paradox_desk.base.numbers import counted
from paradox_desk.rules.characters.agent import Agent
from paradox_desk.rules.reasons import Problem
from paradox_desk.rules.rulebook.rulebook import Rulebook


@dataclass(frozen=True)
class Allotment:
    """One of the things that an Agent is made of. With no limit, `allowed` is None."""

    rule: str
    name: str
    used: int
    allowed: int | None

    @property
    def over(self) -> int:
        return 0 if self.allowed is None else max(self.used - self.allowed, 0)

    @property
    def left(self) -> int:
        return 0 if self.allowed is None else max(self.allowed - self.used, 0)

    @property
    def figure(self) -> str:
        return str(self.used) if self.allowed is None else f"{self.used} of {self.allowed}"


@dataclass(frozen=True)
class AgentBudget:
    powers: Allotment
    features: Allotment
    aspects: Allotment
    steps: Allotment
    advances: int

    @property
    def allotments(self) -> tuple[Allotment, ...]:
        return self.powers, self.features, self.aspects, self.steps

    @property
    def advances_spent(self) -> int:
        return sum(each.over for each in self.allotments)

    @property
    def advances_left(self) -> int:
        """Under 0 if the Agent has more than it may."""
        return self.advances - self.advances_spent


def agent_budget(agent: Agent, steps: int, rulebook: Rulebook, advances: int = 0) -> AgentBudget:
    """`steps` counts its Explicit Steps. What has no name cannot be played, and is not counted."""
    rules = rulebook.paradox
    advantage = sum(max(each.advantage, 0) for each in agent.powers if each.name.strip())
    features = sum(bool(each.name.strip()) for each in agent.features)
    ranks = sum(max(each.rank, 0) for each in agent.aspects if each.name.strip())
    one, two, three, four = (
        Allotment(budget.key, name, used, budget.value)
        for budget, name, used in (
            (rules.power_budget, "Advantage of Powers", advantage),
            (rules.feature_budget, "Features", features),
            (rules.aspect_budget, "Ranks of Aspects", ranks),
            (rules.step_budget, "Explicit Steps", steps),
        )
    )
    return AgentBudget(one, two, three, four, advances)


def budget_problems(budget: AgentBudget) -> Iterator[Problem]:
    if budget.advances_left < 0 and (over := [each for each in budget.allotments if each.over]):
        figures = "; ".join(f"{each.name}: {each.figure}" for each in over)
        needed = counted(budget.advances_spent, "advance")
        yield Problem(
            f"{figures}. That takes {needed}, and this Agent has {budget.advances or 'none'}.",
            over[0].rule,
        )
