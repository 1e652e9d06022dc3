"""Keeps what is derived from entries: visibility, names, tags, ties and the search indexes."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import Any

from sqlmodel import SQLModel, bindparam, col, delete, insert, or_, select, update

from paradox_desk.rules.advancement import Award
from paradox_desk.rules.rulebook.morality import Deed
from paradox_desk.store.edits import Change
from paradox_desk.store.file.database import AMONG
from paradox_desk.store.file.models import (
    EntryRow,
    LinkRow,
    NameRow,
    PictureUseRow,
    PinRow,
    RelationRow,
    TagRow,
)
from paradox_desk.store.index.holding import Containing, held_by
from paradox_desk.store.index.links import Resolver, endings, linking_by, names_of, redaction_for
from paradox_desk.store.index.search import sort_key
from paradox_desk.store.index.word_index import IndexedWords, searchable, store_words
from paradox_desk.store.records.entries import (
    ActorBuild,
    ActorPlay,
    Advancement,
    Build,
    Entry,
    Map,
    Mention,
    Record,
    SceneBuild,
)
from paradox_desk.store.records.fields import strings_in
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.rows import Rows
from paradox_desk.text import links_in, open_parts, pictures_in, without_secrets
from paradox_desk.text.folding import folded

_Row = tuple[Any, ...]


class _Derived:
    """A table of rows that each come from one entry. They are tuples, in the model's order."""

    def __init__(self, model: type[SQLModel], entry_id: Any) -> None:
        self._fields = list(model.model_fields)
        self._held = select(*(getattr(model, name) for name in self._fields))
        self._held = self._held.where(entry_id.in_(AMONG))
        self._add = insert(model)
        key = self._add.table.primary_key
        self._drop = delete(model).where(*(each == bindparam(each.name) for each in key))

    def replace(self, rows: Rows, ids: Iterable[str], wanted: Iterable[_Row]) -> set[_Row]:
        """Only what differs is written, and typing seldom changes any. Returns what was held."""
        held, new = set(map(tuple, rows.among(self._held, ids))), dict.fromkeys(wanted)
        rows.write(self._drop, (self._named(row) for row in held if row not in new))
        rows.write(self._add, (self._named(row) for row in new if row not in held))
        return held

    def _named(self, row: _Row) -> dict[str, Any]:
        return dict(zip(self._fields, row, strict=True))


_NAMES = _Derived(NameRow, NameRow.entry_id)
_LINKS = _Derived(LinkRow, LinkRow.source_id)
_TAGS = _Derived(TagRow, TagRow.entry_id)
_PICTURES = _Derived(PictureUseRow, PictureUseRow.entry_id)
_RELATIONS = _Derived(RelationRow, RelationRow.source_id)

_PINS = _Derived(PinRow, PinRow.map_id)
_NUMBERS = select(EntryRow.number, EntryRow.id).where(col(EntryRow.id).in_(AMONG))
_STANDING = _NUMBERS.add_columns(
    *map(col, (EntryRow.live, EntryRow.public, EntryRow.build_public)),
    *map(col, (EntryRow.public_name, EntryRow.public_folder, EntryRow.scene_place)),
    *map(
        col, (EntryRow.has_picture, EntryRow.has_hash_sign, EntryRow.has_map, EntryRow.map_secret)
    ),
    *(getattr(EntryRow, each.value) for each in Containing),
)
_SET_STANDING = update(EntryRow).filter_by(id=bindparam("of"))
_OWNED = select(EntryRow.id).where(col(EntryRow.owner_id).in_(AMONG))
_LINKING_TO = select(LinkRow.source_id).where(col(LinkRow.target_id).in_(AMONG))
_MAY_LINK_TO_A_PART = _LINKING_TO.join(EntryRow, col(EntryRow.id) == LinkRow.source_id).where(
    col(EntryRow.public), or_(col(EntryRow.has_hash_sign), col(EntryRow.build_type) != "")
)


def linking_to_parts(rows: Rows, changes: Iterable[Change]) -> set[str]:
    """The entries with a link to a heading that these changes may conceal or reveal."""
    ids = [
        after.id
        for before, after in ((each.before, each.after) for each in changes)
        if isinstance(before, Entry) and isinstance(after, Entry) and before.text != after.text
        if not after.secret and open_parts(before.text) != open_parts(after.text)
    ]
    return set(rows.among(_MAY_LINK_TO_A_PART, ids)) if ids else set()


