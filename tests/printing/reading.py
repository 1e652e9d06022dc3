"""Reading a PDF back: its cards by their white grounds, and its text as a viewer finds it."""

import pypdfium2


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


def letters(chars):
    return "".join(char["text"] for char in chars)


def text_in(path):
    pdf = pypdfium2.PdfDocument(path)
    try:
        return " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())
    finally:
        pdf.close()
