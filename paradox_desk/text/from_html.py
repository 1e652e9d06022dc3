"""HTML from a word processor, a browser or a spreadsheet, as the Markdown that notes are in."""

import re
from typing import cast

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from paradox_desk.text.html_tables import write_tables

_HOLD_PICTURES = ["p", "a", "strong", "em", *(f"h{level}" for level in range(1, 7))]


class _Converter(MarkdownConverter):
    def convert_written(self, table: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{text}\n\n{table['markdown']}\n\n"


def page_of(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def markdown_of(page: BeautifulSoup) -> str:
    converter = _Converter(
        wrap=True,
        wrap_width=None,
        heading_style="atx",
        bullets="-",
        escape_underscores=False,
        keep_inline_images_in=_HOLD_PICTURES,
    )
    write_tables(page, lambda cell: converter.convert_soup(cast(BeautifulSoup, cell)))
    return re.sub(r"\n{3,}", "\n\n", converter.convert_soup(page)).strip()
