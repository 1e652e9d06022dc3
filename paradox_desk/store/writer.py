"""The one write path: applies an edit, and keeps the indexes, the history and the log."""

from collections import defaultdict
from datetime import datetime

from paradox_desk.rules.refusal import Refusal
from paradox_desk.store import log
from paradox_desk.store.edits import Applied, Change, Edit
from paradox_desk.store.history import versions
from paradox_desk.store.index import reindexing
from paradox_desk.store.records.entries import Build, Entry, Record
from paradox_desk.store.records.pictures import Picture
from paradox_desk.store.rows import Rows


def write(rows: Rows, edit: Edit, now: datetime, *, keep_history: bool) -> Applied:
    """Call this inside a transaction."""
    now = now.replace(microsecond=0)
    changes = _net_changes(rows, edit)
    # Undo leaves a picture where it is, for Redo and History. Unneeded ones go another day.
    rows.pictures.add(each.after for each in edit.changes if isinstance(each.after, Picture))
    if keep_history:
        versions.keep(rows, changes, edit.name, now)
    gone = [each.record.id for each in changes if isinstance(each.record, Entry) and not each.after]
    versions.erase(rows, gone)
    linking = reindexing.forget(rows, gone)
    rows.store(changes)
    edited = {each.record.id for each in changes if _is_indexed(each)}
    renamed = {
        each.record.id for each in changes if _standing(each.before) != _standing(each.after)
    }
    reindexed = reindexing.reindex(rows, edited | linking, renamed)
    logged = log.append(rows, edit, now)
    return Applied(edit.as_logged(logged), logged, reindexed)


def _net_changes(rows: Rows, edit: Edit) -> list[Change]:
    """One for each record. The edit is refused unless it starts from what is stored."""
    given = [each for each in edit.changes if not isinstance(each.record, Picture)]
    ids: dict[type[Record], set[str]] = defaultdict(set)
    for kind, id in (change.key for change in given):
        ids[kind].add(id)
    stored = {
        (kind, id): record for kind in ids for id, record in rows.load_many(kind, ids[kind]).items()
    }
    latest: dict[tuple[type[Record], str], Record | None] = {}
    for change in given:
        key = change.key
        if latest.get(key, stored.get(key)) != change.before:
            raise Refusal(f"“{edit.name}” was not stored: what it changes has changed meanwhile.")
        latest[key] = change.after
    changes = (Change(stored.get(key), after) for key, after in latest.items())
    return [each for each in changes if each.before != each.after]


def _is_indexed(change: Change) -> bool:
    if isinstance(change.record, Entry | Build):
        return True
    return reindexing.deeds_in(change.before) != reindexing.deeds_in(change.after)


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
