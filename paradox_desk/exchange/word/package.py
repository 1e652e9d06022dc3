"""The parts of a Word file: those that go to the converter, and those that are only named."""

import re
from io import BytesIO
from textwrap import shorten
from xml.etree.ElementTree import Element, tostring
from zipfile import ZipFile

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange import limits
from paradox_desk.exchange.word.markup import W, local, made, parsed, words_in
from paradox_desk.exchange.word.numbering import Numbering
from paradox_desk.exchange.word.simplifying import Simplifier
from paradox_desk.exchange.word.styles import WordStyles

_PARAGRAPH = re.compile(rb"<(?:\w+:)?p[ />]")
_NOTES = ("footnote", "endnote", "comment")
_MARGINS = {"hdr": "the page header", "ftr": "the page footer"}
_FOLDERS = {
    "charts": "the words of a chart",
    "diagrams": "the words of a SmartArt diagram",
    "embeddings": "an embedded file",
    "glossary": "its stored building blocks",
}


def simplified(archive: ZipFile, name: str) -> tuple[BytesIO, list[str]]:
    """A copy that the converter reads whole, and a name for each thing that is not in it."""
    paths = list(dict.fromkeys(archive.namelist()))
    parts = {path: _part(archive, path, name) for path in paths if _may_hold_text(path)}
    kinds = {local(each.tag): each for each in parts.values()}
    styles = WordStyles(kinds.get("styles", made("styles")))
    simplifier = Simplifier(styles, Numbering(kinds.get("numbering", made("numbering")), styles))
    simplifier.simplify(kinds["document"])
    left_out = simplifier.left_out
    for kind in (each for each in _NOTES if f"{each}s" in kinds):
        simplifier.simplify(kinds[f"{kind}s"])
        for note in kinds[f"{kind}s"]:
            if (kind, note.get(f"{W}id")) not in simplifier.called and words_in(note).strip():
                left_out.append(f"the {kind} {_quoted(note)}, which belongs to no text")
    for part in parts.values():
        if local(part.tag) in _MARGINS and re.search(r"\w", words := _quoted(part)):
            left_out.append(f"{_MARGINS[local(part.tag)]} {words}")
    left_out += (what for path in paths for f, what in _FOLDERS.items() if f"/{f}/" in path)
    # The converter is slow, and needs no more of these than the names of styles.
    kinds.get("numbering", made("numbering")).clear()
    for style in kinds.get("styles", ()):
        style[:] = style.findall(f"{W}name")
    copy = BytesIO()
    with ZipFile(copy, "w") as written:
        for path in paths:
            written.writestr(path, tostring(parts[path]) if path in parts else archive.read(path))
    return copy, left_out


def _may_hold_text(path: str) -> bool:
    """Word 2010 keeps a second set of styles, which goes stale."""
    return bool(re.fullmatch(r"(?!customXml|docProps)[^/]+/(?!stylesWithEffects)[^/]+\.xml", path))


def _part(archive: ZipFile, path: str, name: str) -> Element:
    advice = "In Word, save it as several shorter documents."
    if archive.getinfo(path).file_size > limits.XML_BYTES:
        most = f"{limits.XML_BYTES // limits.MB} MB of text and formatting"
        raise Refusal(f"“{name}” is too long to import: it has more than {most}. {advice}")
    data = archive.read(path)
    if len(_PARAGRAPH.findall(data)) > limits.MOST_PARAGRAPHS:
        most = f"{limits.MOST_PARAGRAPHS:,} paragraphs"
        raise Refusal(f"“{name}” is too long to import: it has more than {most}. {advice}")
    return parsed(data)


def _quoted(part: Element) -> str:
    for gap in (*part.iter(f"{W}tab"), *part.iter(f"{W}ptab"), *part.iter(f"{W}br")):
        gap.tag, gap.text = f"{W}t", " "
    lines = [words_in(each) for each in part.iter(f"{W}p") if each.find(f".//{W}p") is None]
    lines += (each.get("string", "") for each in part.iterfind(".//{*}textpath"))
    return f"“{shorten(' '.join(dict.fromkeys(lines)), 200, placeholder='…')}”"
