"""Keeps what is derived from entries: visibility, names, tags, ties and the search indexes.

All of it can be rebuilt from the records, by passing every entry's id.
"""

from collections.abc import Iterable
from typing import Any

from paradox_desk.rules.paradigm.morality import Deed
from paradox_desk.store.index.links import Resolver, names_of, redaction_for
from paradox_desk.store.index.search import folded
from paradox_desk.store.index.word_index import IndexedWords, searchable, store_words
from paradox_desk.store.records.entries import (
    ActorBuild,
    ActorPlay,
    Build,
    Entry,
    Mention,
    Record,
    SceneBuild,
)
from paradox_desk.store.records.fields import strings_in
from paradox_desk.store.redaction import Redaction
from paradox_desk.store.rows import Rows
from paradox_desk.text import links_in, without_secrets

_Loaded = tuple[Entry, Build | None]
_DERIVED = {"link": "source_id", "relation": "source_id", "tag": "entry_id"}


def forget(rows: Rows, ids: list[str]) -> set[str]:
    """Unindex entries that are about to be removed. Returns the entries that link to them."""
    numbers = (rows.value("SELECT number FROM entry WHERE id = ?", id) for id in ids)
    store_words(rows, dict.fromkeys(numbers, IndexedWords()))
    for table, column in (_DERIVED | {"name": "entry_id"}).items():
        rows.run_for_each(f"DELETE FROM {table} WHERE {column} = ?", [(id,) for id in ids])
    sql = "SELECT source_id FROM link WHERE target_id = ?"
    return {source for id in ids for source in rows.column(sql, id)}


def reindex(rows: Rows, edited: Iterable[str], renamed: set[str]) -> frozenset[str]:
    """Index the edited entries, and whatever else the `renamed` ones affect.

    Renamed means changed in how links find it or who may see it. Returns all that were indexed.
    """
    owned = {
        child
        for id in renamed
        for child in rows.column("SELECT id FROM entry WHERE owner_id = ?", id)
    }
    loaded = _load(rows, [*edited, *owned])
    keys: set[str] = set()
    # Owners come first, because what they own is no more visible than their sheets.
    for entry, build in sorted(loaded.values(), key=lambda pair: pair[0].owner is not None):
        if entry.id in renamed or entry.id in owned:
            _index_visibility(rows, entry, build)
            keys |= _index_names(rows, entry)
    linking = {
        source
        for key in keys
        for source in rows.column("SELECT source_id FROM link WHERE key = ?", key)
    }
    loaded |= _load(rows, linking - loaded.keys())
    resolve = Resolver(rows)
    redactions: dict[str, Redaction] = {}
    words: dict[int, IndexedWords] = {}
    for entry, build in loaded.values():
        if entry.folder not in redactions:
            redactions[entry.folder] = redaction_for(rows, entry.folder, resolve=resolve)
        _index_text(rows, entry, build, redactions[entry.folder], resolve, words)
    store_words(rows, words)
    return frozenset(loaded)


def deeds_in(record: Record | None) -> tuple[Deed, ...]:
    """All that is indexed of any state in play."""
    return record.state.morality.deeds if isinstance(record, ActorPlay) else ()


def _load(rows: Rows, ids: Iterable[str]) -> dict[str, _Loaded]:
    entries = (rows.load(Entry, id) for id in dict.fromkeys(ids))
    return {entry.id: (entry, rows.build(entry.id)) for entry in entries if entry}


def _index_visibility(rows: Rows, entry: Entry, build: Build | None) -> None:
    live, public = not entry.trashed, not (entry.trashed or entry.secret)
    for owner_live, sheet_public in rows.all(
        "SELECT live, build_public FROM entry WHERE id = ?", entry.owner
    ):
        live, public = live and bool(owner_live), public and bool(sheet_public)
    rows.run(
        """UPDATE entry SET live = ?, public = ?, build_type = ?, build_public = ?, sort_name = ?
           WHERE id = ?""",
        live,
        public,
        type(build).__name__ if build else "",
        public and not (build and build.secret),
        folded(without_secrets(entry.name).strip()),
        entry.id,
    )


