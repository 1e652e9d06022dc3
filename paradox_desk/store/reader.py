"""The one read path. Every reader has an audience, and the players' one never sees a secret."""

from collections.abc import Callable, Container, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, TypeVar

from paradox_desk.rules.refusal import Refusal
from paradox_desk.rules.rulebook import Rulebook
from paradox_desk.store.index.browsing import NO_LIMIT, Browser, Listed
from paradox_desk.store.index.link_index import LinkIndex
from paradox_desk.store.index.links import redaction_for, resolve
from paradox_desk.store.index.ties import Tie, ties
from paradox_desk.store.log import LogReader
from paradox_desk.store.records.entries import (
    ENTRY_PARTS,
    Approval,
    Build,
    Entry,
    Kind,
    Picture,
    Record,
)
from paradox_desk.store.records.fields import strings_in, with_strings
from paradox_desk.store.redaction import Redaction
from paradox_desk.store.rows import Rows
from paradox_desk.text import link_key

__all__ = ["NO_LIMIT", "Audience", "Listed", "Reader"]

if TYPE_CHECKING:
    from paradox_desk.store.inventory import Inventory

R = TypeVar("R", bound=Record)
T = TypeVar("T")


class Audience(StrEnum):
    NARRATOR = "narrator"
    PLAYERS = "players"


