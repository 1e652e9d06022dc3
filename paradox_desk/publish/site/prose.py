"""Users' text as the site's HTML: notes, and the fields that hold links but no Markdown."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import assert_never

from paradox_desk.publish.site.contents import SiteContents
from paradox_desk.publish.site.markup import Content, Html, html, icon, tag, unless_empty
from paradox_desk.text import (
    HIDDEN,
    Link,
    NotePage,
    PlacedPicture,
    WebLink,
    field_runs,
    links_in,
    nodes,
    unveiled,
)
from paradox_desk.text.nodes import Block, Run, Runs, TextStyle, Tone

_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
_TAGS = {
    TextStyle.BOLD: "b",
    TextStyle.ITALIC: "em",
    TextStyle.STRUCK: "s",
    TextStyle.UNDERLINED: "u",
    TextStyle.MARKED: "mark",
    TextStyle.CODE: "code",
    TextStyle.RAISED: "sup",
    TextStyle.LOWERED: "sub",
    TextStyle.QUIET: "span.quiet",
    TextStyle.TAG: "span.hashtag",
}
_LOWEST_HEADING = 6
_FEW_COLUMNS, _FEW_LETTERS, _WIDEST_CELL = 3, 12, 17


def secretly(content: Content, is_secret: bool) -> Html:
    """Only the Narrator's copy has anything to mark."""
    return tag("span.secret", content) if is_secret else html(content)


def link_to(site: SiteContents, id: str, content: Content, link: Link | None = None) -> Html:
    address = site.address(id, link)
    if address is None:
        return html(content)
    return tag("a" if site.listed[id].public else "a.concealed", content, href=address)


def plain_field(typed: str) -> Html:
    """With its links as words, for where it is itself a link or a heading."""
    return html(secretly(run.words, run.secret is not None) for run in field_runs(typed))


def linked_field(site: SiteContents, typed: str, from_id: str = "") -> Html:
    def pieces(text: str) -> Iterator[Html]:
        done = 0
        for link in links_in(text):
            if link.span[0] >= done:
                yield plain_field(text[done : link.span[0]])
                yield link_to(site, found[link.key].id if link.key in found else "", link.shown)
                done = link.span[1]
        yield plain_field(text[done:])

    keys = {link.key for link in links_in(typed)}
    if not keys:
        return plain_field(typed)
    found = site.reader.follow_all(keys, from_id)
    texts = ((typed[slice(*run.span)], run.secret is not None) for run in field_runs(typed))
    return html(secretly(pieces(unveiled(e) if secret else e), secret) for e, secret in texts)


