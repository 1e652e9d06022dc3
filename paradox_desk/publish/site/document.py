"""The site as one file. With scripts off it is one long page, and with them a page at a time."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from paradox_desk.assets import RESOURCES
from paradox_desk.base.progress import Progress, unwatched, watched
from paradox_desk.desk.story.last_time import last_time
from paradox_desk.publish.site.contents import SiteContents
from paradox_desk.publish.site.entry_page import entry_page
from paradox_desk.publish.site.front_page import front_page
from paradox_desk.publish.site.lists import party_ids, party_page, world_page
from paradox_desk.publish.site.maps import map_page, maps_page
from paradox_desk.publish.site.markup import Html, html, icon, tag, unless_empty
from paradox_desk.publish.site.timeline import timeline_page
from paradox_desk.store.file.whole_file import whole_file
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.text import folding

_ICON = re.compile(r'<(?:i|span) class="[\w -]*\bicon-([\w-]+)')
_TABS = {
    "start": ("Start", "rulebook"),
    "party": ("Party", "players"),
    "world": ("World", "library"),
    "maps": ("Maps", "map"),
    "timeline": ("Timeline", "timeline"),
    "search": ("Search", "search"),
}
_POLICY = (
    "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; "
    "script-src 'sha256-{}'; base-uri 'none'; form-action 'none'"
)


def write_site(
    reader: Reader, ids: Sequence[str], out: Path, progress: Progress = unwatched, *, whole: bool
) -> None:
    """Its title is the file's name. Unless it is the `whole` campaign, it has only the entries."""
    site = SiteContents(reader, ids, progress)
    tabs = dict(_TABS) if whole else {}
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
        entry_page(site, id, ("party" if id in party else "world") * whole)
        for id in watched(list(filter(site.has_page, ids)), "Writing the pages", progress)
    )
    main = tag("main", leading.values(), (maps, entries) if whole else (entries, maps))
    colophon = tag("footer.colophon", "Made with Paradox Desk")
    body = html(_masthead(out.stem, tabs, reader.audience), main, colophon)
    page = html(
        Html("<!DOCTYPE html>\n"),
        tag("html", _head(out.stem, body, site), tag("body", body), lang="en"),
    )
    with whole_file(out) as partial:
        partial.write_bytes(page.encode(errors="replace"))


def _head(title: str, body: Html, site: SiteContents) -> Html:
    script = f'"use strict";\nconst FOLDING = {json.dumps(folding.tables())};\n{_asset("site.js")}'
    policy = _POLICY.format(b64encode(sha256(script.encode()).digest()).decode())
    return tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=policy),
        tag("meta", http_equiv="X-DNS-Prefetch-Control", content="off"),
        Html('<meta name="viewport" content="width=device-width, initial-scale=1">'),
        Html('<meta name="color-scheme" content="light dark">'),
        Html('<meta name="robots" content="noindex">'),
        tag("title", title),
        tag("link", rel="icon", href=_svg("paradox-desk")),
        tag(
            "style",
            Html(_asset("site.css") + "".join(inlined(_ICON.findall(body))) + site.album.styles()),
        ),
        tag("script", Html(script)),
    )


def inlined(icons: Iterable[str]) -> Iterator[str]:
    """Styles that hold the headings' font, and these icons."""
    font = b64encode((RESOURCES / "fonts" / "RobotoSlab-Bold.ttf").read_bytes()).decode()
    yield f"@font-face{{font-family:Slab;font-weight:700;src:url(data:font/ttf;base64,{font})}}\n"
    for name in sorted(set(icons)):
        yield f'.icon-{name}{{--icon:url("{_svg(name)}")}}\n'


def _masthead(title: str, tabs: Mapping[str, tuple[str, str]], audience: Audience) -> Html:
    links = (
        tag("a" + ".scripted" * (key == "search"), icon(shown), tag("span", words), href=f"#{key}")
        for key, (words, shown) in tabs.items()
    )
    warning = tag("p.warning", icon("secret"), "The Narrator’s copy. It holds secrets.")
    return html(
        tag(
            "header.masthead",
            tag("a.brand", title, href="#start" if tabs else None),
            unless_empty("nav.tabs", links),
        ),
        warning if audience is Audience.NARRATOR else None,
        tag("p.preview.unscripted", "Open this in a web browser for search and the maps’ zoom."),
    )


def _search_page() -> Html:
    box = tag(
        "input",
        type="search",
        placeholder="A name, or any words",
        aria_label="Search",
        autocomplete="off",
        enterkeyhint="search",
    )
    return tag(
        "section.page.scripted",
        tag("header.head", tag("h1.name", "Search")),
        tag(
            "div.body",
            tag("label.box", icon("search"), box),
            tag("p.count", aria_live="polite"),
            tag("div.hits"),
        ),
        id="search",
        data_tab="search",
    )


def _asset(name: str) -> str:
    return (RESOURCES / "site" / name).read_text(encoding="utf-8")


def _svg(name: str) -> str:
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    return "data:image/svg+xml," + quote(drawing.strip(), safe=" =:/,")
