"""The parts of an entry that can be kept secret one at a time, and which of them look it."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace

from paradox_desk.store.records.entries import Build, Entry, Fact, Label
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import plain_words, readable, without_secrets
from paradox_desk.text.folding import word
from paradox_desk.text.secret_marks import hints_at_a_secret
from paradox_desk.text.stretches import Stretch, is_title, stretches_in, with_concealed

Key = tuple[str, str]
"""What sort of part it is, and its label. The same heading has the same key in every entry."""
_KEYED = re.compile(r"([^:\n]{1,40}): (.*)", re.DOTALL)
_SAMPLE = 110


@dataclass(frozen=True)
class ConcealablePart:
    """A part of an entry that can be kept secret by itself.

    `source` is how it begins, as it is typed.
    """

    sort: str
    label: str
    source: str = ""
    doubtful: bool = False

    @property
    def sample(self) -> str:
        return _short(plain_words(self.source))

    @property
    def key(self) -> Key:
        return self.sort, word(self.label)


SHEET = ConcealablePart("Sheet", "Character sheet", "With its Steps or FX.", doubtful=True)


def parts_of(entry: Entry, build: Build | None) -> list[ConcealablePart]:
    """Those that players would get, the doubtful first. Parts of one key count as one."""
    found: dict[Key, ConcealablePart] = {}
    for part in _parts(entry, build):
        if part.label and (part.key not in found or part.doubtful > found[part.key].doubtful):
            found[part.key] = part
    return sorted(found.values(), key=lambda part: not part.doubtful)


def keeping_secret(entry: Entry, keys: Container[Key]) -> Entry:
    def labels(sort: str, held: tuple[Label, ...]) -> tuple[Label, ...]:
        return tuple(replace(e, secret=e.secret or _label(sort, e).key in keys) for e in held)

    kept = (each for each in stretches_in(entry.text) if _stretch(entry, each).key in keys)
    return replace(
        entry,
        text=with_concealed(entry.text, kept),
        facts=tuple(replace(f, secret=f.secret or _fact(f).key in keys) for f in entry.facts),
        tags=labels("Tag", entry.tags),
        aliases=labels("Alias", entry.aliases),
        relationships=tuple(
            replace(each, secret=each.secret or _tie(each.label).key in keys)
            for each in entry.relationships
        ),
    )


def _parts(entry: Entry, build: Build | None) -> Iterator[ConcealablePart]:
    if build and not build.secret and entry.kind is Kind.CHARACTER:
        yield SHEET
    yield from (_label("Alias", each) for each in entry.aliases if not each.secret)
    yield from (_label("Tag", each) for each in entry.tags if not each.secret)
    yield from (_fact(each) for each in entry.facts if not each.secret)
    yield from (_tie(each.label) for each in entry.relationships if not each.secret)
    doubted_to = 0
    for each in stretches_in(entry.text):
        if not is_title(each, entry.name):
            part = _stretch(entry, each)
            # What lies within a doubtful part goes with it, and is no further doubt.
            yield replace(part, doubtful=part.doubtful and each.spans[-1][1] > doubted_to)
            if part.doubtful and len(each.spans) == 1:
                doubted_to = max(doubted_to, each.spans[0][1])


def _label(sort: str, label: Label) -> ConcealablePart:
    text = _short(label.text)
    return ConcealablePart(sort, text, doubtful=hints_at_a_secret(text))


def _fact(fact: Fact) -> ConcealablePart:
    keyed = _KEYED.match(text := without_secrets(fact.text))
    label, sample = (keyed[1], keyed[2]) if keyed else (text, "")
    return ConcealablePart("Fact", _short(label), sample[:400], hints_at_a_secret(label[:200]))


def _tie(label: str) -> ConcealablePart:
    return ConcealablePart(
        "Relationship", _short(label) or "Unnamed", doubtful=hints_at_a_secret(label)
    )


def _stretch(entry: Entry, stretch: Stretch) -> ConcealablePart:
    """ "Playing Odo" in Odo's entry and "Playing Tova" in Tova's are the same heading."""
    words = " ".join(entry.text[start : min(end, start + 400)] for start, end in stretch.spans[:5])
    sample = words.partition(stretch.label)[2].lstrip("*_:] \n") or words
    label, name = stretch.label[:_SAMPLE], entry.name.split()
    for count in range(min(len(name), 5), 0, -1):
        if label.endswith(ending := " ".join(["", *name[:count]])):
            label = f"{label.removesuffix(ending)} …"
            break
    return ConcealablePart(
        stretch.shape.value, label, sample, hints_at_a_secret(stretch.label[:_SAMPLE])
    )


def _short(text: str) -> str:
    words = " ".join(readable(without_secrets(text)).split())
    return words if len(words) <= _SAMPLE else f"{words[:_SAMPLE].rstrip()}…"
