"""Reads a Word document as one note, or as a note for each heading."""

import posixpath
import re
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError

import mammoth
from bs4 import BeautifulSoup

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange import limits
from paradox_desk.exchange.note import Note, Remark
from paradox_desk.exchange.notes.files import File, opened_zip, readable
from paradox_desk.exchange.word.markup import CLOSE, NUMBER, OPEN
from paradox_desk.exchange.word.package import simplified
from paradox_desk.exchange.word.simplifying import LIST_STYLES
from paradox_desk.pictures.formats import NAMES, BadPicture
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import conceal, fences_in, secret_spans, with_its_marks
from paradox_desk.text.from_html import markdown_of, page_of

_STYLES = f"""{LIST_STYLES}
p[style-name='Title'] => h1:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Intense Quote'] => blockquote > p:fresh
p[style-name='List Paragraph'] => p:fresh
p[style-name='No Spacing'] => p:fresh
p[style-name='Normal (Web)'] => p:fresh
comment-reference => sup
"""
_PLAIN_STYLE = re.compile(r"Unrecognised paragraph style: (.*) \(Style ID")
_WARNINGS = {
    r"A w:sym element .* in font (.*)": r"Left out: a symbol in the font \1.",
    r"An unrecognised element was ignored: (?:.*[}:])?(.*)": r"Left out: what Word calls “\1”.",
    r"unexpected non-.*": "The merged cells of a table may be out of place.",
    r"Ignoring complex field.*": "One of its fields is broken. The words were kept.",
    # Pictures are checked here, and a style that is not defined has no look to lose.
    r"Image of type .*|.* was referenced but not defined .*|Unrecognised .* style: .*": "",
    r"(.*)": r"The reader of Word documents warns: \1",
}
_HEADING = re.compile(r"^(#{1,6}) +(\S.*)\n*", re.MULTILINE)
_MARKUP = re.compile(r"\\([^\w\s]|_)|\*|</?(?:b|i|s|sup|sub)>")
_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"


def read_word(file: File, remarks: list[Remark], levels: int) -> list[Note]:
    """It is split at this many `levels` of heading."""
    data, pictures = file.read(limits.DOCUMENT_BYTES), dict[str, Picture]()
    if data.startswith(_OLD_OR_LOCKED):
        why = "is locked with a password, or is of the older kind"
        raise Refusal(f"“{file.name}” {why}. In Word, save it as .docx with no password.")

    left_out: list[str] = []

    def placed(image: Any) -> list[Any]:
        name = f"picture-{len(pictures) + 1}.png"
        try:
            with image.open() as content:
                pictures[name] = Picture.of(content.read())
        except BadPicture:
            left_out.append(f"a drawing that is not a {NAMES} picture")
            return []
        except KeyError:
            left_out.append("a picture that is linked, and not stored in the document")
            return []
        return [mammoth.html.element("img", {"src": name})]

    archive = opened_zip(BytesIO(data), file.name, limits.DOCUMENT_BYTES)
    try:
        with readable(file.name):
            simple, dropped = simplified(archive, file.name)
            converted = mammoth.convert_to_html(
                simple, style_map=_STYLES, convert_image=placed, include_embedded_style_map=False
            )
            page = _with_notes_in_place(_with_numbers_and_ticks(page_of(converted.value)))
            text = _concealed(markdown_of(page))
    except (ExpatError, ParseError, KeyError, OSError, RecursionError) as error:
        raise Refusal(f"“{file.name}” is damaged, or is not a Word document.") from error
    limits.require_size(file.path, len(text), limits.NOTE_BYTES * (4 if levels else 1))
    said = [f"Left out: {each}." for each in (*dropped, *left_out)]
    said += _in_plain_words([each.message for each in converted.messages])
    remarks += (Remark(file.where, each) for each in dict.fromkeys(said) if each)
    whole = Note(
        file.stem, file.where, (), file.stem, file.folder, text, pictures,
        root=file.path, file=file.path,
    )  # fmt: skip
    return list(_split(whole, levels))


