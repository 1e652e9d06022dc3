"""Which version of the format a file has, and bringing it up to date with Alembic."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from sqlmodel import column, select, table

from paradox_desk.base.progress import Progress, unwatched
from paradox_desk.base.refusal import Refusal
from paradox_desk.store.file.connection import Damaged, private_copy
from paradox_desk.store.index.reindexing import rebuild
from paradox_desk.store.rows import Rows

MIGRATIONS = Path(__file__).resolve().parent / "migrations"
_VERSION = table("alembic_version", column("version_num"))


def reporting(rows: Rows, progress: Progress) -> AbstractContextManager[None]:
    """Pass on how far the migrations have got, as they tell it through `rows.steps`."""
    return rows.pulsing(lambda: progress(*rows.progress or ("Converting", 0, 0)))


def known_revisions() -> list[str]:
    """Oldest first. They are read off the file names, because importing Alembic is slow."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def is_outdated(rows: Rows) -> bool:
    if rows.pragma(f"table_info({_VERSION.name})") is None:
        raise Damaged(rows.path, "its format version is missing")
    revision, known = rows.first(select(_VERSION.c.version_num)), known_revisions()
    if revision not in known:
        raise Refusal(
            f"“{rows.path.name}” was saved by a newer release of Paradox Desk. "
            "Update Paradox Desk to open it."
        )
    return bool(revision != known[-1])


def upgrade(rows: Rows) -> None:
    """Run every migration that is due, and rebuild the indexes. Call this inside a transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": rows.session.connection(), "rows": rows})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
    rebuild(rows)


@contextmanager
def up_to_date(rows: Rows, progress: Progress = unwatched) -> Iterator[Rows]:
    """For reading a file that must not be changed: itself, or else an upgraded private copy."""
    if not is_outdated(rows):
        yield rows
        return
    with Rows(rows.path, private_copy(rows.driver, lambda: progress("Copying", 0, 0))) as copy:
        with reporting(copy, progress), copy.transaction():
            upgrade(copy)
        yield copy
