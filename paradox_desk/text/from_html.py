"""HTML from a word processor, a browser or a spreadsheet, as the Markdown that notes are in."""

import re

from bs4 import BeautifulSoup
from markdownify import MarkdownConverter

_BAR = re.compile(r"(?<!\\)\|")
_HOLD_PICTURES = ["td", "th", "p", "a", "strong", "em", *(f"h{level}" for level in range(1, 7))]


def page_of(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def markdown_of(page: BeautifulSoup) -> str:
    for words in (each for cell in page.select("td, th") for each in cell.find_all(string=_BAR)):
        words.replace_with(_BAR.sub(r"\\|", str(words)))
    converter = MarkdownConverter(
        wrap=True,
        wrap_width=None,
        heading_style="atx",
        bullets="-",
        escape_underscores=False,
        table_infer_header=True,
        keep_inline_images_in=_HOLD_PICTURES,
    )
    return re.sub(r"\n{3,}", "\n\n", converter.convert_soup(page)).strip()
