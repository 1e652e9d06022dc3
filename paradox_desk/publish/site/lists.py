"""The pages that list entries: the party, and the whole world by kind and folder."""

from collections import defaultdict
from collections.abc import Sequence

from paradox_desk.desk.party import party
from paradox_desk.publish.cards.content import player_of
from paradox_desk.publish.content.card_styles import style_of
from paradox_desk.publish.site.contents import SiteContents
from paradox_desk.publish.site.markup import Html, html, icon, joined, tag, unless_empty
from paradox_desk.publish.site.prose import plain_field
from paradox_desk.publish.site.rows import face, name, rows, style, tint
from paradox_desk.store.index.search import sort_key
from paradox_desk.store.records.kinds import Kind

_MOST_UNFILED, _MOST_UNFOLDED = 20, 60
"""With more entries of a kind than these, they are in their folders, and those begin closed."""


def party_ids(site: SiteContents) -> list[str]:
    """The party, or until there is one, the characters whose sheets name a player."""
    sheets = (id for id, each in site.listed.items() if each.build_type)
    ids = party(site.reader) or [id for id in sheets if player_of(site.reader.build(id))]
    return [id for id in ids if id in site.listed]


def party_page(site: SiteContents, ids: Sequence[str]) -> Html:
    head = tag("header.head", tag("h1.name", "The party"))
    body = tag("div.body", portraits(site, ids))
    return tag("section.page", head, body, id="party", data_tab="party")


def portraits(site: SiteContents, ids: Sequence[str]) -> Html:
    def tile(id: str) -> Html:
        player, look = player_of(site.reader.build(id)), style(site, id)
        line = tag("small", f"Played by {player}" if player else look.name)
        about = tag("span.about", name(site, id), line)
        return tag("a.tile", face(site, id), about, href=site.address(id), style=tint(look))

    return unless_empty("div.tiles.portraits", map(tile, ids))


def by_kind(site: SiteContents) -> dict[Kind, list[str]]:
    found: dict[Kind, list[str]] = defaultdict(list)
    for id in filter(site.has_page, site.listed):
        found[site.listed[id].kind].append(id)
    return found


def kind_tiles(site: SiteContents) -> Html:
    def tile(kind: Kind, count: int) -> Html:
        words = tag("b", kind.about.plural), tag("small", f"{count:,}")
        look = style_of(kind)
        return tag("a", icon(look.icon), words, href=f"#all-{kind}", style=tint(look))

    return tag("nav.kinds", (tile(kind, len(ids)) for kind, ids in by_kind(site).items()))


def world_page(site: SiteContents) -> Html:
    kinds = (
        tag("section.part", tag("h2", kind.about.plural), _folders(site, ids), id=f"all-{kind}")
        for kind, ids in by_kind(site).items()
    )
    head = tag("header.head", tag("h1.name", "The world"))
    body = tag("div.body", kind_tiles(site), kinds)
    return tag("section.page.broad", head, body, id="world", data_tab="world")


def _folders(site: SiteContents, ids: Sequence[str]) -> Html:
    if len(ids) <= _MOST_UNFILED:
        return rows(site, ids)
    folders: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for id in ids:
        folders[tuple(filter(None, site.listed[id].folder.split("/")))].append(id)
    return _within(site, folders, is_open=len(ids) <= _MOST_UNFOLDED)


def _within(
    site: SiteContents, folders: dict[tuple[str, ...], list[str]], *, is_open: bool
) -> Html:
    """By their paths from here. A folder that would hold all of them is not worth a tap."""
    below: dict[str, dict[tuple[str, ...], list[str]]] = defaultdict(dict)
    for path in filter(None, folders):
        below[path[0]][path[1:]] = folders[path]
    if len(below) == 1 and () not in folders:
        return _within(site, *below.values(), is_open=is_open)

    def folder(title: str) -> Html:
        count = tag("small", f"{sum(map(len, below[title].values())):,}")
        summary = tag("summary", tag("span", plain_field(title)), count)
        inside = _within(site, below[title], is_open=is_open)
        return tag("details.folder", summary, inside, open=is_open)

    return html(_in_runs(site, folders.get((), ())), map(folder, sorted(below, key=sort_key)))


def _in_runs(site: SiteContents, ids: Sequence[str]) -> Html:
    """A very long list is in closed parts, named as the volumes of an encyclopedia are."""
    if len(ids) <= 2 * _MOST_UNFOLDED:
        return rows(site, ids)

    def run(some: Sequence[str]) -> Html:
        ends = (plain_field(site.listed[id].name) for id in dict.fromkeys((some[0], some[-1])))
        return tag("details.folder", tag("summary", joined(ends, " – ")), rows(site, some))

    return html(run(ids[at : at + _MOST_UNFOLDED]) for at in range(0, len(ids), _MOST_UNFOLDED))