def _in_plain_words(warnings: list[str]) -> Iterator[str]:
    for warning in warnings:
        tried = ((re.fullmatch(each, warning, re.DOTALL), said) for each, said in _WARNINGS.items())
        yield next(match.expand(said) for match, said in tried if match)
    styles = {found[1] for each in warnings if (found := _PLAIN_STYLE.match(each))} - {"None"}
    if styles:
        yield f"The look of these styles is not kept: {', '.join(sorted(styles))}."


def _with_numbers_and_ticks(page: BeautifulSoup) -> BeautifulSoup:
    for words in page.find_all(string=re.compile(NUMBER)):
        number, _, rest = str(words).partition(NUMBER)
        if item := words.find_parent("li"):
            item["value"] = number
        words.replace_with(rest)
    for box in page.find_all("input"):
        box.replace_with("☒" if box.has_attr("checked") else "☐")
    return page


def _with_notes_in_place(page: BeautifulSoup) -> BeautifulSoup:
    """A footnote must stay with its passage, which may be secret. A comment always is."""
    notes = {str(each["id"]): each for each in page.select("li[id], dt[id]")}
    for back in page.select("a[href*='-ref-'][href^='#']"):
        back.extract()
    # From the end, so that a footnote has its comments by the time that it is placed.
    for link in reversed(page.select("a[href^='#']")):
        note = notes.get(str(link["href"])[1:])
        if note is None:
            link.unwrap()
            continue
        is_comment = note.name == "dt"
        body = copy((note.find_next_sibling("dd") if is_comment else None) or note)
        for block in body.select("p, li, ul, ol, table, thead, tbody, tr, td, th, br, blockquote"):
            block.append(" ")
            block.unwrap()
        words = body.decode_contents().strip()
        for raised in link.find_parents("sup"):
            raised.unwrap()
        link.replace_with(page_of(f"{OPEN} {words} {CLOSE}" if is_comment else f" ({words})"))
    for holder in {id(each.parent): each.parent for each in notes.values()}.values():
        if holder:
            holder.extract()
    return page


def _concealed(text: str) -> str:
    text = re.sub(rf"{CLOSE}([\s*]*){OPEN}", r"\1", text)
    plain, spans, depth, start = "", [], 0, 0
    for piece in re.split(f"([{OPEN}{CLOSE}])", text):
        if piece == OPEN:
            depth, start = depth + 1, start if depth else len(plain)
        elif piece != CLOSE:
            plain += piece
        elif not (depth := max(depth - 1, 0)) and plain[start:].strip():
            spans.append((start, len(plain)))
    return conceal(plain, *(with_its_marks(plain, each) for each in spans)) if spans else plain


def _split(whole: Note, levels: int) -> Iterator[Note]:
    """A heading that has others under it is their folder, and a note too if it has words."""
    text = whole.text
    closed = [*secret_spans(text), *(each.span for each in fences_in(text))] if levels else []
    headings = [
        each
        for each in _HEADING.finditer(text)
        if not any(start < each.start() < end for start, end in closed)
    ]
    depths = [len(each[1]) for each in headings]
    if depths and depths.count(min(depths)) == 1 < len(depths) and not headings[0].start():
        headings = headings[depths[0] == min(depths) :]  # It is the title of the whole.
    wanted = sorted({len(each[1]) for each in headings})[:levels]
    headings = [each for each in headings if len(each[1]) in wanted]
    if not headings:
        yield whole
        return
    top = posixpath.join(whole.folder, whole.name or "")
    if opening := text[: headings[0].start()].strip():
        yield replace(whole, folder=top, text=opening)
    above: list[tuple[int, str]] = []
    for heading, following in zip(headings, (*headings[1:], None), strict=True):
        depth, name = len(heading[1]), _MARKUP.sub(r"\1", heading[2]).strip()
        above = [each for each in above if each[0] < depth]
        folder = "/".join((top, *(each.replace("/", "-") for _, each in above)))
        above.append((depth, name))
        words = text[heading.end() : following.start() if following else None].strip()
        if words or not (following and len(following[1]) > depth):
            yield replace(
                whole, where=f"{whole.where}, {name}", name=name, folder=folder, text=words
            )
