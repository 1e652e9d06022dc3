"""Stages 1 to 4 of a step: acting, setting Advantage, and the roll."""

from dataclasses import dataclass, replace
from typing import Any

from paradox_desk.rules.events import Purpose, StepRolled
from paradox_desk.rules.paradox import offers, outcome
from paradox_desk.rules.paradox.events import StepDenied, StepTaken, StepWithdrawn
from paradox_desk.rules.paradox.offers import Offer
from paradox_desk.rules.paradox.outcome import boost, in_progress, set_step
from paradox_desk.rules.paradox.paradox_rules import ConditionBehaviour, PartBehaviour
from paradox_desk.rules.paradox.roll import SIDES, prepare
from paradox_desk.rules.paradox.sequence import Attempt, Denial, Stage, StepInProgress, Used
from paradox_desk.rules.paradox.step import Step
from paradox_desk.rules.play.dice_source import DiceSource
from paradox_desk.rules.play.machine import Move, Play
from paradox_desk.rules.reasons import Line, Words, total
from paradox_desk.rules.refusal import Refusal, require_range

LARGEST_CALL = 20


def _step_of(play: Play, who: str, key: str) -> Step:
    for step in offers.steps_of(play, who):
        if step.key == key:
            return step
    raise Refusal(f"{play.ref(who).name} has no such Step.")


def _pay(play: Play, who: str, offer: Offer, *, sidestep: bool, moment: str = "") -> Attempt:
    step, agent = offer.step, play.agent(who)
    if offer.why_not:
        raise Refusal(f"{agent.ref.name} cannot take {step.ref.name}. {offer.why_not}")
    play.set_agent(who, cool=agent.state.cool - offer.price)
    cost = Line("Cool", offer.price, "no_debt", step.ref.id)
    play.tell(
        StepTaken(who=agent.ref, step=step.ref, cost=cost, moment=moment, as_sidestep=sidestep)
    )
    return Attempt(who=agent.ref, step=step, paid=offer.price)


def _rolling(play: Play) -> Attempt:
    attempt = in_progress(play).rolling
    if attempt is None:
        raise Refusal("The dice have already fallen.")
    return attempt


def _set_rolling(play: Play, **changes: Any) -> None:
    """Any change but a split leaves the Advantage to be split afresh."""
    attempt = replace(replace(_rolling(play), lower=None), **changes)
    if in_progress(play).answer:
        set_step(play, answer=attempt)
    else:
        set_step(
            play, attempt=attempt, stage=Stage.ADVANTAGE if attempt.lower is None else Stage.ROLL
        )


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
        attempt = _pay(play, self.who, offer, sidestep=False, moment=self.moment.strip())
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
            raise Refusal("A Step is aimed at someone else, or at nobody.")
        if len(self.subjects) > 1 and PartBehaviour.GROUP not in attempt.step.behaviours:
            raise Refusal("This Step affects one character. On a win, Cool buys more.")
        subjects = tuple(play.agent(id).ref for id in dict.fromkeys(self.subjects))
        set_step(play, subjects=subjects, condition=self.condition, hinder=self.hinder)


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
        attempt = _rolling(play)
        who = play.agent(attempt.who.id)
        play.set_agent(who.ref.id, cool=who.state.cool + attempt.paid)
        play.tell(StepWithdrawn(who=who.ref, step=attempt.step.ref))
        if in_progress(play).answer:
            set_step(play, answer=None)
        else:
            play.set_sequence(step=None)


@dataclass(frozen=True)
class SetAdvantage(Move):
    """The Powers that apply, by name, and the Narrator's own call."""

    name = "Set Advantage"
    continues = True
    powers: tuple[str, ...] = ()
    call: int = 0

    def make(self, play: Play, source: DiceSource) -> None:
        require_range("The Narrator's call", self.call, -LARGEST_CALL, LARGEST_CALL)
        _set_rolling(play, powers=self.powers, call=self.call)
        offers.prepared(play, _rolling(play))  # A total that cannot be rolled is refused now.


@dataclass(frozen=True)
class SplitAdvantage(Move):
    name = "Spend Advantage"
    continues = True
    lower: int

    def make(self, play: Play, source: DiceSource) -> None:
        attempt = _rolling(play)
        prepare(attempt.step.target, total(offers.advantage_of(play, attempt)), self.lower)
        _set_rolling(play, lower=self.lower)


