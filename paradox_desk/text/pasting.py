"""What was copied in a word processor, a browser or a spreadsheet, as Markdown."""

import csv
import io
import re

from bs4 import BeautifulSoup, Comment, Declaration, Tag

from paradox_desk.text.concealing import concealed
from paradox_desk.text.from_html import markdown_of, page_of
from paradox_desk.text.grid import Grid

_STRUCTURE = "h1, h2, h3, h4, h5, h6, ul, ol, table, blockquote, b, strong, i, em, s, del, a[href]"
_STYLED = {
    "b": re.compile(r"font-weight: *(?:bold|[6-9]00)"),
    "i": re.compile(r"font-style: *italic"),
    "s": re.compile(r"text-decoration[\w-]*:[^;]*line-through"),
}
_IS_HIDDEN = re.compile(r"display: *none|mso-hide: *all")
_IS_SOURCE = re.compile(r'name="qrichtext"|<div[^>]*monospace[^>]*white-space: pre;')
_WORD_ITEM = re.compile(r"mso-list: *l\d+ level(\d)")
_OF_A_TABLE = ("table", "thead", "tbody", "tfoot", "col", "tr", "td", "th")
_MOST_HTML = 20_000_000


def pasted(html: str, plain: str) -> str | None:
    """None if the plain text is all that there is to it."""
    if not html or _IS_SOURCE.search(html[:2000]) or len(html) > _MOST_HTML:
        return _cells_as_a_table(plain)
    page = page_of(html)
    _tidy(page)
    is_one_cell = len(page.select("td, th")) == 1 and "\n" not in plain.strip()
    if is_one_cell or not (page.select_one(_STRUCTURE) or len(page.select("p", limit=2)) > 1):
        return _cells_as_a_table(plain)
    return markdown_of(page).replace("\xa0", " ") or None


def _tidy(page: BeautifulSoup) -> None:
    """Each program has its own way to say bold, a list or hidden."""
    for part in page.select("head, style, script, title, xml"):
        part.extract()
    for note in page.find_all(string=lambda each: isinstance(each, Comment | Declaration)):
        note.extract()
    for picture in page.select("img"):
        picture.replace_with(str(picture.get("alt", "")))
    for link in page.select("a"):
        if not str(link.get("href")).startswith(("http:", "https:", "mailto:")):
            link.unwrap()
    for part in page.select("[style]"):
        _take_style(page, part, str(part["style"]))
    for item in page.select("li > p:only-of-type"):
        item.unwrap()
    for inner in page.select(":is(ul, ol) > :is(ul, ol)"):
        if above := inner.find_previous_sibling("li"):
            above.append(inner)


def _take_style(page: BeautifulSoup, part: Tag, style: str) -> None:
    if _IS_HIDDEN.search(style) and part.name in _OF_A_TABLE:
        part["hidden"] = ""
    elif _IS_HIDDEN.search(style):
        words = " ".join(part.get_text().split())
        part.string = concealed(words) if words else ""
    elif part.name == "b" and "font-weight:normal" in style.replace(" ", ""):
        part.name = "span"  # Google Docs puts one around everything.
    elif level := _WORD_ITEM.search(style):
        _make_an_item(page, part, int(level[1]))
    elif part.name == "span" and not part.find_parent(re.compile(r"^(?:h\d|th)$")):
        for name in (name for name, says in _STYLED.items() if says.search(style)):
            part.wrap(page.new_tag(name))


def _make_an_item(page: BeautifulSoup, paragraph: Tag, level: int) -> None:
    """Word copies a list as paragraphs, each with its bullet or number as words."""
    bullet = paragraph.find("span", style=re.compile("mso-list: *Ignore"))
    name = "ol" if bullet and re.match(r"\w+[.)]", bullet.extract().get_text().strip()) else "ul"
    holder = paragraph.find_previous_sibling()
    if not (holder and holder.name in ("ul", "ol")):
        paragraph.insert_before(holder := page.new_tag(name))
    for _ in range(level - 1):
        if items := holder.find_all("li", recursive=False):
            holder = items[-1].find(("ul", "ol"), recursive=False) or page.new_tag(name)
            items[-1].append(holder)
    paragraph.name = "li"
    holder.append(paragraph)


def _cells_as_a_table(plain: str) -> str | None:
    if "\t" not in plain:
        return None
    try:
        rows = [row for row in csv.reader(io.StringIO(plain), delimiter="\t") if row]
    except csv.Error:
        return None
    is_even = len(rows) > 1 and len({*map(len, rows)}) == 1
    if not (is_even and any(row[0].strip() for row in rows)):
        return None
    grid = Grid.of_texts(rows)
    return grid.markdown(grid.heading_under_titles())
