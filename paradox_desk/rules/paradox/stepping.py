"""Stages 1 and 2 of a step: paying for a Step or a Sidestep, aiming it, or taking it back."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.step import Step
from paradox_desk.rules.paradox import offers, outcome
from paradox_desk.rules.paradox.events import StepDenied, StepTaken, StepWithdrawn
from paradox_desk.rules.paradox.offers import StepOffer
from paradox_desk.rules.paradox.outcome import about_to_roll, in_progress, set_step
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rulebook.paradox import PartBehaviour
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.sequence import Attempt, Denial, Stage, StepInProgress


def _step_of(play: Play, who: str, key: str) -> Step:
    for step in offers.steps_of(play, who):
        if step.key == key:
            return step
    raise Refusal(f"{play.ref(who).name} has no such Step.")


def _pay(play: Play, offer: StepOffer, *, sidestep: bool, moment: str = "") -> Attempt:
    who, step, agent = offer.who, offer.step, play.agent(offer.who)
    if offer.why_not:
        raise Refusal(f"{agent.ref.name} cannot take {step.ref.name}. {offer.why_not}")
    play.set_agent(who, cool=agent.state.cool - offer.price)
    cost = Line("Cool", offer.price, "no_debt", step.ref.id)
    play.tell(
        StepTaken(who=agent.ref, step=step.ref, cost=cost, moment=moment, as_sidestep=sidestep)
    )
    return Attempt(who=agent.ref, step=step, paid=offer.price)


@dataclass(frozen=True)
class TakeStep(Move):
    """It also closes the step before, whose fallout needs no move of its own."""

    name = "Take a Step"
    who: str
    step: str
    subjects: tuple[str, ...] = ()
    moment: str = ""

    def make(self, play: Play, source: DiceSource) -> None:
        if play.table.sequence.unsettled:
            raise Refusal("Finish the step in progress first, or take it back.")
        step = _step_of(play, self.who, self.step)
        offer = offers.offer(play, self.who, step, step.cost)
        attempt = _pay(play, offer, sidestep=False, moment=self.moment.strip())
        play.set_sequence(step=StepInProgress(attempt=attempt, trouble=step.trouble))
        Aim(self.subjects).make(play, source)


@dataclass(frozen=True)
class Aim(Move):
    """Whom the Step is against, and which of a Simple Step's conditions it is for."""

    name = "Aim the Step"
    continues = True
    subjects: tuple[str, ...]
    condition: str = ""
    hinder: bool = False

    def make(self, play: Play, source: DiceSource) -> None:
        attempt = in_progress(play, Stage.ADVANTAGE, Stage.ROLL).attempt
        if attempt.who.id in self.subjects:
            raise Refusal("A Step is aimed at someone or something else, or at nobody.")
        if len(self.subjects) > 1 and PartBehaviour.GROUP not in attempt.step.behaviours:
            raise Refusal("This Step affects one target. On a win, Cool buys more.")
        subjects = tuple(play.ref(id) for id in dict.fromkeys(self.subjects))
        set_step(play, subjects=subjects, condition=self.condition, hinder=self.hinder)
        set_step(play, things=outcome.things_in(play))


@dataclass(frozen=True)
class Confirm(Move):
    """Answer yes to what only a person can judge of a Step or a Sidestep. No is `Withdraw`."""

    name = "Confirm the Step"
    continues = True

    def make(self, play: Play, source: DiceSource) -> None:
        attempt = replace(about_to_roll(play), confirmed=True)
        set_step(play, **{"answer" if in_progress(play).answer else "attempt": attempt})


@dataclass(frozen=True)
class Deny(Move):
    """It holds until the next step has been settled."""

    name = "Deny a Step"
    who: str
    step: str
    reason: str

    def make(self, play: Play, source: DiceSource) -> None:
        step, reason = _step_of(play, self.who, self.step), self.reason.strip()
        if step.is_explicit:
            raise Refusal("Only a Simple Step can be denied.")
        if not reason:
            raise Refusal("The Narrator must give a reason for denying a Simple Step.")
        sequence = play.table.sequence
        rolling = sequence.step.rolling if sequence.step else None
        if rolling and (rolling.who.id, rolling.step.key) == (self.who, step.key):
            Withdraw().make(play, source)
        play.set_sequence(denials=(*sequence.denials, Denial(self.who, step.key, reason)))
        play.tell(StepDenied(who=play.ref(self.who), step=step.ref, reason=reason))
        if (current := play.table.sequence.step) and current.stage is Stage.ANSWER_CONDITION:
            outcome.ask_next(play)


@dataclass(frozen=True)
class Withdraw(Move):
    """Take back a Step or a Sidestep before its dice fall, with what it cost."""

    name = "Take Back the Step"
    continues = True

    def make(self, play: Play, source: DiceSource) -> None:
        attempt = about_to_roll(play)
        who = play.agent(attempt.who.id)
        play.set_agent(who.ref.id, cool=who.state.cool + attempt.paid)
        play.tell(StepWithdrawn(who=who.ref, step=attempt.step.ref))
        if in_progress(play).answer:
            set_step(play, answer=None)
        else:
            play.set_sequence(step=None)


@dataclass(frozen=True)
class Sidestep(Move):
    """Pay for a Sidestep, which then takes its own Advantage and roll."""

    name = "Sidestep"
    continues = True
    step: str

    def make(self, play: Play, source: DiceSource) -> None:
        current = outcome.awaiting_answer(play)
        found = [
            each for each in offers.sidestep_offers(play, current) if each.step.key == self.step
        ]
        if not found:
            raise Refusal("That Step cannot be used as a Sidestep here.")
        set_step(play, answer=_pay(play, found[0], sidestep=True))
