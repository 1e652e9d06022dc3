"""What joins entries to each other: links, relationships and the casts of scenes."""

from collections.abc import Collection
from enum import Flag, StrEnum, auto
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy.orm import aliased
from sqlmodel import and_, col, not_, or_, select

from paradox_desk.store.file.database import AMONG, Query
from paradox_desk.store.file.models import EntryRow, LinkRow, RelationRow
from paradox_desk.store.index.links import Resolver, redaction_for
from paradox_desk.store.rows import Rows


class TieKind(StrEnum):
    LINK = "link"
    RELATIONSHIP = "relationship"
    CAST = "cast"


class Tie(NamedTuple):
    """A link, a relationship or a place in a cast, which joins two entries.

    From one entry's id to another's. Only a relationship has a label.
    """

    source: str
    target: str
    label: str
    kind: TieKind
    public: bool


class TieEnd(Flag):
    SOURCE = auto()
    TARGET = auto()


def ties(
    rows: Rows, ids: Collection[str], end: TieEnd, *, with_links: bool, for_players: bool
) -> list[Tie]:
    """Those that have one of these entries at that end."""
    links, relations = _queries(end)
    linked: dict[tuple[str, str], bool] = {}
    for source, target, seen in rows.among(links, ids) if with_links else ():
        linked[source, target] = seen or linked.get((source, target), False)
    found = [Tie(*ends, "", TieKind.LINK, seen) for ends, seen in sorted(linked.items())]
    resolve = Resolver(rows)
    for source, target, label, seen, folder in rows.among(relations, ids):
        kind = TieKind.CAST if label is None else TieKind.RELATIONSHIP
        if for_players and label:
            label = redaction_for(rows, folder, resolve=resolve)(label)
        found.append(Tie(source, target, label or "", kind, seen))
    return [tie for tie in found if tie.public] if for_players else found


@cache
def _queries(end: TieEnd) -> tuple[Query, Query]:
    source, target = aliased(EntryRow), aliased(EntryRow)

    def between_live_entries(tie: type[LinkRow | RelationRow], *columns: Any) -> Query:
        query = (
            select(tie.source_id, tie.target_id)
            .add_columns(*columns)
            .join(source, col(source.id) == tie.source_id)
            .join(target, col(target.id) == tie.target_id)
            # In this form no index on `live` can tempt SQLite to start from the entries.
            .where(col(source.live).is_not(False), col(target.live).is_not(False))
            .where(col(tie.source_id) != tie.target_id)
        )
        ends = {TieEnd.SOURCE: tie.source_id, TieEnd.TARGET: tie.target_id}
        return query.where(or_(*(col(ends[each]).in_(AMONG) for each in end)))

    is_seen = and_(source.public, target.public, not_(RelationRow.secret))
    relations = between_live_entries(RelationRow, RelationRow.label, is_seen, source.folder)
    return (
        between_live_entries(LinkRow, and_(LinkRow.public, target.public)),
        relations.order_by(RelationRow.source_id, col(RelationRow.place)),
    )