def forget(rows: Rows, ids: Collection[str]) -> set[str]:
    """Unindex entries that are about to be removed. Returns the entries that link to them."""
    for batch in rows.steps(ids, "Removing"):
        store_words(rows, {number: IndexedWords() for number, _ in rows.among(_NUMBERS, batch)})
        for table in (_NAMES, _LINKS, _TAGS, _PICTURES, _RELATIONS):
            table.replace(rows, batch, ())
    return set(rows.among(_LINKING_TO, ids))


_RELATED_TO = select(RelationRow.source_id).where(col(RelationRow.target_id).in_(AMONG))
"""Players can search for a relationship's label only while they may know of its other end."""


def reindex(rows: Rows, edited: set[str], renamed: set[str]) -> frozenset[str]:
    """Index the edited entries, and whatever else the `renamed` ones affect.

    Renamed means changed in how links find it or who may see it. Returns all that were indexed.
    """
    keys: set[str] = set()
    related: set[str] = set()
    moved = rows.load_many(Entry, renamed)
    # Owners come first, because what they own is no more visible than their sheets.
    for is_owned in (False, True):
        entries = [entry for entry in moved.values() if (entry.owner is not None) == is_owned]
        for batch in rows.steps(entries, "Filing"):
            shown_or_hidden = _index_visibility(rows, batch)
            keys |= _index_names(rows, batch)
            related.update(rows.among(_RELATED_TO, shown_or_hidden))
            moved |= rows.load_many(Entry, rows.among(_OWNED, shown_or_hidden))
    affected = edited.union(moved, linking_by(rows, keys), related)
    standings = [
        row for ids in rows.steps(affected, "Finding links") for row in rows.among(_STANDING, ids)
    ]
    standings.sort(key=lambda row: row.number)
    # Where links lead changes only when an entry is added, renamed or removed.
    resolve = rows.kept(Resolver, afresh=bool(renamed))
    for batch in rows.steps(standings, "Indexing"):
        _index_text(rows, batch, resolve)
    return frozenset(each.id for each in standings)


def rebuild(rows: Rows) -> None:
    """Derive it all afresh from the records."""
    ids = set(rows.all(select(EntryRow.id)))
    reindex(rows, ids, ids)
    index_pins(rows, [id for id, _ in rows.bodies(Map)])


def pinned_on(record: Record | None) -> set[str]:
    return {each.entry_id for each in record.pins} if isinstance(record, Map) else set()


def index_pins(rows: Rows, map_ids: Collection[str]) -> None:
    maps = rows.load_many(Map, map_ids)
    _PINS.replace(rows, map_ids, ((id, each) for id in maps for each in pinned_on(maps[id])))


def deeds_in(record: Record | None) -> tuple[Deed | Award, ...]:
    """All that is indexed of what a character has done in play."""
    if isinstance(record, Advancement):
        return record.awards
    return record.state.morality.deeds if isinstance(record, ActorPlay) else ()


def _index_visibility(rows: Rows, entries: list[Entry]) -> list[str]:
    """Returns those for which it has changed."""
    builds = rows.builds(entry.id for entry in entries)
    ids = {id for entry in entries for id in (entry.id, entry.owner) if id}
    held = {row.id: row for row in rows.among(_STANDING, ids)}

    def standing(entry: Entry) -> dict[str, object]:
        build, owner = builds.get(entry.id), held.get(entry.owner)
        public = not (entry.trashed or entry.secret) and (owner is None or owner.build_public)
        return {
            "of": entry.id,
            "live": not entry.trashed and (owner is None or owner.live),
            "public": public,
            "build_type": type(build).__name__ if build else "",
            "build_public": public and not (build and build.secret),
            "sort_name": sort_key(without_secrets(entry.name)),
        }

    new = {entry.id: standing(entry) for entry in entries}
    rows.write(_SET_STANDING, new.values())
    return [
        id
        for id, now in new.items()
        if any(now[each] != getattr(held[id], each) for each in ("live", "public", "build_public"))
    ]


def _index_names(rows: Rows, entries: list[Entry]) -> set[str]:
    """Returns the keys that led to the entries before, or do now."""
    names = [
        (key, entry.id, int(rank), secret)
        for entry in entries
        for key, (rank, secret) in names_of(entry).items()
    ]
    return {row[0] for row in (*names, *_NAMES.replace(rows, (e.id for e in entries), names))}


