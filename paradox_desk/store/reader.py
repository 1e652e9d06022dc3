"""The one read path. Every reader has an audience, and the players' one never sees a secret."""

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import TypeVar, cast

from sqlmodel import bindparam, col, select

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.edits import Key
from paradox_desk.store.file.database import AMONG
from paradox_desk.store.file.models import EntryRow
from paradox_desk.store.history.versions import History
from paradox_desk.store.index.browsing import NO_LIMIT, Browser, Listed
from paradox_desk.store.index.holding import Containing, holding
from paradox_desk.store.index.link_index import LinkIndex
from paradox_desk.store.index.links import Resolver, Target, redaction_for, resolve
from paradox_desk.store.index.ties import Tie, TieEnd, ties
from paradox_desk.store.inventory import Inventory
from paradox_desk.store.log import LogReader
from paradox_desk.store.records.drafts import EntryDraft
from paradox_desk.store.records.entries import (
    CAMPAIGN,
    ENTRY_PARTS,
    Approval,
    Build,
    Entry,
    GoneFacts,
    Local,
    Map,
    Record,
)
from paradox_desk.store.records.fields import strings_in, with_strings
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Covers, Picture, open_map, open_pins
from paradox_desk.store.records.play import TableState
from paradox_desk.store.records.recaps import Retold
from paradox_desk.store.records.tokens import Token, Tokens, tokens_id
from paradox_desk.store.rows import Rows
from paradox_desk.store.secrecy.redaction import Redaction
from paradox_desk.text import link_key

__all__ = ["NO_LIMIT", "Audience", "Listed", "Reader"]

R = TypeVar("R", bound=Record)
T = TypeVar("T")
_PLACES = select(EntryRow.public, EntryRow.build_public, EntryRow.folder, EntryRow.id)
_STANDING = _PLACES.where(EntryRow.id == bindparam("id"))
_STANDINGS = _PLACES.where(col(EntryRow.id).in_(AMONG))


class Audience(StrEnum):
    NARRATOR = "narrator"
    PLAYERS = "players"


