"""The Narrator corrects a die or overrules a result. The original stays in the log, struck out."""

from dataclasses import replace

from paradox_desk.desk.play.tabletop import Tabletop, snapshot
from paradox_desk.rules.events import AmountRolled, Rolled, StepRolled, TestRolled
from paradox_desk.rules.paradox.roll import SIDES
from paradox_desk.rules.play.dice_source import DiceSource, Throw
from paradox_desk.rules.play.machine import Move, advance
from paradox_desk.rules.refusal import Refusal
from paradox_desk.rules.rulebook import Rulebook
from paradox_desk.store.edits import Edit
from paradox_desk.store.log import LogLine, subclasses
from paradox_desk.store.records.codec import from_json
from paradox_desk.store.records.entries import CAMPAIGN
from paradox_desk.store.records.play import LastRoll


def throw_of(event: Rolled) -> Throw:
    if isinstance(event, StepRolled):
        sides, faces = tuple[int, ...](SIDES), event.result.dice
    elif isinstance(event, TestRolled):
        faces = event.result.faces + event.result.opposing_faces
        sides = (event.result.dice.sides,) * len(faces)
    else:
        assert isinstance(event, AmountRolled)
        sides, faces = (event.dice.sides,) * event.dice.count, event.faces
    return Throw(sides, faces, event.real_dice, event.corrected)


def replayable(tabletop: Tabletop, line: LogLine) -> LastRoll | None:
    """The roll's record, if the table has not moved on since, and can follow a correction."""
    last = tabletop.reader.get(LastRoll, CAMPAIGN)
    is_current = last and line.number in last.rolled and last.after == snapshot(tabletop.play)
    return last if is_current else None


def correct(
    tabletop: Tabletop, line: LogLine, faces: tuple[int, ...], verdict: bool | None
) -> None:
    """`verdict` overrules the dice, unless it is None."""
    desk, event = tabletop.desk, line.event
    desk.store_draft()
    [line] = tabletop.reader.log(1, before=line.number + 1)
    if line.struck or not isinstance(event, Rolled):
        raise Refusal("Only a roll that still stands can be corrected.")
    original = throw_of(event)
    if len(faces) != len(original.sides):
        raise Refusal(f"That roll has {len(original.sides)} dice, not {len(faces)}.")
    changed = original.corrected or faces != original.faces
    throw = replace(original, faces=faces, corrected=changed, verdict=verdict)
    name = "Correct a Die" if verdict is None else "Overrule a Result"
    last = replayable(tabletop, line)
    if last is None:
        desk.apply(
            Edit(name, events=(_rescored(event, throw, desk.rulebook),), strikes=(line.number,))
        )
        return

    before = replace(tabletop.play, table=last.before.table)
    for agent in last.before.agents:
        before.set_agent(agent.id, **vars(agent.state))
    for actor in last.before.actors:
        before.set_actor(actor.id, **vars(actor.state))
    throws = list(last.throws)
    throws[last.rolled.index(line.number)] = throw
    move = from_json(next(k for k in subclasses(Move) if k.__name__ == last.move_type), last.move)
    source = DiceSource(desk.random, earlier=throws)
    after, events = advance(before, move, source)
    edit = Edit(name, tabletop.changes_to(after), events, strikes=last.lines)
    tabletop.group = object()
    desk.apply(tabletop.remembering(edit, move, source, before, after, False), tabletop.group)


def _rescored(event: Rolled, throw: Throw, rulebook: Rulebook) -> Rolled:
    """By the roll's own target and dice, whatever the rulebook says today."""
    if isinstance(event, StepRolled):
        result = throw.score_roll(event.result.roll, event.purpose, rulebook)
        return replace(event, result=result, **throw.marks)
    if isinstance(event, TestRolled):
        tested = throw.score_test(event.result.test, event.result.dice)
        return replace(event, result=tested, **throw.marks)
    assert isinstance(event, AmountRolled)
    total = max(event.dice.total(throw.faces), 0)
    return replace(event, faces=throw.faces, total=total, **throw.marks)
