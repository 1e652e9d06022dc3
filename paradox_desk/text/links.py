"""Links and pictures in every spelling, found in one pass with their places in the text.

Whatever hides, indexes, rewrites or shows a link has it from here.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from html import unescape
from typing import TypeVar
from urllib.parse import unquote

from paradox_desk.text.folding import folded
from paradox_desk.text.spans import Span, code_spans, line_before, span_at, spliced, without_code

T = TypeVar("T")
_WIKI = re.compile(r"\[\[([^\[\]\n]+)\]\]")
_ADDRESS = r"[ \t]*<[^<>\n]*>[^()\n]*|(?:[^()\n]|\((?:[^()\n]|\([^()\n]*\))*\))*"
_BRACKET = re.compile(rf"\[|\](?:\(({_ADDRESS})\))?|\n[ \t\r]*\n")
_DEFINITION = re.compile(r"^ {0,3}\[[^\[\]^\n]+\]: *(<[^<>\[\]\n\0]+>|[^\s\[\]\0]+)(?!\S)", re.M)
_TITLE = re.compile(r"""\s(?:"[^"]*"|'[^']*')$""")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_TAG = re.compile(r"<img\s[^<>]*>|<a\s[^<>]*>(?:([^<>]*)</a>)?", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""\s(\w+)=(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+))""")
_OUTSIDE = re.compile(r"[a-z][a-z\d+.-]{0,30}://|(?:mailto|tel|data|javascript):|www\.|//", re.I)
_IN_OBSIDIAN = re.compile(r"obsidian://[^#]*?[?&](?:file|filepath|path)=([^&]+)", re.IGNORECASE)
_OURS = re.compile(r"picture:(\w+)")
_UPWARDS = re.compile(r"(?:\.{0,2}/)*")
_PLACING = re.compile(
    r"(?:(?:cover|banner|left|right|center|inline|float|wikipedia|[hw]?(?:tiny|small|med|tall|full))"
    r"(?:[ |+]+|$))+"
)
_SIZE = re.compile(r"(?:^|\|) *(\d{1,5})(?:x(\d{1,5}))? *$")
# "Room #4" is a name, not the heading "4" of "Room".
_HEADING = re.compile(r"(?<! )#|#(?!\d)")
_ROLLED = re.compile(r"`dice[\w+-]{0,4}: *\d{0,3}\Z")
_LINK_SYNTAX = re.compile(r"[\[\]|#`]")
_BREAKS_A_NAME = re.compile(rf"[\[\]|`]|{_HEADING.pattern}")
_PICTURE_FILE = re.compile(r"\.(?:png|jpe?g|jfif|gif|webp|bmp|hei[cf]|avif|tiff?|svg)$", re.I)
_OTHER_FILE = re.compile(r"\.(?:pdf|mp[34]|m4a|wav|ogg|flac|webm|mov|canvas|base|csv)$", re.I)


@dataclass(frozen=True)
class Link:
    """`[[target#heading|label]]` or `[label](target.md#heading)`. A "!" before either embeds it.

    `path` is the target as it was written, with any "../" and ".md", but decoded.
    `words` is where its label is, if that is Markdown. An `html` one is a link only in notes.
    """

    target: str
    span: Span
    path: str
    heading: str = ""
    label: str = ""
    embed: bool = False
    wiki: bool = True
    in_code: bool = False
    html: bool = False
    words: Span | None = None

    @property
    def key(self) -> str:
        return link_key(self.target)

    @property
    def shown(self) -> str:
        label = sized(self.label)[0] if self.embed else self.label
        label = "" if self.embed and _PLACING.fullmatch(label) else label
        parts = (self.target, *self.heading.split("#"))
        return label or " › ".join(filter(None, (part.strip() for part in parts)))

    @property
    def is_picture(self) -> bool:
        """Whether it names a picture's file."""
        return bool(_PICTURE_FILE.search(self.target))

    @property
    def is_file(self) -> bool:
        """Whether it names a picture's file or another attachment."""
        return self.is_picture or bool(_OTHER_FILE.search(self.target))

    @property
    def expects_entry(self) -> bool:
        """Whether it is broken if it leads to none."""
        return not (self.in_code or self.html or self.is_file)


@dataclass(frozen=True)
class PlacedPicture:
    """`![caption|300x200](picture:id)`: one of the campaign's pictures, where it stands."""

    id: str
    span: Span
    caption: str = ""
    width: int | None = None
    height: int | None = None
    in_code: bool = False

    @property
    def shown(self) -> str:
        """Obsidian's themes take words such as "cover right" there, which are no caption."""
        return "" if _PLACING.fullmatch(self.caption) else self.caption

    def size(self, whole: tuple[int, int]) -> tuple[int, int]:
        """In pixels: as stated, or else the `whole` size that it has."""
        if not self.width:
            return whole
        return self.width, self.height or max(round(self.width * whole[1] / whole[0]), 1)


