"""The secrets of a scene and its cast that players have yet to learn."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from paradox_desk.desk.desk import Desk
from paradox_desk.rules.events import FactChange, FactChanged
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, Fact, Label, Relationship
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import (
    passages_in,
    pictures_in,
    plain_words,
    readable,
    unveiled,
    with_passage_revealed,
)


@dataclass(frozen=True)
class Secret:
    """`change` reveals it."""

    about: str
    words: str
    change: Change


def unrevealed(reader: Reader, ids: Iterable[str]) -> Iterator[Secret]:
    for id in dict.fromkeys(ids):
        if reader.listed(id) and (entry := reader.entry(id)):
            for words, change in _secrets_of(reader, entry):
                yield Secret(entry.title, " ".join(readable(words).split()), change)


def reveal(desk: Desk, secret: Secret) -> None:
    """A fact that comes to light is logged, and so reaches the recap."""
    before, after, events = secret.change.before, secret.change.after, []
    if isinstance(before, Entry) and isinstance(after, Entry):
        events = [
            FactChanged(who=after.ref, fact=now.text, change=FactChange.REVEALED)
            for was, now in zip(before.facts, after.facts, strict=True)
            if was != now
        ]
    desk.apply(Edit(f"Reveal a Secret of {secret.about}", (secret.change,), tuple(events)))


def _secrets_of(reader: Reader, entry: Entry) -> Iterator[tuple[str, Change]]:
    is_scene = entry.kind is Kind.SCENE
    if entry.secret:
        what = "The scene itself" if is_scene else f"That {entry.title} exists"
        yield (
            f"{what}. Until this is revealed, players see nothing under it.",
            Change(entry, replace(entry, secret=False)),
        )
    if (build := reader.build(entry.id)) and build.secret:
        yield (
            "The Agenda and cast" if is_scene else "Their sheet",
            Change(build, replace(build, secret=False)),
        )
    for place, passage in enumerate(passages_in(entry.text)):
        typed = entry.text[slice(*passage.span)]
        # What a plug-in of Obsidian's keeps in a comment has no words, and is no secret to tell.
        words = plain_words(typed) and plain_words(unveiled(typed))
        if passage.can_be_revealed and (words or pictures_in(typed)):
            revealed = replace(entry, text=with_passage_revealed(entry.text, place))
            yield words or "A picture", Change(entry, revealed)
    for part, lead in (
        ("facts", ""),
        ("tags", "Tagged "),
        ("aliases", "Also called "),
        ("relationships", f"{entry.title} "),
    ):
        items: tuple[Fact | Label | Relationship, ...] = getattr(entry, part)
        for place, item in enumerate(items):
            if item.secret:
                shown: Any = (*items[:place], replace(item, secret=False), *items[place + 1 :])
                yield lead + _words(reader, item), Change(entry, replace(entry, **{part: shown}))


def _words(reader: Reader, item: Fact | Label | Relationship) -> str:
    if not isinstance(item, Relationship):
        return item.text
    other = reader.listed(item.entry_id)
    return f"{item.label} {other.name if other else 'someone in the trash'}".strip()
