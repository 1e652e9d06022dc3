"""The site as one file. With scripts off it is one long page, and with them a page at a time."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path

from paradox_desk.base.progress import Progress, unwatched, watched
from paradox_desk.desk.story.last_time import last_time
from paradox_desk.publish.site import document
from paradox_desk.publish.site.contents import SiteContents
from paradox_desk.publish.site.entry_page import entry_page
from paradox_desk.publish.site.front_page import front_page
from paradox_desk.publish.site.lists import party_ids, party_page, world_page
from paradox_desk.publish.site.maps import map_page, maps_page
from paradox_desk.publish.site.markup import Html, html, icon, page, tag
from paradox_desk.publish.site.packed_album import PackedAlbum
from paradox_desk.publish.site.timeline import timeline_page
from paradox_desk.store.file.whole_file import whole_file
from paradox_desk.store.reader import Audience, Listed, Reader
from paradox_desk.text import NotePage

_MARKUP, _BYTES_TO_AN_ENTRY = 1.4, 1500
"""For guessing the size of the text before it is written, to leave the pictures the rest."""
_POLICY = (
    "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; "
    "script-src 'sha256-{}'; base-uri 'none'; form-action 'none'"
)


class _Packed(SiteContents):
    """These entries, in the order given. Addresses count only what the audience can see."""

    def __init__(self, reader: Reader, ids: Sequence[str], progress: Progress) -> None:
        super().__init__(reader, reader.browse.many(ids).get)
        self._numbers = {id: number for number, id in enumerate(ids, 1)}
        pages = [self.pages[id] for id in watched(ids, "Gathering", progress)]
        portraits = list(filter(None, map(self._likeness, ids)))
        maps = [each.picture.id for each in self.maps.values()]
        placed = (id for each in pages for id in _pictures_on(each))
        wanted = dict.fromkeys((*portraits, *maps, *placed))
        found = reader.pictures(wanted)
        pictures = {id: found[id] for id in wanted if id in found and found[id].width}
        typed = sum(len(self.entries[id].text.encode(errors="replace")) for id in ids)
        text_bytes = int(typed * _MARKUP) + _BYTES_TO_AN_ENTRY * len(ids)
        self.album = PackedAlbum(pictures, set(portraits), set(maps), text_bytes, progress)

    @property
    def with_pages(self) -> list[Listed]:
        """A Step or an FX is a card on its owner's page."""
        listed = (self.listed[id] for id in self._numbers)
        return [each for each in listed if each.owner not in self.listed]

    def key(self, id: str) -> str:
        return str(self._numbers[id])


def write_site(
    reader: Reader, ids: Sequence[str], out: Path, progress: Progress = unwatched, *, whole: bool
) -> None:
    """Its title is the file's name. Unless it is the `whole` campaign, it has only the entries."""
    site = _Packed(reader, ids, progress)
    tabs = dict(document.TABS) if whole else {}
    leading: dict[str, Html] = {}
    party = party_ids(site)
    # A picture is held where it is first written, and a map needs its own when scripts are off.
    maps = html(map_page(site, each, "maps" * whole) for each in site.maps.values())
    if whole:
        last = last_time(reader)
        tabs["start"] = ("Last time", "history") if last else tabs["start"]
        leading = {
            "start": front_page(site, out.stem, last, party),
            "party": party_page(site, party) if party else html(),
            "world": world_page(site),
            "maps": maps_page(site) if site.maps else html(),
            "timeline": timeline_page(site),
            "search": _search_page(),
        }
        tabs = {key: each for key, each in tabs.items() if leading[key]}
    entries = html(
        entry_page(site, each.id, ("party" if each.id in party else "world") * whole)
        for each in watched(site.with_pages, "Writing the pages", progress)
    )
    warning = tag("p.warning", icon("secret"), "The Narrator’s copy. It holds secrets.")
    body = html(
        document.masthead(out.stem, tabs),
        warning if reader.audience is Audience.NARRATOR else None,
        tag("p.preview.unscripted", "Open this in a web browser for search and the maps’ zoom."),
        tag("main", leading.values(), (maps, entries) if whole else (entries, maps)),
        tag("footer.colophon", "Made with Paradox Desk"),
    )
    written = document.whole_page(out.stem, _head(body, site), tag("body", body))
    with whole_file(out) as partial:
        partial.write_bytes(written.encode(errors="replace"))


def _head(body: Html, site: SiteContents) -> Html:
    script = document.script()
    policy = _POLICY.format(b64encode(sha256(script.encode()).digest()).decode())
    styles = document.styles(document.icons_in(body)) + document.crop_styles(site.album)
    return html(
        tag("meta", http_equiv="Content-Security-Policy", content=policy),
        tag("meta", http_equiv="X-DNS-Prefetch-Control", content="off"),
        Html('<meta name="robots" content="noindex">'),
        tag("style", Html(styles)),
        tag("script", Html(script)),
    )


def _search_page() -> Html:
    found = tag("p.count", aria_live="polite"), tag("div.hits")
    return page("Search", document.search_box(), found, tab="search", look="scripted", id="search")


def _pictures_on(notes: NotePage) -> Iterator[str]:
    yield from sorted(notes.sizes)
    for embedded in notes.embedded.values():
        yield from _pictures_on(embedded)
