"""Players meet someone, or come upon something, that was secret."""

from dataclasses import replace

from paradox_desk.desk.desk import Desk, existing
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.records.entries import Entry, Fact, Map, SceneBuild
from paradox_desk.text import conceal


def announce(desk: Desk, id: str, announced: bool) -> None:
    """They get a scene's title and Agenda. Its notes, facts and cast stay secret."""
    before = desk.current().get(SceneBuild, id)
    after = replace(before or SceneBuild(id=id), announced=announced)
    name = f"{'Show' if announced else 'Hide'} the Scene's Title"
    desk.apply(Edit(name, (Change(before, after),)))


def reveal_by_sight(desk: Desk, id: str) -> None:
    """They get the name, picture and folder. All else on the card stays secret, part by part."""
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
    hidden = (Change(each, replace(each, secret=True)) for each in (build, map) if each)
    desk.apply(Edit(f"Reveal {entry.title}", (Change(entry, seen), *hidden)))
