"""Rewrites a Word document's text in the few elements that mammoth, the converter, knows.

Left to itself it shows hidden text, numbers every list from 1, and drops fields, equations, ruby
and most shapes.
"""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from paradox_desk.exchange.word.equations import on_one_line
from paradox_desk.exchange.word.markup import (
    CLOSE,
    NUMBER,
    OPEN,
    W,
    is_on,
    local,
    made,
    run_of,
    setting,
    text_of,
    words_in,
)
from paradox_desk.exchange.word.numbering import Numbering
from paradox_desk.exchange.word.styles import WordStyles

_DEEPEST_LIST = 9
LIST_STYLES = "\n".join(
    f"p.{kind}-{depth} => {'ul|ol > li > ' * depth}{kind} > li:fresh"
    for kind in ("ul", "ol")
    for depth in range(_DEEPEST_LIST)
)
"""Tells mammoth what to make of the styles that items are given here."""
_PICTURE = "{urn:schemas-microsoft-com:vml}imagedata"
_PICTURE_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_WORDLESS = re.compile(
    r"bookmark.*|perm(?:Start|End)|.*Range(?:Start|End)|(?:smartTag|customXml|sdtEnd|sect|p|r)Pr"
    r"|tblPrEx|tblGrid|proofErr|background|(?:continuationS|s)eparator"
)
_SHOWN_BY_ITS_CODE = re.compile(r"\s*(?:EQ|MACROBUTTON|GOTOBUTTON|SYMBOL)\b")


