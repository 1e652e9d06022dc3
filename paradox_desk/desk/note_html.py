"""A note's Markdown as HTML that holds no markup but ours, and no picture but the campaign's.

Anchors are numbered, so that no user's text is ever part of an address: "link:2" is the third of
the note's links, and "reveal:0" its first secret passage.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from paradox_desk.store.reader import Reader
from paradox_desk.text import (
    Link,
    link_key,
    links_in,
    replace_links,
    secret_spans,
    unveiled,
    without_secrets,
)

# Unicode sets these aside for a program's own use. They carry our marks through Markdown.
_OPENS, _CLOSES, _LINK, _END = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
_OURS = re.compile(f"[{_OPENS}-{_END}]")
_PIECES = re.compile(f"(<[^>]*>|{_OPENS}|[{_CLOSES}{_LINK}]\\d+{_END})")
_OPENS_A_BLOCK = re.compile(r"(?:\d+[.)]|[-*+]|#+) |[|>]|```|~~~")
_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
_PICTURE_FILE = re.compile(r"\.(png|jpe?g|gif|webp|bmp|svg)$", re.IGNORECASE)
_EMBEDDED_FILE = re.compile(
    r"!\[(?:\[|[^\[\]\n]*\]\(<?)([^\[\]()|:\n]+?\.(?:png|jpe?g|gif|webp|bmp))", re.IGNORECASE
)


@dataclass(frozen=True)
class Lead:
    """Where a link leads for one audience. A `missing` entry can be created."""

    id: str = ""
    public: bool = True
    picture: str | None = None
    missing: bool = False


def leads_of(text: str, reader: Reader, from_id: str, *, editable: bool) -> dict[str, Lead]:
    """By each link's key, and by the key of each embedded picture's file name."""
    leads = _picture_leads(text, reader, from_id) if "![" in text else {}
    for key, link in {link.key: link for link in links_in(text)}.items():
        if found := reader.follow(link.target, from_id):
            entry = reader.entry(found.id) if "![[" in text else None
            leads[key] = Lead(found.id, found.public, entry.picture if entry else None)
        elif _PICTURE_FILE.search(link.target):
            leads[key] = leads.get(_file_key(link.target), Lead())
        else:
            leads[key] = Lead(missing=editable and reader.is_unresolved(link.target))
    return leads


def _picture_leads(text: str, reader: Reader, from_id: str) -> dict[str, Lead]:
    """An import makes the first picture the note's own, and names an entry for each other."""
    leads: dict[str, Lead] = {}
    own = next(iter(_EMBEDDED_FILE.findall(without_secrets(text))), "")
    for key in map(_file_key, _EMBEDDED_FILE.findall(text)):
        found = reader.follow(key, from_id)
        if entry := reader.entry(found.id if found else from_id if key == _file_key(own) else ""):
            leads[key] = Lead(entry.id, picture=entry.picture) if entry.picture else Lead()
    return leads


def _file_key(path: str) -> str:
    return link_key(PurePosixPath(unquote(path)).name)


class NoteHtml:
    def __init__(self, text: str, leads: Mapping[str, Lead], *, editable: bool) -> None:
        self.links: list[Link] = []
        self.addresses: list[str] = []
        self._leads, self._editable = leads, editable
        self._embedded: set[int] = set()
        self._secret = False
        marked = _with_edges(_OURS.sub("\ufffd", text))
        marked = replace_links(marked, lambda link: self._numbered(link, marked))
        html = _MARKDOWN.render(marked, {"addresses": self.addresses, "leads": leads}).rstrip()
        self.html = "".join(map(self._finished, _PIECES.split(html))).replace("<p></p>", "")

    def _numbered(self, link: Link, text: str) -> str | None:
        if link.in_code or _OURS.search(text, *link.span):
            return None
        if text[link.span[0]] == "!":
            self._embedded.add(len(self.links))
        self.links.append(link)
        return f"{_LINK}{len(self.links) - 1}{_END}"

    def _finished(self, piece: str) -> str:
        if piece.startswith("<") or not piece.strip("\n"):
            return piece
        if piece == _OPENS:
            self._secret = True
            return ""
        if piece[0] == _CLOSES:
            self._secret = False
            reveal = f' <a class="reveal" href="reveal:{piece[1:-1]}">&nbsp;Reveal&nbsp;</a>'
            return reveal if self._editable else ""
        html = self._link(int(piece[1:-1])) if piece[0] == _LINK else piece
        return f'<span class="secret">{html}</span>' if self._secret else html

    def _link(self, number: int) -> str:
        link = self.links[number]
        lead, words = self._leads.get(link.key, Lead()), escape(link.shown)
        if lead.picture and number in self._embedded:
            words = f'<img src="picture:{escape(lead.picture)}">'
        if not (lead.id or lead.missing):
            return f'<span class="quiet">{words}</span>'
        look = "missing" if lead.missing else "entry" if lead.public else "concealed"
        return f'<a class="{look}" href="link:{number}">{words}</a>'


def _with_edges(text: str) -> str:
    pieces, done = [], 0
    for place, (start, end) in enumerate(secret_spans(text)):
        passage = unveiled(text[start:end]).strip()
        if _OPENS_A_BLOCK.match(passage) and text[start - 1 : start] in ("", "\n"):
            passage = f"\n\n{passage}"
        if passage.endswith(("|", "```", "~~~")):
            passage += "\n\n"
        pieces += [text[done:start], _OPENS, passage, f"{_CLOSES}{place}{_END}"]
        done = end
    return "".join([*pieces, text[done:]])


def _web_link(_: Any, tokens: Sequence[Token], place: int, __: Any, env: Any) -> str:
    address = str(tokens[place].attrs["href"])
    if not _WEB.match(address):
        return "<a>"
    env["addresses"].append(address)
    return f'<a href="web:{len(env["addresses"]) - 1}">'


def _picture(_: Any, tokens: Sequence[Token], place: int, __: Any, env: Any) -> str:
    key = _file_key(str(tokens[place].attrs["src"]))
    if picture := env["leads"].get(key, Lead()).picture:
        return f'<img src="picture:{escape(picture)}">'
    return f'<span class="quiet">{escape(tokens[place].content or key)}</span>'


# Deeply indented lists would be taken for code, and "[Ada]: missing" for a link's definition.
_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True, "maxNesting": 100})
_MARKDOWN.enable(["table", "strikethrough"]).disable(["code", "reference"])
_MARKDOWN.add_render_rule("link_open", _web_link)
_MARKDOWN.add_render_rule("image", _picture)
