"""The Narrator corrects a die or overrules a result, and play follows.

The log only grows, so the lines from the roll onwards are struck out and written again as they
now are. Whatever reads the lines that stand gets one story, in order.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from random import Random

from paradox_desk.base.numbers import counted
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.corrections.correction_preview import differences, taken_back
from paradox_desk.desk.corrections.replay import Remade, Replay, events_of
from paradox_desk.desk.corrections.three_way import merged
from paradox_desk.desk.event_text import describe
from paradox_desk.desk.log.journal import last_standing
from paradox_desk.desk.play.marks import card_changes
from paradox_desk.desk.play.move_history import MOST_MOVES, keeping, move_of, newest_first
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.events import (
    AmountRolled,
    Event,
    FactChange,
    FactChanged,
    Rolled,
    SessionBegan,
    SessionEnded,
    StepRolled,
    TestRolled,
)
from paradox_desk.rules.paradigm.basics.events import RitualEnded
from paradox_desk.rules.paradox.adjustments import adjustments
from paradox_desk.rules.paradox.events import SequenceEnded
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rolls.steps import SIDES
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import Throw, as_read
from paradox_desk.store.edits import Change, Edit, PastLine
from paradox_desk.store.log import END, LogLine
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.store.records.moves import MadeMove, Rewritten


@dataclass(frozen=True)
class CorrectionOutcome:
    """What a correction will do, which `edit` then does exactly.

    `told` is the roll's own move as it now goes, and `offered` a fact for a card that it calls for.
    """

    edit: Edit
    told: tuple[str, ...]
    changes: tuple[str, ...]
    offered: tuple[str, Ref] | None = None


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


class Correction:
    """Of one roll. Any dice that it has to roll anew fall alike for each outcome asked of it."""

    def __init__(self, tabletop: Tabletop, line: LogLine) -> None:
        self._tabletop, self._reader = tabletop, tabletop.desk.current()
        self._seed = tabletop.desk.random.getrandbits(64)
        [self._line] = self._reader.log(1, before=line.number + 1)
        if self._line.struck or not isinstance(self._line.event, Rolled):
            raise Refusal("Only a roll that still stands can be corrected.")
        self._roll = self._line.event
        self._moves = _moves_from(self._reader, line.number)
        first = self._moves[0].start if self._moves else line.number
        since = self._reader.log.as_stored(after=first - 1)
        self._lines = {each.number: each for each in since if not each.struck}

    @property
    def has_later_moves(self) -> bool:
        """Beyond those that finished the roll's own step or ritual."""
        return any((move := move_of(each)) and not move.continues for each in self._moves[1:])

    def outcome(
        self, dice: Sequence[int], verdict: bool | None, *, rewind: bool = False, fact: str = ""
    ) -> CorrectionOutcome:
        """`verdict` overrules the dice, unless it is None. Any more dice go to what follows."""
        original = throw_of(self._roll)
        faces = as_read(dice[: len(original.sides)], original.sides)
        more = dice[len(original.sides) :]
        if len(faces) < len(original.sides) or (more and not self._moves):
            wanted = counted(len(original.sides), "die", "dice")
            raise Refusal(f"That roll has {wanted}, not {len(dice)}.")
        changed = original.corrected or faces != original.faces
        throw = replace(original, faces=faces, corrected=changed, verdict=verdict)
        name = "Correct a Die" if verdict is None else "Overrule a Result"
        if not self._moves:
            return self._in_the_log(name, throw)

        own, *later = self._moves
        rolls = [
            n for n in own.lines if n in self._lines and isinstance(self._lines[n].event, Rolled)
        ]
        throws = list(own.throws)
        throws[rolls.index(self._line.number)] = throw
        replay = Replay(self._tabletop, self._lines, Random(self._seed))
        replay.correct(own, throws, more)
        for made in later:
            (replay.drop if rewind else replay.keep)(made)
        return self._followed(name, replay, fact.strip(), rewind=rewind)

    def _in_the_log(self, name: str, throw: Throw) -> CorrectionOutcome:
        """A roll from a sheet or the dice panel spent nothing."""
        event = _rescored(self._roll, throw, self._reader.rulebook)
        since = takewhile(lambda each: each.start > self._line.number, newest_first(self._reader))
        later = list(since)[::-1]
        kept = [Remade(made, events_of(made, self._lines)) for made in later]
        edit = self._with_moves(name, kept, later, {self._line.number: event})
        return CorrectionOutcome(edit, (describe(event).text,), ())

    def _followed(self, name: str, replay: Replay, fact: str, *, rewind: bool) -> CorrectionOutcome:
        remade = list(replay.remade)
        cards = _without_fallout(self._reader, replay.dropped)
        offered = None
        place, step = replay.own_moves or len(remade), replay.turned
        if step:
            offered = next(((e.fact, e.card) for e in adjustments(step) if e.card), None)
            card = offered and (cards.get(offered[1].id) or self._reader.entry(offered[1].id))
            if card and fact and all(each.text != fact for each in card.facts):
                remade.insert(place, self._fallout(remade[place - 1], cards, card, fact))
        for id, (before, after) in self._marks(remade).items():
            cards[id] = merged(before, cards.get(id, before), after)
        stored = self._reader.many(Entry, cards)
        gone = {
            (id, each.id)
            for id, entry in stored.items()
            for each in entry.facts
            if all(each.id != kept.id and each.text != kept.text for kept in cards[id].facts)
        }
        moot: dict[int, Event | None] = {
            number: None
            for number, line in self._lines.items()
            if isinstance(e := line.event, FactChanged) and e.who and (e.who.id, e.fact_id) in gone
        }
        edit = self._with_moves(name, remade, self._moves, moot)
        changes = [*replay.changes(), *(Change(stored[id], cards[id]) for id in cards)]
        said = differences(self._tabletop, changes)
        said += taken_back(replay.dropped, self._lines)
        told = tuple(describe(e).text for each in remade[:place] for e in each.events)
        edit = replace(edit, changes=(*changes, *edit.changes))
        return CorrectionOutcome(edit, told, (*said, *dict.fromkeys(replay.remarks)), offered)

    def _marks(self, remade: Sequence[Remade]) -> dict[str, tuple[Entry, Entry]]:
        """By id, cards before and after what the moves themselves now write on them."""
        was = [each for made in self._moves for each in events_of(made, self._lines)]
        now = [event for each in remade for event in each.events]
        new, old = [e for e in now if e not in was], [e for e in was if e not in now]
        return {
            each.before.id: (each.before, each.after)
            for each in card_changes(self._tabletop.desk, new, old)
            if isinstance(each.before, Entry) and isinstance(each.after, Entry)
        }

    def _fallout(self, last: Remade, cards: dict[str, Entry], entry: Entry, text: str) -> Remade:
        id = entry.id
        cards[id] = replace(entry, facts=(*entry.facts, Fact(text)))
        state, rewritten = last.made.after, Rewritten(id, entry.facts, cards[id].facts)
        made = MadeMove(
            id="", before=state, after=state, cards=(rewritten,), start=last.made.start, logged=0
        )
        return Remade(made, (FactChanged(who=entry.ref, fact=text, change=FactChange.WRITTEN),))

    def _with_moves(
        self,
        name: str,
        remade: Sequence[Remade],
        old: Sequence[MadeMove],
        replaced: dict[int, Event | None],
    ) -> Edit:
        """Puts `remade` for `old`. Other lines keep their places, unless they are `replaced`."""
        owned = {number for made in old for number in made.lines}
        placed: list[tuple[int, Remade | PastLine]] = [(each.made.start, each) for each in remade]
        placed += [
            (number, PastLine(line.at, event))
            for number, line in self._lines.items()
            if number not in owned and (event := replaced.get(number, line.event))
        ]
        lines: list[PastLine] = []
        earlier = [line.event for number, line in self._lines.items() if number in owned]
        moves, first, at = [], self._reader.log.last_number() + 1, self._line.at
        for number, each in sorted(placed, key=lambda pair: pair[0]):
            at = self._lines[number].at if number in self._lines else at
            if isinstance(each, PastLine):
                lines.append(each)
            else:
                moves.append(replace(each.made, start=first + len(lines), logged=len(each.events)))
                lines += [PastLine(at, _as_the_same_line(e, earlier)) for e in each.events]
        changes = keeping(self._reader, moves, instead_of=len(old)) if old else []
        return Edit(name, tuple(changes), strikes=tuple(self._lines), past=tuple(lines))


