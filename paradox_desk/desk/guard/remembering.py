"""Adds to an edit a record of the secrets that it takes out of an entry."""

from dataclasses import replace
from itertools import chain

from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.concealed import Concealed, OnceConcealed
from paradox_desk.store.records.entries import Build, Entry
from paradox_desk.store.secrecy.concealed import lost_secrets, remembering


def with_secrets_remembered(reader: Reader, edit: Edit) -> Edit:
    """The edit, together with a record of each secret that it rewords or deletes."""
    lost: dict[str, list[Concealed]] = {}
    for change in chain.from_iterable(reader.steps(edit.changes, "Checking")):
        is_worded = isinstance(change.before, Entry | Build) and change.after
        if is_worded and (secrets := lost_secrets(change.before, change.after)):
            lost.setdefault(change.record.id, []).extend(secrets)
    if not lost:
        return edit
    held = reader.many(OnceConcealed, lost)
    changes = (Change(held.get(id), remembering(id, held.get(id), lost[id])) for id in lost)
    return replace(edit, changes=(*edit.changes, *changes))
