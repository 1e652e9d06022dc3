"""Pictures gain their sizes and stand in the text, and backups gain the past write tokens.

Version 1 kept one picture for each entry, and found an embed's picture each time it was shown:
on the entry that was named for the file or, for a note's first embed, on the note itself.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

import sqlalchemy as sa
from alembic import op
from sqlmodel import col, insert, select, update

from paradox_desk.store.file.models import EntryRow, HistoryRow, PictureDetailRow, PictureRow
from paradox_desk.store.index.links import Claim, Claims, names_of
from paradox_desk.store.records.codec import to_json
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.pictures import size_if_readable
from paradox_desk.store.rows import Rows
from paradox_desk.text import Link, conceal, link_key, links_in, with_pictures, without_secrets


def upgrade(rows: Rows) -> None:
    _create_tables()
    for id in rows.all(select(PictureRow.id)):
        data = rows.pictures.read(id)
        width, height = size_if_readable(data)
        sizes = {"width": width, "height": height, "size": len(data)}
        details = {"id": id, "checksum": id, "missing": False, **sizes}
        rows.write(insert(PictureDetailRow), [details])
    stored = rows.all(select(EntryRow.body).order_by(col(EntryRow.number)))
    embeds = OldEmbeds([rows.decode(Entry, body) for body in stored])
    versions = select(HistoryRow.number, HistoryRow.body).where(HistoryRow.type == "Entry")
    for table, query in (
        (EntryRow, select(EntryRow.number, EntryRow.body)),
        (HistoryRow, versions),
    ):
        for number, body in rows.all(query.where(col(table.body).contains("!["))):
            entry = rows.decode(Entry, body)
            if (placed := embeds.placed(entry)) != entry:
                rows.write(update(table).filter_by(number=number), [{"body": to_json(placed)}])


class OldEmbeds:
    """Puts the pictures of a version 1 campaign into its entries' text.

    The entries come oldest first, as that settles which of two a name means.
    """

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._portraits = {entry.id: entry.picture for entry in entries}
        claims: dict[str, list[Claim]] = defaultdict(list)
        for number, entry in enumerate(entries if any(self._portraits.values()) else ()):
            public = not (entry.secret or entry.trashed or entry.owner)
            for key, (rank, secret) in names_of(entry).items():
                claims[key].append(
                    Claim(entry.trashed, rank, number, entry.id, entry.folder, secret, public)
                )
        self._claims = claims

    def placed(self, entry: Entry) -> Entry:
        """An embed that showed a picture becomes it, and secret if players were not shown it."""
        if "![" not in entry.text:
            return entry
        in_the_open = filter(_is_embed, links_in(without_secrets(entry.text)))
        own = next(map(_file_key, in_the_open), None)

        def shown(link: Link) -> tuple[str | None, bool]:
            if not _is_embed(link):
                return None, True
            for key in (link.key, _file_key(link))[not link.wiki :]:
                found = Claims(self._claims.get(key, ())).winner(entry.folder)
                if found and not found.in_trash:
                    return self._portraits[found.id], found.public and not found.secret
            return (entry.picture if _file_key(link) == own else None), True

        unseen = [link.span for link in links_in(entry.text) if _is_secret(*shown(link))]
        text = with_pictures(conceal(entry.text, *unseen), lambda link: shown(link)[0])
        return replace(entry, text=text)


def _is_secret(picture: str | None, public: bool) -> bool:
    return bool(picture) and not public


def _is_embed(link: Link) -> bool:
    return link.embed and link.is_picture and not link.in_code


def _file_key(link: Link) -> str:
    return link_key(PurePosixPath(link.target).name)


def _create_tables() -> None:
    def refers_to(column: str) -> sa.ForeignKey:
        return sa.ForeignKey(column, deferrable=True, initially="DEFERRED")

    op.create_table(
        "picture_detail",
        sa.Column("id", sa.String, refers_to("picture.id"), primary_key=True),
        sa.Column("width", sa.Integer, nullable=False),
        sa.Column("height", sa.Integer, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("checksum", sa.String, nullable=False),
        sa.Column("missing", sa.Boolean, nullable=False),
    )
    op.create_table(
        "picture_use",
        sa.Column("entry_id", sa.String, refers_to("entry.id"), primary_key=True),
        sa.Column("picture_id", sa.String, primary_key=True, index=True),
        sa.Column("public", sa.Boolean, nullable=False),
    )
    op.create_table("past_token", sa.Column("token", sa.Integer, primary_key=True))