class Reader:
    """Reads lazily, so it always shows the campaign as it now stands. It cannot write."""

    def __init__(self, rows: Rows, audience: Audience, rulebook: Callable[[], Rulebook]) -> None:
        self._rows, self._rulebook, self.audience = rows, rulebook, audience
        self._for_players = audience is Audience.PLAYERS
        self.log = LogReader(rows, for_players=self._for_players)
        self.browse = Browser(rows, for_players=self._for_players)
        self._list, self._visible = self.browse.select, self.browse.visible

    @property
    def rulebook(self) -> Rulebook:
        return _players_rulebook(self._rulebook()) if self._for_players else self._rulebook()

    def get(self, kind: type[R], id: str) -> R | None:
        """None if there is no such record, or the audience may not know of it."""
        record = self._rows.load(kind, id)
        return record if record is None or not self._for_players else self._screened(record)

    def every(self, kind: type[R], among: Container[str] | None = None) -> dict[str, R]:
        """By id, the builds, states or approvals of one kind, in the trash too."""
        stored = self._rows.all("SELECT id, body FROM record WHERE type = ?", kind.__name__)
        found = {
            id: self._rows.decode(kind, body) for id, body in stored if among is None or id in among
        }
        if not self._for_players:
            return found
        return {id: shown for id, record in found.items() if (shown := self._screened(record))}

    def entry(self, id: str) -> Entry | None:
        return self.get(Entry, id)

    def build(self, id: str) -> Build | None:
        build = self._rows.build(id)
        return build if build is None or not self._for_players else self._screened(build)

    def shown(self, value: T, entry_id: str = "") -> T:
        """A value that is not stored yet, as this audience would read it on that entry."""
        if not self._for_players:
            return value
        folder = self._rows.value("SELECT folder FROM entry WHERE id = ?", entry_id)
        return redaction_for(self._rows, folder or "")(value)

    def listed(self, id: str) -> Listed | None:
        """None for an entry in the trash, too."""
        return next(iter(self._list("entry.id = ?", id)), None)

    def listing(self, kinds: Sequence[Kind] = tuple(Kind), limit: int = NO_LIMIT) -> list[Listed]:
        """The entries that nobody owns, by kind and then name."""
        found: list[Listed] = []
        for kind in kinds:
            room = limit if limit == NO_LIMIT else limit - len(found)
            found += self._list(
                "live = 1 AND kind = ? AND owner_id IS NULL", kind.value, limit=room
            )
        return found

    def owned_by(self, owner_id: str) -> list[Listed]:
        return self._list("owner_id = ?", owner_id, source="entry INDEXED BY ix_entry_owner_id")

    def count(self) -> int:
        return int(self._rows.value(f"SELECT count(*) FROM entry WHERE {self._visible}"))

    def search(self, typed: str, limit: int = 50) -> list[Listed]:
        """The best matches first. A match in a name outweighs one in the text."""
        return self.browse.search(typed, limit)

    def ties(self, around: str | None = None, *, with_links: bool = True) -> list[Tie]:
        """Every link, relationship and place in a cast, or those to and from one entry."""
        return ties(self._rows, around, with_links=with_links, for_players=self._for_players)

    def plan(self) -> list[Listed]:
        """The scenes in order. One with no build stands at place 0."""
        place = """coalesce((SELECT json_extract(body, '$.place') FROM record
                             WHERE type = 'SceneBuild' AND record.id = entry.id), 0)"""
        return self._list("live = 1 AND kind = 'scene'", order=f"{place}, entry.number")

    @property
    def link_index(self) -> LinkIndex:
        if self._for_players:
            raise Refusal("Only the Narrator can change the campaign.")
        return LinkIndex(self._rows)

    @property
    def inventory(self) -> "Inventory":
        from paradox_desk.store.inventory import Inventory

        return Inventory(self._rows, for_players=self._for_players)

    def is_unresolved(self, target: str) -> bool:
        """Whether no entry has this name, even in the trash. Players are never told."""
        return not self._for_players and resolve(self._rows, link_key(target), "") is None

    def follow(self, target: str, from_id: str) -> Listed | None:
        """Where `[[target]]` leads from that entry."""
        folder = self._rows.value("SELECT folder FROM entry WHERE id = ?", from_id)
        found = resolve(self._rows, link_key(target), folder or "")
        if found is None or (self._for_players and not found.public):
            return None
        return self.listed(found.id)

    def linking_to(self, id: str, limit: int = NO_LIMIT) -> list[Listed]:
        public = " AND public" if self._for_players else ""
        source = f"""(SELECT DISTINCT source_id FROM link WHERE target_id = ?{public})
                     CROSS JOIN entry ON entry.id = source_id"""
        return self._list("entry.id != ?", id, id, source=source, limit=limit)

    def names_taken(self, name: str) -> int:
        """How many entries a link by this name could mean."""
        source = "name CROSS JOIN entry ON entry.id = name.entry_id"
        where = "name.key = ?" + (" AND NOT name.secret" if self._for_players else "")
        return len(self._list(where, link_key(name), source=source))

    def trash(self, limit: int = NO_LIMIT) -> list[Listed]:
        if self._for_players:
            return []
        return self._list("trashed", limit=limit, visible="entry.live = 0")

    def _screened(self, record: R) -> R | None:
        if isinstance(record, Picture):
            sql = "SELECT 1 FROM entry WHERE picture_id = ? AND public"
            return record if self._rows.value(sql, record.id) else None
        if isinstance(record, (Entry, *ENTRY_PARTS)):
            column = "public" if isinstance(record, Entry) else "build_public"
            if not self._rows.value(f"SELECT {column} FROM entry WHERE id = ?", record.id):
                return None
        # A lapsed approval holds the build as it was, before anything in it was made secret.
        if isinstance(record, Approval) and record != Approval.of(
            record.id, self._rows.build(record.id)
        ):
            return None
        return self.shown(record, record.id)


class _PlayersRulebook:
    """The last rulebook that was asked for, less its secret passages and its links."""

    def __init__(self) -> None:
        self._last: tuple[Rulebook, Rulebook] | None = None

    def __call__(self, whole: Rulebook) -> Rulebook:
        last = self._last
        if last is None or last[0] is not whole:
            screen = Redaction(lambda _: True, lambda _: None, lambda _: False)
            is_clean = all(screen(text) == text for text in strings_in(whole))
            last = self._last = whole, whole if is_clean else with_strings(whole, screen)
        return last[1]


_players_rulebook = _PlayersRulebook()
