"""Gives facts their ids, and the log's lines their keys and the ids of the facts that they name.

Version 2 knew a fact only by its words. Where that leaves any doubt, a line gets no id, and so
is withheld from players.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sqlmodel import bindparam, col, select, update

from paradox_desk.base.likeness import most_like
from paradox_desk.rules.events import Event, FactChanged, SecretRevealed
from paradox_desk.rules.table.marks import CardMarked
from paradox_desk.store.edits import creating
from paradox_desk.store.file.database import AMONG
from paradox_desk.store.file.models import EntryRow, HistoryRow, LogRow
from paradox_desk.store.log import LogReader
from paradox_desk.store.records.codec import to_json
from paradox_desk.store.records.entries import Entry, Fact, GoneFacts, new_id
from paradox_desk.store.records.secret_parts import COMPARED, fact_named, gist
from paradox_desk.store.rows import Rows
from paradox_desk.text import without_secrets

_WITH_FACTS = select(EntryRow.id).where(col(EntryRow.body).contains('"facts":[{'))
_VERSIONS = (
    select(HistoryRow.record_id, HistoryRow.number, HistoryRow.body)
    .where(HistoryRow.type == "Entry", col(HistoryRow.record_id).in_(AMONG))
    .order_by(col(HistoryRow.number).desc())
)
_SET_ENTRY = update(EntryRow).filter_by(id=bindparam("of"))
_SET_VERSION = update(HistoryRow).filter_by(number=bindparam("of"))
_SET_LINE = update(LogRow).filter_by(number=bindparam("of"))


class FactHistory:
    """One entry's facts, followed back through its versions, which come newest first."""

    def __init__(self, entry: Entry, versions: Sequence[Entry] = ()) -> None:
        self.entry, self.versions = entry, list[Entry]()
        self.last = {each.id: each for each in entry.facts}
        self.worded = {(each.text, each.id) for each in entry.facts}
        later = entry
        for version in versions:
            later = replace(version, facts=tuple(self._followed(version, later)))
            self.versions.append(later)

    def _followed(self, version: Entry, later: Entry) -> Iterator[Fact]:
        texts, taken = {each.text for each in version.facts}, set[str]()
        for place, fact in enumerate(version.facts):
            ids = [each.id for each in later.facts if each.text == fact.text]
            if len(later.facts) == len(version.facts) and later.facts[place].text not in texts:
                ids.append(later.facts[place].id)
            ids += sorted(id for text, id in self.worded if text == fact.text)
            fact = replace(fact, id=next((id for id in ids if id not in taken), fact.id))
            taken.add(fact.id)
            self.worded.add((fact.text, fact.id))
            if fact.id not in self.last:
                was_seen = not (version.secret or later.secret or self._is_like_a_secret(fact))
                self.last[fact.id] = fact if was_seen else replace(fact, secret=True)
            yield fact

    def _is_like_a_secret(self, fact: Fact) -> bool:
        facts = self.entry.facts
        hidden = (e.text[:COMPARED] for e in facts if e.secret or without_secrets(e.text) != e.text)
        return most_like(fact.text[:COMPARED], hidden) is not None

    def id_of(self, words: str) -> str:
        """That of the fact on the card with these words, or else of one that had them."""
        alike = [each for each in self.entry.facts if each.text == words]
        alike = alike or [self.last[id] for text, id in sorted(self.worded) if text == words]
        return max(alike, key=lambda each: each.secret).id if alike else ""

    def naming(self, event: Event) -> Event:
        """The line with its fact's id, unless that would show players what version 2 did not."""
        named = fact_named(event)
        if not (named and isinstance(event, FactChanged | CardMarked | SecretRevealed)):
            return event
        id = self.id_of(named.text)
        if isinstance(event, SecretRevealed):
            alike = [each for each in self.entry.facts if gist(each.text) == gist(named.text)]
            id = max(alike, key=lambda each: each.secret).id if alike else ""
        elif id and all(each.text != named.text for each in self.entry.facts):
            if named.secret and self.last[id] not in self.entry.facts:
                self.last[id] = replace(self.last[id], secret=True)
            if not self.last[id].secret and (named.secret or self._is_like_a_secret(named)):
                id = ""
        return replace(event, fact_id=id)

    @property
    def gone(self) -> tuple[Fact, ...]:
        here = {each.id for each in self.entry.facts}
        return tuple(each for id, each in self.last.items() if id not in here)


def upgrade(rows: Rows) -> dict[str, FactHistory]:
    """Returns the cards that the log names, by id."""
    lines = LogReader(rows, for_players=False).as_stored()
    named = {each.event.who.id for each in lines if each.event.who}
    cards: dict[str, FactHistory] = {}
    for ids in rows.steps(sorted({*rows.all(_WITH_FACTS), *named}), "Updating facts"):
        cards |= {
            id: card for id, card in _stored_with_ids(rows, ids, named).items() if id in named
        }
    for batch in rows.steps(lines, "Updating the log"):
        events = {each.number: replace(each.event, key=new_id()) for each in batch}
        for number, event in events.items():
            if event.who and event.who.id in cards:
                events[number] = cards[event.who.id].naming(event)
        rows.write(_SET_LINE, ({"of": n, "body": to_json(e)} for n, e in events.items()))
    rows.store(creating(*(GoneFacts(id=id, facts=e.gone) for id, e in cards.items() if e.gone)))
    return cards


def _stored_with_ids(rows: Rows, ids: list[str], named: set[str]) -> dict[str, FactHistory]:
    """Reading a fact gives it an id. An old version that is not followed gets its id by its words
    when it is brought back.
    """
    entries = rows.load_many(Entry, ids)
    versions: dict[str, dict[int, Entry]] = defaultdict(dict)
    for id, number, body in rows.among(_VERSIONS, [id for id in entries if id in named]):
        versions[id][number] = rows.decode(Entry, body)
    cards = {id: FactHistory(entry, list(versions[id].values())) for id, entry in entries.items()}
    rows.write(_SET_ENTRY, ({"of": id, "body": to_json(each)} for id, each in entries.items()))
    followed = (e for id in cards for e in zip(versions[id], cards[id].versions, strict=True))
    rows.write(_SET_VERSION, ({"of": n, "body": to_json(e)} for n, e in followed if e.facts))
    return cards
