"""Where a link leads, and what that means for players."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from sqlmodel import bindparam, col, not_, select

from paradox_desk.store.file.database import AMONG
from paradox_desk.store.file.models import EntryRow, LinkRow, NameRow
from paradox_desk.store.records.entries import Entry, SceneBuild, title_of
from paradox_desk.store.rows import Rows
from paradox_desk.store.secrecy.redaction import Redaction
from paradox_desk.text import Link, is_secret_part, link_key, without_marked, without_secrets

_MOST_FOLDERS = 32
_CLAIMS = (
    select(NameRow.key, not_(EntryRow.live), NameRow.rank, EntryRow.number)
    .add_columns(col(EntryRow.id), col(EntryRow.folder), col(NameRow.secret), col(EntryRow.public))
    .join(EntryRow, col(EntryRow.id) == NameRow.entry_id)
    .where(col(NameRow.key).in_(AMONG))
)
_LINKING = select(LinkRow.source_id, LinkRow.key).where(col(LinkRow.name).in_(AMONG))
_IS_PUBLIC = EntryRow.id == bindparam("id"), col(EntryRow.public)
_PUBLIC_NAME = select(EntryRow.public_name).where(*_IS_PUBLIC)
_SHEET_IS_PUBLIC = select(EntryRow.build_public).where(*_IS_PUBLIC)


class Rank(IntEnum):
    PATH = 0
    NAME = 1
    ALIAS = 2


@dataclass(frozen=True)
class Target:
    """The entry that a link leads to.

    `public` is false if players may not know of the entry, or of this name for it.
    """

    id: str
    live: bool
    public: bool


def names_of(entry: Entry) -> dict[str, tuple[Rank, bool]]:
    """Each key that leads to the entry, with its rank and whether the key itself is secret."""
    names: dict[str, tuple[Rank, bool]] = {}

    def add(name: str, rank: Rank, secret: bool) -> None:
        public = title_of(without_secrets(name)) if name.strip() else ""
        names.setdefault(link_key(public), (rank, secret))
        names.setdefault(link_key(name), (rank, True))
        if "%%" in name:  # Words that a stray mark leaves in doubt may be linked to all the same.
            names.setdefault(link_key(without_marked(name)), (rank, True))

    folders = [folder for folder in without_secrets(entry.folder).split("/") if folder]
    for start in range(len(folders)):
        add("/".join([*folders[start:], entry.title]), Rank.ALIAS if start else Rank.PATH, False)
    add(entry.title, Rank.NAME, False)
    for alias in sorted(entry.aliases, key=lambda alias: alias.secret):
        add(alias.text, Rank.ALIAS, alias.secret)
    names.pop("", None)
    return names


def endings(key: str) -> list[str]:
    """The key, and then what is left as each leading folder is dropped.

    The first that any entry claims is the one meant, since a vault's paths seldom begin where the
    campaign's do.
    """
    if "/" not in key and "\\" not in key:
        return [key]
    parts = key.replace("\\", "/").split("/")[-_MOST_FOLDERS:]
    rests = ("/".join(parts[start:]).strip() for start in range(len(parts)))
    return list(dict.fromkeys([key, *filter(None, rests)]))


def linking_by(rows: Rows, keys: Collection[str]) -> set[str]:
    """The entries with a link that one of these keys may decide."""
    links = rows.among(_LINKING, {endings(key)[-1] for key in keys})
    return {source for source, key in links if any(each in keys for each in endings(key))}


class Claim(NamedTuple):
    """One entry's claim to a key. The least wins: see `Claims`."""

    in_trash: bool
    rank: int
    number: int
    id: str
    folder: str
    secret: bool
    public: bool


class Claims:
    """Who a key means: by path, then name, then alias, and among equals the same folder's entry
    and then the oldest. The trash comes last.
    """

    def __init__(self, claims: Iterable[Claim]) -> None:
        ordered = sorted(claims)
        self._best = ordered[0] if ordered else None
        self._local = {each.folder: each for each in ordered[::-1] if each[:2] == ordered[0][:2]}

    def winner(self, from_folder: str) -> Claim | None:
        return self._local.get(from_folder, self._best)


def claims_to(rows: Rows, keys: Collection[str]) -> dict[str, list[Claim]]:
    claims: dict[str, list[Claim]] = {key: [] for key in keys}
    for key, *claim in rows.among(_CLAIMS, keys):
        claims[key].append(Claim(*claim))
    return claims


class Resolver:
    """Finds where keys lead. It remembers what it looks up, so make a new one for each read."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._claims: dict[str, Claims] = {}

    def look_up(self, keys: Iterable[str]) -> None:
        """Many at once is quicker than each as it is needed."""
        new = {key: endings(key) for key in keys if key not in self._claims}
        found = claims_to(self._rows, {each for ends in new.values() for each in ends})
        for key, ends in new.items():
            self._claims[key] = Claims(next(filter(None, map(found.get, ends)), ()))

    def __call__(self, key: str, from_folder: str) -> Target | None:
        if key not in self._claims:
            self.look_up([key])
        won = self._claims[key].winner(from_folder)
        return (
            Target(won.id, not won.in_trash, bool(won.public and not won.secret)) if won else None
        )

    def text_of(self, id: str) -> str:
        entry = self._rows.load(Entry, id)
        return entry.text if entry else ""


def resolve(rows: Rows, key: str, from_folder: str) -> Target | None:
    return Resolver(rows)(key, from_folder)


def redaction_for(
    rows: Rows, from_folder: str = "", *, hide_broken: bool = False, resolve: Resolver | None = None
) -> Redaction:
    """It remembers what it looks up, so make a new one for each read."""
    find = resolve or Resolver(rows)
    text_of = cache(find.text_of)

    def link_is_hidden(link: Link) -> bool:
        if target := find(link.key, from_folder):
            if target.public and link.heading:
                return is_secret_part(text_of(target.id), link.heading)
            return not target.public
        # The name of a picture that is missing may tell as much as the picture would.
        is_picture = link.is_picture and not (link.in_code or link.html)
        return is_picture or (hide_broken and link.expects_entry)

    @cache
    def public_name(id: str) -> str | None:
        name = rows.first(_PUBLIC_NAME, id=id)
        return None if name is None else title_of(name)

    @cache
    def sheet_is_public(id: str) -> bool:
        return bool(rows.first(_SHEET_IS_PUBLIC, id=id))

    def agenda_of(id: str) -> str:
        return (rows.load(SceneBuild, id) or SceneBuild(id=id)).agenda

    def announced_title(id: str) -> str | None:
        plan = rows.load(SceneBuild, id) if id else None
        entry = rows.load(Entry, id) if plan and plan.announced else None
        return entry.title if entry and not entry.trashed else None

    return Redaction(link_is_hidden, public_name, sheet_is_public, agenda_of, announced_title)
