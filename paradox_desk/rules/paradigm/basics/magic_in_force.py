"""Magic in effect: how long it lasts, and what it adds to a test."""

from collections.abc import Callable
from dataclasses import replace

from paradox_desk.base.numbers import counted
from paradox_desk.rules.characters.actor import ActorInPlay, Magic
from paradox_desk.rules.events import TestRolled
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.basics.events import MagicEnded
from paradox_desk.rules.paradigm.basics.things import disenchant
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rolls import tests
from paradox_desk.rules.rolls.tests import Test, TestResult
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.world_time import move_date_on


def end_magic(play: Play, who: str, ends: Callable[[Magic], bool]) -> None:
    actor = play.actors[who]
    ended = [magic for magic in actor.state.magic if ends(magic)]
    if ended:
        play.set_actor(who, magic=tuple(each for each in actor.state.magic if not ends(each)))
    for fx in dict.fromkeys(magic.fx for magic in ended):
        play.tell(MagicEnded(who=actor.ref, fx=fx))


def is_kept_up(magic: Magic) -> bool:
    return behaviour_of(magic.behaviour).kept_up


def expire(play: Play) -> None:
    """End the magic whose time is up, and what is kept up, which lasts no longer than a fight."""
    table = play.table

    def ends(magic: Magic) -> bool:
        if is_kept_up(magic):
            return table.fight is None
        return magic.until is not None and magic.until <= table.clock

    for who in play.actors:
        end_magic(play, who, ends)
    disenchant(play, ends)


def pass_minutes(play: Play, minutes: int) -> None:
    turns = minutes * play.rulebook.paradigm.turns_per_minute.value
    play.set_table(clock=play.table.clock + turns)
    move_date_on(play, minutes)
    expire(play)


def time_left(magic: Magic, play: Play) -> str:
    if magic.until is None:
        return "while paid for" if is_kept_up(magic) else "until used"
    turns, minute = magic.until - play.table.clock, play.rulebook.paradigm.turns_per_minute.value
    return duration(turns // minute) if turns > minute else counted(turns, "turn")


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    return (
        " ".join(filter(None, (f"{hours} h" if hours else "", f"{rest} min" if rest else "")))
        or "0 min"
    )


def with_bonuses(test: Test, who: ActorInPlay, opponent: ActorInPlay | None = None) -> Test:
    """The test with the magic that waits for it, on each side that rolls."""
    against = _added_to(test.against, opponent) if opponent and test.opposed else test.against
    return replace(test, lines=_added_to(test.lines, who), against=against)


def used_up_by(lines: tuple[Line, ...], who: ActorInPlay) -> list[Magic]:
    """Magic that counts in a test is used up, unless it is Lasting."""
    return [magic for magic in _counted_in(lines, who) if magic.until is None]


def take_test(
    play: Play, source: DiceSource, test: Test, who: str, opponent: str = "", fx: Ref | None = None
) -> TestResult:
    """Roll a test with its Bonuses, and use them up."""
    actor, other = play.actors[who], play.actors.get(opponent)
    result = roll_test(play, source, with_bonuses(test, actor, other), actor.ref, fx)
    end_magic(play, who, lambda magic: magic in used_up_by(test.lines, actor))
    if other and test.opposed:
        end_magic(play, opponent, lambda magic: magic in used_up_by(test.against, other))
    return result


def roll_test(
    play: Play, source: DiceSource, test: Test, who: Ref | None, fx: Ref | None
) -> TestResult:
    """Roll a test into the log, just as it stands."""
    dice = tests.dice_of(play.rulebook)
    throw = source.throw([dice.sides] * dice.count * (1 + test.opposed))
    result = throw.score_test(test, dice)
    play.tell(TestRolled(who=who, fx=fx, result=result, **throw.marks))
    return result


def _counted_in(lines: tuple[Line, ...], who: ActorInPlay) -> list[Magic]:
    kinds = dict.fromkeys(magic.behaviour for magic in who.state.magic)
    return [magic for kind in kinds if (magic := behaviour_of(kind).counts_in(lines, who))]


def _added_to(lines: tuple[Line, ...], who: ActorInPlay) -> tuple[Line, ...]:
    counted_in = _counted_in(lines, who)
    return (*lines, *(Line(m.fx.name, m.amount, "waiting_bonus", m.sheet) for m in counted_in))
