"""A book to a printer, or to a PDF with bookmarks and links, which Qt cannot write."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform
from PySide6.QtPrintSupport import QPrinter

from paradox_desk.base.progress import Progress, unwatched
from paradox_desk.printing.booklet.citations import links_in
from paradox_desk.printing.booklet.sheets import BookProof
from paradox_desk.printing.output.writing import paper_in, pdf_of, require_full_page, turned
from paradox_desk.printing.type.marks import Face
from paradox_desk.store.file.whole_file import whole_file

if TYPE_CHECKING:
    from pypdf import PdfWriter
    from pypdf.generic import IndirectObject

_HEADROOM = 12.0
_Links = list[list[tuple[QRectF, str]]]


def lay_out_book(proof: BookProof, progress: Progress = unwatched) -> BookProof:
    for _ in proof.steps():
        progress("Laying out the entries", proof.typeset.done, proof.typeset.total)
    return proof


def write_book(proof: BookProof, path: Path, progress: Progress = unwatched) -> int:
    """It must have been laid out. Returns how many pages."""
    from pypdf import PdfWriter

    links: _Links = []

    def pages() -> Iterator[Face]:
        for number in range(len(proof)):
            progress("Writing the pages", number, len(proof))
            page = proof.page(number)
            links.append(list(links_in(page.marks, QTransform())))
            yield page

    with whole_file(path) as partial:
        drawn, count = pdf_of(pages(), proof.press.page, proof.typeset.book.title or path.stem)
        writer = PdfWriter(clone_from=BytesIO(drawn))
        for number, found in enumerate(links):
            progress("Adding the links", number, count)
            _add_links(writer, proof, number, found)
        _add_bookmarks(writer, proof)
        if not proof.folded:
            for number, page in enumerate(proof.typeset.pages * proof.press.setup.copies):
                if page.turned:
                    writer.pages[number].rotate(90)
        # pypdf writes a few bytes at a time, with no buffer.
        writer.write(whole := BytesIO())
        partial.write_bytes(whole.getbuffer())
    return count


def sides_for(
    printer: QPrinter, proof: BookProof, progress: Progress = unwatched, *, flips_long: bool
) -> list[Face]:
    """As the printer's own paper takes them, since its dialog has the last word.

    A folded book turns over on the short edge, so its backs are inverted if the paper does not.
    """
    paper = paper_in(printer)
    require_full_page(paper)
    if any(abs(a - b) > 2 for a, b in zip(sorted(paper), sorted(proof.press.page), strict=True)):
        again = BookProof(proof.typeset.book, proof.press.setup, folded=proof.folded, paper=paper)
        proof = lay_out_book(again, progress)
    sides = []
    for number in range(len(proof)):
        progress("Laying out the pages", number, len(proof))
        side = proof.page(number)
        if (side.size.width() > side.size.height()) != (paper.width > paper.height):
            side = turned(side)
        is_inverted = proof.folded and number % 2 and flips_long
        sides.append(turned(turned(side)) if is_inverted else side)
    return sides


def _add_links(
    writer: "PdfWriter", proof: BookProof, number: int, links: list[tuple[QRectF, str]]
) -> None:
    from pypdf.generic import (
        ArrayObject,
        DictionaryObject,
        FloatObject,
        NameObject,
        NullObject,
        NumberObject,
        RectangleObject,
    )

    height = proof.press.page.height
    for rect, place in links:
        side, left, top = _target(proof, place)
        to = writer.pages[side].indirect_reference
        view = [to, NameObject("/XYZ"), FloatObject(left), FloatObject(top), NullObject()]
        action = {NameObject("/S"): NameObject("/GoTo"), NameObject("/D"): ArrayObject(view)}
        edges = rect.left(), height - rect.bottom(), rect.right(), height - rect.top()
        link = {
            "/Type": NameObject("/Annot"),
            "/Subtype": NameObject("/Link"),
            "/Rect": RectangleObject([round(each, 1) for each in edges]),
            "/Border": ArrayObject([NumberObject(0)] * 3),
            "/A": DictionaryObject(action),
        }
        writer.add_annotation(number, {NameObject(key): value for key, value in link.items()})


def _add_bookmarks(writer: "PdfWriter", proof: BookProof) -> None:
    from pypdf.generic import Fit

    above: list[tuple[int, IndirectObject]] = []
    for heading in proof.typeset.headings:
        while above and above[-1][0] >= heading.level:
            above.pop()
        side, left, top = _target(proof, heading.place)
        parent, fit = above[-1][1] if above else None, Fit.xyz(left, top)
        item = writer.add_outline_item(
            title=heading.title, page_number=side, parent=parent, fit=fit, is_open=False
        )
        above.append((heading.level, item))
    if proof.typeset.book.bound:
        writer.page_mode = "/UseOutlines"


def _target(proof: BookProof, place: str) -> tuple[int, float, float]:
    """A side, and a point on it as a PDF measures: from the bottom left."""
    spot = proof.typeset.spot(place)
    assert spot, place
    side, left = proof.where(spot)
    return side, left, round(proof.press.page.height - max(spot.y - _HEADROOM, 0), 1)
