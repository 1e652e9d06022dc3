"""What an entry once said, as a hash of each piece: enough to tell who has changed what."""

from base64 import urlsafe_b64encode
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cached_property
from hashlib import blake2s
from itertools import pairwise
from typing import Any

from paradox_desk.desk.merging.fact_details import detail_runs
from paradox_desk.desk.pieces import Piece, listed, sentences
from paradox_desk.store.records.entries import Build, Entry
from paradox_desk.store.records.fields import text_fields

OWNED = "owned"
_WIDTH = 8
_CONTENT = (".text", ".facts", ".tags", ".aliases")
_NOT_MERGED = ("id", "owner", "trashed")


def hashed(text: str, key: str = "") -> str:
    digest = blake2s(text.encode(errors="replace"), digest_size=6, key=key.encode()).digest()
    return urlsafe_b64encode(digest).decode()


def keyed(plain: str, key: str) -> str:
    """It is made from the plain hash, so whoever has the key can match the two."""
    return hashed(plain, key) if key else plain


def _hashed(text: str, key: str) -> str:
    return keyed(hashed(text), key)


class Fingerprint:
    """The hashes of what an entry once said.

    In `text`, the hashes of single values come first, and then those of each run of pieces.

    Without the `key`, nobody can even test a guess at what it holds.
    """

    def __init__(self, text: str, key: str = "") -> None:
        self.text, self.key = text, key
        self._hashes: dict[tuple[str, str], str] = {}

    @classmethod
    def of(
        cls, entry: Entry, build: Build | None = None, owned: Iterable[str] = (), key: str = ""
    ) -> "Fingerprint":
        values, runs = [], []
        found = [*_parts("", entry), *(_parts("build", build) if build else ())]
        for path, held in (*found, *detail_runs(entry.facts), (OWNED, sorted(owned))):
            if isinstance(held, str):
                values.append(_hashed(f"{path}\n{held}", key))
            elif held:
                pieces = (_hashed(f"{path}\n{each}", key) for each in held)
                runs.append(_hashed(path, key) + "".join(pieces))
        return cls(".".join(["".join(values), *runs]), key)

    @classmethod
    def of_text(cls, path: str, text: str) -> "Fingerprint":
        pieces = [hashed(f"{path}\n{each.key}") for each in sentences(text)]
        return cls.holding((), {hashed(path): pieces})

    @classmethod
    def holding(cls, values: Iterable[str], runs: Mapping[str, Sequence[str]]) -> "Fingerprint":
        """`runs` are by the hash of their path."""
        spelt = (path + "".join(run) for path, run in runs.items() if run)
        return cls(".".join(["".join(sorted(values)), *spelt]))

    @property
    def hashes(self) -> list[str]:
        return _cut(self.text.replace(".", ""))

    @property
    def digest(self) -> str:
        return hashed(self.text)

    def covers(self, other: "Fingerprint") -> bool:
        """Whether the other says the same, as far as it says anything: a row has no picture."""
        if other.text == self.text:
            return True
        return other.runs == self.runs and other.values <= self.values

    def had(self, path: str, value: object) -> bool:
        return self.hash(path, spelled(value)) in self.values

    def run(self, path: str) -> list[str]:
        """The `hash` of each piece that was there, in order."""
        return self.runs.get(_hashed(path, self.key), [])

    def hash(self, path: str, piece: str) -> str:
        if (path, piece) not in self._hashes:
            self._hashes[path, piece] = _hashed(f"{path}\n{piece}", self.key)
        return self._hashes[path, piece]

    @cached_property
    def content(self) -> frozenset[str]:
        """What tells one note from another of the same name."""
        return frozenset(each for path in _CONTENT for each in self.run(path))

    @cached_property
    def values(self) -> set[str]:
        return set(_cut(self.text.partition(".")[0]))

    @cached_property
    def runs(self) -> dict[str, list[str]]:
        return {run[:_WIDTH]: _cut(run[_WIDTH:]) for run in self.text.split(".")[1:]}


def worded_fields(entry: Entry, build: Build | None) -> Iterator[tuple[str, str, list[str]]]:
    """Each field that is cut into pieces: its path, the whole of it, and its pieces."""
    found = [*_parts("", entry), *(_parts("build", build) if build else ())]
    for (path, whole), (next_path, pieces) in pairwise(found):
        if path == next_path and isinstance(whole, str) and isinstance(pieces, list):
            yield path, whole, pieces


def merged_fields(value: Any) -> Iterator[tuple[str, bool]]:
    """The name of each field that an import can change, and whether it holds users' words."""
    worded = text_fields(value.__class__)
    for part in fields(value):
        if part.name not in _NOT_MERGED:
            yield part.name, part.name in worded and type(getattr(value, part.name)) is str


def is_named(items: Sequence[Any]) -> bool:
    """Whether its items are the same ones for as long as their name or their rule is."""
    return bool(items) and (hasattr(items[0], "key") or hasattr(items[0], "name"))


def by_name(items: Iterable[Any]) -> dict[str, Any]:
    seen: Counter[str] = Counter()
    named = {}
    for item in items:
        name = getattr(item, "key", "") or " ".join(
            word for each in sentences(getattr(item, "name", "")) for word in each.bare.split()
        )
        seen[name] += 1
        named[f"{name}\n{seen[name]}"] = item
    return named


def spelled(value: object) -> str:
    """A field that a later release adds, with a default, leaves this as it was."""
    if isinstance(value, str):
        return str(value).strip()
    if isinstance(value, tuple):
        return repr([spelled(each) for each in value])
    if is_dataclass(value):
        parts = ((part, getattr(value, part.name)) for part in fields(value) if part.compare)
        return repr({part.name: spelled(held) for part, held in parts if held != part.default})
    return str(value)


def _parts(path: str, value: Any) -> Iterator[tuple[str, str | list[str]]]:
    for name, is_text in merged_fields(value):
        place, held = f"{path}.{name}", getattr(value, name)
        if is_text:
            yield from _run(place, held.strip(), sentences(held))
        elif isinstance(held, tuple) and is_named(held):
            yield place, list(by_name(held))
            for called, item in by_name(held).items():
                yield f"{place}/{called}", spelled(item)
                yield from _parts(f"{place}/{called}", item)
        elif isinstance(held, tuple):
            yield from _run(place, held, listed(held))
        elif is_dataclass(held):
            yield from _parts(place, held)
        elif held is not None:
            yield place, spelled(held)


def _run(path: str, whole: object, pieces: list[Piece]) -> Iterator[tuple[str, str | list[str]]]:
    if pieces:
        yield path, spelled(whole)
        yield path, [each.key for each in pieces]


def _cut(hashes: str) -> list[str]:
    return [hashes[start : start + _WIDTH] for start in range(0, len(hashes), _WIDTH)]
