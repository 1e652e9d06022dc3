"""Comparing an entry with an earlier version of it, and bringing parts of that back."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from paradox_desk.desk.desk import Desk, existing, revision
from paradox_desk.desk.differences import field_label, in_full
from paradox_desk.desk.guard.carried import guarded_record
from paradox_desk.desk.links.renaming import Renaming
from paradox_desk.store.edits import Carried
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Build, Entry, SceneBuild

_OLD = Carried(is_old=True)
_ENTRY_PARTS = ("name", "aliases", "tags", "text", "facts", "date")


@dataclass(frozen=True)
class ChangedField:
    """A field that differs. `value` is what would be brought back, and `then` is how it reads."""

    path: tuple[str, ...]
    value: Any
    then: str
    now: str

    @property
    def label(self) -> str:
        return "Notes" if self.path == ("text",) else field_label(self.path[-1])


def differences(reader: Reader, earlier: Entry | Build) -> list[ChangedField]:
    """The parts that would change, each as the guard would let it come back."""
    current = reader.get(type(earlier), earlier.id)
    if current is None:
        return []
    parts, rulebook = [], reader.rulebook
    for path in _paths(current):
        then, now = _at(earlier, path), _at(current, path)
        if then != now:
            then = _at(guarded_record(reader, current, _with(current, path, then), _OLD), path)
        if then != now:
            parts.append(ChangedField(path, then, in_full(then, rulebook), in_full(now, rulebook)))
    return parts


def bring_back(desk: Desk, earlier: Entry | Build, parts: Sequence[ChangedField]) -> None:
    """It is an edit like any other: it can be undone, and what it replaces joins the history."""

    def revise(record: Any) -> Any:
        for part in parts:
            record = _with(record, part.path, part.value)
        return record

    reader = desk.current()
    name = f"Bring Back {existing(reader, Entry, earlier.id).title}"
    if isinstance(earlier, Entry):
        edit = Renaming(reader, earlier.id).revision(reader, name, revise)
    else:
        edit = revision(reader, name, type(earlier), earlier.id, revise)
    desk.apply(replace(edit, carried=_OLD))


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
