"""The one write path: applies an edit, and keeps the indexes, the history and the log."""

from datetime import datetime

from paradox_desk.base.refusal import Refusal
from paradox_desk.store import log
from paradox_desk.store.edits import Applied, Change, Edit, Key
from paradox_desk.store.history import versions
from paradox_desk.store.index import reindexing
from paradox_desk.store.records.entries import Build, Entry, Map, Record, SceneBuild
from paradox_desk.store.records.fields import found_in, strings_in
from paradox_desk.store.records.pictures import Picture
from paradox_desk.store.rows import Rows


def write(rows: Rows, edit: Edit, now: datetime, *, keep_history: bool) -> Applied:
    """Call this inside a transaction."""
    now = now.replace(microsecond=0)
    changes = _net_changes(rows, edit)
    # Undo leaves a picture where it is, for Redo and History. Unneeded ones go another day.
    rows.pictures.add(each.after for each in edit.changes if isinstance(each.after, Picture))
    gone = {each.record.id for each in changes if isinstance(each.record, Entry) and not each.after}
    erased = versions.erase(rows, gone)
    linking = reindexing.forget(rows, gone)
    added = {each.record.id for each in changes if not each.before}
    numbers = versions.restore(rows, [each for each in edit.restored if each.id in added])
    for batch in rows.steps(changes, "Storing"):
        if keep_history:
            versions.keep(rows, (e for e in batch if e.record.id not in gone), edit.name, now)
        rows.store(batch, numbers)
    edited = {each.record.id for each in changes if _is_indexed(each)}
    renamed = {
        each.record.id for each in changes if _standing(each.before) != _standing(each.after)
    }
    linking |= reindexing.linking_to_parts(rows, changes)
    reindexed = reindexing.reindex(rows, edited | linking, renamed)
    reindexing.index_pins(rows, [each.record.id for each in changes if _is_repinned(each)])
    logged = log.append(rows, edit, now)
    return Applied(edit.as_logged(logged), logged, reindexed, erased)


def _net_changes(rows: Rows, edit: Edit) -> list[Change]:
    """One for each record. The edit is refused unless it starts from what is stored."""
    given = [each for each in edit.changes if not isinstance(each.record, Picture)]
    stored: dict[Key, Record | None] = {}
    latest: dict[Key, Record | None] = {}
    for batch in rows.steps(given, "Checking"):
        stored |= rows.load_each(change.key for change in batch)
        for change in batch:
            if latest.get(change.key, stored[change.key]) != change.before:
                why = "what it changes has changed meanwhile"
                raise Refusal(f"“{edit.name}” was not stored: {why}.")
            latest[change.key] = change.after
    changes = (Change(stored[key], after) for key, after in latest.items())
    return [each for each in changes if each.before != each.after]


def _is_indexed(change: Change) -> bool:
    if isinstance(change.record, Entry | SceneBuild):
        return True
    if isinstance(change.record, Map):
        before, after = (
            each and (each.picture, each.secret)
            for each in (change.before, change.after)
            if isinstance(each, Map | None)
        )
        return before != after
    if isinstance(change.record, Build):
        return _words_and_flags(change.before) != _words_and_flags(change.after)
    return reindexing.deeds_in(change.before) != reindexing.deeds_in(change.after)


def _is_repinned(change: Change) -> bool:
    return reindexing.pinned_on(change.before) != reindexing.pinned_on(change.after)


def _words_and_flags(sheet: Record | None) -> object:
    """Most edits to a sheet change only a number, and so neither what it says nor to whom."""
    return list(strings_in(sheet)), list(found_in(sheet, bool))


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
