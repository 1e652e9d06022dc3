"""Keeping and reading the moves of the play session in hand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from paradox_desk.desk.play.alone import OnYourOwn
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.store.edits import Change
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.classes import stored_classes
from paradox_desk.store.records.codec import from_json, to_json
from paradox_desk.store.records.entries import CAMPAIGN, ActorPlay, AgentPlay
from paradox_desk.store.records.moves import MadeMove, MoveCount, Snapshot

MOST_MOVES = 500


def snapshot(play: Play) -> Snapshot:
    return Snapshot(
        play.table,
        tuple(AgentPlay(id=id, state=agent.state) for id, agent in play.agents.items()),
        tuple(ActorPlay(id=id, state=actor.state) for id, actor in play.actors.items()),
    )


def recorded(
    move: Move, source: DiceSource, before: Snapshot, after: Snapshot, lines: range
) -> MadeMove:
    alone = None
    if isinstance(move, OnYourOwn):
        alone, move = move.alone, move.move
    return MadeMove(
        id="",
        alone=alone,
        move_type=type(move).__name__,
        move=to_json(move),
        throws=tuple(source.thrown),
        before=before,
        after=after,
        start=lines.start,
        logged=len(lines),
    )


def move_of(made: MadeMove) -> Move | None:
    """None for a fallout, and for a move that this release no longer has."""
    kind = next((each for each in stored_classes(Move) if each.__name__ == made.move_type), None)
    move = from_json(kind, made.move) if kind else None
    return OnYourOwn(made.alone, move) if move and made.alone else move


def newest_first(reader: Reader) -> Iterator[MadeMove]:
    number = (reader.get(MoveCount, CAMPAIGN) or MoveCount()).count
    while made := reader.get(MadeMove, str(number)):
        yield made
        number -= 1


def keeping(reader: Reader, moves: Sequence[MadeMove], instead_of: int = 0) -> list[Change]:
    """Numbers the moves, and stores them after the others or instead of the last few."""
    stored = reader.get(MoveCount, CAMPAIGN)
    old = stored.count if stored else 0
    first = old - instead_of + 1
    new = first + len(moves) - 1
    lapsed = range(max(old - MOST_MOVES, 0) + 1, new - MOST_MOVES + 1)
    records: dict[int, MadeMove | None] = dict.fromkeys(range(first, old + 1))
    records |= {number: replace(made, id=str(number)) for number, made in enumerate(moves, first)}
    records |= dict.fromkeys(lapsed)
    changes = [Change(reader.get(MadeMove, str(n)), made) for n, made in records.items()]
    return [*changes, Change(stored, MoveCount(count=new))]


def forgetting(reader: Reader) -> list[Change]:
    records = (reader.get(MoveCount, CAMPAIGN), *reader.every(MadeMove).values())
    return [Change(each, None) for each in records]
