"""The players' site on a phone. Each page is written when it is asked for, by its anchor."""

import re
from collections.abc import Callable
from functools import cached_property
from hashlib import sha256

from paradox_desk.desk.story.last_time import last_time, recaps
from paradox_desk.desk.story.timeline import known
from paradox_desk.publish.site import document, lists
from paradox_desk.publish.site.contents import SiteContents
from paradox_desk.publish.site.entry_page import entry_page
from paradox_desk.publish.site.front_page import front_page
from paradox_desk.publish.site.hex_keys import HEX_KEY, hex_key, text_of_key
from paradox_desk.publish.site.maps import map_page, maps_page
from paradox_desk.publish.site.markup import Content, Html, html, page, tag
from paradox_desk.publish.site.rows import chip, rows
from paradox_desk.publish.site.timeline import timeline_page
from paradox_desk.seats.pictures import ServedAlbum
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.text import readable
from paradox_desk.text.folding import matches, words_of

_TITLE, _MOST_HITS = "Our Story", 40
_TABS = document.TABS | {"world": ("Browse", "library")}
"""All of these are within the seat's own World tab."""
_OF_AN_ENTRY = re.compile(rf"([em])({HEX_KEY})(?:-\w+)?")


class _Served(SiteContents):
    """All that the reader has. An address lasts as long as its entry does."""

    def __init__(self, reader: Reader) -> None:
        super().__init__(reader, reader.listed)
        self.album = ServedAlbum(reader, lambda: {e.picture.id for e in self.maps.values()})

    @cached_property
    def with_pages(self) -> list[Listed]:
        return self.reader.listing()

    def key(self, id: str) -> str:
        return hex_key(id)

    def folded(
        self, anchor: str, label: Content, inside: Callable[[], Html], *, is_open: bool
    ) -> Html:
        """A closed folder is a page of its own, so what is in it is not read."""
        if is_open:
            return super().folded(anchor, label, inside, is_open=is_open)
        return tag("a.folder", label, href=f"#{anchor}")


def world_page(reader: Reader, anchor: str, words: str = "") -> Html:
    """`words` are sought. The body's `data-served` changes whenever anything on the page does."""
    site = _Served(reader)
    shown = _search(site, words) if anchor == "search" else _page_with(site, anchor)
    shown = shown or _notice("Not here", "The Narrator has moved this, or put it away.", "world")
    tabs = {key: each for key, each in _TABS.items() if key != "maps" or reader.maps()}
    body = html(document.masthead(_TITLE, tabs), tag("main", shown), tag("footer.colophon"))
    crops = document.crop_styles(site.album)
    head = (
        tag("link", rel="stylesheet", href="/site.css"),
        tag("style", crops),
        tag("script", src="/site.js"),
    )
    digest = sha256((body + crops).encode(errors="replace")).hexdigest()
    return document.whole_page(_TITLE, head, tag("body", body, data_served=digest))


def _page_with(site: _Served, anchor: str) -> Html:
    """Nothing if there is none, and so what is secret reads just as what never was."""
    if anchor == "timeline":
        return timeline_page(site) or _notice("Timeline", "Nothing has a date yet.", anchor)
    if anchor == "start":
        return front_page(site, _TITLE, last_time(site.reader), lists.party_ids(site))
    if anchor == "party":
        return lists.party_page(site, lists.party_ids(site))
    if anchor == "maps":
        return maps_page(site)
    if not (named := _OF_AN_ENTRY.fullmatch(anchor)):
        return lists.list_with(site, anchor)
    id = text_of_key(named[2])
    if named[1] == "m" and id in site.maps:
        return map_page(site, site.maps[id], "maps")
    if named[1] == "e" and id in site.listed:
        id = (site.listed.get(site.listed[id].owner) or site.listed[id]).id
        return entry_page(site, id, "party" if id in lists.party_ids(site) else "world")
    return html()


def _search(site: _Served, words: str) -> Html:
    form = tag("form", document.search_box(name="words", value=words), action="search")
    if not words_of(words):
        return page("Search", form, tab="search")
    found = _with_words(site, words)
    is_dated = any(matches(words, readable(each.typed)) for each in known(site.reader))
    total = len(found) + is_dated
    count = f"{total} found" if total else "Nothing has all of those words."
    if len(found) > _MOST_HITS:
        count = f"The best {_MOST_HITS}. Add a word to narrow it."
    dated = tag("p.chips", chip("In the timeline", "#timeline", "timeline")) if is_dated else None
    hits = tag("p.count", count), rows(site, found[:_MOST_HITS]), dated
    return page("Search", form, hits, tab="search")


def _with_words(site: _Served, words: str) -> list[str]:
    """A recap's story is made from the log, and so is in no index."""
    indexed = (each.id for each in site.reader.search(words, _MOST_HITS + 1))
    told = (e.id for e in recaps(site.reader).values() if matches(words, site.entries[e.id].text))
    return list(dict.fromkeys((*indexed, *told)))


def _notice(title: str, words: str, tab: str) -> Html:
    return page(title, tag("p.nothing", words), tab=tab)
