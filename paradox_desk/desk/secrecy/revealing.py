"""Revealing many entries at once: who is ticked, what stays secret, and how it would all read."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import StrEnum

from paradox_desk.base.numbers import counted
from paradox_desk.desk.desk import existing
from paradox_desk.desk.entries.editing import described
from paradox_desk.desk.origins import is_marked_secret
from paradox_desk.desk.secrecy.parts import SHEET, ConcealablePart, Key, keeping_secret, parts_of
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.index.browsing import Filter
from paradox_desk.store.index.search import sort_key
from paradox_desk.store.preview import RevealPreview
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text.folding import matches
from paradox_desk.text.secret_marks import is_secret_path, names_a_secret


class Among(StrEnum):
    ALL = "All"
    DOUBTFUL = "Worth a look"
    MARKED = "Marked as secret"
    TICKED = "Ticked"
    UNTICKED = "Not ticked"


def _secrets(reader: Reader) -> list[Listed]:
    """By folder. A Step or an FX that is hidden with its owner's sheet is not among them."""
    hidden = reader.browse.filtered(Filter(public=False))
    found = (each for each in hidden if not each.owner or _sheet_is_public(reader, each.owner))
    return sorted(found, key=lambda each: [sort_key(part) for part in each.folder.split("/")])


def _sheet_is_public(reader: Reader, id: str) -> bool:
    owner, build = reader.listed(id), reader.build(id)
    return bool(owner and owner.public and not (build and build.secret))


class Revealing:
    """Nothing is stored until `edit` is applied. Run `survey` through first."""

    def __init__(self, reader: Reader, ids: Iterable[str], folders: Sequence[str] = ()) -> None:
        """It lists the secret ones of these entries, and of all in or below these folders.

        If there are none, it lists every secret entry, and ticks none.
        """
        self._reader = reader
        self.secrets = {each.id: each for each in _secrets(reader)}
        wanted, below = set(ids), tuple(f"{folder}/" for folder in folders)
        picked = {
            id: each
            for id, each in self.secrets.items()
            if id in wanted or f"{each.folder}/".startswith(below)
        }
        self.listed, self.ticked = picked or self.secrets, set(picked)
        self.marked: dict[str, str] = {}
        """Why an entry looks meant to stay secret. Among others, such a one starts unticked."""
        self._weighed: set[str] = set()
        self.parts: dict[str, list[ConcealablePart]] = {}
        self.holders: dict[Key, list[str]] = defaultdict(list)
        self.kept: dict[str, set[Key]] = defaultdict(set)

    def list_every_secret(self) -> None:
        self.listed = self.secrets

    def survey(self) -> Iterator[None]:
        for id in self.listed:
            self.look_at(id)
            yield

    def look_at(self, id: str) -> None:
        if id in self.parts:
            return
        entry = self._entry(id)
        self.parts[id] = parts_of(entry, self._reader.build(id))
        for part in self.parts[id]:
            self.holders[part.key].append(id)
        self._mark(id)

    def doubts(self, id: str) -> list[ConcealablePart]:
        """Those that have not been kept secret."""
        return [p for p in self.parts.get(id, ()) if p.doubtful and p.key not in self.kept[id]]

    def common_doubts(self) -> list[ConcealablePart]:
        """One of each key, those in the most entries first."""
        found = {part.key: part for parts in self.parts.values() for part in parts if part.doubtful}
        return sorted(found.values(), key=lambda part: -len(self.holders[part.key]))

    def among(self, which: Among | Key, typed: str = "") -> list[str]:
        """Those of one sort, or with one part, whose name or folder has all the typed words."""
        tests: dict[Among | Key, Callable[[str], object]] = {
            Among.ALL: bool,
            Among.DOUBTFUL: self.doubts,
            Among.MARKED: self.marked.get,
            Among.TICKED: self.ticked.__contains__,
            Among.UNTICKED: lambda id: id not in self.ticked,
        }
        is_wanted = (
            tests[which] if isinstance(which, str) else set(self.holders[which]).__contains__
        )
        return [
            id
            for id, each in self.listed.items()
            if is_wanted(id) and (not typed or matches(typed, f"{each.folder}/{each.name}"))
        ]

    def tick(self, ids: Sequence[str]) -> None:
        """Those that are marked are passed over, unless they all are."""
        for id in ids:
            self._mark(id)
        self.ticked.update([id for id in ids if id not in self.marked] or ids)

    def untick(self, ids: Iterable[str]) -> None:
        self.ticked.difference_update(ids)

    def summary(self) -> str:
        said = [f"{len(self.ticked):,} of {len(self.listed):,} ticked."] * (len(self.listed) > 1)
        if not self.ticked:
            said = ["Tick what players may see."]
        if marked := len(self.marked.keys() - self.ticked):
            said.append(f"{marked:,} marked as secret, and left so.")
        if doubts := sum(len(self.doubts(id)) for id in self.ticked):
            said.append(f"Players would get {counted(doubts, 'part')} worth a look.")
        return " ".join(said)

    def keep(self, key: Key, ids: Iterable[str], secret: bool = True) -> None:
        for id in ids:
            (self.kept[id].add if secret else self.kept[id].discard)(key)

    def keep_every_doubt(self) -> None:
        for id in self.ticked:
            self.kept[id].update(part.key for part in self.doubts(id))

    def players_reader(self, id: str) -> Reader:
        """The players' own, as if the ticked entries and this one had been revealed."""
        return RevealPreview(self._reader, self.ticked | {id}, self._revealed)

    def edit(self, pulse: Callable[[], object] = bool) -> Edit:
        """What was kept secret in an unticked entry is concealed too, ready for a later day."""
        changes: list[Change] = []
        for id in self.listed:
            if id in self.ticked or self.kept[id]:
                pulse()
                changes += self._changes(id, secret=id not in self.ticked)
        after = (change.after for change in changes if change.record.id in self.ticked)
        revealed = [each for each in after if isinstance(each, Entry)]
        return Edit(f"Reveal {described(revealed)}", tuple(changes))

    def _changes(self, id: str, *, secret: bool = False) -> Iterator[Change]:
        yield Change(self._entry(id), replace(self._revealed(id), secret=secret))
        if SHEET.key in self.kept[id] and (build := self._reader.build(id)):
            yield Change(build, replace(build, secret=True))

    def _revealed(self, id: str) -> Entry:
        entry, kept = self._entry(id), self.kept[id]
        return replace(keeping_secret(entry, kept) if kept else entry, secret=False)

    def _entry(self, id: str) -> Entry:
        return existing(self._reader, Entry, id)

    def _mark(self, id: str) -> None:
        """Only once, so that the Narrator can tick it all the same."""
        if id not in self._weighed:
            self._weighed.add(id)
            if why := self._why_marked(self._entry(id)):
                self.marked[id] = why
                self.untick([id] if len(self.listed) > 1 else [])

    def _why_marked(self, entry: Entry) -> str:
        if entry.kind is Kind.SCENE:
            return "It is a scene, which may not have been played yet."
        if is_secret_path(entry.folder):
            return f"It is filed under “{entry.folder}”."
        if tag := next((each.text for each in entry.tags if is_secret_path(each.text)), ""):
            return f"It has the tag “{tag}”."
        if names_a_secret(entry.name):
            return "Its name marks it as the Narrator's."
        return "Its file marks it as secret." if is_marked_secret(self._reader, entry.id) else ""
