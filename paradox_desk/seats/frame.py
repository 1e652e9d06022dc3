"""The whole pages that a phone loads: the door to a seat, and the frame that its parts go in."""

from functools import cache

from paradox_desk.assets import RESOURCES
from paradox_desk.publish.site.document import inlined
from paradox_desk.publish.site.markup import Content, Html, html, icon, tag
from paradox_desk.seats.choices import LONGEST_WORDS

_TABS = {
    "play": ("Play", "dice"),
    "cards": ("Cards", "character"),
    "log": ("Log", "jot"),
    "world": ("World", "library"),
}


@cache
def styles() -> str:
    """The site's, and then the seat's own."""
    sheets = RESOURCES / "site" / "site.css", RESOURCES / "seats" / "seat.css"
    icons = (each.stem for each in (RESOURCES / "icons").glob("*.svg"))
    return "".join((*(each.read_text(encoding="utf-8") for each in sheets), *inlined(icons)))


@cache
def script() -> str:
    return (RESOURCES / "seats" / "seat.js").read_text(encoding="utf-8")


def door(name: str) -> Html:
    """All that a link shows by itself, since chat programs and scanners open links."""
    return _notice(
        name, tag("form", tag("button.go", "Take This Seat"), method="post", action="take")
    )


def asking(name: str) -> Html:
    words = "Another phone has this seat. The Narrator has been asked to give it to this one."
    return _notice(name, tag("p", words), head=tag("meta", http_equiv="refresh", content=2))


def refused(words: str) -> Html:
    return _notice("Not just now", tag("p", words))


def seated(name: str) -> Html:
    tabs = (
        tag("button", icon(shown), words, type="button", data_tab=key)
        for key, (words, shown) in _TABS.items()
    )
    words = "Jot a line for everyone"
    jot = tag("input", name="words", placeholder=words, aria_label=words, maxlength=LONGEST_WORDS)
    play = (
        tag("div", id="figures"),
        tag("div", id="latest", aria_live="polite"),
        tag("form", id="act"),
        tag("div", id="scene"),
    )
    log = (
        tag("form.buttons", jot, tag("button.go", "Jot"), id="jot", autocomplete="off"),
        tag("div", id="lines"),
    )
    world = tag("p.nothing", "Gathering all that you know…"), tag("iframe", title="The world")
    return _page(
        name,
        tag("script", src="/seat.js", defer=True),
        tag(
            "body.seat",
            tag("header", tag("div", id="who"), tag("nav", tabs)),
            tag("p", "The desk is out of reach. Trying again…", id="lost", hidden=True),
            tag("noscript", tag("p.banner", "Turn JavaScript on to play from this seat.")),
            tag("main", play, id="play"),
            tag("main", id="cards", hidden=True),
            tag("main", log, id="log", hidden=True),
            tag("main", world, id="world", hidden=True),
            tag("p", id="told", role="alert", hidden=True),
        ),
    )


def _notice(title: str, under: Content, head: Content = None) -> Html:
    kicker = tag("p.kicker", "Paradox Desk")
    return _page(
        title, head, tag("body.door.hero", tag("div", kicker, tag("h1.name", title), under))
    )


def _page(title: str, more: Content, body: Html) -> Html:
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        Html('<meta name="viewport" content="width=device-width, initial-scale=1">'),
        Html('<meta name="color-scheme" content="light dark">'),
        tag("title", title),
        tag("link", rel="icon", href="data:,"),
        tag("link", rel="stylesheet", href="/seat.css"),
        more,
    )
    return html(Html("<!DOCTYPE html>\n"), tag("html", head, body, lang="en"))
