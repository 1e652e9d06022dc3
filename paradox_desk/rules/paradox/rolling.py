"""Stage 4 of a step: the roll."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.events import Purpose, StepRolled
from paradox_desk.rules.paradox import offers, outcome
from paradox_desk.rules.paradox.outcome import about_to_roll, in_progress, set_step
from paradox_desk.rules.reasons import Line, Ref, Words
from paradox_desk.rules.rolls.steps import SIDES, Roll, RollResult
from paradox_desk.rules.rulebook.paradox import ConditionBehaviour, PartBehaviour
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.sequence import Attempt, StepInProgress, Used


def roll_step(
    play: Play,
    source: DiceSource,
    prepared: Roll,
    who: Ref | None,
    step: Ref | None,
    advantage: tuple[Line, ...],
    purpose: Purpose = Purpose.STEP,
    feature: Words = Words(),  # noqa: B008  (it is frozen)
) -> RollResult:
    throw = source.throw(SIDES)
    result = throw.score_roll(prepared, purpose, play.rulebook)
    rolled = StepRolled(who=who, step=step, advantage=advantage, result=result, **throw.marks)
    play.tell(replace(rolled, purpose=purpose, feature=feature))
    return result


@dataclass(frozen=True)
class RollDice(Move):
    name = "Roll"
    continues = True

    def make(self, play: Play, source: DiceSource) -> None:
        attempt, current = about_to_roll(play), in_progress(play)
        who, sidestep = play.agent(attempt.who.id), current.answer is not None
        if attempt.unanswered:
            raise Refusal(f"Answer this first. {attempt.unanswered[0]}")
        if not sidestep:
            _require_someone_to_help(play, current)
        lines, prepared = offers.advantage_of(play, attempt), offers.prepared(play, attempt)
        purpose = Purpose.SIDESTEP if sidestep else Purpose.STEP
        result = roll_step(play, source, prepared, who.ref, attempt.step.ref, lines, purpose)
        _use_up(play, attempt)
        if sidestep:
            set_step(play, answer=None)
            outcome.answered(play, escaped=result.won)
            return
        play.set_agent(who.ref.id, cool=who.state.cool + result.cool)
        play.set_sequence(steps=play.table.sequence.steps + 1)
        if not attempt.paid:
            _add_to_tally(play, attempt, result.cool)
        set_step(play, result=result)
        outcome.follow_the_roll(play)


def _require_someone_to_help(play: Play, step: StepInProgress) -> None:
    if not step.brings(ConditionBehaviour.HELP):
        return
    if not any(each.id in play.agents for each in step.subjects):
        raise Refusal("Choose whom to help or hinder.")
    helper = step.attempt.who
    for waiting in play.table.sequence.boosts:
        if waiting.source == helper.id and waiting.who in {each.id for each in step.subjects}:
            raise Refusal(f"{helper.name}'s Help or Hinder already counts on their next roll.")


def _add_to_tally(play: Play, attempt: Attempt, cool: int) -> None:
    scene = play.table.scene
    old = scene.tally(attempt.who.id, attempt.step.key)
    new = replace(old, rolls=old.rolls + 1, cool=old.cool + cool)
    play.set_scene(tallies=(*(each for each in scene.tallies if each != old), new))


def _use_up(play: Play, attempt: Attempt) -> None:
    """The Advantage that was waiting for this roll, and the Step's use."""
    table, use = play.table, Used(attempt.who.id, attempt.step.key)
    play.set_sequence(boosts=tuple(each for each in table.sequence.boosts if each.who != use.who))
    if PartBehaviour.ONCE_PER_SCENE in attempt.step.behaviours:
        play.set_scene(used=(*table.scene.used, use))
    if PartBehaviour.ONCE_PER_SESSION in attempt.step.behaviours:
        play.set_table(used_this_session=(*table.used_this_session, use))
