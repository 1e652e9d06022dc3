"""An entry in a list: its face, its name and a line about it."""

from collections.abc import Iterable
from itertools import chain
from textwrap import shorten

from paradox_desk.publish.content.blocks import CardStyle
from paradox_desk.publish.content.card_styles import ACTOR, AGENT, style_of
from paradox_desk.publish.site.contents import SiteContents
from paradox_desk.publish.site.markup import Content, Html, icon, tag, unless_empty
from paradox_desk.publish.site.prose import plain_field
from paradox_desk.store.records.entries import ActorBuild, AgentBuild
from paradox_desk.text import PlacedPicture, WebLink, nodes, readable

_SHEETS = {AgentBuild.__name__: AGENT, ActorBuild.__name__: ACTOR}
_GIST, _SHORTEST_GIST = 110, 20


def style(site: SiteContents, id: str) -> CardStyle:
    listed = site.listed[id]
    return _SHEETS.get(listed.build_type) or style_of(listed.kind)


def tint(style: CardStyle) -> str:
    return f"--hue:{style.colour}"


def name(site: SiteContents, id: str) -> Html:
    listed = site.listed[id]
    return tag("b" if listed.public else "b.concealed", plain_field(listed.name))


def face(site: SiteContents, id: str) -> Html:
    """Its picture, or else its kind's icon."""
    if picture := site.likeness(id):
        return tag(f"span.face.{site.album.face(picture)}")
    look = style(site, id)
    return tag(f"span.face.face-icon.icon-{look.icon}", style=tint(look))


def gist(site: SiteContents, id: str) -> str:
    """The opening of its first real paragraph, or else its first fact. Never a secret passage."""
    paragraphs = (each for each in site.pages[id].blocks if isinstance(each, nodes.Paragraph))
    worded = (e for e in paragraphs if any(run.words.strip() and not run.to for run in e.runs))
    said = (nodes.words_of(filter(_is_prose, each.runs)).strip() for each in worded)
    facts = (readable(each.text) for each in site.entries[id].facts if not each.secret)
    first = next((each for each in chain(said, facts) if len(each) >= _SHORTEST_GIST), "")
    short = shorten(first[: _GIST * 2], _GIST, placeholder="…")
    return f"{first[:_GIST]}…" if short == "…" else short


def _is_prose(run: nodes.Run) -> bool:
    is_address = isinstance(run.to, WebLink) and run.words == run.to.address
    return run.secret is None and not (is_address or isinstance(run.to, PlacedPicture))


def row(site: SiteContents, id: str, line: Content = None) -> Html:
    about = unless_empty("small", gist(site, id) if line is None else line)
    return tag("a.row", face(site, id), tag("span", name(site, id), about), href=site.address(id))


def rows(site: SiteContents, ids: Iterable[str]) -> Html:
    return unless_empty("div.rows", (row(site, id) for id in ids if id in site.listed))


def chip(words: Content, address: str | None, icon_name: str = "") -> Html:
    return tag("a.chip", icon(icon_name) if icon_name else None, tag("span", words), href=address)
