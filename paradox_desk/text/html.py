"""A page as HTML that holds no markup but ours, and no picture but the campaign's.

Anchors are numbered, so that no user's text is ever part of an address: "do:2" is the third of
`actions`. It keeps to what Qt's rich text can lay out, so a box is a table of one cell.
"""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from html import escape
from itertools import accumulate

from paradox_desk.text import nodes
from paradox_desk.text.dice_tables import die_of
from paradox_desk.text.links import Link, PlacedPicture, WebLink
from paradox_desk.text.nodes import Block, Run, Runs, TextStyle
from paradox_desk.text.page import Lead, NotePage
from paradox_desk.text.spans import Span

_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
_TAGS = {
    TextStyle.BOLD: "b",
    TextStyle.ITALIC: "i",
    TextStyle.STRUCK: "s",
    TextStyle.UNDERLINED: "u",
    TextStyle.CODE: "code",
    TextStyle.RAISED: "sup",
    TextStyle.LOWERED: "sub",
}
_CLASSES = {TextStyle.QUIET: "quiet", TextStyle.TAG: "tag", TextStyle.MARKED: "marked"}
_MOST_BOXES = 3
"""Qt's time doubles with each table within another."""
_TALLEST, _NARROWEST, _INDENT, _BOX_EDGES = 520, 40, 24, 32
_LETTER, _CELL_EDGES = 7, 4
"""The pixels that a letter takes, and the letters that a cell's padding does."""
_MOST_ROOMY_COLUMNS = 4
_PICTURE = "\N{OBJECT REPLACEMENT CHARACTER}"


@dataclass(frozen=True)
class Follow:
    link: Link
    lead: Lead
    from_id: str


@dataclass(frozen=True)
class RevealPassage:
    """A link that reveals a concealed passage."""

    passage: int


@dataclass(frozen=True)
class Mend:
    """A mark that does not pair."""

    at: int


@dataclass(frozen=True)
class Fold:
    id: str
    at: int


@dataclass(frozen=True)
class Tick:
    box: Run


@dataclass(frozen=True)
class RollTable:
    """A link that rolls on a random table.

    The random table at that place in the text of that entry.
    """

    id: str
    text: str
    at: int


Action = Follow | RevealPassage | Mend | Fold | Tick | RollTable | WebLink | PlacedPicture


@dataclass(frozen=True)
class ShownPicture:
    """A picture at its size on the page. `place` is as in `NoteHtml.source_of`."""

    id: str
    width: int
    height: int
    place: int

    @property
    def address(self) -> str:
        return f"picture:{self.id}/{self.width}x{self.height}"


