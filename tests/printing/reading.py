"""Reading a PDF back: its cards by their white grounds, and its text as a viewer finds it."""

from contextlib import closing

import pypdfium2
from pypdfium2 import raw


def card_boxes(page):
    """In the order that they were painted. The first of several white grounds is the page's own."""
    white = [
        shape
        for shape in page.rects
        if shape["non_stroking_color"] == (1, 1, 1) and min(shape["width"], shape["height"]) > 100
    ]
    return white[1:] or white


def chars_in(page, box):
    return [
        char
        for char in page.chars
        if box["x0"] <= char["x0"] <= char["x1"] <= box["x1"]
        and box["top"] <= char["top"] <= char["bottom"] <= box["bottom"]
    ]


def upright_chars(pages):
    """What pdfplumber's `chars` tell of these pages, without spaces, and much faster."""
    matrix, chars = raw.FS_MATRIX(), []
    with closing(pypdfium2.PdfDocument(pages[0].pdf.path)) as pdf:
        for page in pages:
            text = pdf[page.page_number - 1].get_textpage()
            for n in range(text.count_chars()):
                letter = (
                    "-" if raw.FPDFText_IsHyphen(text, n) else chr(raw.FPDFText_GetUnicode(text, n))
                )
                if letter.strip():
                    raw.FPDFText_GetMatrix(text, n, matrix)
                    size = raw.FPDFText_GetFontSize(text, n) * matrix.d
                    x0, y, x1, _ = text.get_charbox(n, loose=True)
                    bottom = page.height - y
                    box = {"x0": x0, "x1": x1, "top": bottom - size, "bottom": bottom}
                    chars.append({"text": letter, "size": size, **box})
    return chars


def letters(chars):
    return "".join(char["text"] for char in chars)


def text_in(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())
