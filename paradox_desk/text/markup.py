"""What users' text can hold besides Markdown: secret passages and links."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

HIDDEN = "[hidden]"

# A passage that is never closed runs to the end: hiding too much is the safe mistake. A callout
# runs to the first blank line, because Markdown lets a quote's later lines drop their ">".
_CALLOUT = re.compile(
    r"(?:>[ \t]*)?\[![ \t]*secret\b(?:(?!\n[ \t\r]*\n).)*", re.DOTALL | re.IGNORECASE
)
_COMMENT = re.compile(r"%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL)
_CALLOUT_HEAD = re.compile(r"(?:>[ \t]*)?\[![ \t]*secret\b(?:[^\[\]\n]*\][+-]?)?", re.IGNORECASE)
_QUOTED = re.compile(r"^[ \t]*> ?", re.MULTILINE)
_COMMENT_MARKS = re.compile(r"%{2,}|<!--|-->")
_LAYOUT_MARKS = re.compile(r"\n(?:[#>*-]+ )+")
_LINK = re.compile(r"\[\[([^\[\]\n]+)\]\]")
# "Room #4" is a name, not the heading "4" of "Room".
_HEADING = re.compile(r"(?<! )#|#(?!\d)")
_LINK_SYNTAX = re.compile(r"[\[\]|#`]")
_CODE = re.compile(r"^ {0,3}(```|~~~).*?(?:^ {0,3}\1|\Z)|`[^`\n]+`", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Link:
    """`[[target#heading|label]]`, which shows as its label or else its target."""

    target: str
    shown: str
    span: tuple[int, int]

    @property
    def key(self) -> str:
        return link_key(self.target)


def linkable(name: str) -> str:
    """A name without the characters that mean something inside a link."""
    return " ".join(_LINK_SYNTAX.sub(" ", name).split())


@lru_cache(maxsize=4096)
def link_key(name: str) -> str:
    folded = unicodedata.normalize("NFC", name).casefold().replace("’", "'")
    return linkable(folded).removesuffix(".md")


def secret_spans(text: str) -> list[tuple[int, int]]:
    """Where the Narrator's passages are: `%% … %%`, `<!-- … -->` and `> [!secret]` callouts."""
    if not ("%%" in text or "<!--" in text or "[!" in text):
        return []
    patterns = (_CALLOUT, _COMMENT) if "[!" in text else (_COMMENT,)
    found = sorted(match.span() for each in patterns for match in each.finditer(text))
    spans: list[tuple[int, int]] = []
    for start, end in found:
        if spans and start <= spans[-1][1]:
            spans[-1] = (spans[-1][0], max(end, spans[-1][1]))
        else:
            spans.append((start, end))
    return spans


def left_open(text: str) -> tuple[bool, str]:
    """Whether a callout would go on into a further line, and the mark of a comment that would."""
    probed = f"{text}\n."
    callout, comment = (
        next((found[0] for found in each.finditer(probed) if found.end() == len(probed)), "")
        for each in (_CALLOUT, _COMMENT)
    )
    return bool(callout), next((mark for mark in ("%%", "<!--") if comment.startswith(mark)), "")


def without_secrets(text: str) -> str:
    spans = secret_spans(text)
    if not spans:
        return text
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    return "".join(text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)).strip()


def unveiled(passage: str) -> str:
    """A secret passage without its marks. Another secret within it keeps its own."""
    if head := _CALLOUT_HEAD.match(passage):
        return _QUOTED.sub("", passage[head.end() :]).lstrip()
    comment = _COMMENT.match(passage)
    if comment is None:
        return passage
    opens, closes = ("%%", "%%") if passage.startswith("%%") else ("<!--", "-->")
    return comment[0].removeprefix(opens).removesuffix(closes).strip(" ") + passage[comment.end() :]


def with_passage_revealed(text: str, place: int) -> str:
    """`place` counts along `secret_spans`."""
    start, end = secret_spans(text)[place]
    return text[:start] + unveiled(text[start:end]) + text[end:]


def concealed(words: str) -> str:
    """The words as one secret passage. Marks among them would end it early, so they go."""
    return f"%%{_COMMENT_MARKS.sub('', words)}{' ' * words.endswith('%')}%%"


def links_in(text: str) -> Iterator[Link]:
    """The links outside code."""
    return iter(_links(text) if "[[" in text else ())


@lru_cache(maxsize=8)
def _links(text: str) -> list[Link]:
    """Storing and showing a note ask for its links several times over."""
    links = []
    prose = (
        _CODE.sub(lambda code: " " * len(code[0]), text) if "`" in text or "~~~" in text else text
    )
    for match in _LINK.finditer(prose):
        inside = text[match.start(1) : match.end(1)]
        target, _, label = inside.replace("\\|", "|").partition("|")
        name = _HEADING.split(target, maxsplit=1)[0].strip()
        if name:
            start = match.start() - (prose[match.start() - 1 : match.start()] == "!")
            links.append(Link(name, label.strip() or target.strip(), (start, match.end())))
    return links


def replace_links(text: str, replacement: Callable[[Link], str | None]) -> str:
    """Rewrite each link, or leave it as it is where `replacement` gives None."""
    pieces, done = [], 0
    for link in links_in(text):
        new = replacement(link)
        if new is not None:
            pieces += [text[done : link.span[0]], new]
            done = link.span[1]
    return "".join([*pieces, text[done:]])


def readable(text: str) -> str:
    """The words alone, secret ones included, for a snippet."""
    text = plain_links(text)
    if secret_spans(text):
        text = _COMMENT_MARKS.sub("", _CALLOUT_HEAD.sub("", text))
    return _LAYOUT_MARKS.sub("\n", f"\n{text}").replace("**", "").strip()


def plain_links(text: str) -> str:
    """The text with each link as the words that it shows."""
    return replace_links(text, lambda link: link.shown)
