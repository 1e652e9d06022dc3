"""What is planned, what was played and what happened, in order of date, for either audience."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from rapidfuzz.distance import Indel

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.event_text.table import reveal_in_words
from paradox_desk.desk.log.chronicle import Occasion, chronicle, learned, played_scenes
from paradox_desk.desk.story.dated import Happening, Source, cast_of, in_order, linked_from, planned
from paradox_desk.rules.dates import WorldDate, stored_date
from paradox_desk.rules.events import DateChanged, Jotted, Part, SceneBegan
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.secret_parts import gist
from paradox_desk.text import readable

EVENTS = "Events"


@dataclass(frozen=True)
class TimelineRow:
    """All that has one date, on either side of a comparison."""

    date: WorldDate
    left: tuple[Happening, ...]
    right: tuple[Happening, ...]

    def pairs(self) -> list[tuple[Happening | None, Happening | None]]:
        """In order, with what is on both sides beside its like."""
        left, right = ([_gist(each) for each in side] for side in (self.left, self.right))
        pairs: list[tuple[Happening | None, Happening | None]] = []
        start = other_start = 0
        for alike in Indel.editops(left, right).as_matching_blocks():
            end, other_end = alike.a + alike.size, alike.b + alike.size
            pairs += zip_longest(self.left[start : alike.a], self.right[other_start : alike.b])
            pairs += zip(self.left[alike.a : end], self.right[alike.b : other_end], strict=True)
            start, other_start = end, other_end
        return pairs


def add_event(desk: Desk, date: str | None) -> str:
    """A secret note with a date. Returns its id."""
    entry = Entry(kind=Kind.NOTE, name="New Event", folder=EVENTS, secret=True, date=date)
    desk.apply(Edit("Add an Event", creating(entry)))
    return entry.id


def plan(reader: Reader) -> list[Happening]:
    """All that was given a date. Each scene says whether it has been played."""
    done = played_scenes(reader)

    def noted(each: Happening) -> Happening:
        at = done.get(each.entry.id) if each.entry else None
        return replace(each, note=f"Played in session {at.session}" if at else "Not played")

    return [noted(e) if e.source is Source.PLANNED_SCENE else e for e in planned(reader)]


def played(reader: Reader) -> list[Happening]:
    """Scenes, jots and reveals, at the date that the campaign had. Without one, they have none."""
    found = []
    for event, at in chronicle(reader, [SceneBegan, DateChanged, Jotted]):
        if not (date := stored_date(at.date)):
            continue
        if isinstance(event, Jotted):
            jot = Happening(date, Source.JOT, None, event.text, event.secret)
            found.append(_during(reader, jot, at, (each.id for each in event.about)))
        elif at.scene or isinstance(event, SceneBegan):
            scene = _during(reader, Happening(date, Source.SCENE, at.scene or Ref("A scene")), at)
            # A date that is set as a scene opens is that scene's.
            is_open = bool(found) and replace(found[-1], date=date) == scene
            if isinstance(event, SceneBegan) or _is_first_date(found, scene):
                found.append(scene)
            elif is_open and _was_planned_for(reader, scene):
                found[-1] = scene
    for reveal, at in learned(reader):
        if date := stored_date(at.date):
            words = reveal_in_words(reveal)
            who = reveal.who and Ref(readable(reveal.who.name), reveal.who.id)
            note = "Clue found" if reveal.is_clue else "Revealed"
            told = Happening(date, Source.REVEAL, who, words, note=note)
            if reveal.part is not Part.SHEET and not (who and at.scene == who and not words):
                found.append(_during(reader, told, at, linked_from(reader, reveal.words, "")))
    return in_order(sorted(found, key=lambda each: each.line))


def happened(reader: Reader) -> list[Happening]:
    """The story itself: a scene is part of it once it has been played, and when it was."""
    story = [each for each in planned(reader) if each.source is not Source.PLANNED_SCENE]
    return in_order([*story, *(e for e in played(reader) if e.source is not Source.REVEAL)])


def known(players: Reader) -> list[Happening]:
    """The story as that reader has it, with what was revealed, and when."""
    when = {(e.who.id, e.words): at.session for e, at in learned(players) if e.who}

    def noted(each: Happening) -> Happening:
        session = when.get((each.entry.id, each.typed)) if each.entry else None
        return replace(each, note=f"Learned in session {session}") if session else each

    dated = (noted(each) for each in planned(players) if each.source is not Source.PLANNED_SCENE)
    return in_order([*dated, *played(players)])


def side_by_side(
    left: Sequence[Happening], right: Sequence[Happening], of: str = ""
) -> list[TimelineRow]:
    """With an id, only what involves that entry."""
    sides: dict[WorldDate, tuple[list[Happening], list[Happening]]] = defaultdict(lambda: ([], []))
    for side, happenings in enumerate((left, right)):
        for each in happenings:
            if not of or of in each.involves:
                sides[each.date][side].append(each)
    dates = sorted(sides, key=lambda date: date.order)
    return [TimelineRow(date, tuple(sides[date][0]), tuple(sides[date][1])) for date in dates]


def _during(reader: Reader, what: Happening, at: Occasion, ids: Iterable[str] = ()) -> Happening:
    scene = at.scene.id if at.scene else ""
    involves = frozenset(
        [*ids, *cast_of(reader, scene), scene, what.entry.id if what.entry else ""]
    )
    return replace(what, session=at.session, involves=involves, line=at.line)


def _is_first_date(found: Sequence[Happening], scene: Happening) -> bool:
    return not any((e.entry, e.session) == (scene.entry, scene.session) for e in reversed(found))


def _was_planned_for(reader: Reader, scene: Happening) -> bool:
    entry = reader.entry(scene.entry.id) if scene.entry else None
    return bool(entry and entry.date == str(scene.date))


def _gist(what: Happening) -> tuple[str, str]:
    return what.entry.id if what.entry else "", gist(what.typed)
