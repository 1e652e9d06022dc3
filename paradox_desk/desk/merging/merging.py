"""The three-way merge of one entry and its build: ours, the file's, and what the file once said."""

from dataclasses import dataclass, is_dataclass, replace
from typing import Any, TypeVar, cast

from paradox_desk.desk.merging.fact_details import with_details
from paradox_desk.desk.merging.fingerprints import by_name, is_named, merged_fields
from paradox_desk.desk.merging.piece_merging import MergeTerms, PieceMerge
from paradox_desk.desk.pieces import Piece, item_of, joined, listed, sentences, wording, words_in
from paradox_desk.store.records.entries import Build, Entry, Label
from paradox_desk.store.records.fields import with_strings
from paradox_desk.store.secrecy.concealed import concealed_in
from paradox_desk.text import conceal

T = TypeVar("T")


@dataclass(frozen=True)
class Conflict:
    """A field that both sides changed. Words are all kept, but a number or a choice stays ours."""

    path: str
    ours: Any
    theirs: Any
    both_kept: bool


class Merge:
    def __init__(self, terms: MergeTerms) -> None:
        self.terms, self._base = terms, terms.base
        self.conflicts: list[Conflict] = []

    def entry(self, ours: Entry, theirs: Entry) -> Entry:
        """A field that is empty in the file removes nothing, if it may have no place there."""
        parts: dict[str, Any] = {}
        for name, is_text in merged_fields(ours):
            here, there = getattr(ours, name), getattr(theirs, name)
            if there and name in ("name", "folder"):
                parts[name] = self._title(f".{name}", here, there)
            elif there or self._was_emptied(name, here):
                parts[name] = self._field(f".{name}", here, there, is_text=is_text)
        entry = replace(ours, **parts)
        if any(each.boxes or each.date for each in (*ours.facts, *theirs.facts)):
            facts = list(with_details(entry.facts, ours.facts, theirs.facts, self._was_as))
            self.conflicts += (Conflict(".facts", a, b, both_kept=False) for a, b in facts if b)
            entry = replace(entry, facts=tuple(fact for fact, _ in facts))
        if any(each.path == ".name" for each in self.conflicts):
            aliases = (*entry.aliases, Label(theirs.name, secret=True))
            entry = replace(entry, aliases=tuple(dict.fromkeys(aliases)))
        return entry

    def build(self, ours: Build, theirs: Build) -> Build:
        return self._fields("build", ours, theirs)

    def _was_emptied(self, name: str, ours: object) -> bool:
        """The sender's campaign has had to drop any relationship to an entry that it lacks."""
        if not (self.terms.is_complete and self._base) or name in (
            "name",
            "folder",
            "relationships",
        ):
            return False
        return bool(self._base.run(f".{name}")) or (
            name in ("picture", "date") and self._had(f".{name}", ours)
        )

    def _fields(self, path: str, ours: T, theirs: T) -> T:
        parts = {
            name: self._field(
                f"{path}.{name}", getattr(ours, name), getattr(theirs, name), is_text=is_text
            )
            for name, is_text in merged_fields(ours)
        }
        return cast("T", replace(cast("Any", ours), **parts))

    def _field(self, path: str, ours: Any, theirs: Any, *, is_text: bool) -> Any:
        if ours == theirs or self._had(path, theirs):
            return ours
        if path.endswith(".secret"):
            return ours or theirs
        if isinstance(ours, tuple) and is_named(ours or theirs):
            return self._named(path, ours, theirs)
        if is_text or isinstance(ours, tuple):
            return self._words(path, ours, theirs)
        if is_dataclass(ours):
            return self._fields(path, ours, theirs)
        # With no base, a sheet is sent in order to be taken. The preview shows each change.
        if self._had(path, ours) or ours is None or not (self._base or path.startswith(".")):
            return theirs
        self.conflicts.append(Conflict(path, ours, theirs, both_kept=False))
        return ours

    def _words(self, path: str, ours: Any, theirs: Any) -> Any:
        cut = sentences if isinstance(ours, str) else listed
        here, there = cut(ours), cut(theirs)
        merge = PieceMerge(self.terms, path, here, there, wary=path.startswith("."))
        is_untouched = self._had(path, ours)
        pieces = merge.pieces(as_laid_out_there=is_untouched)
        merged = joined(pieces) if isinstance(ours, str) else tuple(map(item_of, pieces))
        if merged == ours or [each.key for each in pieces] == [each.key for each in here]:
            return merged if is_untouched and isinstance(ours, str) else ours
        if self._base:
            was_empty = not (here or self._base.run(path))
            is_untouched = is_untouched or was_empty or self._had(path, self.terms.shown(ours))
        else:
            is_untouched = _words_of(pieces) == _words_of(there)
        if not is_untouched:
            self.conflicts.append(Conflict(path, ours, theirs, both_kept=True))
        return merged

    def _title(self, path: str, ours: str, theirs: str) -> str:
        """There can be only one name, and only one folder."""
        if ours == theirs or self._had(path, theirs) or theirs == self.terms.shown(ours):
            return ours
        alone = Merge(replace(self.terms, concealed=0))
        merged: str = alone._words(path, ours, theirs)
        if not (alone.conflicts or alone.terms.concealed or (ours and not self._base)):
            return merged
        self.conflicts.append(Conflict(path, ours, theirs, both_kept=path == ".name"))
        return ours

    def _named(self, path: str, ours: tuple[Any, ...], theirs: tuple[Any, ...]) -> tuple[Any, ...]:
        here, there = by_name(ours), by_name(theirs)
        shown = {name: self.terms.shown((item,)) for name, item in here.items()}
        visible = [name for name in here if shown[name]]
        as_seen = dict(zip(by_name(shown[name][0] for name in visible), visible, strict=True))
        was = set(self._base.run(path)) if self._base else set()

        def was_there(name: str) -> bool:
            return self._base is not None and self._base.hash(path, name) in was

        merged, new = {}, []
        for name, item in there.items():
            own = name if name in here else as_seen.get(name, "")
            if own in here:
                merged[name] = self._fields(f"{path}/{name}", here.pop(own), item)
            elif not self._had(f"{path}/{name}", item):
                merged[name] = item
                new.append(name)
        kept = []
        for name, item in here.items():
            if any(concealed_in(item)):
                kept.append(item)
            elif not (self._had(f"{path}/{name}", item) if self._base else hasattr(item, "key")):
                kept.append(item)
                if was_there(name):
                    self.conflicts.append(Conflict(path, item, (), both_kept=False))
        # A new name may be the file's for one that we have since concealed.
        if not self.terms.is_open and any(not shown[name] and was_there(name) for name in here):
            merged |= {name: with_strings(merged[name], _all_concealed) for name in new}
            self.terms.concealed += len(new)
        return (*merged.values(), *kept)

    def _was_as(self, path: str, run: list[str]) -> bool:
        base = self._base
        return base.run(path) == [base.hash(path, each) for each in run] if base else not run

    def _had(self, path: str, value: object) -> bool:
        return self._base is not None and self._base.had(path, value)


def _all_concealed(text: str) -> str:
    return conceal(text, (0, len(text)))


def _words_of(pieces: list[Piece]) -> list[str]:
    return [word for each in pieces for word in words_in(wording(each.bare))]
