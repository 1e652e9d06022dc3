"""A close look at a campaign file: whether all of it can be read, and what it holds."""

from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from paradox_desk.store import backups
from paradox_desk.store.connection import Damaged, explained, open_sqlite
from paradox_desk.store.inventory import event_classes, record_classes
from paradox_desk.store.log import LogReader
from paradox_desk.store.records import Entry, Kind, Picture, title_of
from paradox_desk.store.rows import Rows

_NAMED = 6


@dataclass(frozen=True)
class Contents:
    """`lately_edited` names entries, with when each was last changed."""

    kinds: dict[Kind, int]
    trashed: int
    log_lines: int
    lately_edited: list[tuple[str, datetime]]
    size: int


def contents(path: Path) -> Contents:
    with explained(path), closing(open_sqlite(path)) as connection:
        rows = Rows(connection, path)
        kinds = dict(rows.all("SELECT kind, count(*) FROM entry WHERE live = 1 GROUP BY kind"))
        lately = rows.all(
            """SELECT name, at, max(recent.number) FROM
               (SELECT number, record_id, at FROM history ORDER BY number DESC LIMIT 200) AS recent
               JOIN entry ON entry.id = record_id GROUP BY record_id ORDER BY 3 DESC LIMIT ?""",
            _NAMED,
        )
        return Contents(
            {kind: kinds[kind] for kind in Kind if kind in kinds},
            rows.value("SELECT count(*) FROM entry WHERE live = 0"),
            rows.value("SELECT count(*) FROM log"),
            [(title_of(name), datetime.fromisoformat(at)) for name, at, _ in lately],
            path.stat().st_size,
        )


def check_in_full(path: Path) -> None:
    """Slower than the check on opening: it also tests the indexes, and reads every value."""
    backups.check(path)
    kinds = {kind.__name__: kind for kind in record_classes()}
    with explained(path), closing(open_sqlite(path)) as connection:
        rows = Rows(connection, path)
        if rows.value("PRAGMA integrity_check(1)") != "ok":
            raise Damaged(path, "an index does not match its table")
        if rows.all("PRAGMA foreign_key_check"):
            raise Damaged(path, "part of it refers to something that is missing")
        for id in rows.column("SELECT id FROM entry"):
            rows.load(Entry, id)
        for table, key in (("record", "rowid"), ("history", "number")):
            for number, name in rows.all(f"SELECT {key}, type FROM {table}"):
                if name not in kinds:
                    raise Damaged(path, "it holds a record of no known kind")
                body = rows.value(f"SELECT body FROM {table} WHERE {key} = ?", number)
                rows.decode(kinds[name], body)
        for id in rows.column("SELECT id FROM picture"):
            picture = rows.load(Picture, id)
            if picture and Picture.of(picture.data).id != id:
                raise Damaged(path, "a picture is not as it was stored")
        log = LogReader(rows, for_players=False)
        if set(rows.column("SELECT DISTINCT type FROM log")) - {
            e.__name__ for e in event_classes()
        }:
            raise Damaged(path, "its log holds a line of no known kind")
        try:
            for after in range(0, log.last_number(), 1000):
                log(1000, after=after, before=after + 1001)
        except ValueError as error:
            raise Damaged(path, "a time in its log cannot be read") from error


def linking_nowhere(path: Path) -> list[str]:
    """The entries with a link that leads to nothing, or into the trash."""
    with explained(path), closing(open_sqlite(path)) as connection:
        return Rows(connection, path).column(
            """SELECT DISTINCT source_id FROM link LEFT JOIN entry ON entry.id = target_id
               WHERE NOT coalesce(live, 0)"""
        )
