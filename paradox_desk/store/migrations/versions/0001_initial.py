"""The first campaign format."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _refers_to(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, deferrable=True, initially="DEFERRED")


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.String, nullable=False) for name in names]


def _flags(*names: str) -> list[sa.Column[bool]]:
    return [sa.Column(name, sa.Boolean, nullable=False) for name in names]


def _number() -> sa.Column[int]:
    return sa.Column("number", sa.Integer, primary_key=True)


def upgrade() -> None:
    op.execute("PRAGMA application_id = 0x5044534B")
    op.create_table(
        "picture",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "entry",
        _number(),
        sa.Column("id", sa.String, nullable=False, unique=True),
        *_texts("kind"),
        sa.Column("owner_id", sa.String, _refers_to("entry.id"), index=True),
        sa.Column("picture_id", sa.String, _refers_to("picture.id"), index=True),
        *_texts("name", "folder", "sort_name"),
        *_flags("secret", "trashed", "live", "public"),
        *_texts("public_name", "public_folder", "build_type"),
        *_flags("build_public"),
        *_texts("body"),
    )
    op.create_index("entry_listing", "entry", ["live", "kind", "owner_id", "sort_name"])
    op.create_index("entry_folder", "entry", ["live", "owner_id", "folder", "kind", "sort_name"])
    op.create_index(
        "entry_public_folder", "entry", ["public", "owner_id", "public_folder", "kind", "sort_name"]
    )
    op.create_index("entry_standing", "entry", ["id", "live", "public"])
    op.create_table(
        "record",
        sa.Column("type", sa.String, primary_key=True),
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("entry_id", sa.String, _refers_to("entry.id"), index=True),
        *_texts("body"),
    )
    op.create_table(
        "name",
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("entry_id", sa.String, _refers_to("entry.id"), primary_key=True, index=True),
        sa.Column("rank", sa.Integer, nullable=False),
        *_flags("secret"),
    )
    op.create_table(
        "link",
        sa.Column("source_id", sa.String, _refers_to("entry.id"), primary_key=True),
        sa.Column("key", sa.String, primary_key=True, index=True),
        sa.Column("target_id", sa.String, _refers_to("entry.id"), index=True),
        *_flags("public"),
    )
    op.create_table(
        "relation",
        sa.Column("source_id", sa.String, _refers_to("entry.id"), primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True),
        sa.Column("target_id", sa.String, nullable=False, index=True),
        sa.Column("label", sa.String),
        *_flags("secret"),
    )
    op.create_table(
        "tag",
        sa.Column("entry_id", sa.String, _refers_to("entry.id"), primary_key=True),
        sa.Column("for_players", sa.Boolean, primary_key=True),
        sa.Column("text", sa.String, primary_key=True),
        sa.Column("key", sa.String, nullable=False, index=True),
    )
    op.create_table(
        "history",
        _number(),
        sa.Column("record_id", sa.String, nullable=False, index=True),
        *_texts("type", "at", "edit", "body"),
    )
    op.create_table("log", _number(), *_texts("at", "type", "body"))
    op.create_index("ix_log_type", "log", ["type"])
    op.execute("CREATE VIRTUAL TABLE search_log USING fts5(words, content='')")
    op.create_table(
        "strike",
        _number(),
        sa.Column("line", sa.Integer, _refers_to("log.number"), nullable=False, index=True),
        *_texts("at", "edit"),
    )
    op.create_table("words", _number(), sa.Column("packed", sa.LargeBinary, nullable=False))
    for audience in ("narrator", "players"):
        names = f"search_{audience}_names"
        words = f"search_{audience}"
        op.execute(f"CREATE VIRTUAL TABLE {words} USING fts5(words, content='')")
        # FTS5 merges a fixed number of pages inside an edit, so small pages keep that edit quick.
        op.execute(f"INSERT INTO {words} ({words}, rank) VALUES ('pgsz', 1000)")
        op.execute(f"CREATE VIRTUAL TABLE {names} USING fts5(words, content='')")
        op.execute(f"CREATE VIRTUAL TABLE {names}_terms USING fts5vocab({names}, row)")