class Simplifier:
    """`left_out` names what it could not keep, and `called` has each note or comment in use."""

    def __init__(self, styles: WordStyles, numbering: Numbering) -> None:
        self.left_out: list[str] = []
        self.called: set[tuple[str, str | None]] = set()
        self._styles, self._numbering = styles, numbering
        self._boxes: list[tuple[Element, bool]] = []
        self._depth = 0
        self._holds_lists = True

    def simplify(self, part: Element) -> None:
        self._holds_lists = local(part.tag) == "document"
        part[:] = self._all(part, self._styles.hide_all)

    def _all(self, elements: Iterable[Element], hidden: bool) -> list[Element]:
        return [new for each in elements for new in self._one(each, hidden)]

    def _one(self, element: Element, hidden: bool) -> Iterator[Element]:
        match name := local(element.tag):
            case "t" | "tcPr" | "trPr" | "tblPr" | "sdtPr":
                yield element
            case "p":
                yield from self._paragraph(element, hidden)
            case "r":
                yield from self._run(element, hidden)
            case "tbl":
                yield self._table(element, hidden)
            case "tr":
                yield from self._row(element, hidden)
            case "del" | "moveFrom":
                self._deleted(element)
            case "dir" | "bdo" | "smartTag" | "customXml" | "ins" | "moveTo":
                yield from self._all(element, hidden)
            case "AlternateContent":
                richest = max(reversed(element), key=lambda e: len(words_in(e)), default=element)
                yield from self._all(richest, hidden)
            case "drawing" | "pict" | "object":
                yield from self._drawing(element, hidden)
            case "fldSimple":
                code = made("instrText")
                code.text = element.get(f"{W}instr", "")
                begin, separate, end = (
                    made("fldChar", fldCharType=each) for each in ("begin", "separate", "end")
                )
                field = (made("r", begin, code, separate), *element, made("r", end))
                yield from self._all(field, hidden)
            case "fldChar":
                if choices := element.findall(f".//{W}listEntry"):
                    chosen = int(setting(element, "ffData", "ddList", "result") or 0)
                    yield text_of(setting(choices[chosen % len(choices)]) or "")
                yield element
            case "instrText":
                if _SHOWN_BY_ITS_CODE.match(element.text or ""):
                    self.left_out.append("a field that Word draws from a code")
                yield element
            case "ruby":
                yield from self._all(element.iterfind(f"{W}rubyBase/*"), hidden)
                reading = self._all(element.iterfind(f"{W}rt/*"), hidden)
                yield from (text_of("("), *reading, text_of(")"))
            case "oMathPara":
                for each in element.iterfind("{*}oMath"):
                    yield from (made("br"), *self._one(each, hidden))
                yield made("br")
            case "oMath":
                looks = element.iter(f"{W}rPr")
                hidden = hidden or any(self._is_hidden(each, False) for each in looks)
                yield run_of(on_one_line(element), hidden=hidden)
            case "br" | "cr":
                yield made("br")
            case "ptab":
                yield made("tab")
            case "altChunk" | "subDoc":
                self.left_out.append("another document that was inserted in it")
            case "footnoteReference" | "endnoteReference" | "commentReference":
                self.called.add((name.removesuffix("Reference"), element.get(f"{W}id")))
                yield element
            case _ if not _WORDLESS.fullmatch(name):
                element[:] = self._all(element, hidden)
                yield element

    def _paragraph(self, paragraph: Element, hidden: bool) -> Iterator[Element]:
        """A text box comes after the paragraph that it is anchored in."""
        properties = paragraph.find(f"{W}pPr")
        style = setting(properties, "pStyle") or self._styles.usual
        if re.fullmatch(r"(?i)toc \d", self._styles.setting(style, "name") or ""):
            # It would name the secret sections.
            self.left_out.append("the table of contents")
            return
        hidden = hidden or self._styles.hides(style)
        content = self._all(paragraph, hidden)
        boxes, self._boxes = self._boxes, []
        if setting(properties, "rPr", "del") or setting(properties, "rPr", "moveFrom"):
            yield made("p", made("pPr", made("rPr", made("del"))), *content)
        else:
            mark = paragraph.find(f"{W}pPr/{W}rPr")
            style, label = self._style_and_label(properties, style, self._is_hidden(mark, hidden))
            named = [made("pStyle", val=style)] if style else []
            yield made("p", made("pPr", *named), *label, *content)
        for box, is_hidden in boxes:
            yield from self._all(box, is_hidden)

    def _style_and_label(
        self, properties: Element | None, style: str | None, hidden: bool
    ) -> tuple[str | None, list[Element]]:
        """A number that Markdown cannot count, such as "b)" or a heading's, becomes words."""
        label = self._numbering.next_label(properties, style)
        words = [run_of(f"{label.words} ", hidden=hidden)] if label and label.words else []
        above, self._depth = self._depth, 0
        names = (setting(each, "name") or "" for each in self._styles.lineage(style))
        for name in (*names, style or ""):
            if heading := re.fullmatch(r"(?i)heading ?([1-9])", name):
                return f"Heading{min(int(heading[1]), 6)}", words
        if not label:
            return style, []
        # "List Bullet 2" is a list of its own, which is set further in.
        named = re.fullmatch(r"(?i)list \w+ (\d)", self._styles.setting(style, "name") or "")
        depth = min(label.level or (int(named[1]) - 1 if named else 0), above, _DEEPEST_LIST - 1)
        if self._holds_lists and (number := re.fullmatch(r"(\d{1,9})[.)]", label.words or "")):
            self._depth = depth + 1
            return f"ol-{depth}", [run_of(number[1] + NUMBER, hidden=False)]
        if words and not depth:
            return None, words
        self._depth = depth + 1
        return f"ul-{depth}", words

    def _run(self, run: Element, hidden: bool) -> Iterator[Element]:
        properties = run.find(f"{W}rPr")
        hidden = self._is_hidden(properties, hidden)
        content = self._all(run, hidden)
        style, looks = setting(properties, "rStyle"), []
        for name in ("b", "i", "strike", "dstrike", "vertAlign"):
            value = setting(properties, name) or self._styles.setting(style, "rPr", name)
            if value and is_on(value):
                looks.append(made(name.removeprefix("d"), val=value))
        run = made("r", made("rPr", *looks), *content) if looks else made("r", *content)
        yield from (made("r", text_of(OPEN)), run, made("r", text_of(CLOSE))) if hidden else (run,)

    def _is_hidden(self, properties: Element | None, around: bool) -> bool:
        if own := setting(properties, "vanish"):
            return is_on(own)
        return around or self._styles.hides(setting(properties, "rStyle"))

    def _table(self, table: Element, hidden: bool) -> Element:
        hidden = hidden or self._styles.hides(setting(table, "tblPr", "tblStyle"))
        before, self._holds_lists, self._depth = self._holds_lists, False, 0
        table[:] = self._all(table, hidden)
        self._holds_lists, self._depth = before, 0
        return table

    def _row(self, row: Element, hidden: bool) -> Iterator[Element]:
        if setting(row, "trPr", "del"):
            self.left_out.append("deleted text in tracked changes")
            return
        for cell in row.iterfind(f"{W}tc"):
            if setting(cell, "tcPr", "vMerge") in ("on", "continue") and words_in(cell).strip():
                self.left_out.append("words that are out of sight under a merged cell")
        row[:] = self._all(row, hidden or is_on(setting(row, "trPr", "hidden")))
        if is_on(skipped := setting(row, "trPr", "gridBefore")):
            row.insert(0, made("tc", made("tcPr", made("gridSpan", val=str(skipped)))))
        yield row

    def _deleted(self, change: Element) -> None:
        if local(change.tag) == "del" and "".join(change.itertext()).strip():
            self.left_out.append("deleted text in tracked changes")

    def _drawing(self, drawing: Element, hidden: bool) -> Iterator[Element]:
        """Its pictures and lettering. Its text boxes wait for the paragraph to end."""
        parts = list(_parts_of(drawing))
        if not any(local(e.tag) in ("txbxContent", "blip", "imagedata", "textpath") for e in parts):
            self.left_out.append("a shape, chart or diagram")
        for part in parts:
            attributes = {local(key): value for key, value in part.attrib.items()}
            match local(part.tag):
                case "txbxContent":
                    self._boxes.append((part, hidden))
                case "blip" | "imagedata":
                    ids = (attributes.get(each) for each in ("embed", "link", "id"))
                    if id := next(filter(None, ids), None):
                        yield Element(_PICTURE, {_PICTURE_ID: id})
                case "textpath" if "string" in attributes:
                    yield text_of(f" {attributes['string']} ")
                case "t":
                    yield text_of(f" {part.text or ''} ")
                case "docPr" if attributes.get("descr", "").strip():
                    self.left_out.append("the alt text of pictures")


def _parts_of(drawing: Element) -> Iterator[Element]:
    for each in drawing:
        yield each
        if local(each.tag) != "txbxContent":
            yield from _parts_of(each)