@dataclass(frozen=True)
class WebLink:
    """A link that leads out of the campaign."""

    address: str
    span: Span
    label: str
    embed: bool = False
    words: Span | None = None

    @property
    def shown(self) -> str:
        if self.address.startswith("data:"):
            return self.label
        return (sized(self.label)[0] if self.embed else self.label) or self.address


Reference = Link | PlacedPicture | WebLink


def linkable(name: str) -> str:
    """A name without the characters that would mean something else inside a link."""
    return " ".join(_BREAKS_A_NAME.sub(" ", name).split())


@lru_cache(maxsize=4096)
def link_key(name: str) -> str:
    lowered = unicodedata.normalize("NFC", name).casefold().replace("’", "'")
    return " ".join(_LINK_SYNTAX.sub(" ", lowered).split()).removesuffix(".md")


def spelled_like(typed: str, named: Iterable[tuple[str, T]]) -> list[T]:
    """What has this name, or else has it once both are folded: "Soren" then finds Søren."""
    key = link_key(typed)
    plain = folded(key)
    alike = [(link_key(name), each) for name, each in named if folded(link_key(name)) == plain]
    return [each for own, each in alike if own == key] or [each for _, each in alike]


def links_in(text: str) -> Iterator[Link]:
    """The links to entries and files. One in code counts too, since it gives a name away."""
    return (each for each in references_in(text) if isinstance(each, Link) and each.target)


def replace_links(text: str, replacement: Callable[[Link], str | None]) -> str:
    """Rewrite each link, or leave it as it is where `replacement` gives None."""
    if "[" not in text and "<" not in text:
        return text
    found = ((link.span, replacement(link)) for link in links_in(text))
    return spliced(text, [(span, new) for span, new in found if new is not None])


def plain_links(text: str) -> str:
    """The text with each link as the words that it shows."""
    return replace_links(text, lambda link: None if link.in_code or link.html else link.shown)


def link_markup(
    target: str, label: str = "", heading: str = "", *, embed: bool = False, in_table: bool = False
) -> str:
    inside = linkable(target) + (f"#{without_brackets(heading)}" if heading else "")
    label = without_brackets(label)
    if label and label != inside:
        # A name's last backslash would be taken for the escape of the bar.
        inside += " " * inside.endswith("\\") + f"|{label}"
    return "!" * embed + "[[" + (inside.replace("|", "\\|") if in_table else inside) + "]]"


def retargeted(text: str, link: Link, target: str, label: str | None = None) -> str:
    """What to write in place of one of the text's links, so that it leads to `target`."""
    label = link.label if label is None else label
    in_table = is_in_table(text, link.span)
    return link_markup(target, label, link.heading, embed=link.embed, in_table=in_table)


def is_in_table(text: str, span: Span) -> bool:
    """There a bar must be escaped, or other programs take it for the end of the cell."""
    return "\\|" in text[slice(*span)] or line_before(text, span[0]).lstrip("> \t").startswith("|")


def without_brackets(words: str) -> str:
    return " ".join(words.replace("[", "(").replace("]", ")").split())


def sized(label: str) -> tuple[str, int | None, int | None]:
    """The caption, width and height in `caption|300x200`."""
    size = _SIZE.search(label)
    if size is None:
        return label, None, None
    return label[: size.start()].strip(), int(size[1]) or None, int(size[2] or 0) or None


def references_in(text: str) -> tuple[Reference, ...]:
    """In order. They do not overlap, but that a link's words can hold a picture."""
    if "[[" in text or "](" in text or "]:" in text or ("<" in text and _TAG.search(text)):
        return _references(text)
    return ()


@lru_cache(maxsize=16)
def _references(text: str) -> tuple[Reference, ...]:
    """Storing and showing a note ask for its links several times over."""
    code = code_spans(text)
    found: list[Reference] = [*_wiki_links(text, code)]
    if "](" in text:
        found += _markdown_links(_masked(text, found), code)
        found.sort(key=lambda each: each.span)
    if "]:" in text:
        found += _definitions(_masked(text, found), code)
        found.sort(key=lambda each: each.span)
    if "<" in text and _TAG.search(text):
        found += _tags(_masked(text, found), code)
        found.sort(key=lambda each: each.span)
    return tuple(found)


