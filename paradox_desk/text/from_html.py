"""HTML from a word processor, a browser or a spreadsheet, as the Markdown that notes are in.

Plain text stays plain. What is typed on purpose for this program, a `[[link]]` or the marks of a
secret, keeps its meaning.
"""

import re
from collections.abc import Callable
from typing import Any, cast

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString, PageElement
from markdownify import MarkdownConverter

from paradox_desk.text.html_tables import write_tables
from paradox_desk.text.secret_marks import marks_a_secret

_HOLD_PICTURES = ["p", "a", "strong", "em", *(f"h{level}" for level in range(1, 7))]
_INLINE_MARK = re.compile(
    r"(?P<kept>\[\[[^\[\]\n]+\]\]|https?://[^\s<>*`]+)"
    r"|[*`]|\\(?![^\W_]|[ |])|(?<![^\W_])_|_(?![^\W_])|~(?=~)|(?<=~)~|(?<==)=|&(?=#?\w+;)"
    r"|<(?=/?[A-Za-z])|(?<=\])\(|(?<![^\s\[])\^|\^(?=\[)"
)
_LINE_MARK = re.compile(
    r"\s*(?:\d{1,9}(?=[.)](?:\s|$))|(?=(?:#{1,6}|[-+])(?:\s|$)|>(?!\s*\[!)|[-=][-=\s]*$))"
)
_EDGES = re.compile(r"(\s*)(.*\S)(\s*)", re.DOTALL)
_BLOCKS = {"p", "div", "li", "ul", "ol", "blockquote", "br", "written"}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}
_Convert = Callable[[Any, Tag, str, set[str]], str]


def page_of(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def markdown_of(page: BeautifulSoup) -> str:
    for items in page.find_all("ol"):
        _number(items)
    converter = _Converter(
        wrap=True,
        wrap_width=None,
        heading_style="atx",
        keep_inline_images_in=_HOLD_PICTURES,
    )
    write_tables(page, lambda cell: converter.convert_soup(cast(BeautifulSoup, cell)))
    return re.sub(r"\n{3,}", "\n\n", converter.convert_soup(page)).strip()


def _styled(tag: str, mark: str = "") -> _Convert:
    """Markdown's mark is used where it would be read as one, and HTML's tag elsewhere."""

    def convert(_: Any, element: Tag, text: str, parent_tags: set[str]) -> str:
        if "_noformat" in parent_tags or not (found := _EDGES.fullmatch(text.rstrip())):
            return text
        lead, words, tail = found[1], found[2], text[found.end() :]
        before, after = _beside(element, "previous_sibling"), _beside(element, "next_sibling")
        opens = lead or not before.strip() or (words[0].isalnum() and _follows_text(element))
        closes = tail or words[-1].isalnum() or not after.isalnum()
        if mark and opens and closes:
            return f"{lead}{mark}{words}{mark}{tail}"
        if mark and opens and (label := words.rstrip(".:"))[-1:].isalnum():
            return f"{lead}{mark}{label}{mark}{words[len(label) :]}"
        return f"{lead}<{tag}>{words}</{tag}>{tail}"

    return convert


class _Converter(MarkdownConverter):
    """markdownify's own marks can join two words, and it escapes too little or too much."""

    convert_b = convert_strong = _styled("b", "**")
    convert_i = convert_em = _styled("i", "*")
    convert_s = convert_del = _styled("s", "~~")
    convert_sup, convert_sub = _styled("sup"), _styled("sub")

    def escape(self, text: str, parent_tags: set[str]) -> str:
        return _INLINE_MARK.sub(lambda found: found["kept"] or f"\\{found[0]}", text)

    def process_text(self, el: NavigableString, parent_tags: set[str]) -> str:
        text: str = super().process_text(el, parent_tags)  # type: ignore[misc]
        mark = _LINE_MARK.match(text) if parent_tags.isdisjoint(("_inline", "_noformat")) else None
        heads_a_secret = mark and text.startswith("#") and marks_a_secret(text)
        if mark and not heads_a_secret and not _beside(el, "previous_sibling"):
            return f"{mark[0]}\\{text[mark.end() :]}"
        return text

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        link: str = super().convert_a(el, text.strip(), parent_tags)  # type: ignore[misc]
        return text.replace(text.strip(), link, 1)

    def convert_written(self, table: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{text}\n\n{table['markdown']}\n\n"

    def convert_li(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        mark = f"{el.get('data-mark', '-')} "
        if not text.strip() and mark == "- ":
            return ""
        return mark + re.sub(r"\n(?=.)", "\n" + " " * len(mark), text.strip()) + "\n"


def _number(items: Tag) -> None:
    """Markdown counts on from a list's first number, until "." changes to ")" or back."""
    start, stop = str(items.get("start", "")), "."
    expected = int(start) if start.isdecimal() else 1
    for place, item in enumerate(items.find_all("li", recursive=False)):
        value = str(item.get("value", ""))
        number = int(value) if value.isdecimal() else expected
        if place and number != expected:
            stop = ")" if stop == "." else "."
        item["data-mark"], expected = f"{number}{stop}", number + 1


def _follows_text(element: Tag) -> bool:
    return not isinstance(element.previous_sibling, Tag)


def _beside(element: PageElement, way: str) -> str:
    """The character that is next to it on its line, or none."""
    at: PageElement | None = element
    while at is not None and getattr(at, "name", None) not in _BLOCKS:
        if (near := getattr(at, way)) is None:
            at = at.parent
        elif near.name not in _BLOCKS and (words := near.get_text()):
            return str(words[0] if way == "next_sibling" else words[-1])
        else:
            at = near
    return ""
