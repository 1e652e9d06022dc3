"""Marks secret passages, links and headings in a note as it is typed."""

from bisect import bisect_left

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFont, QSyntaxHighlighter, QTextCharFormat, QTextDocument

from paradox_desk.text import links_in, passages_in, placed_pictures
from paradox_desk.text.spans import Span
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.kit.widgets.text_box import qt_length, qt_places, typed_in


class Highlighter(QSyntaxHighlighter):
    """It asks the code that hides secrets where they are, so what is shaded is what is hidden."""

    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        # Asking Qt for it would make PySide forget this object's parent, and Python collect it.
        self._document = document
        self._secret, self._link, self._heading, self._picture, self._stray = (
            QTextCharFormat() for _ in range(5)
        )
        self._secret.setBackground(colour("secret_wash"))
        self._secret.setForeground(colour("secret"))
        self._link.setForeground(colour("accent"))
        self._heading.setFontWeight(QFont.Weight.Bold)
        self._picture.setForeground(colour("muted"))
        self._stray.setBackground(colour("warning"))
        self._stray.setForeground(colour("panel"))
        self._spans: list[Span] = []
        self._stray_at: int | None = None
        self._doubt: tuple[int, ...] = ()
        # Connected first, so that it hears of a change before the lines are marked again.
        self.setDocument(None)  # type: ignore[arg-type, unused-ignore]
        document.contentsChange.connect(self._find_secrets)
        self.setDocument(document)
        self._find_secrets()

    def highlightBlock(self, text: str) -> None:
        if text.startswith("#"):
            self._mark(text, (0, len(text)), self._heading)
        for link in links_in(text):
            self._mark(text, link.span, self._link)
        for picture in placed_pictures(text):
            self._mark(text, picture.span, self._picture)
        first = self.currentBlock().position()
        last, runs_on = first + qt_length(text), 0
        for place in range(max(bisect_left(self._spans, (first,)) - 1, 0), len(self._spans)):
            start, end = self._spans[place]
            if start > last:
                break
            self.setFormat(max(start - first, 0), end - max(start, first), self._secret)
            if end > last:
                runs_on = self._document.findBlock(end).blockNumber()
        if self._stray_at is not None and first <= self._stray_at < last:
            self.setFormat(self._stray_at - first, 2, self._stray)
        # Qt goes on to the next line for as long as this differs from what it was.
        self.setCurrentBlockState(runs_on)

    def _find_secrets(self) -> None:
        document = self._document
        text = typed_in(document)
        passages = passages_in(text)
        edges = qt_places(text, [edge for each in passages for edge in each.span])
        self._spans = list(zip(edges[::2], edges[1::2], strict=True))
        doubt: tuple[int, ...] = ()
        self._stray_at = None
        for passage, span in zip(passages, self._spans, strict=True):
            if passage.stray is not None:
                self._stray_at = qt_length(text[: passage.stray])
                doubt = tuple(
                    document.findBlock(at).blockNumber() for at in (*span, self._stray_at)
                )
        # A mark that does not pair changes the lines above it too.
        if doubt != self._doubt:
            self._doubt = doubt
            QTimer.singleShot(0, self, self.rehighlight)

    def _mark(self, text: str, span: Span, look: QTextCharFormat) -> None:
        start, end = qt_places(text, span)
        self.setFormat(start, end - start, look)
