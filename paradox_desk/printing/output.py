"""Cards to a PDF or a printer, one to a page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter
from PySide6.QtPrintSupport import QPrinter

from paradox_desk.desk.cards.blocks import Card
from paradox_desk.printing import inks
from paradox_desk.printing.layout import CARD_SIZE, lay_out
from paradox_desk.printing.marks import Box, Face
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.whole_file import whole_file

Progress = Callable[[int, int], object]
"""Told how many cards are done, and of how many. It may raise, to cancel."""

_SLACK = 2.0
"""Printers round the size of their paper, so a card may be this much larger and still fit."""


def write_pdf(cards: Sequence[Card], path: Path, progress: Progress | None = None) -> int:
    """Write pages of the card's own size, and return how many."""
    _require_cards(cards)
    with whole_file(path) as partial:
        # Made in memory, because Qt does not report a full disk.
        made = QBuffer()
        made.open(QBuffer.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(made)
        writer.setTitle(path.stem)
        writer.setCreator("Paradox Desk")
        exactly = QPageSize.SizeMatchPolicy.ExactMatch
        writer.setPageSize(QPageSize(CARD_SIZE, QPageSize.Unit.Point, "", exactly))
        writer.setPageMargins(QMarginsF())
        pages = _paint(_faces(cards, progress), writer, CARD_SIZE)
        partial.write_bytes(made.data().data())
    return pages


def print_cards(cards: Sequence[Card], printer: QPrinter, progress: Progress | None = None) -> int:
    """Print at true size in the middle of the printer's paper, and return how many pages."""
    _require_cards(cards)
    paper = printer.pageLayout().fullRect(QPageLayout.Unit.Point).size()
    if not (_fits(CARD_SIZE, paper) or _fits(CARD_SIZE.transposed(), paper)):
        raise Refusal(
            f"A card of {_inches(CARD_SIZE)} does not fit on paper of {_inches(paper)}. "
            "Choose larger paper."
        )
    # Not every system can take back a job once it has begun, so cancelling comes before that.
    faces = list(_faces(cards, progress))
    printer.setFullPage(True)
    with _whole_output(printer):
        return _paint(faces, printer, paper)


def _require_cards(cards: Sequence[Card]) -> None:
    if not cards:
        raise Refusal("There are no cards to print.")


def _faces(cards: Sequence[Card], progress: Progress | None) -> Iterator[Face]:
    for done, card in enumerate(cards, 1):
        yield from lay_out(card)
        if progress:
            progress(done, len(cards))


@contextmanager
def _whole_output(printer: QPrinter) -> Iterator[None]:
    """A print dialog can send the job to a file, which must also appear whole or not at all."""
    name = printer.outputFileName()
    if not name:
        yield
        return
    with whole_file(Path(name)) as partial:
        printer.setOutputFileName(str(partial))
        try:
            yield
        finally:
            printer.setOutputFileName(name)


def _paint(faces: Iterable[Face], device: QPagedPaintDevice, paper: QSizeF) -> int:
    painter, pages = QPainter(), 0
    if not painter.begin(device):
        raise Refusal("The printer did not accept the job. Check that it is on and connected.")
    try:
        for pages, face in enumerate(faces, 1):
            if pages > 1 and not device.newPage():
                raise Refusal(f"The printer stopped at page {pages}.")
            painter.resetTransform()
            painter.scale(device.logicalDpiX() / 72, device.logicalDpiY() / 72)
            _place(face, painter, paper)
    finally:
        # A painter left open crashes the process when its device goes.
        painter.end()
    return pages


def _place(face: Face, painter: QPainter, paper: QSizeF) -> None:
    painter.translate(paper.width() / 2, paper.height() / 2)
    if not _fits(face.size, paper):
        painter.rotate(90)
        paper = paper.transposed()
    painter.translate(-face.size.width() / 2, -face.size.height() / 2)
    face.paint(painter)
    if not _fits(paper, face.size):
        Box(QRectF(QPointF(), face.size), outline=inks.HAIRLINE).paint(painter)


def _fits(inner: QSizeF, outer: QSizeF) -> bool:
    return inner.width() <= outer.width() + _SLACK and inner.height() <= outer.height() + _SLACK


def _inches(size: QSizeF) -> str:
    short, long = sorted((size.width(), size.height()))
    return f"{round(short / 72, 1):g}×{round(long / 72, 1):g} inches"
