"""The one write path: applies an edit, and keeps the indexes, the history and the log."""

from datetime import datetime

from paradox_desk.rules.refusal import Refusal
from paradox_desk.store import log
from paradox_desk.store.edits import Applied, Change, Edit
from paradox_desk.store.index import reindexing
from paradox_desk.store.records.codec import to_json
from paradox_desk.store.records.entries import Build, Entry
from paradox_desk.store.rows import Rows


def write(rows: Rows, edit: Edit, now: datetime, *, keep_history: bool) -> Applied:
    """Call this inside a transaction."""
    now = now.replace(microsecond=0)
    edited: list[str] = []
    renamed: set[str] = set()
    removed: list[Entry] = []
    for change in edit.changes:
        record = change.record
        if rows.load(type(record), record.id) != change.before:
            raise Refusal(f"“{edit.name}” was not stored: what it changes has changed meanwhile.")
        if isinstance(record, Entry | Build):
            edited.append(record.id)
            if _standing(change.before) != _standing(change.after):
                renamed.add(record.id)
            if keep_history and change.before:
                _remember(rows, change, edit.name, now.isoformat())
        elif reindexing.deeds_in(change.before) != reindexing.deeds_in(change.after):
            edited.append(record.id)
        if change.after:
            rows.save(change.after)
        elif isinstance(record, Entry):
            removed.append(record)
        else:
            rows.remove(record)
    gone = [record.id for record in removed]
    edited += reindexing.forget(rows, gone)
    for record in removed:
        rows.remove(record)
    rows.run_for_each("DELETE FROM history WHERE record_id = ?", [(id,) for id in gone])
    reindexed = reindexing.reindex(rows, edited, renamed)
    logged = log.append(rows, edit, now)
    return Applied(edit.as_logged(logged), logged, reindexed)


def _standing(record: object) -> object:
    """What decides how links find an entry, and who may see it."""
    if isinstance(record, Entry):
        return (
            record.name,
            record.aliases,
            record.folder,
            record.owner,
            record.secret,
            record.trashed,
        )
    return record.secret if isinstance(record, Build) else None


def _remember(rows: Rows, change: Change, edit_name: str, at: str) -> None:
    rows.run(
        "INSERT INTO history (record_id, type, at, edit, body) VALUES (?, ?, ?, ?, ?)",
        change.record.id,
        type(change.record).__name__,
        at,
        edit_name,
        to_json(change.before),
    )
