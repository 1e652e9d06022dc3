"""Changes to how entries are named or filed, made so that every link leads where it did."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count

from paradox_desk.desk.desk import Desk, existing
from paradox_desk.store.edits import Change, Edit, Key
from paradox_desk.store.index.links import Claim, Claims, endings, names_of
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import (
    ActorPlay,
    Advancement,
    Entry,
    Label,
    Record,
    title_of,
)
from paradox_desk.store.records.fields import with_strings
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import (
    Link,
    concealed,
    link_key,
    link_markup,
    linkable,
    replace_links,
    retargeted,
    secret_spans,
    without_secrets,
)

FOLLOWING = "Following links"
"""What a window that waits for them says."""
_BLANKS = "|".join(["Agent", "Actor", "Opponent", "Event", *(kind.label for kind in Kind)])
_UNCHOSEN = re.compile(rf"Unnamed|New ({_BLANKS})|.* \(copy\)")
"""The names that entries are given until someone chooses one."""


@dataclass(frozen=True)
class _Original:
    entry: Entry
    parts: tuple[Record, ...]
    targets: dict[str, str | None]
    claim: Claim


class Relinking:
    """It remembers each entry as it first found it, so a second plan replaces the first.

    A name that is typed letter by letter thus neither loses links nor steals them on its way.
    """

    def __init__(self) -> None:
        self._originals: dict[str, _Original] = {}

    def original(self, reader: Reader, id: str) -> _Original:
        if id not in self._originals:
            self.remember(reader, [id])
        return self._originals[id]

    def remember(self, reader: Reader, ids: Iterable[str]) -> None:
        index = reader.link_index
        for batch in reader.steps([id for id in ids if id not in self._originals], FOLLOWING):
            entries, builds = reader.many(Entry, batch), reader.builds(batch)
            plays, earned = reader.many(ActorPlay, builds), reader.many(Advancement, builds)
            targets, claims = index.targets_from(batch), index.blank_claims(batch)
            for id in batch:
                entry = entries.get(id) or existing(reader, Entry, id)
                parts = tuple(filter(None, (builds.get(id), plays.get(id), earned.get(id))))
                self._originals[id] = _Original(entry, parts, targets[id], claims[id])

    def changes(self, reader: Reader, wanted: Mapping[str, Entry | None]) -> list[Change]:
        """A change for each record involved, even if it stays the same. None removes an entry."""
        self.remember(reader, wanted)
        versions = [self._originals[id].entry for id in wanted]
        keys: set[str] = set()
        for entries in reader.steps([*versions, *filter(None, wanted.values())], FOLLOWING):
            keys.update(*map(names_of, entries))
        self.remember(reader, sorted(reader.link_index.sources_of(keys)))
        planned = {id: each.entry for id, each in self._originals.items()} | dict(wanted)
        plan = _Plan(reader, self, planned, keys)
        records: dict[Key, Record | None] = {}
        for ids in reader.steps(list(self._originals), FOLLOWING):
            for id in ids:
                relink, entry = partial(plan.relinked, source=id), plan.entries[id]
                records[Entry, id] = entry and with_strings(entry, relink)
                for part in self._originals[id].parts:
                    records[type(part), id] = with_strings(part, relink) if entry else None
        aliases = [(id, Label(alias)) for id, alias in plan.new_aliases.items()]
        aliases += [(id, name) for id in wanted if (name := plan.former_name(id))]
        for id, alias in aliases:
            held = records.get((Entry, id), plan.entries[id])
            assert isinstance(held, Entry)
            kept = (e for e in held.aliases if not (e.secret and e.text == held.name))
            records[Entry, id] = replace(held, aliases=(*kept, alias))
        return [
            Change(before, records[key])
            for batch in reader.steps(records, FOLLOWING)
            for key, before in reader.each(batch).items()
        ]


class _Plan:
    """Where keys would lead once the entries are as wanted, and how links must then be written."""

    def __init__(
        self, reader: Reader, kept: Relinking, entries: dict[str, Entry | None], keys: set[str]
    ) -> None:
        """Only the `keys` can have changed hands."""
        self._keys = keys
        self._reader, self._original, self.entries = reader, partial(kept.original, reader), entries
        self.new_aliases: dict[str, str] = {}
        self._planned = set(entries)
        self._resolved: dict[str, Claims] = {}
        self._claims: dict[str, list[Claim]] = defaultdict(list)
        self._names_before = cache(lambda id: names_of(self._original(id).entry))
        for batch in reader.steps(list(filter(None, entries.values())), FOLLOWING):
            for entry in batch:
                claim = self._original(entry.id).claim._replace(folder=entry.folder)
                for key, (rank, secret) in names_of(entry).items():
                    self._claims[key].append(claim._replace(rank=rank, secret=secret))

    def former_name(self, id: str) -> Label | None:
        """A secret keeps its old name as an alias, or a later link by it would show that name."""
        original, entry = self._original(id), self.entries[id]
        name = _title(original.entry)
        if original.claim.public or not entry or _title(entry) == name or _UNCHOSEN.fullmatch(name):
            return None
        is_taken = self._leads(link_key(name), entry.folder)
        return None if is_taken else Label(name, secret=True, former=True)

    def relinked(self, text: str, source: str) -> str:
        return replace_links(text, partial(self._rewritten, text, source))

    def _rewritten(self, text: str, source: str, link: Link) -> str | None:
        id = self._original(source).targets.get(link.key)
        holder = self.entries[source]
        if not (id and holder):
            return None
        keys = endings(link.key)
        if self._keys.isdisjoint(keys) and holder.folder == self._original(source).entry.folder:
            return None
        if self._leads(link.key, holder.folder) == id:
            return None
        names = self._names_before(id)
        key = next((each for each in keys if each in names), link.key)
        longer = keys[: keys.index(key)]
        # It may have led there only for want of an entry with more of its path.
        if self._leads(key, holder.folder) == id or any(self._leads(e, "") for e in longer):
            return None
        _, by_secret_name = names.get(key, (None, False))
        before, written = self._original(id).entry, text[slice(*link.span)]
        target = self.entries.setdefault(id, before)
        if target:
            name = self._way_to(target, holder.folder, by_path="/" in link.target)
            # A link shows the new name if it showed the old one, and otherwise keeps its words.
            shown = _title(target) if link.key == link_key(_plain(before)) else link.shown
            keeps_label = link.label or "/" in link.target
            if link.label == _title(before):
                shown, keeps_label = _title(target), False
            written = retargeted(text, link, name, link.label if keeps_label else shown)
        # A link that was hidden by what it led to must now be hidden by its own marks.
        if by_secret_name or (target is None and self._was_secret(before)):
            is_veiled = any(start <= link.span[0] < end for start, end in secret_spans(text))
            return written if is_veiled else concealed(written)
        return written

    def _was_secret(self, entry: Entry) -> bool:
        if entry.secret or entry.owner is None:
            return entry.secret
        sheet = self._reader.build(entry.owner)
        return bool(sheet and sheet.secret) or existing(self._reader, Entry, entry.owner).secret

    def _leads(self, key: str, from_folder: str) -> str | None:
        if key not in self._resolved:
            stored = self._reader.link_index.claims_to(key)
            others = (claim for claim in stored if claim.id not in self._planned)
            self._resolved[key] = Claims([*others, *self._claims[key]])
        winner = self._resolved[key].winner(from_folder)
        return winner.id if winner else None

    def _way_to(self, target: Entry, from_folder: str, *, by_path: bool) -> str:
        for name in _ways(target, by_path=by_path):
            if name and self._leads(link_key(name), from_folder) == target.id:
                return name
        # Nothing singles it out from its namesake, so it is given an alias that does.
        if target.id not in self.new_aliases:
            self.new_aliases[target.id] = next(filter(self._is_free, _numbered(target)))
        return self.new_aliases[target.id]

    def _is_free(self, name: str) -> bool:
        key = link_key(name)
        in_use = self._reader.link_index.sources_of([key]) - self._planned
        return not (self._leads(key, "") or in_use or name in self.new_aliases.values())


def way_to_link(desk: Desk, id: str, from_id: str) -> str:
    """What to write in brackets to lead from one entry to another. A namesake may need an alias."""
    reader = desk.current()
    entry = existing(reader, Entry, id)
    for name in _ways(entry, by_path=False):
        if (found := reader.follow(name, from_id)) and found.id == id:
            return link_markup(name, _title(entry))[2:-2]
    alias = next(filter(reader.is_unresolved, _numbered(entry)))
    aliased = replace(entry, aliases=(*entry.aliases, Label(alias)))
    desk.apply(Edit("Add Alias", (Change(entry, aliased),)))
    return link_markup(alias, _title(entry))[2:-2]


def _numbered(entry: Entry) -> Iterator[str]:
    return (f"{_plain(entry) or 'Unnamed'} {number}" for number in count(2))


def _title(entry: Entry) -> str:
    return title_of(without_secrets(entry.name))


def _plain(entry: Entry) -> str:
    return linkable(_title(entry))


def _ways(entry: Entry, *, by_path: bool) -> Iterator[str]:
    folder = linkable(without_secrets(entry.folder))
    path = f"{folder}/{_plain(entry)}" if folder else ""
    yield from (path, _plain(entry)) if by_path else (_plain(entry), path)
    yield from (linkable(without_secrets(each.text)) for each in entry.aliases if not each.secret)
