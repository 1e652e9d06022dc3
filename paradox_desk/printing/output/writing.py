"""Pages to a PDF or a printer."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import (
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTransform,
)
from PySide6.QtPrintSupport import QPrinter

from paradox_desk.base.progress import Progress, unwatched
from paradox_desk.base.refusal import Refusal
from paradox_desk.printing.output.alignment import alignment_pages
from paradox_desk.printing.output.pages import Press
from paradox_desk.printing.setup import Duplex, Setup
from paradox_desk.printing.sizes import Size
from paradox_desk.printing.type.marks import Face, Placed
from paradox_desk.publish.content.blocks import Card, CardShape
from paradox_desk.store.file.whole_file import whole_file

CARD_STOCK = Setup()
_SMALLEST_PAGE = 400.0
_EDGES = {
    Duplex.LONG: QPrinter.DuplexMode.DuplexLongSide,
    Duplex.SHORT: QPrinter.DuplexMode.DuplexShortSide,
}


def write_pdf(
    cards: Sequence[Card], path: Path, progress: Progress = unwatched, setup: Setup = CARD_STOCK
) -> int:
    """Returns how many pages."""
    press = _press(cards, setup)
    return _write(press.pages(cards, progress), press, path)


def write_test_page(setup: Setup, path: Path) -> int:
    return _write(alignment_pages(setup), Press(setup, full_pages=False), path)


def prepare(printer: QPrinter, press: Press) -> None:
    """Ask for the paper and the sides that the preview showed."""
    printer.setPageSize(_page_size(press.page.turned(upright=True), exactly=False))
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    edge = press.setup.duplex if press.sides == 2 and not press.setup.two_passes else None
    printer.setDuplex(_EDGES[edge] if edge else QPrinter.DuplexMode.DuplexNone)


def print_cards(
    cards: Sequence[Card],
    printer: QPrinter,
    progress: Progress = unwatched,
    setup: Setup = CARD_STOCK,
) -> int:
    """Print at true size, and return how many pages.

    The printer's own dialog may have changed the paper or the flip edge, and has the last word.
    """
    press = _press(cards, _as_flipped(setup, printer), paper_in(printer))
    # Not every system can take back a job once it has begun, so cancelling comes before that.
    return print_pages(list(press.pages(cards, progress)), printer)


def print_fronts(
    cards: Sequence[Card], printer: QPrinter, progress: Progress, setup: Setup
) -> list[Face]:
    """The first of two passes. It returns the backs, which are for `print_pages`."""
    printer.setDuplex(QPrinter.DuplexMode.DuplexNone)
    pages = list(_press(cards, setup, paper_in(printer)).pages(cards, progress))
    print_pages(pages[::2], printer)
    return pages[1::2]


def print_test_page(setup: Setup, printer: QPrinter) -> int:
    return print_pages(alignment_pages(_as_flipped(setup, printer), paper_in(printer)), printer)


def file_of(printer: QPrinter) -> Path | None:
    """The PDF that a print dialog has sent the job to.

    Windows' Print to File gives “FILE:” for a name. The system asks for one, and writes it.
    """
    is_ours = printer.outputFormat() == QPrinter.OutputFormat.PdfFormat
    return Path(printer.outputFileName()) if is_ours and printer.outputFileName() else None


def require_cards(cards: Sequence[Card]) -> None:
    if not cards:
        raise Refusal("There are no cards to print.")


def require_full_page(paper: Size) -> None:
    if min(paper) < _SMALLEST_PAGE:
        raise Refusal(f"A full page does not fit on paper of {paper}. Choose larger paper.")


def _press(cards: Sequence[Card], setup: Setup, page: Size | None = None) -> Press:
    require_cards(cards)
    full_pages = cards[0].shape is not CardShape.CARD
    if full_pages and page:
        require_full_page(page)
    return Press(setup, full_pages=full_pages, page=page)


def _as_flipped(setup: Setup, printer: QPrinter) -> Setup:
    """A printer that cannot flip keeps the setup's edge, for the paper to be turned by hand."""
    edges = (edge for edge, mode in _EDGES.items() if mode == printer.duplex())
    return replace(setup, duplex=next(edges, setup.duplex))


def paper_in(printer: QPrinter) -> Size:
    paper = printer.pageLayout().fullRect(QPageLayout.Unit.Point)
    return Size(paper.width(), paper.height())


def _page_size(size: Size, *, exactly: bool) -> QPageSize:
    policy = QPageSize.SizeMatchPolicy
    match = policy.ExactMatch if exactly else policy.FuzzyMatch
    return QPageSize(QSizeF(*size), QPageSize.Unit.Point, "", match)


def turned(page: Face) -> Face:
    """Every page turns the same way, so the backs still fall behind their fronts."""
    turn = QTransform.fromTranslate(0, page.size.width()).rotate(-90)
    return Face(page.size.transposed(), (Placed(page.marks, turn),))


def _write(pages: Iterable[Face], press: Press, path: Path) -> int:
    size = press.page
    if press.grid and press.grid.turned:
        pages, size = map(turned, pages), Size(size.height, size.width)
    with whole_file(path) as partial:
        made, count = pdf_of(pages, size, path.stem)
        partial.write_bytes(made)
    return count


def pdf_of(pages: Iterable[Face], size: Size, title: str) -> tuple[bytes, int]:
    """With how many pages. It is made in memory, because Qt does not report a full disk."""
    made = QBuffer()
    made.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(made)
    writer.setTitle(title)
    writer.setCreator("Paradox Desk")
    writer.setPageSize(_page_size(size, exactly=True))
    writer.setPageMargins(QMarginsF())
    count = _paint(pages, writer)
    return bytes(made.data().data()), count


def print_pages(pages: Sequence[Face], printer: QPrinter) -> int:
    printer.setFullPage(True)
    if printer.physicalDpiX() != printer.physicalDpiY():
        # On Windows, Qt takes a printer's dots to be square until it is given a resolution.
        printer.setResolution(printer.resolution())
    with _whole_output(printer):
        return _paint(pages, printer)


@contextmanager
def _whole_output(printer: QPrinter) -> Iterator[None]:
    """A print dialog can send the job to a file, which must also appear whole or not at all."""
    path = file_of(printer)
    if path is None:
        yield
        return
    with whole_file(path) as partial:
        printer.setOutputFileName(str(partial))
        try:
            yield
        finally:
            printer.setOutputFileName(str(path))


def _paint(pages: Iterable[Face], device: QPagedPaintDevice) -> int:
    painter, count = QPainter(), 0
    if not painter.begin(device):
        raise Refusal("The printer did not accept the job. Check that it is on and connected.")
    try:
        painter.scale(device.logicalDpiX() / 72, device.logicalDpiY() / 72)
        for count, page in enumerate(pages, 1):
            if count > 1 and not device.newPage():
                raise Refusal(f"The printer stopped at page {count}.")
            page.paint(painter)
    finally:
        # A painter left open crashes the process when its device goes.
        painter.end()
    return count
