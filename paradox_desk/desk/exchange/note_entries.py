"""Turns a note or a row into an entry, by a mapping."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from paradox_desk.desk.exchange.mapping import Mapping, items_in, tags_in
from paradox_desk.desk.exchange.notes import Note, Property, Remark
from paradox_desk.desk.exchange.pictures import base_name, embedded, picture_named
from paradox_desk.desk.exchange.vocabulary import (
    CONTESTED_MARK,
    SECRET_MARK,
    Meaning,
    Own,
    usual_kind,
    word,
    yes_or_no,
)
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.records.entries import Entry, Fact, Kind, Label, Picture
from paradox_desk.text import plain_links, without_secrets

_RELATIONSHIP = re.compile(r"(.*?)\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]", re.DOTALL)


@dataclass(frozen=True)
class Tie:
    """A relationship to an entry that is known only by name so far."""

    label: str
    target: str
    secret: bool


@dataclass
class Reading:
    """`entry.id` is empty unless the note came from an export."""

    note: Note
    entry: Entry
    has_kind: bool = False
    sheet: str = ""
    exported: bool = False
    picture: Picture | None = None
    is_picture: bool = False
    ties: list[Tie] = field(default_factory=list)


def readings(note: Note, mapping: Mapping, remarks: list[Remark]) -> Iterator[Reading]:
    """The note's entry, then one for each further picture, since an entry holds only one."""
    own = {each.key: each.values[0] for each in note.properties if each.values}
    kind = mapping.kind_of(note)
    entry = Entry(
        id=own.get(Own.ID, ""),
        kind=kind or Kind.NOTE,
        name=own.get(Own.NAME, note.name or ""),
        folder=own.get(Own.FOLDER, note.folder),
        text=note.text,
        owner=own.get(Own.OWNER) or None,
    )
    reading = Reading(note, entry, kind is not None, own.get(Own.SHEET, ""), bool(entry.id))
    roles = mapping.roles_in(note)
    for role, held in roles:
        if any(held.values) and role is not Meaning.SKIP:
            _take(reading, role, held, remarks)
    if note.name is None and not (reading.entry.name or entry.id):
        raise Refusal(_why_nameless(note, [role for role, _ in roles]))
    says_so = entry.id or any(role is Meaning.SECRET and any(held.values) for role, held in roles)
    if not says_so and (kind is Kind.SCENE or mapping.is_filed_as_secret(note)):
        reading.entry = replace(reading.entry, secret=True)
    # A picture inside a secret passage must not become the one that players see.
    in_the_open = [name for name in embedded(without_secrets(note.text)) if name in note.pictures]
    if reading.picture is None and in_the_open and not entry.id:
        reading.picture = note.pictures[in_the_open[0]]
    yield reading
    for name, picture in note.pictures.items():
        if picture != reading.picture and not entry.id:
            secret = reading.entry.secret or name not in in_the_open
            extra = Entry(id="", kind=Kind.NOTE, name=base_name(name), folder=note.folder)
            yield Reading(note, replace(extra, secret=secret), picture=picture, is_picture=True)


def _take(reading: Reading, role: Meaning, held: Property, remarks: list[Remark]) -> None:
    entry, value = reading.entry, ", ".join(filter(None, held.values))
    changed, fact = partial(replace, entry), Fact(f"{held.key}: {value}")
    match role:
        case Meaning.NAME if not entry.name or reading.note.name is not None:
            entry = changed(name=value)
        case Meaning.TEXT:
            entry = changed(text="\n\n".join(filter(None, (entry.text, value))))
        case Meaning.FOLDER:
            entry = changed(folder=value)
        case Meaning.TAGS:
            entry = changed(tags=_labels(entry.tags, items_in(held) if entry.id else tags_in(held)))
        case Meaning.ALIASES:
            aliases = [each if entry.id else plain_links(each) for each in items_in(held)]
            entry = changed(aliases=_labels(entry.aliases, aliases))
        case Meaning.KIND if usual_kind(value) is entry.kind and _names(value, entry.kind):
            pass
        case Meaning.SECRET if (answer := yes_or_no(value)) is not None:
            entry = changed(secret=entry.secret or answer)
        case Meaning.SECRET:
            why = f"“{held.key}” is not yes or no, so the entry is secret and keeps it as a fact."
            remarks.append(Remark(reading.note.where, why))
            entry = changed(secret=True, facts=(*entry.facts, replace(fact, secret=True)))
        case Meaning.PICTURE if not reading.picture and (
            picture := reading.note.pictures.get(picture_named(value) or "")
        ):
            reading.picture = picture
        case Meaning.FACTS:
            entry = changed(facts=(*entry.facts, *map(_fact, _lines(held))))
        case Meaning.RELATIONSHIPS:
            for line in map(_fact, _lines(held)):
                if found := _RELATIONSHIP.fullmatch(line.text):
                    reading.ties.append(Tie(found[1].rstrip(), found[2], line.secret))
                else:
                    kept = replace(line, text=f"{held.key}: {line.text}")
                    entry = replace(entry, facts=(*entry.facts, kept))
        case _:
            entry = changed(facts=(*entry.facts, replace(fact, secret=role is Meaning.SECRET_FACT)))
    reading.entry = entry


def _names(value: str, kind: Kind) -> bool:
    """Any other word for a kind, such as "villain", says more than the kind does."""
    return word(value).removesuffix("s") in (kind.value, word(kind.label))


def _labels(held: tuple[Label, ...], items: list[str]) -> tuple[Label, ...]:
    new = (Label(item.removeprefix(SECRET_MARK), item.startswith(SECRET_MARK)) for item in items)
    return tuple(dict.fromkeys((*held, *new)))


def _lines(held: Property) -> list[str]:
    """In a cell each line is an item, and an indented line goes on with the one before."""
    if held.listed:
        return [value for value in held.values if value]
    value = held.values[0]
    if "\n  " not in value and any(map(_runs_on, value.splitlines()[:-1])):
        return [value]
    return [line.replace("\n  ", "\n") for line in re.split(r"\n(?!  )", value) if line.strip()]


def _runs_on(line: str) -> bool:
    return not without_secrets(f"{line}\n.").endswith(".")


def _fact(line: str) -> Fact:
    text = line.removeprefix(SECRET_MARK)
    return Fact(text.removeprefix(CONTESTED_MARK), text != line, text.startswith(CONTESTED_MARK))


def _why_nameless(note: Note, roles: list[Meaning]) -> str:
    if Meaning.NAME in roles:
        return f"{note.where} has no name. Give it one, or delete the row."
    headings = ", ".join(f"“{each.key[:30]}”" for each in note.properties[:8])
    return f"{note.where} has no “name” column. Its headings are {headings}."
