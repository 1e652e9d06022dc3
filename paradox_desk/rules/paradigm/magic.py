"""Magic in effect: how long it lasts, and what a waiting Bonus adds to a test."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import is_

from paradox_desk.rules.events import TestRolled
from paradox_desk.rules.numbers import counted
from paradox_desk.rules.paradigm import tests
from paradox_desk.rules.paradigm.actor import ActorInPlay, Magic
from paradox_desk.rules.paradigm.events import MagicEnded
from paradox_desk.rules.paradigm.paradigm_rules import EffectBehaviour
from paradox_desk.rules.paradigm.tests import Test, TestResult
from paradox_desk.rules.play.dice_source import DiceSource
from paradox_desk.rules.play.machine import Play
from paradox_desk.rules.reasons import Line, Ref


def end_magic(play: Play, who: str, ends: Callable[[Magic], bool]) -> None:
    actor = play.actors[who]
    ended = [magic for magic in actor.state.magic if ends(magic)]
    if ended:
        play.set_actor(who, magic=tuple(each for each in actor.state.magic if not ends(each)))
    for fx in dict.fromkeys(magic.fx for magic in ended):
        play.tell(MagicEnded(who=actor.ref, fx=fx))


def expire(play: Play) -> None:
    """End the magic whose time is up, and any Guard, which lasts no longer than a fight."""
    table = play.table

    def ends(magic: Magic) -> bool:
        if magic.behaviour is EffectBehaviour.GUARD:
            return table.fight is None
        return magic.until is not None and magic.until <= table.clock

    for who in play.actors:
        end_magic(play, who, ends)


def pass_minutes(play: Play, minutes: int) -> None:
    turns = minutes * play.rulebook.paradigm.turns_per_minute.value
    play.set_table(clock=play.table.clock + turns)
    expire(play)


def time_left(magic: Magic, play: Play) -> str:
    if magic.until is None:
        return "while paid for" if magic.behaviour is EffectBehaviour.GUARD else "until used"
    turns, minute = magic.until - play.table.clock, play.rulebook.paradigm.turns_per_minute.value
    return duration(turns // minute) if turns > minute else counted(turns, "turn")


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    return (
        " ".join(filter(None, (f"{hours} h" if hours else "", f"{rest} min" if rest else "")))
        or "0 min"
    )


def with_bonuses(test: Test, who: ActorInPlay, opponent: ActorInPlay | None = None) -> Test:
    """The test with each side's best waiting Bonus for it."""
    mine, theirs = _best_bonus(who, test.lines), _opposing_bonus(test, opponent)
    return replace(
        test, lines=test.lines + _as_lines(mine), against=test.against + _as_lines(theirs)
    )


def take_test(
    play: Play,
    source: DiceSource,
    test: Test,
    who: str,
    opponent: str = "",
    fx: Ref | None = None,
    *,
    bonuses: bool = True,
) -> TestResult:
    """Roll a test into the log. A Bonus that counts is used up, unless it is Lasting."""
    actor, other = play.actors[who], play.actors.get(opponent)
    used = [(who, _best_bonus(actor, test.lines)), (opponent, _opposing_bonus(test, other))]
    if bonuses:
        test = with_bonuses(test, actor, other)
    dice = tests.dice_of(play.rulebook)
    throw = source.throw([dice.sides] * dice.count * (1 + test.opposed))
    result = throw.score_test(test, play.rulebook)
    play.tell(TestRolled(who=actor.ref, fx=fx, result=result, **throw.marks))
    for holder, bonus in used:
        if bonuses and bonus and bonus.until is None:
            end_magic(play, holder, partial(is_, bonus))
    return result


def _opposing_bonus(test: Test, opponent: ActorInPlay | None) -> Magic | None:
    return _best_bonus(opponent, test.against) if opponent and test.opposed else None


def _best_bonus(who: ActorInPlay, lines: tuple[Line, ...]) -> Magic | None:
    """A Bonus counts when its named test mentions one of the test's attributes or skills."""
    own = [line.label for line in lines if line.sheet == who.ref.id and line.label.strip()]
    fitting = (
        magic
        for magic in who.under(EffectBehaviour.BONUS)
        if any(re.search(rf"(?<!\w){re.escape(label)}(?!\w)", magic.test, re.I) for label in own)
    )
    return max(fitting, key=lambda magic: magic.amount, default=None)


def _as_lines(bonus: Magic | None) -> tuple[Line, ...]:
    return (Line(bonus.fx.name, bonus.amount, "waiting_bonus", bonus.sheet),) if bonus else ()
