"""Comparing an entry with an earlier version of it, and bringing parts of that back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import partial
from typing import Any, TypeVar

from paradox_desk.desk.desk import Desk, existing
from paradox_desk.desk.links.renaming import Renaming
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Build, Entry, Fact, Record, SceneBuild
from paradox_desk.store.records.fields import strings_in, with_strings
from paradox_desk.text import (
    Link,
    concealed,
    links_in,
    replace_links,
    secret_spans,
    unveiled,
)

T = TypeVar("T")
_ENTRY_PARTS = ("name", "aliases", "tags", "text", "facts", "date")
_LABELS = {"text": "Notes", "extra_qi": "Extra Qi"}


@dataclass(frozen=True)
class Part:
    """A field that differs. `value` is what would be brought back, and `then` is how it reads."""

    path: tuple[str, ...]
    value: Any
    then: str
    now: str

    @property
    def label(self) -> str:
        return _LABELS.get(self.path[-1]) or self.path[-1].replace("_", " ").capitalize()


def differences(reader: Reader, earlier: Entry | Build) -> list[Part]:
    """What is concealed now stays concealed, so going back never tells players a secret."""
    current = reader.get(type(earlier), earlier.id)
    if current is None:
        return []
    parts, names = [], {rule.key: rule.name for rule in reader.rulebook.rules()}
    for path in _paths(current):
        then, now = _at(earlier, path), _at(current, path)
        if path == ("date",):
            then = now if _is_a_secret_date(current, then) else then
        elif then != now:
            then = with_strings(_as_secret(then, now), partial(_veiled, reader, current))
        if then != now:
            parts.append(Part(path, then, _worded(then, names), _worded(now, names)))
    return parts


def bring_back(desk: Desk, earlier: Entry | Build, parts: Sequence[Part]) -> None:
    """It is an edit like any other: it can be undone, and what it replaces joins the history."""

    def revise(record: Any) -> Any:
        for part in parts:
            record = _with(record, part.path, part.value)
        return record

    reader = desk.current()
    name = f"Bring Back {existing(reader, Entry, earlier.id).title}"
    if isinstance(earlier, Entry):
        desk.apply(Renaming(reader, earlier.id).revision(reader, name, revise))
    else:
        desk.revise(name, type(earlier), earlier.id, revise)


def without_lost_links(reader: Reader, current: Record | None, old: T) -> T:
    """Old text cannot follow a rename, so a link that leads nowhere may be a secret's old name."""
    linked = {link.key for each in strings_in(current) for link in links_in(each)}

    def veiled_link(text: str, link: Link) -> str | None:
        if (
            link.key in linked
            or not reader.is_unresolved(link.target)
            or _is_in_secret(text, link.span)
        ):
            return None
        return concealed(text[slice(*link.span)])

    return with_strings(old, lambda text: replace_links(text, partial(veiled_link, text)))


def _is_a_secret_date(current: Entry | Build, date: str | None) -> bool:
    """An entry's own date cannot be secret, so one that has to be is kept on a secret fact."""
    facts = current.facts if isinstance(current, Entry) and not current.secret else ()
    return any(each.secret and date and each.date == date for each in facts)


def _paths(record: Entry | Build) -> list[tuple[str, ...]]:
    if isinstance(record, Entry):
        return [(name,) for name in _ENTRY_PARTS]
    if isinstance(record, SceneBuild):
        return [("agenda",)]
    sheets = [each.name for each in fields(record) if is_dataclass(getattr(record, each.name))]
    return [(sheet, each.name) for sheet in sheets for each in fields(getattr(record, sheet))]


def _at(value: Any, path: tuple[str, ...]) -> Any:
    return _at(getattr(value, path[0]), path[1:]) if path else value


def _with(value: Any, path: tuple[str, ...], new: Any) -> Any:
    if not path:
        return new
    return replace(value, **{path[0]: _with(getattr(value, path[0]), path[1:], new)})


def _as_secret(then: Any, now: Any) -> Any:
    """A tag, fact or Power is secret if it is now: by its words or, once reworded, its place."""
    if not (isinstance(then, tuple) and then and hasattr(then[0], "secret")):
        return then
    old, new = ([next(strings_in(each), "") for each in side] for side in (then, now))
    secrets = [place for place, each in enumerate(now) if each.secret]
    hidden = {old.index(new[place]) if new[place] in old else place for place in secrets}
    return tuple(
        replace(item, secret=True) if old.index(old[place]) in hidden else item
        for place, item in enumerate(then)
    )


def _veiled(reader: Reader, current: Entry | Build, text: str) -> str:
    texts = list(strings_in(current))
    passages = (unveiled(each[slice(*span)]) for each in texts for span in secret_spans(each))
    for words in filter(None, (line.strip() for each in passages for line in each.splitlines())):
        starts, ends = (
            r"\b" * (edge.isascii() and edge.isalnum()) for edge in (words[0], words[-1])
        )
        text = re.sub(starts + re.escape(words) + ends, partial(_veiled_words, text), text)
    return without_lost_links(reader, current, text)


def _veiled_words(text: str, words: re.Match[str]) -> str:
    return words[0] if _is_in_secret(text, words.span()) else concealed(words[0])


def _is_in_secret(text: str, span: tuple[int, int]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in secret_spans(text))


def _worded(value: Any, names: dict[str, str]) -> str:
    if value is None:
        return ""
    if isinstance(value, tuple):
        return "\n".join(_worded(item, names) for item in value)
    if not is_dataclass(value):
        return names.get(str(value), str(value))
    held = {each.name: getattr(value, each.name) for each in fields(value) if each.compare}
    if isinstance(value, Fact):
        held |= {"boxes": f"{value.ticked} of {value.boxes}" * bool(value.boxes), "ticked": None}
    words = (
        f"({name})" if part is True else _worded(part, names)
        for name, part in held.items()
        if part is not False and part is not None
    )
    return " · ".join(filter(None, words))
