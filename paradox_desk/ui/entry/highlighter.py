"""Marks secret passages, links and headings in a note as it is typed."""

from PySide6.QtGui import QFont, QSyntaxHighlighter, QTextCharFormat, QTextDocument

from paradox_desk.text import left_open, links_in, secret_spans
from paradox_desk.ui.theme import colour
from paradox_desk.ui.widgets.text_box import qt_length

_STATES = [(in_callout, comment) for in_callout in (False, True) for comment in ("", "%%", "<!--")]


class Highlighter(QSyntaxHighlighter):
    """It asks the code that hides secrets where they are, so what is shaded is what is hidden."""

    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self._secret, self._link, self._heading = (QTextCharFormat() for _ in range(3))
        self._secret.setBackground(colour("secret_wash"))
        self._secret.setForeground(colour("secret"))
        self._link.setForeground(colour("accent"))
        self._heading.setFontWeight(QFont.Weight.Bold)

    def highlightBlock(self, text: str) -> None:
        if text.startswith("#"):
            self._mark(text, 0, len(text), self._heading)
        for link in links_in(text):
            self._mark(text, *link.span, self._link)
        # A line is read after whatever opened the passage that the line before it left open.
        in_callout, comment = _STATES[max(self.previousBlockState(), 0)]
        lead = f"{'[!secret] ' * in_callout}{comment}.\n"
        for start, end in secret_spans(lead + text):
            self._mark(text, max(start - len(lead), 0), max(end - len(lead), 0), self._secret)
        self.setCurrentBlockState(_STATES.index(left_open(lead + text)))

    def _mark(self, text: str, start: int, end: int, look: QTextCharFormat) -> None:
        self.setFormat(qt_length(text[:start]), qt_length(text[start:end]), look)