@dataclass(frozen=True)
class Exploit(Move):
    name = "Exploit a Feature"
    continues = True
    feature: str

    def make(self, play: Play, source: DiceSource) -> None:
        who, rules = play.agent(_rolling(play).who.id), play.rulebook.paradox
        id = who.ref.id
        feature = next((each for each in who.agent.features if each.name == self.feature), None)
        if feature is None:
            raise Refusal(f"{who.ref.name} has no such Feature.")
        if why_not := offers.why_not_exploit(play, id, feature):
            raise Refusal(why_not)
        throw = source.throw(SIDES)
        result = replace(
            throw.score_roll(prepare(rules.exploit_target.value), play.rulebook), cool=0
        )
        play.tell(
            StepRolled(
                who=who.ref,
                step=None,
                advantage=(),
                result=result,
                purpose=Purpose.EXPLOIT,
                feature=Words(feature.name, id),
                **throw.marks,
            )
        )
        play.set_sequence(exploited=(*play.table.sequence.exploited, Used(id, feature.name)))
        if result.won:
            gain = rules.exploit_advantage
            line = Line(f"Exploit: {feature.name}", gain.value, gain.key, id)
            boost(play, id, f"feature {feature.name}", line)
            _set_rolling(play)


@dataclass(frozen=True)
class Sidestep(Move):
    """Pay for a Sidestep, which then takes its own Advantage and roll."""

    name = "Sidestep"
    continues = True
    step: str

    def make(self, play: Play, source: DiceSource) -> None:
        current = outcome.awaiting_answer(play)
        who = offers.responder(current)
        found = [
            each for each in offers.sidestep_offers(play, current) if each.step.key == self.step
        ]
        if who is None or not found:
            raise Refusal("That Step cannot be used as a Sidestep here.")
        set_step(play, answer=_pay(play, who.id, found[0], sidestep=True))


@dataclass(frozen=True)
class RollDice(Move):
    name = "Roll"
    continues = True

    def make(self, play: Play, source: DiceSource) -> None:
        attempt, current = _rolling(play), in_progress(play)
        who, sidestep = play.agent(attempt.who.id), current.answer is not None
        if not sidestep:
            _require_someone_to_help(play, current)
        lines, throw = offers.advantage_of(play, attempt), source.throw(SIDES)
        result = throw.score_roll(offers.prepared(play, attempt), play.rulebook)
        if sidestep:
            result = replace(result, cool=0, roll=replace(result.roll, bonus_cool=0))
        purpose = Purpose.SIDESTEP if sidestep else Purpose.STEP
        step = attempt.step.ref
        play.tell(
            StepRolled(
                who=who.ref,
                step=step,
                advantage=lines,
                result=result,
                purpose=purpose,
                **throw.marks,
            )
        )
        _use_up(play, attempt)
        if sidestep:
            set_step(play, answer=None)
            outcome.answered(play, escaped=result.won)
            return
        play.set_agent(who.ref.id, cool=who.state.cool + result.cool)
        play.set_sequence(steps=play.table.sequence.steps + 1)
        set_step(play, result=result)
        outcome.follow_the_roll(play)


def _require_someone_to_help(play: Play, step: StepInProgress) -> None:
    if not step.brings(ConditionBehaviour.HELP):
        return
    if not step.subjects:
        raise Refusal("Choose whom to help or hinder.")
    helper = step.attempt.who
    for waiting in play.table.sequence.boosts:
        if waiting.source == helper.id and waiting.who in {each.id for each in step.subjects}:
            raise Refusal(f"{helper.name}'s Help or Hinder already counts on their next roll.")


def _use_up(play: Play, attempt: Attempt) -> None:
    """The Advantage that was waiting for this roll, and the Step's use."""
    table, use = play.table, Used(attempt.who.id, attempt.step.key)
    play.set_sequence(boosts=tuple(each for each in table.sequence.boosts if each.who != use.who))
    if PartBehaviour.ONCE_PER_SCENE in attempt.step.behaviours:
        play.set_scene(used=(*table.scene.used, use))
    if PartBehaviour.ONCE_PER_SESSION in attempt.step.behaviours:
        play.set_table(used_this_session=(*table.used_this_session, use))