def _index_text(rows: Rows, standings: list[Any], resolve: Resolver) -> None:
    ids = [each.id for each in standings]
    entries, builds = rows.load_many(Entry, ids), rows.builds(ids)
    plays = rows.load_many(ActorPlay, (id for id in builds if isinstance(builds[id], ActorBuild)))
    earned = rows.load_many(
        Advancement, (id for id in builds if entries[id].kind is Kind.CHARACTER)
    )
    sheets = {id: (builds.get(id), deeds_in(plays.get(id)), deeds_in(earned.get(id))) for id in ids}
    own = {id: list(strings_in(entries[id])) for id in ids}
    texts = {id: [*own[id], *strings_in(sheets[id])] for id in ids}
    keys = {id: _keys_in(texts[id]) for id in ids}
    resolve.look_up(key for id in ids for key in keys[id])
    redaction_in = cache(lambda folder: redaction_for(rows, folder, resolve=resolve))

    maps = rows.load_many(Map, ids)
    listed_as, words = [], {}
    links: list[_Row] = []
    tags: list[_Row] = []
    pictures: list[_Row] = []
    for standing in standings:
        id, public = standing.id, standing.public
        entry = entries[id]
        redact = redaction_in(entry.folder)
        shown = redact(entry) if public else Entry(id=id, kind=entry.kind, name="")
        columns = _columns(entry, own[id], builds.get(id), maps.get(id))
        columns |= {"public_name": shown.name, "public_folder": shown.folder}
        if any(getattr(standing, name) != value for name, value in columns.items()):
            listed_as.append({"of": id, **columns})
        told = list(strings_in((shown, redact(sheets[id]) if standing.build_public else None)))
        words[standing.number] = IndexedWords(
            *_words(entry, texts[id], standing.live), *_words(shown, told, public)
        )
        public_keys = _keys_in(told)
        for key in keys[id] | public_keys:
            target = resolve(key, entry.folder)
            links.append((id, key, endings(key)[-1], target and target.id, key in public_keys))
        in_the_open = _pictures_of(shown, told)
        used = _pictures_of(entry, texts[id])
        if mapped := maps.get(id):
            used.add(mapped.picture)
            in_the_open.update([mapped.picture] * (standing.build_public and not mapped.secret))
        pictures += ((id, each, each in in_the_open) for each in used)
        for for_players, seen in ((False, entry), (True, shown)):
            tags += ((id, for_players, tag.text, folded(tag.text)) for tag in seen.tags)
    relations = (
        (id, place, each.entry_id, getattr(each, "label", None), secret)
        for id in ids
        for place, (each, secret) in enumerate(_mentions(entries[id], builds.get(id)))
    )
    rows.write(_SET_STANDING, listed_as)
    _LINKS.replace(rows, ids, links)
    _TAGS.replace(rows, ids, tags)
    rows.pictures.wanted.update(row[1] for row in pictures)
    _PICTURES.replace(rows, ids, pictures)
    _RELATIONS.replace(rows, ids, relations)
    store_words(rows, words)


def _columns(
    entry: Entry, texts: list[str], build: Build | None, mapped: Map | None
) -> dict[str, object]:
    """What lists of entries are chosen and ordered by."""
    return {
        **held_by(entry, texts),
        "has_picture": bool(entry.picture) or any("picture:" in each for each in texts),
        "has_hash_sign": any("#" in each for each in texts),
        "has_map": mapped is not None,
        "map_secret": bool(mapped and mapped.secret),
        "scene_place": build.place if isinstance(build, SceneBuild) else 0,
    }


def _words(entry: Entry, texts: list[str], wanted: bool) -> tuple[str, str]:
    names = [entry.name, *(alias.text for alias in entry.aliases)]
    return (searchable(texts), searchable(names)) if wanted else ("", "")


def _keys_in(texts: list[str]) -> set[str]:
    return {link.key for text in texts for link in links_in(text)}


def _pictures_of(entry: Entry, texts: list[str]) -> set[str]:
    return {id for text in texts for id in pictures_in(text)}.union(filter(None, [entry.picture]))


def _mentions(entry: Entry, build: Build | None) -> list[tuple[Mention, bool]]:
    """Its relationships and its cast, each with whether it is secret in itself."""
    cast = []
    if isinstance(build, SceneBuild):
        cast = [(each, build.secret or each.entry_id in build.secret_cast) for each in build.cast]
    return [*((each, each.secret) for each in entry.relationships), *cast]
