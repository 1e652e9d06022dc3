"""What the keys, columns, folders and tags of one import are taken to mean."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from paradox_desk.exchange.note import Note, Property
from paradox_desk.exchange.notes.vocabulary import (
    SECRET_MARK,
    Meaning,
    Own,
    kind_listed_by,
    kind_named_by,
    usual_role,
    withholds,
)
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import plain_links, secret_spans
from paradox_desk.text.folding import word
from paradox_desk.text.secret_marks import is_only_a_mark, is_secret_path, names_a_secret

_ITEM = re.compile(
    r'\s*"((?:[^"]|"")*)"\s*(?=[,;\n]|\Z)'
    r"|((?:%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)|\[\[[^\[\]]*]]|[^,;\n])+)",
    re.DOTALL,
)
INLINE_TAG = re.compile(r"(?<!\S)#([\w/-]+)")
_FIELD = re.compile(r"(?:^|[\[(])[ \t>*-]*(\w[\w -]{0,30})\**:: *([^\n)]*?)\]?\)? *$", re.M)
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

    def role(self, held: Property, *, in_row: bool) -> Meaning:
        usual = Meaning.NAME if held.naming else usual_role(held.key, in_row=in_row)
        if held.hidden and usual not in (Meaning.NAME, Meaning.SECRET, Meaning.PUBLIC):
            usual = Meaning.SECRET_FACT
        return self.roles.get(held.key.casefold()) or usual

    def roles_in(self, note: Note) -> list[tuple[Meaning, Property]]:
        in_row = note.name is None
        keyed = (each for each in note.properties if each.key not in _OWN)
        return [(self.role(each, in_row=in_row), each) for each in keyed]

    def kind(self, sign: Sign) -> Kind | None:
        if sign in self.kinds:
            return self.kinds[sign]
        clue, name = sign
        usual = kind_listed_by(name.rpartition("/")[2])
        # A folder of "Steps" is more likely a list of things to do than a Step's mechanics.
        return None if clue is not Clue.VALUE and usual in (Kind.STEP, Kind.FX) else usual

    def kind_of(self, note: Note) -> Kind | None:
        return next(filter(None, map(self.kind, self.signs(note))), None)

    def is_filed_as_secret(self, note: Note, entry: Entry) -> bool:
        """By its folder, a tag, its kind, its name, or a key such as "visibility: gm".

        A key that says outright that it is not secret outweighs its tags, kind and name.
        """
        roles = [(role, each) for role, each in self.roles_in(note) if role is not Meaning.SKIP]
        fields = [(key, (value,)) for key, value in _FIELD.findall(entry.text)]
        if any(withholds(*said) for said in (*((p.key, p.values) for _, p in roles), *fields)):
            return True
        holders = (note.source, note.file.stem if note.name is None else "")
        if is_secret_path(entry.folder) or any(map(is_only_a_mark, holders)):
            return True
        if any(role is Meaning.SECRET and any(each.values) for role, each in roles):
            return False
        kinds = [name for clue, name in self.signs(note) if clue is Clue.VALUE]
        tags = [tag.text for tag in entry.tags if not tag.secret]
        tags += INLINE_TAG.findall(entry.text)
        tags += (tag for key, (v,) in fields if word(key) == "tags" for tag in v.split(","))
        return (
            entry.kind is Kind.SCENE
            or any(map(is_secret_path, tags))
            or any(map(is_only_a_mark, kinds))
            or names_a_secret(note.name or "")
            or (note.name is not None and names_a_secret(entry.name))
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
        naming = (kind_named_by(each.key) for role, each in roles if role is Meaning.NAME)
        yield from ((Clue.VALUE, kind.value) for kind in naming if kind)
        if note.name is None and kind_listed_by(note.file.stem):
            yield Clue.FOLDER, note.file.stem


def keys_in(notes: Sequence[Note]) -> list[tuple[Property, bool]]:
    """Each key or column, with a value if any note gives it one, and whether it is a column."""
    found: dict[str, tuple[Property, bool]] = {}
    for note in notes:
        for each in note.properties:
            seen = found.get(each.key.casefold())
            if each.key not in _OWN and not (seen and any(seen[0].values)):
                found[each.key.casefold()] = each, note.name is None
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
