"""Putting on the cards the facts that moves have written, and taking them off again."""

from collections.abc import Iterable
from dataclasses import replace

from paradox_desk.desk.desk import Desk
from paradox_desk.rules.events import Event
from paradox_desk.rules.table.marks import CardMarked
from paradox_desk.store.edits import Change
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Fact


def card_changes(
    desk: Desk, events: Iterable[Event], taken_back: Iterable[Event] = ()
) -> tuple[Change, ...]:
    """`taken_back` are earlier events, in their order, that a correction has replaced."""
    undone = [replace(e, struck=not e.struck) for e in taken_back if isinstance(e, CardMarked)]
    marks = [*reversed(undone), *(each for each in events if isinstance(each, CardMarked))]
    if not marks:
        return ()
    reader, players = desk.current(), desk.campaign.read(Audience.PLAYERS)
    cards: dict[Entry, tuple[Fact, ...]] = {}
    for mark in marks:
        entry = reader.get(Entry, mark.who.id) if mark.who else None
        if entry is None:
            continue
        facts, text, sheet = cards.get(entry, entry.facts), mark.fact.text, mark.fact.sheet
        if mark.struck:
            cards[entry] = tuple(each for each in facts if each.text != text)
        elif all(each.text != text for each in facts):
            cards[entry] = (*facts, Fact(text, secret=bool(sheet) and not players.build(sheet)))
    return tuple(Change(entry, replace(entry, facts=facts)) for entry, facts in cards.items())
