"""The campaign file's tables. A change here needs a migration in migrations/versions."""

from typing import Any

from sqlalchemy import ForeignKey, Index, column, false, true
from sqlmodel import Field, SQLModel


def _refers_to(column: str) -> list[ForeignKey]:
    """Checked at commit, so an edit may list its changes in any order."""
    return [ForeignKey(column, deferrable=True, initially="DEFERRED")]


def _derived(default: Any) -> Any:
    """SQLite gives the default, so that an earlier migration can add rows without the column."""
    return Field(sa_column_kwargs={"server_default": default})


def _where_true(table: str, name: str) -> Index:
    """An index of the few rows that have it, which costs the others nothing."""
    return Index(f"{table}_{name}", name, sqlite_where=column(name) == true())


def _where_given(table: str, name: str) -> Index:
    return Index(f"{table}_{name}", name, sqlite_where=column(name).is_not(None))


class PictureRow(SQLModel, table=True):
    __tablename__ = "picture"

    id: str = Field(primary_key=True)
    data: bytes


class PictureDetailRow(SQLModel, table=True):
    """All that is known of a picture without touching its bytes, which can run to gigabytes.

    `checksum` is not the id for a players' copy. A backup's pictures are `missing`, and beside it.
    """

    __tablename__ = "picture_detail"

    id: str = Field(primary_key=True, sa_column_args=_refers_to("picture.id"))
    width: int
    height: int
    size: int
    checksum: str
    missing: bool


class PictureUseRow(SQLModel, table=True):
    """An entry's portrait, or a picture in its text. It is `public` where players can read."""

    __tablename__ = "picture_use"

    entry_id: str = Field(primary_key=True, sa_column_args=_refers_to("entry.id"))
    picture_id: str = Field(primary_key=True, index=True)
    public: bool


class EntryRow(SQLModel, table=True):
    """One entry, with the columns that it is listed by.

    `body` is the Entry. The other columns are derived from it, its build and its owner.

    `live` is false in the trash, and `public` is true if players may know of the entry. A new row
    is hidden from everyone until it has been indexed.
    """

    __tablename__ = "entry"
    __table_args__ = (
        Index("entry_listing", "live", "kind", "owner_id", "sort_name"),
        Index("entry_folder", "live", "owner_id", "folder", "kind", "sort_name"),
        Index("entry_public_folder", "public", "owner_id", "public_folder", "kind", "sort_name"),
        _where_true("entry", "has_date"),
        _where_true("entry", "has_clock"),
        _where_true("entry", "has_contested"),
        _where_true("entry", "has_secret"),
        _where_true("entry", "has_picture"),
        _where_true("entry", "has_map"),
    )

    number: int | None = Field(default=None, primary_key=True)
    id: str = Field(unique=True)
    kind: str
    owner_id: str | None = Field(sa_column_args=_refers_to("entry.id"), index=True)
    picture_id: str | None = Field(sa_column_args=_refers_to("picture.id"), index=True)
    name: str
    folder: str
    sort_name: str = ""
    secret: bool
    trashed: bool
    live: bool = False
    public: bool = False
    public_name: str = ""
    public_folder: str = ""
    build_type: str = ""
    build_public: bool = False
    has_date: bool = _derived(false())
    has_clock: bool = _derived(false())
    has_contested: bool = _derived(false())
    has_secret: bool = _derived(false())
    has_picture: bool = _derived(false())
    has_map: bool = _derived(false())
    has_hash_sign: bool = _derived(false())
    map_secret: bool = _derived(false())
    scene_place: int = _derived("0")
    body: str


class RecordRow(SQLModel, table=True):
    """Any other record, as JSON: a build, a state in play, an approval, the rulebook."""

    __tablename__ = "record"

    type: str = Field(primary_key=True)
    id: str = Field(primary_key=True)
    entry_id: str | None = Field(sa_column_args=_refers_to("entry.id"), index=True)
    body: str


class NameRow(SQLModel, table=True):
    """One way to write an entry in a link. The lowest `rank` wins: path, name, then alias."""

    __tablename__ = "name"

    key: str = Field(primary_key=True)
    entry_id: str = Field(primary_key=True, sa_column_args=_refers_to("entry.id"), index=True)
    rank: int
    secret: bool


class LinkRow(SQLModel, table=True):
    """Where a `[[link]]` leads. It is `public` if it stands in text that players can read.

    `name` is the last part of a key that is a path.
    """

    __tablename__ = "link"

    source_id: str = Field(primary_key=True, sa_column_args=_refers_to("entry.id"))
    key: str = Field(primary_key=True)
    name: str = Field(index=True)
    target_id: str | None = Field(sa_column_args=_refers_to("entry.id"), index=True)
    public: bool


class RelationRow(SQLModel, table=True):
    """A relationship or, with no label, a place in a scene's cast. Its target may be missing."""

    __tablename__ = "relation"

    source_id: str = Field(primary_key=True, sa_column_args=_refers_to("entry.id"))
    place: int = Field(primary_key=True)
    target_id: str = Field(index=True)
    label: str | None
    secret: bool


class PinRow(SQLModel, table=True):
    """An entry that is pinned on another's map. It may be missing."""

    __tablename__ = "pin"

    map_id: str = Field(primary_key=True, sa_column_args=_refers_to("entry.id"))
    target_id: str = Field(primary_key=True, index=True)


class TagRow(SQLModel, table=True):
    """A tag, once as the Narrator reads it and again as players do, if they may."""

    __tablename__ = "tag"

    entry_id: str = Field(primary_key=True, sa_column_args=_refers_to("entry.id"))
    for_players: bool = Field(primary_key=True)
    text: str = Field(primary_key=True)
    key: str = Field(index=True)


class WordsRow(SQLModel, table=True):
    """What the search tables were given for the entry of this number. See word_index.py."""

    __tablename__ = "words"

    number: int | None = Field(default=None, primary_key=True)
    packed: bytes


class UnindexedRow(SQLModel, table=True):
    """The entry, if any, whose text is in `words` but not in the search tables."""

    __tablename__ = "unindexed"

    number: int | None = Field(default=None, primary_key=True)


class HistoryRow(SQLModel, table=True):
    """A record as it was before an edit. `pictures` has the ids that it mentions, with spaces."""

    __tablename__ = "history"
    __table_args__ = (_where_given("history", "pictures"),)

    number: int | None = Field(default=None, primary_key=True)
    record_id: str = Field(index=True)
    type: str
    at: str
    edit: str
    body: str
    pictures: str | None = None


class LogRow(SQLModel, table=True):
    """`body` is the event. `fact_of` is the entry whose fact it may name."""

    __tablename__ = "log"
    __table_args__ = (_where_given("log", "fact_of"), _where_given("log", "pictures"))

    number: int | None = Field(default=None, primary_key=True)
    at: str
    type: str = Field(index=True)
    body: str
    key: str | None = Field(default=None, index=True)
    fact_of: str | None = None
    pictures: str | None = None


class StrikeRow(SQLModel, table=True):
    """Takes back a line of the log, which itself is never changed. The next strike restores it."""

    __tablename__ = "strike"

    number: int | None = Field(default=None, primary_key=True)
    line: int = Field(sa_column_args=_refers_to("log.number"), index=True)
    at: str
    edit: str


class PastTokenRow(SQLModel, table=True):
    """Each write token that the file has had, which tells whether it descends from a backup."""

    __tablename__ = "past_token"

    token: int = Field(primary_key=True)
