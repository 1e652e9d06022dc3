"""The dated entries and facts, and which of them fall due as time passes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise

from paradox_desk.desk.log.chronicle import played_scenes
from paradox_desk.desk.log.journal import last_standing
from paradox_desk.rules.dates import WorldDate, stored_date
from paradox_desk.rules.events import DateChanged, SessionEnded
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.edits import Edit
from paradox_desk.store.index.holding import Containing
from paradox_desk.store.log import END
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.store.records.entries import CAMPAIGN, Entry, SceneBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.play import TableState
from paradox_desk.text import link_key, links_in, readable, without_secrets


class Source(StrEnum):
    ENTRY = "entry"
    FACT = "fact"
    PLANNED_SCENE = "planned scene"
    SCENE = "scene"
    JOT = "jot"
    REVEAL = "reveal"


@dataclass(frozen=True)
class Happening:
    """`typed` are a fact's or a jot's words, with their links. `session` is 0 unless played.

    `involves` has the ids of its entry, of those that it links to, and of its scene's cast.
    `line` is its number in the log.
    """

    date: WorldDate
    source: Source
    entry: Ref | None
    typed: str = ""
    secret: bool = False
    contested: bool = False
    session: int = 0
    note: str = ""
    involves: frozenset[str] = field(default=frozenset(), compare=False)
    line: int = field(default=0, compare=False)

    @property
    def words(self) -> str:
        return " ".join(readable(self.typed).split())

    @property
    def text(self) -> str:
        return ": ".join(filter(None, (self.entry.name if self.entry else "", self.words)))


def world_date(reader: Reader) -> WorldDate | None:
    return stored_date((reader.get(TableState, CAMPAIGN) or TableState()).table.date)


def planned(reader: Reader) -> list[Happening]:
    """Every dated entry and fact."""
    entries = reader.holding(Containing.DATE)
    listed = reader.browse.many(each.id for each in entries)
    return in_order(e for entry in entries for e in _dated_in(reader, entry, listed[entry.id]))


def changes_what_is_dated(edit: Edit) -> bool:
    """Finding all that is dated takes a scan, which most edits give no reason for."""

    def dated(record: object) -> object:
        if not isinstance(record, Entry):
            return None
        facts = [(each.date, each.text) for each in record.facts if each.date]
        return (record.name, record.trashed, record.date, facts) if facts or record.date else None

    return any(dated(each.before) != dated(each.after) for each in edit.changes)


def dates_this_session(reader: Reader, before: int = END) -> list[WorldDate | None]:
    """The campaign's date when the last session ended, and each that it has had since."""
    since = next((line.number for line in last_standing(reader, SessionEnded, before)), 0)
    lines = [
        *(last_standing(reader, DateChanged, since) if since else ()),
        *reader.log(END, after=since, kinds=[DateChanged]),
    ]
    events = (line.event for line in lines if not line.struck)
    dates = [stored_date(each.date) for each in events if isinstance(each, DateChanged)]
    return dates if lines and lines[0].number < since else [None, *dates]


def fallen_due(reader: Reader, dates: Sequence[WorldDate | None]) -> list[Happening]:
    """What the last run of these dates has reached. A step back in time begins a new run."""
    start = end = 0
    for was, now in pairwise(dates):
        if now is None:
            start = end = 0
        elif was is None or now.end <= was.start:
            start, end = now.start, now.end
        else:
            start, end = start if start < end else min(was.end, now.end), now.end
    return (
        [each for each in _ahead(reader) if start <= each.date.start < end] if start < end else []
    )


def coming(reader: Reader) -> list[Happening]:
    """All that is dated after the campaign's date."""
    now = world_date(reader)
    return [each for each in _ahead(reader) if each.date.start >= now.end] if now else []


def _ahead(reader: Reader) -> list[Happening]:
    dated = planned(reader)
    scenes = [each for each in dated if each.source is Source.PLANNED_SCENE]
    done = played_scenes(reader) if scenes else {}
    over = {each for each in scenes if each.entry and each.entry.id in done}
    return [each for each in dated if each not in over]


def _dated_in(reader: Reader, entry: Entry, listed: Listed) -> Iterator[Happening]:
    ref, is_secret = Ref(readable(entry.title), entry.id), not listed.public
    about = {entry.id, *(cast_of(reader, entry.id) if entry.kind is Kind.SCENE else ())}
    if date := stored_date(entry.date):
        source = Source.PLANNED_SCENE if entry.kind is Kind.SCENE else Source.ENTRY
        ties = (each.entry_id for each in entry.relationships)
        involves = frozenset([*about, *ties, *linked_from(reader, entry.text, entry.id)])
        yield Happening(date, source, ref, secret=is_secret, involves=involves)
    for fact in entry.facts:
        if (date := stored_date(fact.date)) and fact.text.strip():
            secret = is_secret or fact.secret or not without_secrets(fact.text)
            involves = frozenset([*about, *linked_from(reader, fact.text, entry.id)])
            yield Happening(
                date, Source.FACT, ref, fact.text, secret, fact.contested, involves=involves
            )


def cast_of(reader: Reader, id: str) -> list[str]:
    plan = reader.get(SceneBuild, id) if id else None
    return [each.entry_id for each in plan.cast] if plan else []


def linked_from(reader: Reader, text: str, from_id: str) -> list[str]:
    keys = {link_key(link.target) for link in links_in(text)}
    return [each.id for each in reader.follow_all(keys, from_id).values()] if keys else []


def in_order(happenings: Iterable[Happening]) -> list[Happening]:
    return sorted(happenings, key=lambda each: each.date.order)