def _index_names(rows: Rows, entry: Entry) -> set[str]:
    """Returns the keys that led to the entry before, or do now."""
    before = rows.column("SELECT key FROM name WHERE entry_id = ?", entry.id)
    names = names_of(entry)
    rows.run("DELETE FROM name WHERE entry_id = ?", entry.id)
    rows.run_for_each(
        "INSERT INTO name (key, entry_id, rank, secret) VALUES (?, ?, ?, ?)",
        [(key, entry.id, int(rank), secret) for key, (rank, secret) in names.items()],
    )
    return {*before, *names}


def _index_text(
    rows: Rows,
    entry: Entry,
    build: Build | None,
    redact: Redaction,
    resolve: Resolver,
    to: dict[int, IndexedWords],
) -> None:
    [(number, live, public, build_public, *listed_as)] = rows.all(
        """SELECT number, live, public, build_public, public_name, public_folder
           FROM entry WHERE id = ?""",
        entry.id,
    )
    deeds = deeds_in(rows.load(ActorPlay, entry.id)) if isinstance(build, ActorBuild) else None
    whole = list(strings_in((entry, build, deeds)))
    keys = _keys_in(whole)
    resolve.look_up(keys)
    shown = redact(entry) if public else Entry(id=entry.id, kind=entry.kind, name="")
    if listed_as != [shown.name, shown.folder]:
        sql = "UPDATE entry SET public_name = ?, public_folder = ? WHERE number = ?"
        rows.run(sql, shown.name, shown.folder, number)
    for_players = list(strings_in((shown, redact((build, deeds)) if build_public else None)))
    to[number] = IndexedWords(*_words(entry, whole, live), *_words(shown, for_players, public))

    public_keys = _keys_in(for_players)
    links = []
    for key in keys | public_keys:
        target = resolve(key, entry.folder)
        links.append((key, target and target.id, key in public_keys))
    _replace(rows, "link", entry.id, "key, target_id, public", links)
    tags = {(tag.text, each is shown) for each in (entry, shown) for tag in each.tags}
    _replace(rows, "tag", entry.id, "key, text, for_players", [(folded(t), t, p) for t, p in tags])
    relations = [
        (place, each.entry_id, getattr(each, "label", None), secret)
        for place, (each, secret) in enumerate(_mentions(entry, build))
    ]
    _replace(rows, "relation", entry.id, "place, target_id, label, secret", relations)


def _words(entry: Entry, texts: list[str], wanted: bool) -> tuple[str, str]:
    names = [entry.name, *(alias.text for alias in entry.aliases)]
    return (searchable(texts), searchable(names)) if wanted else ("", "")


def _keys_in(texts: list[str]) -> set[str]:
    return {link.key for text in texts for link in links_in(text)}


def _mentions(entry: Entry, build: Build | None) -> list[tuple[Mention, bool]]:
    """Its relationships and its cast, each with whether it is secret in itself."""
    cast = [(each, build.secret) for each in build.cast] if isinstance(build, SceneBuild) else []
    return [*((each, each.secret) for each in entry.relationships), *cast]


def _replace(rows: Rows, table: str, id: str, columns: str, values: list[tuple[Any, ...]]) -> None:
    """Only the rows that differ are written, and typing seldom changes any."""
    stored = rows.all(f"SELECT rowid, {columns} FROM {table} WHERE {_DERIVED[table]} = ?", id)
    held, wanted = {row[1:]: row[:1] for row in stored}, set(values)
    stale = [number for row, number in held.items() if row not in wanted]
    rows.run_for_each(f"DELETE FROM {table} WHERE rowid = ?", stale)
    slots = ", ?" * len(columns.split())
    sql = f"INSERT INTO {table} ({_DERIVED[table]}, {columns}) VALUES (?{slots})"
    rows.run_for_each(sql, [(id, *each) for each in values if each not in held])
