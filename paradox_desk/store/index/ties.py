"""What joins entries to each other: links, relationships and the casts of scenes."""

from enum import StrEnum
from typing import NamedTuple

from paradox_desk.store.index.links import Resolver, redaction_for
from paradox_desk.store.rows import Rows


class TieKind(StrEnum):
    LINK = "link"
    RELATIONSHIP = "relationship"
    CAST = "cast"


class Tie(NamedTuple):
    """From one entry's id to another's. Only a relationship has a label."""

    source: str
    target: str
    label: str
    kind: TieKind
    public: bool


def ties(rows: Rows, around: str | None, *, with_links: bool, for_players: bool) -> list[Tie]:
    # The body makes an entry's row long, so its standing is read from an index alone.
    ends = """CROSS JOIN entry a INDEXED BY entry_standing ON a.id = source_id
              CROSS JOIN entry b INDEXED BY entry_standing ON b.id = target_id
              WHERE a.live AND b.live AND a.id != b.id"""
    near = [] if around is None else [around, around]
    ends += " AND (source_id = ? OR target_id = ?)" if near else ""
    links = rows.all(
        f"""SELECT source_id, target_id, max(link.public AND b.public) FROM link {ends}
            AND {int(with_links)} GROUP BY source_id, target_id""",
        *near,
    )
    found = [Tie(source, target, "", TieKind.LINK, bool(seen)) for source, target, seen in links]
    resolve = Resolver(rows)
    for source, target, label, seen, folder in rows.all(
        f"""SELECT source_id, target_id, label, a.public AND b.public AND NOT relation.secret,
            a.folder FROM relation {ends} ORDER BY source_id, place""",
        *near,
    ):
        kind = TieKind.CAST if label is None else TieKind.RELATIONSHIP
        if for_players and label:
            label = redaction_for(rows, folder, resolve=resolve)(label)
        found.append(Tie(source, target, label or "", kind, bool(seen)))
    return [tie for tie in found if tie.public] if for_players else found
