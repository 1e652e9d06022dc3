"""Where a link leads, and what that means for players."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache

from paradox_desk.store.markup import Link, link_key, without_secrets
from paradox_desk.store.records import Entry, title_of
from paradox_desk.store.redaction import Redaction
from paradox_desk.store.rows import Rows


class Rank(IntEnum):
    PATH = 0
    NAME = 1
    ALIAS = 2


@dataclass(frozen=True)
class Target:
    """`public` is false if players may not know of the entry, or of this name for it."""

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

    folders = [folder for folder in without_secrets(entry.folder).split("/") if folder]
    for start in range(len(folders)):
        add("/".join([*folders[start:], entry.title]), Rank.ALIAS if start else Rank.PATH, False)
    add(entry.title, Rank.NAME, False)
    for alias in sorted(entry.aliases, key=lambda alias: alias.secret):
        add(alias.text, Rank.ALIAS, alias.secret)
    names.pop("", None)
    return names


def resolve(rows: Rows, key: str, from_folder: str) -> Target | None:
    """By path, then the same folder, then name, then alias. The trash comes last."""
    found = rows.all(
        """SELECT entry.id, entry.live, entry.public AND NOT name.secret
           FROM name JOIN entry ON entry.id = name.entry_id WHERE name.key = ?
           ORDER BY entry.live DESC, name.rank, entry.folder = ? DESC, entry.number LIMIT 1""",
        key,
        from_folder,
    )
    return Target(found[0][0], bool(found[0][1]), bool(found[0][2])) if found else None


def redaction_for(rows: Rows, from_folder: str = "", *, hide_broken: bool = False) -> Redaction:
    """It remembers what it looks up, so make a new one for each read."""

    @cache
    def key_is_hidden(key: str) -> bool:
        target = resolve(rows, key, from_folder)
        return hide_broken if target is None else not target.public

    def link_is_hidden(link: Link) -> bool:
        return key_is_hidden(link.key)

    @cache
    def public_name(id: str) -> str | None:
        name = rows.value("SELECT public_name FROM entry WHERE id = ? AND public", id)
        return None if name is None else title_of(name)

    @cache
    def sheet_is_public(id: str) -> bool:
        return bool(rows.value("SELECT build_public FROM entry WHERE id = ?", id))

    return Redaction(link_is_hidden, public_name, sheet_is_public)
