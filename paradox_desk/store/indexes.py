"""Keeps what is derived from entries: visibility, names, links and the two search indexes.

All of it can be rebuilt from the records, by passing every entry's id.
"""

from collections.abc import Iterable

from paradox_desk.store.links import names_of, redaction_for, resolve
from paradox_desk.store.markup import HIDDEN, links_in, without_secrets
from paradox_desk.store.records import ActorBuild, ActorPlay, Build, Entry
from paradox_desk.store.redaction import Redaction
from paradox_desk.store.rows import Rows
from paradox_desk.store.search import folded, indexed
from paradox_desk.store.tables import SEARCH_TABLES
from paradox_desk.store.texts import strings_in

_Loaded = tuple[Entry, Build | None]


def forget(rows: Rows, id: str) -> set[str]:
    """Unindex an entry that is about to be removed. Returns the entries that link to it."""
    number = rows.value("SELECT number FROM entry WHERE id = ?", id)
    for table in SEARCH_TABLES:
        rows.run(f"DELETE FROM {table} WHERE rowid = ?", number)
    rows.run("DELETE FROM name WHERE entry_id = ?", id)
    rows.run("DELETE FROM link WHERE source_id = ?", id)
    return set(rows.column("SELECT source_id FROM link WHERE target_id = ?", id))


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
    redactions: dict[str, Redaction] = {}
    for entry, build in loaded.values():
        if entry.folder not in redactions:
            redactions[entry.folder] = redaction_for(rows, entry.folder)
        _index_text(rows, entry, build, redactions[entry.folder])
    return frozenset(loaded)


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


def _index_text(rows: Rows, entry: Entry, build: Build | None, redact: Redaction) -> None:
    [(number, live, public, build_public)] = rows.all(
        "SELECT number, live, public, build_public FROM entry WHERE id = ?", entry.id
    )
    shown = redact(entry)
    rows.run(
        "UPDATE entry SET public_name = ?, public_folder = ? WHERE number = ?",
        shown.name if public else "",
        shown.folder if public else "",
        number,
    )
    deeds = rows.load(ActorPlay, entry.id) if isinstance(build, ActorBuild) else None
    whole = list(strings_in((entry, build, deeds)))
    for_players = list(strings_in((shown, redact((build, deeds)) if build_public else None)))
    for table, wanted, version, texts in zip(
        SEARCH_TABLES, (live, public), (entry, shown), (whole, for_players), strict=True
    ):
        rows.run(f"DELETE FROM {table} WHERE rowid = ?", number)
        if wanted:
            names = "\n".join([version.name, *(alias.text for alias in version.aliases)])
            words = "\n".join(texts).replace(HIDDEN, " ")
            sql = f"INSERT INTO {table} (rowid, names, words) VALUES (?, ?, ?)"
            rows.run(sql, number, indexed(names), indexed(words))

    public_keys = {link.key for text in for_players if public for link in links_in(text)}
    links = []
    for key in {link.key for text in whole for link in links_in(text)} | public_keys:
        target = resolve(rows, key, entry.folder)
        links.append((entry.id, key, target and target.id, key in public_keys))
    rows.run("DELETE FROM link WHERE source_id = ?", entry.id)
    rows.run_for_each(
        "INSERT INTO link (source_id, key, target_id, public) VALUES (?, ?, ?, ?)", links
    )
