"""What the keys, columns, folders and tags of one import are taken to mean."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from paradox_desk.desk.exchange.notes import Note, Property
from paradox_desk.desk.exchange.vocabulary import (
    SECRET_MARK,
    Meaning,
    Own,
    is_for_the_narrator,
    usual_kind,
    usual_role,
    usually_secret,
    word,
)
from paradox_desk.store.records.entries import Kind
from paradox_desk.text import plain_links, secret_spans

_ITEM = re.compile(
    r'\s*"((?:[^"]|"")*)"\s*(?=[,;\n]|\Z)'
    r"|((?:%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)|\[\[[^\[\]]*]]|[^,;\n])+)",
    re.DOTALL,
)
_INLINE_TAG = re.compile(r"(?<!\S)#([\w/-]+)")
_OWN = frozenset(Own)


class Clue(StrEnum):
    """What can tell an entry's kind, strongest first."""

    VALUE = "Kind"
    TAG = "Tag"
    FOLDER = "Folder"


Sign = tuple[Clue, str]


@dataclass
class Mapping:
    """The person's choices. Whatever they leave alone means what it usually does."""

    roles: dict[str, Meaning] = field(default_factory=dict)
    kinds: dict[Sign, Kind | None] = field(default_factory=dict)

    def role(self, key: str, *, in_row: bool) -> Meaning:
        return self.roles.get(key.casefold()) or usual_role(key, in_row=in_row)

    def roles_in(self, note: Note) -> list[tuple[Meaning, Property]]:
        in_row = note.name is None
        keyed = (each for each in note.properties if each.key not in _OWN)
        return [(self.role(each.key, in_row=in_row), each) for each in keyed]

    def kind(self, sign: Sign) -> Kind | None:
        if sign in self.kinds:
            return self.kinds[sign]
        clue, name = sign
        usual = usual_kind(name.rpartition("/")[2])
        # A folder of "Steps" is more likely a list of things to do than a Step's mechanics.
        return None if clue is not Clue.VALUE and usual in (Kind.STEP, Kind.FX) else usual

    def kind_of(self, note: Note) -> Kind | None:
        return next(filter(None, map(self.kind, self.signs(note))), None)

    def is_filed_as_secret(self, note: Note) -> bool:
        names = (name for clue, name in self.signs(note) if clue is not Clue.VALUE)
        inline = (part for tag in _INLINE_TAG.findall(note.text) for part in tag.split("/"))
        return any(usually_secret(name.rpartition("/")[2]) for name in (*names, *inline)) or any(
            is_for_the_narrator(each.key, each.values) for each in note.properties
        )

    def signs(self, note: Note) -> Iterator[Sign]:
        """Strongest first: a kind as given, then each tag and folder from its last part up."""
        roles = self.roles_in(note)
        kinds = [each for role, each in roles if role is Meaning.KIND]
        for each in sorted(kinds, key=lambda each: word(each.key) != "kind"):
            named = (plain_links(value).strip("# ").casefold() for value in each.values)
            yield from ((Clue.VALUE, name) for value in named for name in _upwards(value))
        for tag in (tag for role, each in roles if role is Meaning.TAGS for tag in tags_in(each)):
            if not tag.startswith(SECRET_MARK):  # Players see the kind.
                yield from ((Clue.TAG, name) for name in _upwards(tag.casefold()))
        folders = [each.values[0] for role, each in roles if role is Meaning.FOLDER and each.values]
        yield from ((Clue.FOLDER, name) for name in _upwards((*folders, note.folder)[0]))


def keys_in(notes: Sequence[Note]) -> list[tuple[str, bool, str]]:
    """Each key or column as it is first spelled, whether it is a column, and a value it holds."""
    found: dict[str, tuple[str, bool, str]] = {}
    for note in notes:
        for each in note.properties:
            seen = found.get(each.key.casefold())
            if each.key not in _OWN and not (seen and seen[2]):
                found[each.key.casefold()] = each.key, note.name is None, ", ".join(each.values)
    return list(found.values())


def signs_in(notes: Sequence[Note], mapping: Mapping) -> list[tuple[Sign, int]]:
    """Each sign with how many notes have it: folders in order, and the rest commonest first."""
    counts = Counter(sign for note in notes for sign in set(mapping.signs(note)))

    def order(pair: tuple[Sign, int]) -> tuple[int, str]:
        (clue, name), count = pair
        return 0 if clue is Clue.FOLDER else -count, name.casefold()

    return sorted(counts.items(), key=order)


def items_in(held: Property) -> list[str]:
    """A list, or words between commas. Quotes keep an item whole, and so does a secret passage."""
    if held.listed:
        return [value for value in held.values if value]
    value = held.values[0]
    if value.startswith("[") and not value.startswith("[["):
        value = value[1:].removesuffix("]")
    found = (quoted.replace('""', '"') or bare.strip() for quoted, bare in _ITEM.findall(value))
    return [item for item in found if item]


def tags_in(held: Property) -> list[str]:
    split = (
        re.split(r"(?<!\s)\s+(?=#)", item) if item[0] == "#" and not secret_spans(item) else [item]
        for item in items_in(held)
    )
    return [tag.removeprefix("#") for tags in split for tag in tags if tag != "#"]


def _upwards(path: str) -> Iterator[str]:
    parts = [part for part in path.split("/") if part]
    return ("/".join(parts[:end]) for end in range(len(parts), 0, -1))
