"""Building HTML. Every string is escaped, unless it is already `Html`."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

_VOID = {"br", "hr", "img", "input", "meta", "link"}


class Html(str):
    """Markup of our own. Joining it to anything with + gives a plain string, which is escaped."""

    __slots__ = ()


Content: TypeAlias = "str | Iterable[Content] | None"


def html(*contents: Content) -> Html:
    return Html("".join(map(_markup, contents)))


def tag(name: str, /, *contents: Content, **attributes: str | int | None) -> Html:
    """The name may have classes, as "p.small". An attribute that is None or False is left out."""
    name, *classes = name.split(".")
    given = {"class": " ".join(filter(None, classes)) or None, **attributes}
    written = "".join(
        f" {key.replace('_', '-')}" + ("" if value is True else f'="{escape(str(value))}"')
        for key, value in given.items()
        if value is not None and value is not False
    )
    end = "" if name in _VOID else f"{html(*contents)}</{name}>"
    return Html(f"<{name}{written}>{end}")


def unless_empty(name: str, *contents: Content, **attributes: str | int | None) -> Html:
    inside = html(*contents)
    return tag(name, inside, **attributes) if inside else inside


def joined(contents: Iterable[Content], joint: str = " · ") -> Html:
    return Html(html(joint).join(filter(None, map(html, contents))))


def icon(name: str) -> Html:
    """One of resources/icons. The page takes in those that it uses."""
    return tag(f"i.icon.icon-{name}")


def part(title: str, *contents: Content, look: str = "", id: str | None = None) -> Html:
    """A titled part of a page, or nothing if there is nothing under the title."""
    inside = html(*contents)
    return tag(f"section.part.{look}", tag("h2", title), inside, id=id) if inside else inside


def page(
    title: Content, *body: Content, tab: str, look: str = "", **attributes: str | int | None
) -> Html:
    """A page of the site that is headed by its title alone."""
    head = tag("header.head", tag("h1.name", title))
    return tag(f"section.page.{look}", head, tag("div.body", body), **attributes, data_tab=tab)


def _markup(content: Content) -> str:
    if isinstance(content, Html):
        return content
    if isinstance(content, str):
        return escape(content, quote=False)
    return "".join(map(_markup, content or ()))
