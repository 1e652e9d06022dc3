"""Magic in effect: how long it lasts, and what it adds to a test."""

from collections.abc import Callable
from dataclasses import replace

from paradox_desk.base.numbers import counted
from paradox_desk.rules.characters.actor import ActorInPlay, Magic, Outlay, QiGiven
from paradox_desk.rules.events import TestRolled
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.basics.events import MagicEnded
from paradox_desk.rules.paradigm.basics.magic_events import HelpSlept
from paradox_desk.rules.paradigm.basics.things import disenchant
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rolls import tests
from paradox_desk.rules.rolls.tests import Test, TestResult
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.held_qi import qi_in_magic
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.world_time import move_date_on


def end_magic(play: Play, who: str, ends: Callable[[Magic], bool]) -> None:
    actor = play.actors[who]
    ended = [magic for magic in actor.state.magic if ends(magic)]
    if ended:
        play.set_actor(who, magic=tuple(each for each in actor.state.magic if not ends(each)))
        settle_help(play)
    for fx in dict.fromkeys(magic.fx for magic in ended):
        play.tell(MagicEnded(who=actor.ref, fx=fx))


def ends_with_the_fight(magic: Magic) -> bool:
    kind = behaviour_of(magic.behaviour)
    return kind.guards or (kind.takes_an_action and magic.forced)


def expire(play: Play) -> None:
    """Ends the magic whose time is up."""
    table = play.table

    def ends(magic: Magic) -> bool:
        if ends_with_the_fight(magic) and table.fight is None:
            return True
        return magic.until is not None and magic.until <= table.clock

    for who in play.actors:
        end_magic(play, who, ends)
    disenchant(play, ends)
    settle_help(play)


def settle_help(play: Play) -> None:
    """Puts to sleep the levels of help that are past a fight's limit, and wakes the others."""
    for who, actor in play.actors.items():
        is_fighting = play.table.fight is not None and play.table.scene.role_of(who) is not None
        room, settled = play.rulebook.paradigm.help_limit.value, []
        for magic in actor.state.magic:
            asleep, kind = 0, behaviour_of(magic.behaviour)
            if is_fighting and kind.is_help and not (magic.forced and kind.can_be_forced):
                asleep, room = max(magic.levels - room, 0), max(room - magic.levels, 0)
            settled.append(magic if asleep == magic.asleep else replace(magic, asleep=asleep))
        if tuple(settled) != actor.state.magic:
            play.set_actor(who, magic=tuple(settled))
            pairs = zip(actor.state.magic, settled, strict=True)
            for fx in dict.fromkeys(now.fx for was, now in pairs if now.asleep > was.asleep):
                wholly = all(each.asleep >= each.levels for each in settled if each.fx == fx)
                play.tell(HelpSlept(who=actor.ref, magic=fx, wholly=wholly))


def pay(play: Play, *shares: QiGiven) -> Outlay:
    """Takes the Qi for one casting from those who give it."""
    for share in shares:
        play.set_actor(share.who.id, qi_spent=play.actors[share.who.id].state.qi_spent + share.qi)
    play.set_table(castings=play.table.castings + 1)
    return Outlay(play.table.castings, shares)


def held_qi(play: Play, who: str) -> int:
    """The Actor's Qi that is in magic which is in force, waiting or stored."""
    return qi_in_magic(who, play.table, {id: each.state for id, each in play.actors.items()})


def pass_minutes(play: Play, minutes: int) -> None:
    turns = minutes * play.rulebook.paradigm.turns_per_minute.value
    play.set_table(clock=play.table.clock + turns)
    move_date_on(play, minutes)
    expire(play)


def time_left(magic: Magic, play: Play) -> str:
    if magic.until is None:
        return "until ended" if magic.endless else "until used"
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
    return [magic for magic in _counted_in(lines, who) if magic.until is None and not magic.endless]


def take_test(
    play: Play,
    source: DiceSource,
    test: Test,
    who: str | ActorInPlay,
    opponent: str = "",
    fx: Ref | None = None,
) -> TestResult:
    """Rolls a test with its Bonuses, and uses them up. A Trigger's caster may be far away."""
    actor = play.actors[who] if isinstance(who, str) else play.actors.get(who.ref.id, who)
    other = play.actors.get(opponent)
    result = roll_test(play, source, with_bonuses(test, actor, other), actor.ref, fx)
    if actor.ref.id in play.actors:
        end_magic(play, actor.ref.id, lambda magic: magic in used_up_by(test.lines, actor))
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
    return [magic for kind in kinds for magic in behaviour_of(kind).counts_in(lines, who)]


def _added_to(lines: tuple[Line, ...], who: ActorInPlay) -> tuple[Line, ...]:
    counted_in = _counted_in(lines, who)
    return (*lines, *(Line(m.fx.name, m.working, "waiting_bonus", m.sheet) for m in counted_in))
