"""An entry together with its other records, as one audience may see them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from paradox_desk.rules.advancement import Award
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.characters.agent import Agent, agent_problems
from paradox_desk.rules.characters.fx import FX
from paradox_desk.rules.characters.toolkit import ExplicitStep, step_problems
from paradox_desk.rules.paradox.budget import AgentBudget, agent_budget, budget_problems
from paradox_desk.rules.reasons import Problem
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import (
    ActorBuild,
    ActorPlay,
    Advancement,
    AgentBuild,
    AgentPlay,
    Approval,
    Build,
    Entry,
    FXBuild,
    StepBuild,
)
from paradox_desk.store.records.kinds import Kind

# Prices need most of Paradigm's rules, so those are imported only for an Actor or an FX.
if TYPE_CHECKING:
    from paradox_desk.rules.paradigm.building.points import Ledger


@dataclass(frozen=True)
class Dossier:
    """`owner` and `owned` go one step only: theirs are left empty."""

    entry: Entry
    build: Build | None = None
    play: AgentPlay | ActorPlay | None = None
    approval: Approval | None = None
    owner: "Dossier | None" = None
    owned: "tuple[Dossier, ...]" = ()
    advancement: Advancement | None = None

    @property
    def is_blank(self) -> bool:
        """It is an FX or a Step of which nothing is built yet."""
        return self.fx == FX() or self.step == ExplicitStep()

    @property
    def begun(self) -> tuple["Dossier", ...]:
        """What it owns, without any FX or Step that was added and left as it came."""
        return tuple(each for each in self.owned if not (each.is_blank and each.is_unnamed))

    @property
    def is_unnamed(self) -> bool:
        return self.entry.name in ("", f"New {self.entry.kind.label}")

    @property
    def id(self) -> str:
        return self.entry.id

    @property
    def agent(self) -> Agent | None:
        return self.build.agent if isinstance(self.build, AgentBuild) else None

    @property
    def actor(self) -> ActorInPlay | None:
        if isinstance(self.build, ActorBuild) and isinstance(self.play, ActorPlay):
            return ActorInPlay(self.entry.ref, self.build.actor, self.play.state)
        return None

    @property
    def step(self) -> ExplicitStep | None:
        return self.build.step if isinstance(self.build, StepBuild) else None

    @property
    def fx(self) -> FX | None:
        return self.build.fx if isinstance(self.build, FXBuild) else None

    @property
    def caster(self) -> ActorInPlay | None:
        """The Actor whose FX this is."""
        return self.owner.actor if self.owner else None

    @property
    def approved(self) -> bool:
        return self.approval is not None and self.approval == self.approval_as_it_stands()

    @property
    def awards(self) -> tuple[Award, ...]:
        return self.advancement.awards if self.advancement else ()

    @property
    def earned(self) -> int:
        """An Agent's advances, or an Actor's points."""
        return sum(each.amount for each in self.awards)

    def approval_as_it_stands(self) -> Approval:
        return Approval.of(self.id, self.build)

    def budget(self, rulebook: Rulebook) -> AgentBudget | None:
        steps = sum(each.step is not None for each in self.owned)
        return agent_budget(self.agent, steps, rulebook, self.earned) if self.agent else None

    def ledger(self, rulebook: Rulebook) -> "Ledger | None":
        if not self.actor:
            return None
        from paradox_desk.rules.paradigm.building.points import ledger

        named_fx = [(each.entry.title, each.fx) for each in self.owned if each.fx]
        points = ledger(self.actor.actor, named_fx, rulebook)
        return replace(points, budget=points.budget + self.earned)

    def problems(self, rulebook: Rulebook) -> Iterator[Problem]:
        """The rules broken by this build, and by the Steps or FX that it owns."""
        if self.agent:
            yield from agent_problems(self.agent, rulebook)
        if budget := self.budget(rulebook):
            yield from budget_problems(budget)
        if self.actor and (points := self.ledger(rulebook)):
            from paradox_desk.rules.paradigm.building.points import actor_problems

            yield from actor_problems(self.actor.actor, points, rulebook)
        if self.step:
            yield from step_problems(self.step, self.approved, rulebook)
        if self.fx:
            from paradox_desk.rules.paradigm.building.fx_problems import fx_problems

            yield from fx_problems(self.fx, self.caster, self.approved, rulebook)
        for each in self.owned:
            for problem in replace(each, owner=self).problems(rulebook):
                yield replace(problem, text=f"{each.entry.title}: {problem.text}")


def dossier(reader: Reader, id: str) -> Dossier | None:
    alone = _alone(reader, id)
    if alone is None:
        return None
    owner = _alone(reader, alone.entry.owner) if alone.entry.owner else None
    listed = reader.owned_by(id) if alone.entry.kind is Kind.CHARACTER else []
    if not (owner or listed):
        return alone
    owned = (_alone(reader, each.id) for each in listed)
    return replace(alone, owner=owner, owned=tuple(each for each in owned if each))


def _alone(reader: Reader, id: str) -> Dossier | None:
    entry = reader.entry(id)
    if entry is None:
        return None
    build = reader.build(id)
    if isinstance(build, AgentBuild):
        return Dossier(
            entry, build, reader.get(AgentPlay, id), advancement=reader.get(Advancement, id)
        )
    if isinstance(build, ActorBuild):
        return Dossier(
            entry, build, reader.get(ActorPlay, id), advancement=reader.get(Advancement, id)
        )
    return Dossier(entry, build, approval=reader.get(Approval, id) if build else None)


def is_secret(held: Dossier) -> bool:
    """Whether the entry or its build is secret, by its own flag or by its owner's."""
    own = held.entry.secret or bool(held.build and held.build.secret)
    return own or bool(held.owner and is_secret(held.owner))
