"""Version 2 copied the log into two notes. They stay notes, and come to agree with the log.

A line of the players' note is concealed if its source has been, and the other way round.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from sqlmodel import col, select

from paradox_desk.rules.advancement import Awarded
from paradox_desk.rules.events import (
    DeedRecorded,
    Event,
    FactChanged,
    Jotted,
    SecretRevealed,
    SessionBegan,
    SessionEnded,
)
from paradox_desk.store.edits import Change, creating
from paradox_desk.store.file.models import EntryRow, HistoryRow
from paradox_desk.store.log import LogLine, LogReader, withdrawn_awards
from paradox_desk.store.records.entries import Entry, Recap
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.recaps import Retold
from paradox_desk.store.records.secret_parts import gist
from paradox_desk.store.rows import Rows
from paradox_desk.store.secrecy.log_lines import WITHHELD, as_it_now_reads
from paradox_desk.store.to_version_3.fact_ids import FactHistory
from paradox_desk.text import conceal, secret_spans, unveiled, without_secrets
from paradox_desk.text.spans import spliced

_NAME = re.compile(r"Session (\d{1,6}) recap( \(Narrator\))?")
_LINE = re.compile(r"^(?:- )?(.+)$", re.MULTILINE)
_NAMED_NOW = select(EntryRow.id).where(col(EntryRow.name).like("Session % recap%"))
_NAMED_ONCE = select(HistoryRow.body).where(
    HistoryRow.type == "Entry", col(HistoryRow.body).like('%"name":"Session % recap%')
)


def recap_of(entry: Entry, name: str) -> Recap | None:
    """What this entry is the recap of, if it has or had this name."""
    found = _NAME.fullmatch(name) if entry.kind is Kind.NOTE else None
    return Recap(id=entry.id, session=int(found[1])) if found else None


def upgrade(rows: Rows, cards: Mapping[str, FactHistory]) -> None:
    earliest = rows.load_many(Entry, rows.all(_NAMED_NOW))
    for body in rows.all(_NAMED_ONCE.order_by(col(HistoryRow.number).desc())):
        version = rows.decode(Entry, body)
        if recap_of(version, version.name):
            earliest[version.id] = version
    lines = LogReader(rows, for_players=False).as_stored() if earliest else []
    sessions, withdrawn = by_session(lines), withdrawn_awards(lines)
    retold: dict[str, Retold] = {}
    for batch in rows.steps(list(rows.load_many(Entry, earliest).values()), "Updating recaps"):
        for note in batch:
            first = earliest[note.id]
            if not (recap := recap_of(note, first.name)):
                continue
            rows.store(creating(recap))
            if first.name.endswith("(Narrator)"):
                continue
            told = sessions.get(recap.session, [])
            today = {
                each.number: as_it_now_reads(rows, each.event, None, for_players=True)
                for each in told
                if not (each.struck or each.number in withdrawn)
            }
            known = [e.event for e in told if today.get(e.number, WITHHELD) != WITHHELD]
            retold |= {each.id: each for each in cut_from(note, first.text, known)}
            text = without_lost(note.text, told, today, cards.values())
            rows.store([Change(note, replace(note, text=text))])
    rows.store(creating(*retold.values()))


def by_session(lines: Iterable[LogLine]) -> dict[int, list[LogLine]]:
    """An award between two sessions belongs to the one before, and all else to the next."""
    found: dict[int, list[LogLine]] = {}
    latest, has_ended = 0, True
    for line in lines:
        if isinstance(event := line.event, SessionBegan | SessionEnded) and not line.struck:
            latest, has_ended = event.number, isinstance(event, SessionEnded)
        is_of_the_next = has_ended and not isinstance(event, Awarded)
        found.setdefault(latest + 1 if is_of_the_next else latest, []).append(line)
    return found


def without_lost(
    text: str, told: Sequence[LogLine], today: Mapping[int, Event], cards: Iterable[FactHistory]
) -> str:
    """Conceals each line that tells what players no longer get. `today` is what they do get."""
    known = {words for event in today.values() if event != WITHHELD for words in _words(event)}
    lost = {words for line in told for words in _words(line.event)} - known
    # "Still contested" tells of facts that the session did not touch.
    hidden = {
        gist(words)
        for card in cards
        for words, id in card.worded
        if card.last[id].secret or _has_lost_words(words, card.last[id].text)
    }
    spans = [
        each.span(1)
        for each in _LINE.finditer(text)
        if (said := gist(each[1])) and said not in known and not said.startswith("#")
        if said.removeprefix("[[]]: ") in hidden or any(_holds(said, words) for words in lost)
    ]
    return conceal(text, *spans)


def cut_from(note: Entry, first: str, known: Iterable[Event]) -> Iterator[Retold]:
    """Conceals the lines whose words the Narrator has concealed in the note, or taken out of it."""
    was, now = gist(f"{_all_open(first)} {_all_open(note.text)}"), gist(note.text)
    for event in known:
        if any(_holds(was, words) and not _holds(now, words) for words in _words(event)):
            yield Retold(id=event.key, concealed=True, fact_id=getattr(event, "fact_id", ""))


def _has_lost_words(was: str, now: str) -> bool:
    return bool(secret_spans(now)) and gist(was) != gist(now)


def _all_open(text: str) -> str:
    return spliced(text, [(span, unveiled(text[slice(*span)])) for span in secret_spans(text)])


def _holds(text: str, words: str) -> bool:
    return words in text and bool(re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text))


def _words(event: Event) -> list[str]:
    """What a recap copied from this line, as its own lines."""
    match event:
        case Jotted():
            copied = [] if event.secret else without_secrets(event.text).splitlines()
        case FactChanged():
            copied = [event.fact]
        case SecretRevealed():
            copied = [event.words]
        case DeedRecorded():
            copied = [event.deed.label]
        case Awarded():
            copied = [f"({event.award.label})"]
        case _:
            copied = []
    return [words for each in copied if (words := gist(each.removeprefix("- "))).strip("[] ")]