class NoteHtml:
    """`room` is the width for pictures and tables, and `toggled` the folds that were clicked."""

    def __init__(
        self,
        page: NotePage,
        *,
        editable: bool = False,
        rollable: bool = False,
        room: int = 720,
        toggled: Collection[Fold] = (),
    ) -> None:
        self._rollable = rollable
        self.actions: list[Action] = []
        self.pictures: list[ShownPicture] = []
        self.depends_on_room = False
        self._page, self._editable, self._room, self._toggled = page, editable, room, toggled
        self._parts: list[str] = []
        self._said: list[tuple[str, Span | None]] = []
        self._count = self._boxes = 0
        self._embed: Run | None = None
        self._last_item: nodes.ListItem | None = None
        self._last_runs = {
            run.secret: run for run in nodes.runs_in(page.blocks) if run.secret is not None
        }
        self._blocks(page.blocks)
        self.html = "".join(self._parts)
        self._starts = list(accumulate((_letters(words) for words, _ in self._said), initial=0))

    def source_of(self, start: int, end: int) -> list[Span]:
        """What was typed for a stretch of the page. Its places count all but white space.

        An embedded note's words were typed as the embed.
        """
        spans: list[Span] = []
        for number in range(max(bisect_right(self._starts, start) - 1, 0), len(self._said)):
            (words, span), first = self._said[number], self._starts[number]
            if first >= end:
                break
            places = [at for at, letter in enumerate(words) if not letter.isspace()]
            places = places[max(start - first, 0) : end - first]
            if span and places:
                if words == self._page.note.text[slice(*span)]:
                    span = (span[0] + places[0], span[0] + places[-1] + 1)
                # Footnotes are not shown where they were typed.
                joins = spans and spans[-1][0] <= span[0]
                spans.append((spans.pop()[0], span[1]) if joins else span)
        return spans

    def place_of(self, typed_at: int) -> int:
        """Where the first words that were typed from there on are shown."""
        after = (
            (span[0], first)
            for (_, span), first in zip(self._said, self._starts, strict=False)
            if span and span[1] > typed_at
        )
        return min(after, default=(0, self._count))[1]

    def _blocks(self, blocks: Iterable[Block]) -> None:
        for block in blocks:
            self._block(block)

    def _block(self, block: Block) -> None:
        match block:
            case nodes.Paragraph():
                self._paragraph(block.runs)
            case nodes.Heading():
                with self._within(f"h{block.level}"):
                    self._runs(block.runs)
            case nodes.ItemList():
                self._items(block)
            case nodes.Quote():
                with self._box("quote"):
                    self._blocks(block.blocks)
            case nodes.Callout():
                self._callout(block)
            case nodes.Code():
                self._code(block)
            case nodes.NoteTable():
                self._table(block)
            case nodes.Embed():
                self._embedded(block)
            case nodes.Footnote():
                with self._within("p", 'class="footnote"'):
                    self._runs((block.label,))
                    self._say(". ")
                    rest = self._lead_in(block.blocks)
                self._blocks(rest)
            case nodes.NoteDivider():
                self._parts.append("<hr>")

    def _paragraph(self, runs: Runs) -> None:
        has_pictures = any(self._size(run.to) for run in runs)
        with self._within("p", 'class="figure"' if has_pictures else ""):
            self._runs(runs)

    def _lead_in(self, blocks: tuple[Block, ...]) -> tuple[Block, ...]:
        """The first paragraph goes on the line that is already begun. Returns the rest."""
        if not (blocks and isinstance(blocks[0], nodes.Paragraph)):
            return blocks
        self._runs(blocks[0].runs)
        return blocks[1:]

    def _items(self, items: nodes.ItemList) -> None:
        first = items.blocks[0].number
        # Qt would put a list's margin under its last item, above any list within that.
        *_, last = (each for each in nodes.walk([items]) if isinstance(each, nodes.ListItem))
        self._last_item = self._last_item or last
        with self._within("ul" if first is None else "ol", f'start="{first or 0}"', _INDENT):
            for item in items.blocks:
                look = "" if item.box is None else "done" if item.done else "task"
                if item is self._last_item:
                    look, self._last_item = f"{look} last", None
                with self._within("li", f'class="{look}"'):
                    if item.box:
                        with self._anchor(Tick(item.box) if self._is_editable else None):
                            self._icon("ticked" if item.done else "unticked", item.box.span)
                    if not (item.blocks and isinstance(item.blocks[0], nodes.Paragraph)):
                        self._parts.append("&nbsp;")
                    self._blocks(self._lead_in(item.blocks))

    def _callout(self, callout: nodes.Callout) -> None:
        tone, fold = callout.tone.name.lower(), Fold(self._page.id, callout.span[0])
        is_folded = callout.folded is not None and callout.folded != (fold in self._toggled)
        with self._box(tone):
            with self._within("p", f'class="title {tone}"'):
                with self._anchor(None if callout.folded is None else fold):
                    self._icon(tone if callout.folded is None else _arrow(is_folded))
                self._runs(callout.runs, fold if callout.folded is not None else None, tone)
                if is_folded:
                    self._buttons(nodes.runs_in(callout.blocks))
            self._blocks(() if is_folded else callout.blocks)

    def _code(self, code: nodes.Code) -> None:
        fold = Fold(self._page.id, code.span[0])
        is_folded = code.plug_in and fold not in self._toggled
        for picture in code.pictures:
            self._paragraph((picture,))
        lines = code.runs
        if code.plug_in:
            with self._within("p", 'class="folded"'):
                with self._anchor(fold, "quiet"):
                    self._icon(_arrow(is_folded))
                    name = f"{code.language} (an Obsidian plug-in)"
                    self._run(Run(name, code.span, secret=lines[0].secret))
                self._buttons(lines if is_folded else lines[:1])
            lines = () if is_folded else lines[2:]
        if lines:
            with self._box("code"), self._within("pre"):
                self._runs(lines)

    def _table(self, table: nodes.NoteTable) -> None:
        self.depends_on_room = True
        widths = _column_widths(table, self._room)
        look = "cell tight" if any(widths) and len(widths) > _MOST_ROOMY_COLUMNS else "cell"
        narrower = self._room - self._room // len(table.aligns) + _BOX_EDGES
        die = table.rows[0][0] if self._rollable and die_of(table) else None
        with self._within("table", 'class="grid"', narrower):
            for number, row in enumerate(table.rows):
                if number or any(row) or len(table.rows) == 1:
                    with self._within("tr"):
                        for cell, align, width in zip(row, table.aligns, widths, strict=True):
                            tag = "td" if number else "th"
                            with self._within(tag, f'class="{look}" align="{align}"{width}'):
                                if cell is die:
                                    self._die(table)
                                else:
                                    self._runs(cell)

    def _die(self, table: nodes.NoteTable) -> None:
        roll = RollTable(self._page.id, self._page.note.text, table.span[0])
        with self._within("nobr"):
            with self._anchor(roll, "roll"):
                self._icon("dice")
            self._runs(table.rows[0][0], roll, "roll")

    def _embedded(self, embed: nodes.Embed) -> None:
        page = self._page.embedded.get(embed.span)
        if page is None:
            self._paragraph((embed.run,))
            return
        before = self._page, self._embed
        is_secret = embed.run.secret is not None or not self._page.lead(embed.link).public
        with self._box("secret" if is_secret else "embed"):
            with self._within("p", 'class="source"'):
                self._runs((embed.run,))
            self._page, self._embed = page, self._embed or embed.run
            if page.portrait:
                self._paragraph((Run("", embed.span, to=PlacedPicture(page.portrait, (0, 0))),))
            self._blocks(page.blocks)
        self._page, self._embed = before

    @property
    def _is_editable(self) -> bool:
        return self._editable and self._embed is None

    def _runs(self, runs: Runs, action: Action | None = None, look: str = "") -> None:
        for run in runs:
            with self._anchor(None if run.to else action, look):
                self._run(run)
            if self._size(run.to) and (len(runs) == 1 or run.secret is not None):
                self._caption(run)
            self._buttons((run,))

    def _caption(self, picture: Run) -> None:
        """A picture cannot be shaded, so a secret one says that it is."""
        if words := picture.words or "A secret picture" * (picture.secret is not None):
            self._parts.append("<br>")
            self._run(Run(words, picture.span, TextStyle.QUIET, picture.secret))

    def _run(self, run: Run) -> None:
        action, kind = self._destination(run)
        classes = [kind] + [name for look, name in _CLASSES.items() if look in run.look]
        tags = [tag for look, tag in _TAGS.items() if look in run.look] if run.look else []
        stray = None if run.secret is None else self._page.note.passages[run.secret].stray
        if stray is not None and run.span[0] <= stray < run.span[1]:
            action, classes = Mend(stray) if self._is_editable else None, ["stray"]
        elif run.secret is not None and not self._size(run.to):
            classes.append("secret")
        with self._anchor(action, kind):
            looks = " ".join(filter(None, classes))
            self._parts += [f'<span class="{looks}">'] * bool(looks) + [f"<{t}>" for t in tags]
            if isinstance(run.to, PlacedPicture):
                self._picture(run, run.to)
            else:
                self._say(run.words, run.span)
            self._parts += [f"</{tag}>" for tag in reversed(tags)] + ["</span>"] * bool(looks)

    def _destination(self, run: Run) -> tuple[Action | None, str]:
        match run.to:
            case Link():
                lead = self._page.lead(run.to)
                if not (lead.id or lead.missing or not run.to.target):
                    return None, "quiet"
                kind = "missing" if lead.missing else "entry" if lead.public else "concealed"
                return Follow(run.to, lead, self._page.id), kind
            case WebLink():
                return (run.to, "web") if _WEB.match(run.to.address) else (None, "")
            case PlacedPicture():
                return (run.to, "") if self._size(run.to) else (None, "quiet")
        return None, ""

    def _buttons(self, runs: Iterable[Run]) -> None:
        """Reveal stands after the last words of its passage."""
        for run in runs if self._last_runs and self._is_editable else ():
            if run.secret is None or self._last_runs.get(run.secret) is not run:
                continue
            if self._page.note.passages[run.secret].can_be_revealed:
                self._parts.append(" ")
                with self._anchor(RevealPassage(run.secret), "reveal"):
                    self._say("\N{NO-BREAK SPACE}Reveal\N{NO-BREAK SPACE}")

    def _size(self, picture: object) -> tuple[int, int] | None:
        if not (isinstance(picture, PlacedPicture) and picture.id in self._page.sizes):
            return None
        size = picture.size(self._page.sizes[picture.id])
        room = max(self._room, _NARROWEST)
        scale = min(room / size[0], 1 if picture.width else _TALLEST / size[1], 1)
        return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)

    def _picture(self, run: Run, picture: PlacedPicture) -> None:
        size = self._size(picture)
        if size is None:
            self._say(picture.shown or "(a missing picture)", run.span)
            return
        shown = ShownPicture(picture.id, *size, self._count)
        self.pictures.append(shown)
        self.depends_on_room = True
        self._parts.append(
            f'<img src="{shown.address}" width="{shown.width}" height="{shown.height}"'
            f' alt="{escape(picture.caption)}">'
        )
        self._note(_PICTURE, run.span)

    def _icon(self, name: str, span: Span | None = None) -> None:
        self._parts.append(f'<img class="icon" src="icon:{name}">&nbsp;')
        self._note(_PICTURE, span)

    def _say(self, words: str, span: Span | None = None) -> None:
        self._parts.append(escape(words, quote=False).replace("\n", "<br>"))
        self._note(words, span)

    def _note(self, words: str, span: Span | None) -> None:
        self._said.append((words, self._embed.span if self._embed else span))
        self._count += _letters(words)

    @contextmanager
    def _anchor(self, action: Action | None, look: str = "") -> Iterator[None]:
        if action is not None:
            self._parts.append(f'<a class="{look}" href="do:{len(self.actions)}">')
            self.actions.append(action)
        yield
        if action is not None:
            self._parts.append("</a>")

    @contextmanager
    def _within(self, tag: str, attributes: str = "", narrower: int = 0) -> Iterator[None]:
        self._parts.append(f"<{tag} {attributes}>" if attributes else f"<{tag}>")
        self._room -= narrower
        yield
        self._room += narrower
        self._parts.append(f"</{tag}>")

    @contextmanager
    def _box(self, look: str) -> Iterator[None]:
        self._boxes += 1
        if self._boxes > _MOST_BOXES:
            with self._within("blockquote", narrower=_INDENT):
                yield
        else:
            table = self._within("table", 'class="box" width="100%"', _BOX_EDGES)
            with table, self._within("tr"), self._within("td", f'class="box-{look}"'):
                yield
        self._boxes -= 1


def _letters(words: str) -> int:
    """How many of its characters are not white space, which HTML is free to change."""
    return len("".join(words.split()))


def _column_widths(table: nodes.NoteTable, room: int) -> list[str]:
    """In a crowded table Qt gives each column the same, and breaks words to fit."""
    columns = [list(map(nodes.words_of, cells)) for cells in zip(*table.rows, strict=True)]
    if die_of(table):
        columns[0][0] = _PICTURE * 3 + columns[0][0]  # Room for its icon.
    longest = [max(map(len, cells)) + _CELL_EDGES for cells in columns]
    if sum(longest) * _LETTER <= room:
        return [""] * len(columns)
    least = [
        min(max((len(word) for cell in cells for word in cell.split()), default=0), 16)
        + _CELL_EDGES
        for cells in columns
    ]
    more = [max(most - some, 0) for most, some in zip(longest, least, strict=True)]
    spare = max(room / _LETTER - sum(least), 0) / (sum(more) or 1)
    shares = [some + extra * spare for some, extra in zip(least, more, strict=True)]
    return [f' width="{100 * share / sum(shares):.1f}%"' for share in shares]


def _arrow(is_folded: bool) -> str:
    return "folded" if is_folded else "unfolded"
