"""Making a copy catch up: with the edits since a backup, and with work that was never stored."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from pathlib import Path

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store import schema
from paradox_desk.store.backups.picture_files import kept
from paradox_desk.store.edits import Change, Edit, PastLine
from paradox_desk.store.file.connection import Unusable, explained
from paradox_desk.store.file.write_token import renew_token
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import Record
from paradox_desk.store.records.pictures import Picture
from paradox_desk.store.rows import Rows
from paradox_desk.store.writer import write

Unsaved = tuple[str, Callable[[Reader], Edit]]
"""An edit's name, and how to make it from a campaign as that then is."""


@dataclass
class Since:
    """All that has been stored since a backup was begun. Only each record's last value is held."""

    backup: Path | None = None
    records: dict[tuple[type[Record], str], Record | None] = field(default_factory=dict)
    lines: list[PastLine] = field(default_factory=list)
    strikes: list[int] = field(default_factory=list)

    def add(self, edit: Edit, now: datetime) -> None:
        for change in edit.changes:
            if isinstance(change.after, Picture):
                self.records[change.key] = replace(change.after, read=partial(_best, change.after))
            elif not isinstance(change.record, Picture):  # Undo leaves a picture where it is.
                self.records[change.key] = change.after
        self.lines += edit.lines(now.replace(microsecond=0))
        self.strikes += edit.strikes

    def replay(self, copy: Path, now: datetime) -> None:
        with Rows(copy) as rows, rows.transaction():
            if schema.is_outdated(rows):
                schema.upgrade(rows)
            changes = (Change(rows.load(*key), after) for key, after in self.records.items())
            changed = tuple(each for each in changes if each.before != each.after)
            edit = Edit(
                "Recover Edits", changed, strikes=tuple(self.strikes), past=tuple(self.lines)
            )
            write(rows, edit, now, keep_history=True)
            renew_token(rows)


def _best(picture: Picture) -> bytes:
    """The file that it came from may have gone, and that must not cost the words as well."""
    with suppress(Refusal):
        return kept(picture.id) or picture.read()
    return b""


def add_unsaved(
    copy: Path, unsaved: Sequence[Unsaved], rulebook: Rulebook, now: datetime
) -> list[str]:
    """Returns the names of the edits that no longer fit."""
    left_out = []
    with Rows(copy) as rows:
        reader = Reader(rows, Audience.NARRATOR, lambda: rulebook)
        for name, edit in unsaved:
            try:
                with explained(copy), rows.transaction():
                    write(rows, edit(reader).trimmed, now, keep_history=True)
                    renew_token(rows)
            except Unusable:
                raise
            except Refusal:
                left_out.append(name)
    return left_out
