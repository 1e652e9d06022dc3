"""Reads a Word document as one note, or as a note for each heading."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from typing import Any
from xml.parsers.expat import ExpatError
from zipfile import ZipFile

import mammoth
from bs4 import BeautifulSoup

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange import limits
from paradox_desk.exchange.note import Note, Remark
from paradox_desk.exchange.notes.files import File, opened_zip, readable
from paradox_desk.pictures.formats import NAMES, BadPicture
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import conceal, fences_in, secret_spans, with_its_marks
from paradox_desk.text.from_html import markdown_of, page_of

_STYLES = """
p[style-name='Title'] => h1:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Intense Quote'] => blockquote > p:fresh
p[style-name='List Bullet 2'] => ul|ol > li > ul > li:fresh
p[style-name='List Number 2'] => ul|ol > li > ol > li:fresh
p[style-name^='toc '] => !
comment-reference => sup
"""
"""A table of contents is left out, since it would name the secret sections."""
_OPEN, _CLOSE = "\U0010fe00", "\U0010fe01"
"""They stand around the Narrator's own words until the Markdown is made."""
_RUN = re.compile(rb"<w:r[ >].*?</w:r>", re.DOTALL)
_IS_HIDDEN = re.compile(rb'<w:vanish(?![^>]*w:val="(?:0|false|off)")')
_RUN_CONTENT = re.compile(rb"(?<=</w:rPr>)(?!</w:rPr).*(?=</w:r>)", re.DOTALL)
_HEADING = re.compile(r"^(#{1,6}) +(\S.*)\n*", re.MULTILINE)
_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"


def read_word(file: File, remarks: list[Remark], levels: int) -> list[Note]:
    """It is split at this many `levels` of heading."""
    data, pictures = file.read(limits.DOCUMENT_BYTES), dict[str, Picture]()
    if data.startswith(_OLD_OR_LOCKED):
        why = "is locked with a password, or is of the older kind"
        raise Refusal(f"“{file.name}” {why}. In Word, save it as .docx with no password.")

    def placed(image: Any) -> list[Any]:
        name = f"picture-{len(pictures) + 1}.png"
        try:
            with image.open() as content:
                pictures[name] = Picture.of(content.read())
        except (BadPicture, mammoth.docx.files.InvalidFileReferenceError):
            remarks.append(
                Remark(file.where, f"Left out: a drawing that is not a {NAMES} picture.")
            )
            return []
        return [mammoth.html.element("img", {"src": name})]

    archive = opened_zip(BytesIO(data), file.name, limits.DOCUMENT_BYTES)
    try:
        with readable(file.name):
            marked = _with_hidden_text_marked(archive, file)
            html = mammoth.convert_to_html(marked, style_map=_STYLES, convert_image=placed).value
    except (ExpatError, KeyError, OSError, RecursionError) as error:
        raise Refusal(f"“{file.name}” is damaged, or is not a Word document.") from error
    text = _concealed(markdown_of(_with_notes_in_place(page_of(html))))
    limits.require_size(file.path, len(text), limits.NOTE_BYTES * (4 if levels else 1))
    whole = Note(
        file.stem, file.where, (), file.stem, file.folder, text, pictures,
        root=file.path, file=file.path,
    )  # fmt: skip
    return list(_split(whole, levels))


def _with_hidden_text_marked(archive: ZipFile, file: File) -> BytesIO:
    """The converter takes no notice of Word's Hidden format, and would give it as plain words."""

    def marked(run: re.Match[bytes]) -> bytes:
        around = f"<w:t>{_OPEN}</w:t>\\g<0><w:t>{_CLOSE}</w:t>".encode()
        return _RUN_CONTENT.sub(around, run[0], count=1) if _IS_HIDDEN.search(run[0]) else run[0]

    copy = BytesIO()
    with ZipFile(copy, "w") as written:
        for name in dict.fromkeys(archive.namelist()):
            if is_xml := name.endswith(".xml"):
                limits.require_size(file.path, archive.getinfo(name).file_size, limits.XML_BYTES)
            part = archive.read(name)
            written.writestr(name, _RUN.sub(marked, part) if is_xml and b"vanish" in part else part)
    return copy


def _with_notes_in_place(page: BeautifulSoup) -> BeautifulSoup:
    """A footnote must stay with its passage, which may be secret. A comment always is."""
    notes = {str(each["id"]): each for each in page.select("li[id], dt[id]")}
    for link in page.select("a[href^='#']"):
        note = notes.get(str(link["href"])[1:])
        if note is None:
            link.unwrap()
            continue
        is_comment = note.name == "dt"
        body = note.find_next_sibling("dd") if is_comment else note
        words = " ".join(body.get_text(" ").replace("↑", "").split()) if body else ""
        link.replace_with(f"{_OPEN} {words} {_CLOSE}" if is_comment else f" ({words})")
    for holder in {id(each.parent): each.parent for each in notes.values()}.values():
        if holder:
            holder.extract()
    return page


def _concealed(text: str) -> str:
    text = re.sub(rf"{_CLOSE}([\s*]*){_OPEN}", r"\1", text)
    plain, spans, depth, start = "", [], 0, 0
    for piece in re.split(f"([{_OPEN}{_CLOSE}])", text):
        if piece == _OPEN:
            depth, start = depth + 1, start if depth else len(plain)
        elif piece != _CLOSE:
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
        depth, name = len(heading[1]), re.sub(r"(?<!\\)\*|\\(?=\*)", "", heading[2]).strip()
        above = [each for each in above if each[0] < depth]
        folder = "/".join((top, *(each.replace("/", "-") for _, each in above)))
        above.append((depth, name))
        words = text[heading.end() : following.start() if following else None].strip()
        if words or not (following and len(following[1]) > depth):
            yield replace(
                whole, where=f"{whole.where}, {name}", name=name, folder=folder, text=words
            )
