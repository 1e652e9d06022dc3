import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from paradox_desk.store import schema
from paradox_desk.store.backups.copies import backups_of
from paradox_desk.store.campaign import Campaign, create
from paradox_desk.store.file.database import Database
from paradox_desk.store.file.models import SQLModel
from paradox_desk.store.reader import Audience

NEXT_MIGRATION = """
from alembic import op
revision, down_revision = "9000", "{last}"
def upgrade():
    op.execute("CREATE TABLE novelty (id)")
    {then}
"""


@pytest.fixture
def next_release(tmp_path_factory, monkeypatch):
    def release(then="pass"):
        folder = shutil.copytree(schema.MIGRATIONS, tmp_path_factory.mktemp("next") / "100%")
        text = NEXT_MIGRATION.format(last=schema.known_revisions()[-1], then=then)
        (folder / "versions" / "9000_next.py").write_text(text)
        monkeypatch.setattr(schema, "MIGRATIONS", folder)

    return release


def is_upgraded(path):
    with closing(sqlite3.connect(path)) as database:
        return bool(database.execute("PRAGMA table_info(novelty)").fetchall())


def test_the_migrations_build_the_tables_that_sqlmodel_describes(empty_file):
    options = {"include_name": lambda name, *_: not (name or "").startswith("search_")}
    with Database(empty_file) as database:
        context = MigrationContext.configure(database.session.connection(), opts=options)
        assert compare_metadata(context, SQLModel.metadata) == []


def test_an_older_file_is_backed_up_and_then_upgraded(sample_file, next_release):
    next_release()
    with Campaign(sample_file, writing=True) as campaign:
        assert campaign.read(Audience.NARRATOR).search("Jagger")
    assert is_upgraded(sample_file)
    assert [is_upgraded(backup) for backup in backups_of(sample_file)] == [False]


def test_a_failed_migration_changes_nothing(sample_file, next_release):
    before = sample_file.read_bytes()
    next_release(then="1 / 0")
    with pytest.raises(ZeroDivisionError):
        Campaign(sample_file, writing=True)
    with pytest.raises(ZeroDivisionError):
        create(sample_file.with_name("New.pdesk"))
    assert sample_file.read_bytes() == before
    assert list(sample_file.parent.iterdir()) == [sample_file]


def test_reading_never_upgrades_a_file(sample_file, next_release):
    next_release()
    with Campaign(sample_file, writing=False) as campaign:
        assert campaign.read(Audience.NARRATOR).search("Jagger")
    assert not is_upgraded(sample_file)
