"""The whole pages that a phone loads: the door to a seat, and the frame that its parts go in."""

from functools import cache

from paradox_desk.assets import RESOURCES
from paradox_desk.publish.site import document
from paradox_desk.publish.site.markup import Content, Html, icon, tag
from paradox_desk.seats.choices import LONGEST_WORDS

_TABS = {
    "play": ("Play", "dice"),
    "cards": ("Cards", "character"),
    "log": ("Log", "jot"),
    "world": ("World", "library"),
}


@cache
def files() -> dict[str, str]:
    """By address, the styles and scripts, which are the same for everyone."""
    icons = (each.stem for each in (RESOURCES / "icons").glob("*.svg"))
    own = {f"/{e.name}": e.read_text(encoding="utf-8") for e in RESOURCES.glob("seats/seat.*")}
    return own | {"/site.css": document.styles(icons), "/site.js": document.script()}


def door(name: str) -> Html:
    """All that a link shows by itself, since chat programs and scanners open links."""
    return _notice(
        name, tag("form", tag("button.go", "Take This Seat"), method="post", action="take")
    )


def asking(name: str) -> Html:
    words = "Another phone has this seat. The Narrator has been asked to give it to this one."
    return _notice(name, tag("p", words), head=tag("meta", http_equiv="refresh", content=2))


def refused(words: str, *, tries_again: bool) -> Html:
    head = tag("meta", http_equiv="refresh", content=3) if tries_again else None
    return _notice("Not just now", tag("p", words), head)


def seated(name: str) -> Html:
    tabs = (
        tag("button", icon(shown), words, type="button", data_tab=key)
        for key, (words, shown) in _TABS.items()
    )
    words = "Jot a line for everyone"
    jot = tag("input", name="words", placeholder=words, aria_label=words, maxlength=LONGEST_WORDS)
    play = (
        tag("div", id="figures"),
        tag("div", id="yours"),
        tag("div", id="latest", aria_live="polite"),
        tag("form", id="act"),
        tag("div", id="scene"),
    )
    log = (
        tag("form.buttons", jot, tag("button.go", "Jot"), id="jot", autocomplete="off"),
        tag("div", id="lines"),
    )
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
            tag("main", tag("iframe", title="The world"), id="world", hidden=True),
            tag("p", id="told", role="alert", hidden=True),
        ),
    )


def _notice(title: str, under: Content, head: Content = None) -> Html:
    kicker = tag("p.kicker", "Paradox Desk")
    return _page(
        title, head, tag("body.door.hero", tag("div", kicker, tag("h1.name", title), under))
    )


def _page(title: str, more: Content, body: Html) -> Html:
    sheets = (tag("link", rel="stylesheet", href=each) for each in ("/site.css", "/seat.css"))
    return document.whole_page(title, (sheets, more), body)
