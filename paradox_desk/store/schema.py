"""Which version of the format a file has, and bringing it up to date with Alembic."""

from pathlib import Path

from sqlalchemy import Connection

from paradox_desk.store.connection import transaction

MIGRATIONS = Path(__file__).resolve().parent / "migrations"


def known_revisions() -> list[str]:
    """Oldest first. They are read off the file names, because importing Alembic is slow."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def upgrade(connection: Connection) -> None:
    """Run every migration that is due, all or none."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with transaction(connection):
        command.upgrade(config, "head")
