"""What surrounds the site's pages, in a file or on a phone: the head, styles, script and tabs."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from urllib.parse import quote

from paradox_desk.assets import RESOURCES
from paradox_desk.publish.site.album import Album
from paradox_desk.publish.site.markup import Content, Html, html, icon, tag, unless_empty
from paradox_desk.text import folding

TABS = {
    "start": ("Start", "rulebook"),
    "party": ("Party", "players"),
    "world": ("World", "library"),
    "maps": ("Maps", "map"),
    "timeline": ("Timeline", "timeline"),
    "search": ("Search", "search"),
}
_ICON = re.compile(r'<(?:i|span) class="[\w -]*\bicon-([\w-]+)')


def whole_page(title: str, more_head: Content, body: Html) -> Html:
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        more_head,
        Html('<meta name="viewport" content="width=device-width, initial-scale=1">'),
        Html('<meta name="color-scheme" content="light dark">'),
        tag("title", title),
        tag("link", rel="icon", href=_svg("paradox-desk")),
    )
    return html(Html("<!DOCTYPE html>\n"), tag("html", head, body, lang="en"))


def script() -> str:
    return f'"use strict";\nconst FOLDING = {json.dumps(folding.tables())};\n{_asset("site.js")}'


def styles(icons: Iterable[str]) -> str:
    """They hold the headings' font, and these icons."""
    font = b64encode((RESOURCES / "fonts" / "RobotoSlab-Bold.ttf").read_bytes()).decode()
    face = f"@font-face{{font-family:Slab;font-weight:700;src:url(data:font/ttf;base64,{font})}}\n"
    drawn = (f'.icon-{name}{{--icon:url("{_svg(name)}")}}\n' for name in sorted(set(icons)))
    return _asset("site.css") + face + "".join(drawn)


def icons_in(markup: Html) -> list[str]:
    return _ICON.findall(markup)


def crop_styles(album: Album) -> Html:
    crops = album.crops().items()
    return Html("".join(f".{name}{{background-image:url({at})}}\n" for name, at in crops))


def masthead(title: str, tabs: Mapping[str, tuple[str, str]]) -> Html:
    links = (
        tag("a" + ".scripted" * (key == "search"), icon(shown), tag("span", words), href=f"#{key}")
        for key, (words, shown) in tabs.items()
    )
    brand = tag("a.brand", title, href="#start" if tabs else None)
    return tag("header.masthead", brand, unless_empty("nav.tabs", links))


def search_box(**attributes: str) -> Html:
    box = tag(
        "input",
        type="search",
        placeholder="A name, or any words",
        aria_label="Search",
        autocomplete="off",
        enterkeyhint="search",
        **attributes,
    )
    return tag("label.box", icon("search"), box)


def _asset(name: str) -> str:
    return (RESOURCES / "site" / name).read_text(encoding="utf-8")


def _svg(name: str) -> str:
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    return "data:image/svg+xml," + quote(drawing.strip(), safe=" =:/,")