@dataclass(frozen=True)
class Prose:
    """The blocks at `landings` get an anchor, once each, so a copy of a note must have none."""

    site: SiteContents
    page: NotePage
    landings: set[int] = field(default_factory=set)

    def blocks(self, blocks: Iterable[Block]) -> Html:
        return html(map(self._block, blocks))

    def runs(self, runs: Runs) -> Html:
        groups = groupby(runs, lambda run: run.to)
        return html(self._leading_to(to, tuple(group)) for to, group in groups)

    def _block(self, block: Block) -> Html:
        id = None
        if block.span[0] in self.landings:
            self.landings.remove(block.span[0])
            id = self.site.anchor(self.page.id, block.span[0])
        match block:
            case nodes.Paragraph():
                return self._paragraph(block.runs, id)
            case nodes.Heading() if self._repeats_the_title(block):
                return tag("span.echo", id=id)
            case nodes.Heading():
                level = min(max(block.level, 2), _LOWEST_HEADING)
                return tag(
                    f"h{level}" + ".chief" * (block.level == 1), self.runs(block.runs), id=id
                )
            case nodes.ItemList():
                first = block.blocks[0].number
                name = "ul" if first is None else "ol"
                return tag(name, self.blocks(block.blocks), id=id, start=first, dir="auto")
            case nodes.ListItem():
                if block.box is None:
                    return tag("li", self.blocks(block.blocks), id=id)
                box = tag("input", type="checkbox", checked=block.done, disabled=True)
                return tag("li.task", box, self.blocks(block.blocks), id=id)
            case nodes.Quote():
                return tag("blockquote", self.blocks(block.blocks), id=id, dir="auto")
            case nodes.Callout():
                return self._callout(block, id)
            case nodes.Code():
                pictures = (self._paragraph((each,)) for each in block.pictures)
                code = None if block.plug_in else tag("pre", self.runs(block.runs))
                return (tag if id else unless_empty)("div", pictures, code, id=id)
            case nodes.NoteTable():
                return self._table(block, id)
            case nodes.Embed():
                return self._embedded(block, id)
            case nodes.Footnote():
                label = tag("b", block.label.words, ".")
                return tag("div.footnote", label, tag("div", self.blocks(block.blocks)), id=id)
            case nodes.NoteDivider():
                return tag("hr", id=id)
            case _:
                assert_never(block)

    def _repeats_the_title(self, heading: nodes.Heading) -> bool:
        first = self.page.blocks[0]
        opening = first.blocks[:1] if isinstance(first, nodes.Callout) else (first,)
        own = self.site.listed.get(self.page.id)
        is_plain = not any(run.to or run.secret is not None for run in heading.runs)
        return bool(own and own.name == heading.words and heading in opening and is_plain)

    def _paragraph(self, runs: Runs, id: str | None = None) -> Html:
        if len(runs) == 1 and isinstance(to := runs[0].to, PlacedPicture) and self._has(to):
            caption = tag("figcaption", to.shown) if to.shown else None
            return tag("figure", self.runs(runs), caption, id=id)
        return tag("p", self.runs(runs), id=id)

    def _callout(self, callout: nodes.Callout, id: str | None) -> Html:
        look = f"callout.tone-{callout.tone.name.lower()}"
        title = html(icon("secret") if callout.tone is Tone.SECRET else "", self.runs(callout.runs))
        inside = self.blocks(callout.blocks)
        if callout.kind == "infobox" and callout.folded is None:
            is_titled = nodes.words_of(callout.runs).casefold() != callout.kind
            heading = tag("p.title", title) if is_titled else None
            return tag(f"aside.{look}.infobox", heading, inside, id=id)
        if callout.folded is None:
            return tag(f"aside.{look}", tag("p.title", title), inside, id=id)
        summary = tag("summary.title", title)
        return tag(f"details.{look}", summary, inside, id=id, open=not callout.folded)

    def _table(self, table: nodes.NoteTable, id: str | None) -> Html:
        def row(cells: tuple[Runs, ...], name: str) -> Html:
            aligned = zip(cells, table.aligns, strict=True)
            return tag("tr", (cell(f"{name}.{align}", runs) for runs, align in aligned))

        def cell(name: str, runs: Runs) -> Html:
            """A table of many columns scrolls sideways, and does not squeeze its prose."""
            letters = max(map(len, nodes.words_of(runs).split("\n")))
            is_squeezed = len(table.aligns) > _FEW_COLUMNS and letters > _FEW_LETTERS
            least = f"min-width:{min(letters // 4 + 2, _WIDEST_CELL)}em" if is_squeezed else None
            return tag(name, self.runs(runs), style=least)

        head, *body = table.rows
        rows = row(head, "th") if any(head) else "", (row(each, "td") for each in body)
        return tag("div.scrolls", tag("table", rows), id=id, dir="auto")

    def _embedded(self, embed: nodes.Embed, id: str | None) -> Html:
        page = self.page.embedded.get(embed.span)
        if page is None:
            return self._paragraph((embed.run,), id)
        inside = replace(self, page=page, landings=set())
        portrait = page.portrait if page.portrait in self.site.album.sizes else None
        is_secret = embed.run.secret is not None or not self.page.lead(embed.link).public
        return tag(
            "aside.callout." + ("tone-secret" if is_secret else "embed"),
            tag("p.title", self.runs((embed.run,))),
            tag("figure", self.site.album.picture(portrait)) if portrait else None,
            inside.blocks(page.blocks),
            id=id,
        )

    def _leading_to(self, to: Link | WebLink | PlacedPicture | None, runs: Runs) -> Html:
        if isinstance(to, PlacedPicture):
            return secretly(self._picture(to), runs[0].secret is not None)
        words = html(map(_run, runs))
        if isinstance(to, Link):
            return link_to(self.site, self.page.lead(to).id, words, to)
        if isinstance(to, WebLink) and _WEB.match(to.address):
            return tag("a.web", words, href=to.address, target="_blank", rel="noreferrer")
        return words

    def _has(self, picture: PlacedPicture) -> bool:
        return picture.id in self.site.album.sizes

    def _picture(self, picture: PlacedPicture) -> Html:
        if not self._has(picture):
            return tag("span.quiet", picture.shown or "(a missing picture)")
        size = picture.size(self.site.album.sizes[picture.id])
        return self.site.album.picture(picture.id, picture.shown, size)


def _run(run: Run) -> Html:
    words = html(run.words)
    if "\n" in words:
        words = Html(words.replace("\n", "<br>"))
    if HIDDEN in words:
        words = Html(words.replace(HIDDEN, tag("span.withheld", HIDDEN)))
    for look, name in _TAGS.items() if run.look else ():
        words = tag(name, words) if look in run.look else words
    return secretly(words, run.secret is not None)