def _as_the_same_line(event: Event, earlier: list[Event]) -> Event:
    """Gives a replayed line the key of the one that it replaces, and takes that from `earlier`."""
    for place, old in enumerate(earlier):
        if old == event:
            return earlier.pop(place)
    for place, old in enumerate(earlier):
        if isinstance(event, SequenceEnded | RitualEnded) and type(old) is type(event):
            return replace(event, key=earlier.pop(place).key)
    return event


def _moves_from(reader: Reader, line: int) -> list[MadeMove]:
    """The move that wrote a line and all that followed it, or none if no move did."""
    ended = last_standing(reader, SessionEnded, END)
    if ended and ended[0].number > line:
        raise Refusal("That roll's play session has ended, and its recap is written.")
    moves: list[MadeMove] = []
    for made in newest_first(reader):
        moves.insert(0, made)
        if made.start <= line:
            return moves if line in made.lines else []
    began = last_standing(reader, SessionBegan, line)
    if began and not (ended and ended[0].number > began[0].number):
        raise Refusal(
            f"That roll is too far back: the Table remembers the last {MOST_MOVES} moves, "
            "and none from before an import or an upgrade."
        )
    return []


def _without_fallout(reader: Reader, dropped: Sequence[MadeMove]) -> dict[str, Entry]:
    """By id, the cards as they are with what these moves wrote on them taken back."""
    cards: dict[str, Entry] = {}
    for card in (each for made in reversed(dropped) for each in made.cards):
        if entry := cards.get(card.id) or reader.entry(card.id):
            cards[card.id] = replace(entry, facts=tuple(_as_before(entry.facts, card)))
    return cards


def _as_before(facts: Sequence[Fact], card: Rewritten) -> Iterator[Fact]:
    before, after = ({each.id: each for each in side} for side in (card.before, card.after))
    for fact in facts:
        if fact.id not in after:
            yield fact
        elif fact.id in before:
            yield merged(after[fact.id], fact, before[fact.id])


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