def _masked(text: str, found: list[Reference]) -> str:
    """With a filler that no later link may hold, in place of the links that were found."""
    spans = [each.span for each in found if isinstance(each, Link)]
    return spliced(text, [(span, "\0" * (span[1] - span[0])) for span in spans])


def _wiki_links(text: str, code: list[Span]) -> Iterator[Link]:
    spans = [found.span() for found in _WIKI.finditer(without_code(text, code))]
    if code:
        inside = (found.span() for found in _WIKI.finditer(text))
        spans = sorted(
            spans + [(a, b) for a, b in inside if not (span_at(spans, a) or span_at(spans, b - 1))]
        )
    for start, end in spans:
        written, _, label = text[start + 2 : end - 2].replace("\\|", "|").partition("|")
        if "^" in written and "#" not in written and _ROLLED.search(text, start - 20, start):
            written = written.replace("^", "#^", 1)  # As Obsidian's Dice Roller names a table.
        name, *rest = _HEADING.split(written, maxsplit=1)
        name, heading = name.strip(), "".join(rest).strip()
        if name or heading:
            embed, in_code = text[start - 1 : start] == "!", bool(code and span_at(code, start))
            yield Link(
                name, (start - embed, end), name, heading, label.strip(), embed, True, in_code
            )


def _markdown_links(text: str, code: list[Span]) -> Iterator[Reference]:
    opened: list[int] = []
    last_link = last_picture = 0
    for mark in _BRACKET.finditer(text):
        if mark[0] == "[":
            opened.append(mark.start())
            continue
        if mark[0][0] == "\n":
            opened.clear()
            continue
        start = opened.pop() if opened else -1
        address = _address(mark[1] or "")
        if not address or "\0" in address:
            continue
        embed = start > 0 and text[start - 1] == "!"
        whole = start >= max(last_link, last_picture * embed)
        label = text[start + 1 : mark.start()] if whole else ""
        if not whole or "\0" in label:
            # Its words hold another link, so only its address is left to be one.
            if not (".md" in address or "%20" in address) or _OUTSIDE.match(address):
                continue
            start, label, embed = mark.start() + 1, "", False
        span = (start - embed, mark.end())
        found = _reference(address, label, span, embed, bool(span_at(code, start)))
        if isinstance(found, Link) or not embed:
            last_link = mark.end()
        if label.strip() and not isinstance(found, PlacedPicture):
            found = replace(found, words=(start + 1, mark.start()))
        last_picture = mark.end()
        yield found


def _definitions(text: str, code: list[Span]) -> Iterator[Reference]:
    """`[1]: Note.md`, which `[words][1]` refers to. A line such as "[Ada]: missing" is none."""
    for found in _DEFINITION.finditer(text):
        address = _address(found[1])
        if (".md" in address or "%20" in address) and not _OUTSIDE.match(address):
            yield _reference(address, "", found.span(1), False, bool(span_at(code, found.start())))


def _address(written: str) -> str:
    written = written.strip()
    if written.startswith("<") and ">" in written:
        return written[1 : written.index(">")].strip()
    return _ESCAPE.sub(r"\1", _TITLE.sub("", written).strip())


def _tags(text: str, code: list[Span]) -> Iterator[Reference]:
    for tag in _TAG.finditer(text):
        if "\0" in tag[0] or "](" in tag[0]:
            continue
        said = {name.lower(): unescape("".join(v)) for name, *v in _ATTRIBUTE.findall(tag[0])}
        embed = tag[0][1] in "iI"
        label = said.get("alt", "") if embed else unescape(tag[1] or "")
        if embed and (width := said.get("width", "").removesuffix("px")).isdecimal():
            label += f"|{width}"
        if address := said.get("src" if embed else "href", "").strip():
            found = _reference(address, label, tag.span(), embed, bool(span_at(code, tag.start())))
            yield replace(found, html=True) if isinstance(found, Link) else found


def _reference(address: str, label: str, span: Span, embed: bool, in_code: bool) -> Reference:
    label = label.replace("\\|", "|").strip()
    if ours := _OURS.fullmatch(address):
        return PlacedPicture(ours[1], span, *sized(label), in_code)
    if in_vault := _IN_OBSIDIAN.match(address):
        address = in_vault[1].replace("%23", "#")
    elif _OUTSIDE.match(address):
        return WebLink(address, span, label, embed)
    path, *rest = _HEADING.split(address, maxsplit=1)
    path, heading = unquote(path).strip(), unquote("".join(rest)).strip()
    upwards = _UPWARDS.match(path)
    target = path[upwards.end() if upwards else 0 :].removesuffix(".md")
    return Link(target, span, path, heading, label, embed, False, in_code)
