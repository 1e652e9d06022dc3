"""Which version of the format a file has, and bringing it up to date with Alembic."""

from pathlib import Path

from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.file.connection import Damaged
from paradox_desk.store.rows import Rows

MIGRATIONS = Path(__file__).resolve().parents[1] / "migrations"


def known_revisions() -> list[str]:
    """Oldest first. They are read off the file names, because importing Alembic is slow."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def is_outdated(rows: Rows, path: Path) -> bool:
    if not rows.value("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'"):
        raise Damaged(path, "its format version is missing")
    revision = rows.value("SELECT version_num FROM alembic_version")
    known = known_revisions()
    if revision not in known:
        raise Refusal(
            f"“{path.name}” was saved by a newer release of Paradox Desk. "
            "Update Paradox Desk to open it."
        )
    return bool(revision != known[-1])


def upgrade(path: Path) -> None:
    """Run every migration that is due, all or none."""
    from alembic import command
    from alembic.config import Config
    from sqlalchemy.exc import DBAPIError

    from paradox_desk.store.file.orm import connect

    with connect(path) as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        try:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            command.upgrade(config, "head")
            connection.exec_driver_sql("COMMIT")
        except DBAPIError as error:
            raise (error.orig or error) from error
