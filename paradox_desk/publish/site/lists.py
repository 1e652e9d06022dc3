"""The pages that list entries: the party, and the whole world by kind and folder."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from paradox_desk.desk.party import party
from paradox_desk.publish.cards.content import player_of
from paradox_desk.publish.content.card_styles import style_of
from paradox_desk.publish.site.contents import SiteContents
from paradox_desk.publish.site.hex_keys import HEX_KEY, hex_key, text_of_key
from paradox_desk.publish.site.markup import (
    Html,
    html,
    icon,
    joined,
    page,
    part,
    tag,
    unless_empty,
)
from paradox_desk.publish.site.prose import plain_field
from paradox_desk.publish.site.rows import face, name, rows, style, tint
from paradox_desk.store.index.search import sort_key
from paradox_desk.store.reader import Listed
from paradox_desk.store.records.kinds import Kind

_MOST_UNFILED, _MOST_UNFOLDED = 20, 60
"""With more entries of a kind than these, they are in their folders, and those begin closed."""
_Path = tuple[str, ...]
_Folders = dict[_Path, list[str]]


class _Shelf(NamedTuple):
    """The entries of one kind in one folder."""

    kind: Kind
    path: _Path

    @property
    def anchor(self) -> str:
        return f"in-{self.kind}-{hex_key('/'.join(self.path))}"

    def down(self, title: str) -> "_Shelf":
        return _Shelf(self.kind, (*self.path, title))


def party_ids(site: SiteContents) -> list[str]:
    """The party, or until there is one, the characters whose sheets name a player."""
    ids = party(site.reader) or [
        e.id for e in site.with_pages if e.build_type and player_of(site.reader.build(e.id))
    ]
    return [id for id in ids if id in site.listed]


def party_page(site: SiteContents, ids: Sequence[str]) -> Html:
    return page("The party", portraits(site, ids), tab="party", id="party")


def portraits(site: SiteContents, ids: Sequence[str]) -> Html:
    def tile(id: str) -> Html:
        player, look = player_of(site.reader.build(id)), style(site, id)
        line = tag("small", f"Played by {player}" if player else look.name)
        about = tag("span.about", name(site, id), line)
        return tag("a.tile", face(site, id), about, href=site.address(id), style=tint(look))

    return unless_empty("div.tiles.portraits", map(tile, ids))


def by_kind(site: SiteContents) -> dict[Kind, list[Listed]]:
    found: dict[Kind, list[Listed]] = defaultdict(list)
    for each in site.with_pages:
        found[each.kind].append(each)
    return found


def kind_tiles(site: SiteContents) -> Html:
    def tile(kind: Kind, count: int) -> Html:
        words = tag("b", kind.about.plural), tag("small", f"{count:,}")
        look = style_of(kind)
        return tag("a", icon(look.icon), words, href=f"#all-{kind}", style=tint(look))

    return tag("nav.kinds", (tile(kind, len(some)) for kind, some in by_kind(site).items()))


def world_page(site: SiteContents) -> Html:
    kinds = (
        part(kind.about.plural, _folders(site, kind, listed), id=f"all-{kind}")
        for kind, listed in by_kind(site).items()
    )
    return page("The world", kind_tiles(site), kinds, tab="world", look="broad", id="world")


def list_with(site: SiteContents, anchor: str) -> Html:
    """The page that has that anchor, where a closed folder is a page. Nothing if none has it."""
    if anchor == "world" or anchor.startswith("all-"):
        return world_page(site)
    for kind, listed in by_kind(site).items():
        if named := re.fullmatch(rf"in-{kind}-({HEX_KEY})(?:-(\d{{1,9}}))?", anchor):
            shelf = _Shelf(kind, _path(text_of_key(named[1])))
            folders = _by_folder(listed, shelf.path)
            if named[2]:
                inside = rows(site, folders.get((), [])[int(named[2]) :][:_MOST_UNFOLDED])
            else:
                inside = _within(site, shelf, folders, is_open=False)
            kicker = tag("p.kicker", tag("a", kind.about.plural, href=f"#all-{kind}"))
            title = tag("h1.name", joined(map(plain_field, shelf.path), " › ") or kind.about.plural)
            parts = tag("header.head", tag("div", kicker, title)), tag("div.body", inside)
            return inside and tag("section.page.broad", parts, id=anchor, data_tab="world")
    return html()


def _path(folder: str) -> _Path:
    return tuple(filter(None, folder.split("/")))


def _by_folder(listed: Sequence[Listed], under: _Path = ()) -> _Folders:
    folders: _Folders = defaultdict(list)
    for each in listed:
        if (path := _path(each.folder))[: len(under)] == under:
            folders[path[len(under) :]].append(each.id)
    return folders


def _folders(site: SiteContents, kind: Kind, listed: Sequence[Listed]) -> Html:
    if len(listed) <= _MOST_UNFILED:
        return rows(site, (each.id for each in listed))
    is_open = len(listed) <= _MOST_UNFOLDED
    return _within(site, _Shelf(kind, ()), _by_folder(listed), is_open=is_open)


def _within(site: SiteContents, shelf: _Shelf, folders: _Folders, *, is_open: bool) -> Html:
    """By their paths from here. A folder that would hold all of them is not worth a tap."""
    below: dict[str, _Folders] = defaultdict(dict)
    for path in filter(None, folders):
        below[path[0]][path[1:]] = folders[path]

    def inside(title: str) -> Html:
        return _within(site, shelf.down(title), below[title], is_open=is_open)

    def folder(title: str) -> Html:
        count = tag("small", f"{sum(map(len, below[title].values())):,}")
        label = tag("span", plain_field(title)), count
        return site.folded(shelf.down(title).anchor, label, lambda: inside(title), is_open=is_open)

    if len(below) == 1 and () not in folders:
        return inside(*below)
    here = _in_runs(site, shelf, folders.get((), []))
    return html(here, map(folder, sorted(below, key=sort_key)))


def _in_runs(site: SiteContents, shelf: _Shelf, ids: Sequence[str]) -> Html:
    """A very long list is in closed parts, named as the volumes of an encyclopedia are."""
    if len(ids) <= 2 * _MOST_UNFOLDED:
        return rows(site, ids)

    def run(start: int) -> Html:
        some = ids[start : start + _MOST_UNFOLDED]
        ends = (plain_field(site.listed[id].name) for id in dict.fromkeys((some[0], some[-1])))
        label = joined(ends, " – ")
        return site.folded(
            f"{shelf.anchor}-{start}", label, lambda: rows(site, some), is_open=False
        )

    return html(map(run, range(0, len(ids), _MOST_UNFOLDED)))