class Reader:
    """Reads a campaign for one audience.

    Reads lazily, so it always shows the campaign as it now stands. It cannot write.
    """

    def __init__(self, rows: Rows, audience: Audience, rulebook: Callable[[], Rulebook]) -> None:
        self._rows, self._rulebook, self.audience = rows, rulebook, audience
        self._for_players = audience is Audience.PLAYERS
        self.log = LogReader(rows, for_players=self._for_players)
        self.browse = Browser(rows, for_players=self._for_players)
        self._ties = partial(ties, rows, for_players=self._for_players)

    @property
    def rulebook(self) -> Rulebook:
        return _players_rulebook(self._rulebook()) if self._for_players else self._rulebook()

    def get(self, kind: type[R], id: str) -> R | None:
        """None if there is no such record, or the audience may not know of it."""
        record = self._rows.load(kind, id)
        return record if record is None or not self._for_players else self._screened(record)

    def every(self, kind: type[R], among: Container[str] | None = None) -> dict[str, R]:
        """By id, the builds, states or approvals of one kind, in the trash too."""
        stored = self._rows.bodies(kind)
        found = {
            id: self._rows.decode(kind, body) for id, body in stored if among is None or id in among
        }
        return self._all_screened(found)

    def many(self, kind: type[R], ids: Iterable[str]) -> dict[str, R]:
        """By id. Quicker than `get` for each."""
        return self._all_screened(self._rows.load_many(kind, ids))

    def each(self, keys: Iterable[Key]) -> dict[Key, Record | None]:
        """As `get`, for many records of any kinds."""
        found = self._rows.load_each(keys)
        return (
            {k: v and self._screened(v) for k, v in found.items()} if self._for_players else found
        )

    def builds(self, ids: Iterable[str]) -> dict[str, Build]:
        return self._all_screened(self._rows.builds(ids))

    def read_ahead(self, ids: Collection[str]) -> None:
        """Makes `entry` and `build` quick for up to a hundred that are about to be asked for."""
        self._rows.read_ahead(ids, _STANDING, _STANDINGS)

    def entry(self, id: str) -> Entry | None:
        return self.get(Entry, id)

    def build(self, id: str) -> Build | None:
        build = self._rows.build(id)
        return build if build is None or not self._for_players else self._screened(build)

    def shown(self, value: T, entry_id: str = "") -> T:
        """A value that is not stored yet, as this audience would read it on that entry."""
        if not self._for_players:
            return value
        return redaction_for(self._rows, self._folder_of(entry_id))(value)

    def listed(self, id: str) -> Listed | None:
        """None for an entry in the trash, too."""
        return self.browse.one(id)

    def listing(self, kinds: Sequence[Kind] = tuple(Kind), limit: int = NO_LIMIT) -> list[Listed]:
        """The entries that nobody owns, by kind and then name."""
        found: list[Listed] = []
        for kind in kinds:
            room = limit if limit == NO_LIMIT else limit - len(found)
            found += self.browse.unowned(kind, room)
        return found

    def owned_by(self, owner_id: str) -> list[Listed]:
        return self.browse.owned_by(owner_id)

    def count(self) -> int:
        return self.browse.count()

    def search(self, typed: str, limit: int = 50) -> list[Listed]:
        """The best matches first. A match in a name outweighs one in the text."""
        return self.browse.search(typed, limit)

    def ties(self, around: str | None = None, *, with_links: bool = True) -> list[Tie]:
        """Every link, relationship and place in a cast, or those to and from one entry."""
        if around is None:
            every = [id for page in self.browse.id_pages() for id in page]
            return self.ties_from(every, with_links=with_links)
        return self._ties([around], TieEnd.SOURCE | TieEnd.TARGET, with_links=with_links)

    def ties_to(self, ids: Sequence[str], *, with_links: bool = True) -> list[Tie]:
        return self._ties(ids, TieEnd.TARGET, with_links=with_links)

    def ties_from(self, ids: Sequence[str], *, with_links: bool = True) -> list[Tie]:
        return self._ties(ids, TieEnd.SOURCE, with_links=with_links)

    def holding(self, what: Containing) -> list[Entry]:
        """The entries that may hold it, oldest first.

        Screening notes is slow, so players get only those of an entry that has a date.
        """
        ids = holding(self._rows, what, for_players=self._for_players)
        found = self._rows.load_many(Entry, ids)
        if self._for_players:
            bare = {id: each if each.date else replace(each, text="") for id, each in found.items()}
            found = self._all_screened(bare)
        return [found[id] for id in ids if id in found]

    def earlier_texts(self, id: str) -> list[str]:
        """An entry's notes as History has them, newest first. Players have none."""
        history = History(self._rows, for_players=self._for_players)
        return [entry.text for _, entry in history.versions(Entry, id)]

    def plan(self) -> list[Listed]:
        """The scenes in order. One with no build stands at place 0."""
        return self.browse.scenes()

    @property
    def link_index(self) -> LinkIndex:
        if self._for_players:
            raise Refusal("Only the Narrator can change the campaign.")
        return LinkIndex(self._rows)

    @property
    def inventory(self) -> Inventory:
        return Inventory(self._rows, for_players=self._for_players)

    def is_unresolved(self, target: str) -> bool:
        """Whether no entry has this name, even in the trash. Players are never told."""
        return not self._for_players and resolve(self._rows, link_key(target), "") is None

    def follow(self, target: str, from_id: str) -> Listed | None:
        """Where `[[target]]` leads from that entry."""
        folder = self._folder_of(from_id)
        found = resolve(self._rows, link_key(target), folder)
        if found is None or (self._for_players and not found.public):
            return None
        return self.listed(found.id)

    def follow_all(self, keys: Collection[str], from_id: str) -> dict[str, Target]:
        """By key, for those that lead to any entry that the audience may know of."""
        folder, resolver = self._folder_of(from_id), Resolver(self._rows)
        resolver.look_up(keys)
        found = ((key, resolver(key, folder)) for key in keys)
        return {key: to for key, to in found if to and (to.public or not self._for_players)}

    def pictures(self, ids: Iterable[str]) -> dict[str, Picture]:
        """As `get`, for many at once."""
        if not self._for_players:
            return self._rows.load_many(Picture, ids)
        public = self._rows.load_many(Picture, self._rows.pictures.public(ids))
        return {id: replace(each, for_players=True) for id, each in public.items()}

    def maps(self, pinning: str = "") -> list[Listed]:
        """The entries that have a map, by name. With an id, those on which that one is pinned."""
        found = self.browse.mapped(pinning)
        maps = self.many(Map, (each.id for each in found)) if pinning else {}
        return [
            each
            for each in found
            if not pinning
            or (each.id in maps and any(pin.entry_id == pinning for pin in maps[each.id].pins))
        ]

    def tokens(self, id: str) -> tuple[Token, ...]:
        """The tokens on that entry's map of those who are in the scene at the Table now.

        Players get none that is secret, under a cover, or of someone whom they cannot see.
        """
        table = (self._rows.load(TableState, CAMPAIGN) or TableState()).table
        stored, map = self._rows.load(Tokens, tokens_id(table, id)), self.get(Map, id)
        if not (stored and map):
            return ()
        known = self.browse.many(table.scene.present)
        tokens = tuple(each for each in stored.pins if each.entry_id in known)
        return open_pins(self._rows.load, map, tokens) if self._for_players else tokens

    def steps(self, items: Collection[T], doing: str) -> Iterator[list[T]]:
        """In batches, between which a window that is waiting can show progress."""
        return self._rows.steps(items, doing)

    def linking_to(self, id: str, limit: int = NO_LIMIT) -> list[Listed]:
        return self.browse.linking_to(id, limit)

    def names_taken(self, name: str) -> int:
        """How many entries a link by this name could mean."""
        return len(self.browse.with_key(link_key(name)))

    def trash(self, limit: int = NO_LIMIT) -> list[Listed]:
        return self.browse.trash(limit)

    def _folder_of(self, id: str) -> str:
        found = self._rows.about(id, _STANDING)
        return found[0].folder if found else ""

    def _all_screened(self, found: dict[str, R]) -> dict[str, R]:
        if not self._for_players:
            return found
        return {id: shown for id, record in found.items() if (shown := self._screened(record))}

    def _screened(self, record: R) -> R | None:
        if isinstance(record, Local | Covers | EntryDraft | GoneFacts | Retold):
            return None
        if isinstance(record, Picture):
            return cast("R | None", self.pictures([record.id]).get(record.id))
        if isinstance(record, (Entry, *ENTRY_PARTS)):
            found = self._rows.about(record.id, _STANDING)
            is_entry = isinstance(record, Entry)
            if not (found and (found[0].public if is_entry else found[0].build_public)):
                return None
        # A lapsed approval holds the build as it was, before anything in it was made secret.
        if isinstance(record, Approval) and record != Approval.of(
            record.id, self._rows.build(record.id)
        ):
            return None
        if isinstance(record, Map):
            return cast("R | None", self._open_map(record.id))
        return self.shown(record, record.id)

    def _open_map(self, id: str) -> Map | None:
        """Less the pins of secret entries, too."""
        if (map := open_map(self._rows.load, id)) is None:
            return None
        known = self.browse.many(pin.entry_id for pin in map.pins)
        return replace(map, pins=tuple(pin for pin in map.pins if pin.entry_id in known))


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
