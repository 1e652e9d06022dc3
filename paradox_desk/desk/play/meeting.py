"""Players meet someone, or come upon something, that was secret."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from paradox_desk.desk.desk import Desk, existing
from paradox_desk.desk.library.opponents import no_longer_opponents
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, Fact, GoneFacts, Map, Record, SceneBuild
from paradox_desk.store.records.fields import with_strings
from paradox_desk.text import conceal, links_in

R = TypeVar("R", bound=Record)


def announce(desk: Desk, id: str, announced: bool) -> None:
    """They get a scene's title and Agenda. Its notes, facts and cast stay secret."""
    before = desk.current().get(SceneBuild, id)
    after = replace(before or SceneBuild(id=id), announced=announced)
    name = f"{'Show' if announced else 'Hide'} the Scene's Title"
    desk.apply(Edit(name, (Change(before, after),)))


def reveal_by_sight(desk: Desk, id: str, group: object = None) -> None:
    """They get the name, picture and folder. All else, here or elsewhere, stays secret."""
    reader = desk.current()
    entry, build, map = existing(reader, Entry, id), reader.build(id), reader.get(Map, id)
    dated = [Fact(entry.title, date=entry.date)] if entry.date else []
    seen = replace(
        entry,
        secret=False,
        date=None,
        text=conceal(entry.text, (0, len(entry.text))),
        aliases=tuple(replace(each, secret=True) for each in entry.aliases),
        tags=tuple(replace(each, secret=True) for each in entry.tags),
        facts=tuple(replace(each, secret=True) for each in (*entry.facts, *dated)),
        relationships=tuple(replace(each, secret=True) for each in entry.relationships),
    )
    # A secret sheet hides what its entry owns. With no sheet, each must be secret itself.
    owned = {} if build else reader.many(Entry, (each.id for each in reader.owned_by(id)))
    parts = (build, map, *owned.values())
    hidden = [Change(each, replace(each, secret=True)) for each in parts if each]
    if entry.secret:
        hidden += (each for each in _mentions_concealed(reader, id) if each.record.id not in owned)
    if gone := reader.get(GoneFacts, id):
        unseen = tuple(replace(each, secret=True) for each in gone.facts)
        hidden.append(Change(gone, replace(gone, facts=unseen)))
    desk.apply(Edit(f"Reveal {entry.title}", (Change(entry, seen), *hidden)), group)


def hand_to_players(desk: Desk, ids: Sequence[str]) -> None:
    """Make characters fit to send: known by sight, with an open sheet, and no opponents."""
    group = object()
    for id in ids:
        if existing(desk.current(), Entry, id).secret:
            reveal_by_sight(desk, id, group)
    reader = desk.current()
    opened = (Change(e, replace(e, secret=False)) for e in reader.builds(ids).values() if e.secret)
    if changes := (*opened, *no_longer_opponents(reader, ids)):
        desk.apply(Edit("Hand to the Players", changes), group)


def _mentions_concealed(reader: Reader, id: str) -> Iterator[Change]:
    """Conceal each relationship, link, pin and place in a cast that only its secrecy was hiding."""
    maps = {
        key: each
        for key, each in reader.every(Map).items()
        if not each.secret and any(pin.entry_id == id for pin in each.pins)
    }
    # Ties leave out the trash, from which an entry may come back.
    ids = {*maps, *(tie.source for tie in reader.ties(id)), *(each.id for each in reader.trash())}
    others = {key: e for key, e in reader.many(Entry, ids - {id}).items() if not e.secret}
    for key, other in others.items():
        ties = (replace(e, secret=True) if e.entry_id == id else e for e in other.relationships)
        yield Change(other, _unlinked(reader, replace(other, relationships=tuple(ties)), id))
        if map := maps.get(key):
            pins = (replace(pin, secret=True) if pin.entry_id == id else pin for pin in map.pins)
            yield Change(map, replace(map, pins=tuple(pins)))
    for build in (each for each in reader.builds(others).values() if not each.secret):
        after = _unlinked(reader, build, id)
        if isinstance(after, SceneBuild) and any(each.entry_id == id for each in after.cast):
            after = after.with_place_secret(id, True)
        yield Change(build, after)


def _unlinked(reader: Reader, record: R, id: str) -> R:
    """The record with its links to that entry concealed."""

    def conceal_links(text: str) -> str:
        links = list(links_in(text))
        leads = reader.follow_all({link.key for link in links}, record.id) if links else {}
        return conceal(text, *(e.span for e in links if e.key in leads and leads[e.key].id == id))

    return with_strings(record, conceal_links)
