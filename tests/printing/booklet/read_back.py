"""A booklet as a PDF reader finds it: its words, links, bookmarks and pictures."""

import shutil
import subprocess

import pypdfium2
from pypdf import PdfReader


def spaced(text):
    return " ".join(text.split())


def squeezed(text):
    """PDFium takes a page of short lines for vertical writing, and parts its letters."""
    return "".join(text.split())


class ReadBack:
    """Pages count from 1."""

    def __init__(self, path, proof):
        self.path, self.proof = path, proof
        self.pdf, self.viewer = PdfReader(path), pypdfium2.PdfDocument(path)
        self._texts = [page.get_textpage() for page in self.viewer]
        self.pages = {n: spaced(each.get_text_range()) for n, each in enumerate(self._texts, 1)}
        self.text = " ".join(self.pages.values())
        self.letters = squeezed(self.text)

    def close(self):
        self.viewer.close()

    def page_with(self, words):
        [page] = [
            number for number, text in self.pages.items() if squeezed(words) in squeezed(text)
        ]
        return page

    def within(self, page, left, bottom, right, top):
        return spaced(self._texts[page - 1].get_text_bounded(left, bottom, right, top))

    def links(self):
        """Each one's page, its words, and the page that it opens."""
        numbers = {page.indirect_reference.idnum: n for n, page in enumerate(self.pdf.pages, 1)}
        for number, page in enumerate(self.pdf.pages, 1):
            for link in (each.get_object() for each in page.get("/Annots", ())):
                left, bottom, right, top = map(float, link["/Rect"])
                words = self.within(number, left + 1, bottom + 3, right - 1, top - 3)
                yield number, words, numbers[link["/A"]["/D"][0].idnum]

    def bookmarks(self, items=None, depth=0):
        for item in self.pdf.outline if items is None else items:
            if isinstance(item, list):
                yield from self.bookmarks(item, depth + 1)
            else:
                yield depth, item.title, self.pdf.get_destination_page_number(item) + 1

    def pictures(self, page):
        """Each one's left, bottom, right and top."""
        found = self.viewer[page - 1].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        return [
            each.get_bounds() if hasattr(each, "get_bounds") else each.get_pos() for each in found
        ]

    def colours(self, page):
        image = self.viewer[page - 1].render(scale=0.25).to_pil().convert("RGB")
        return {colour for _, colour in image.getcolors(1 << 20)}

    def shows(self, page, wanted):
        """Whether it has that colour, give or take a JPEG's error."""
        return any(
            max(abs(a - b) for a, b in zip(each, wanted, strict=True)) < 12
            for each in self.colours(page)
        )

    def assert_sound(self):
        if qpdf := shutil.which("qpdf"):
            subprocess.run([qpdf, "--check", self.path], check=True, capture_output=True)
