"""An entry's notes as a card's blocks."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from urllib.parse import unquote

from paradox_desk.desk.note_page import page_of
from paradox_desk.publish.content.blocks import (
    TICKED,
    UNTICKED,
    Align,
    Aside,
    Block,
    Divider,
    Illustration,
    ParagraphBlock,
    Span,
    TableBlock,
    Text,
    TextRole,
    unstyled,
)
from paradox_desk.publish.content.wording import Secrecy, span_of
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import Link, NotePage, PlacedPicture, WebLink, link_key, nodes
from paradox_desk.text.nodes import Run, Runs, TextStyle, Tone

_ALIGNS = {"left": Align.LEFT, "center": Align.CENTRE, "right": Align.RIGHT}


def prose(text: str, reader: Reader, id: str = "", *, linked: bool = False) -> Iterator[Block]:
    """The text must already be as the reader's audience may see it.

    If `linked`, the words of each link say where it leads.
    """
    page = page_of(reader, id, text)
    pictures = reader.pictures(page.sizes) if page.sizes else {}
    return _Prose(page, reader, pictures, Secrecy(), linked).blocks(page.blocks)


def place_of(id: str, heading: str = "") -> str:
    """Where a link leads in a booklet."""
    return f"{id}#{link_key(heading.rpartition('#')[2])}" if id and heading else id


@dataclass(frozen=True)
class _Prose:
    """What a block takes from those around it. `secret` is for an embedded note as a whole."""

    page: NotePage
    reader: Reader
    pictures: Mapping[str, Picture]
    secrecy: Secrecy
    linked: bool
    depth: int = 0
    aside: Aside | None = None
    look: TextStyle = TextStyle.PLAIN
    role: TextRole = TextRole.BODY
    embedded: bool = False
    secret: object = None

    def blocks(self, blocks: Iterable[nodes.Block]) -> Iterator[Block]:
        for block in blocks:
            yield from self._block(block)

    def _block(self, block: nodes.Block) -> Iterator[Block]:
        match block:
            case nodes.Paragraph():
                yield from self._paragraphs(block.runs)
            case nodes.Heading():
                role = TextRole.HEADING if block.level <= 2 else TextRole.SUBHEADING
                yield from replace(self, role=role)._paragraphs(block.runs)
            case nodes.ItemList():
                yield from replace(self, depth=self.depth + 1).blocks(block.blocks)
            case nodes.ListItem():
                number = "•" if block.number is None else f"{block.number}."
                marker = number if block.box is None else TICKED if block.done else UNTICKED
                yield from self._marked(marker, block.blocks, keep=marker != "•")
            case nodes.Quote():
                inside = self._set_aside(block, Tone.QUIET, filled=False)
                yield from replace(inside, look=self.look | TextStyle.ITALIC).blocks(block.blocks)
            case nodes.Callout():
                inside = self._set_aside(block, block.tone, filled=True)
                yield from replace(inside, role=TextRole.SUBHEADING)._paragraphs(block.runs)
                yield from inside.blocks(block.blocks)
            case nodes.Code():
                inside = self._set_aside(block, Tone.QUIET, filled=True)
                yield from self._paragraphs(block.pictures)
                yield from inside._paragraphs(() if block.plug_in else block.runs)
            case nodes.NoteTable():
                yield from self._table(block)
            case nodes.Embed():
                yield from self._embedded(block)
            case nodes.Footnote():
                small = replace(self, role=TextRole.SMALL, depth=self.depth + 1)
                yield from small._marked(f"{block.label.words}.", block.blocks, keep=True)
            case nodes.NoteDivider():
                yield Divider()

    def _set_aside(self, block: nodes.Block, tone: Tone, *, filled: bool) -> "_Prose":
        """One within another is only indented."""
        if self.aside:
            return replace(self, depth=self.depth + 1)
        return replace(self, aside=Aside(tone, filled, self.depth, block.span[0]))

    def _marked(self, marker: str, inside: Iterable[nodes.Block], *, keep: bool) -> Iterator[Block]:
        blocks = list(self.blocks(inside))
        if blocks and isinstance(first := blocks[0], ParagraphBlock) and not first.marker:
            blocks[0] = replace(first, marker=marker)
        elif keep:
            # A line such as "2212." is an item with nothing but its number.
            is_box = marker in (TICKED, UNTICKED)
            words = Span(" " if is_box else marker)
            yield ParagraphBlock(
                (words,), marker=marker * is_box, depth=self.depth, aside=self.aside
            )
        yield from blocks

    def _paragraphs(self, runs: Runs) -> Iterator[Block]:
        for is_picture, group in groupby(runs, self._is_picture):
            if is_picture:
                yield from (block for run in group for block in self._illustration(run))
            elif text := self._text(tuple(group)):
                yield ParagraphBlock(text, self.role, depth=self.depth, aside=self.aside)

    def _is_picture(self, run: Run) -> bool:
        return isinstance(run.to, PlacedPicture) and run.to.id in self.page.sizes

    def _illustration(self, run: Run) -> Iterator[Block]:
        assert isinstance(run.to, PlacedPicture)
        if picture := self.pictures.get(run.to.id):
            is_secret = (self.secret, run.secret) != (None, None)
            words = run.words or ("a picture" if is_secret else "")
            caption = self._text((Run(words, run.span, TextStyle.QUIET, run.secret),))
            size = run.to.size((picture.width, picture.height))
            yield Illustration(picture, size, bool(run.to.width), caption, self.aside)

    def _table(self, table: nodes.NoteTable) -> Iterator[Block]:
        """A cell has no room for a picture, so those follow the table."""
        head, *rows = (
            tuple(
                self._text(tuple(run for run in cell if not self._is_picture(run))) for cell in row
            )
            for row in table.rows
        )
        if said := tuple(row for row in rows if any(row)) or any(head):
            kept = tuple(rows) if said else ()
            yield TableBlock(
                head, kept, tuple(_ALIGNS[each] for each in table.aligns), aside=self.aside
            )
        yield from self._paragraphs(tuple(filter(self._is_picture, nodes.runs_in([table]))))

    def _embedded(self, embed: nodes.Embed) -> Iterator[Block]:
        page = self.page.embedded.get(embed.span)
        if page is None:
            yield from self._paragraphs((embed.run,))
            return
        secret = self._secret(embed.run)
        if secret is None and not self.page.lead(embed.link).public:
            secret = embed.span
        inside = self._set_aside(embed, Tone.PLAIN, filled=False)
        pictures = self.reader.pictures(page.sizes)
        inside = replace(inside, page=page, pictures=pictures, embedded=True, secret=secret)
        if page.portrait:
            portrait = PlacedPicture(page.portrait, (0, 0))
            yield from inside._paragraphs((Run("", embed.span, to=portrait),))
        yield from inside.blocks(page.blocks)

    def _secret(self, run: Run) -> object:
        """What tells its passage from any other."""
        if self.secret is not None or run.secret is None:
            return self.secret
        return self.page.id, run.secret

    def _text(self, runs: Runs) -> Text:
        spans: list[Span] = []
        for to, group in groupby(runs, lambda run: run.to):
            for run in (within := list(group)):
                span = span_of(replace(run, look=run.look | self.look) if self.look else run)
                if self.embedded and isinstance(to, Link) and not self.page.lead(to).public:
                    span = replace(span, secret=True)
                # A footnote's number is a link too, but only to the foot of its own note.
                if self.linked and isinstance(to, Link) and not span.raised:
                    span = replace(span, link=place_of(self.page.lead(to).id, to.heading))
                spans += self.secrecy.spans(span, self._secret(run), spans[-1:])
            # Paper cannot be clicked, so a link's address is printed after its words.
            if isinstance(to, WebLink) and not to.embed and to.address != nodes.words_of(within):
                address = Span(f" ({unquote(to.address)})", quiet=True)
                spans += self.secrecy.spans(address, self._secret(within[-1]))
        return _trimmed(tuple(spans))


def _trimmed(text: Text) -> Text:
    if not (whole := unstyled(text)).strip():
        return ()
    if text[0].text and text[-1].text and whole == whole.strip():
        return text
    said = [place for place, span in enumerate(text) if span.text.strip()]
    spans = list(text[said[0] : said[-1] + 1])
    spans[0] = replace(spans[0], text=spans[0].text.lstrip("\n"))
    spans[-1] = replace(spans[-1], text=spans[-1].text.rstrip())
    return tuple(spans)
