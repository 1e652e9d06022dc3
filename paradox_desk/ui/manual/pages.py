"""Reads the manual: the Markdown files in docs/, in the order of their contents page."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

from paradox_desk.assets import DOCS
from paradox_desk.text.folding import matches, words_of

CONTENTS = "contents.md"
_ASKING = {"how", "what", "where", "do", "does", "can", "is", "i", "my", "a", "an", "the", "to"}
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass
class ManualSection:
    """A heading, and what stands under it up to the next one."""

    page: str
    heading: str
    anchor: str
    inlines: list[Token]

    @property
    def address(self) -> str:
        return f"{self.page}#{self.anchor}"

    @property
    def words(self) -> str:
        return " ".join(map(_words, self.inlines))

    @property
    def links(self) -> list[str]:
        parts = (part for each in self.inlines for part in each.children or ())
        return [str(part.attrs["href"]) for part in parts if part.type == "link_open"]


def _words(token: Token) -> str:
    parts = token.children or [token]
    return "".join(" " if each.type == "softbreak" else each.content for each in parts)


@cache
def _tokens(page: str) -> list[Token]:
    """Each heading has the anchor that GitHub gives it, so a link works in both places."""
    tokens = _MARKDOWN.parse((DOCS / page).read_text(encoding="utf-8"))
    for opening, inside in pairwise(tokens):
        if opening.type == "heading_open":
            opening.attrSet("id", re.sub(r"[^\w -]", "", _words(inside).lower()).replace(" ", "-"))
    return tokens


def html(page: str) -> str:
    return str(_MARKDOWN.renderer.render(_tokens(page), _MARKDOWN.options, {}))


@cache
def sections(page: str) -> list[ManualSection]:
    found: list[ManualSection] = []
    for before, token in pairwise(_tokens(page)):
        if before.type == "heading_open":
            found.append(ManualSection(page, _words(token), str(before.attrs["id"]), []))
        elif token.type in ("inline", "fence"):
            found[-1].inlines.append(token)
    return found


def title(page: str) -> str:
    return sections(page)[0].heading


def groups() -> dict[str, list[str]]:
    """The pages that are listed under each heading of the contents."""
    return {each.heading: each.links for each in sections(CONTENTS)[1:]}


def pages() -> Iterator[str]:
    return (page for group in groups().values() for page in group)


def key_words(typed: str) -> list[str]:
    """Of "How do I print?", only "print"."""
    words = words_of(typed)
    return [word for word in words if word not in _ASKING] or words


def search(words: list[str]) -> list[ManualSection]:
    """The sections that have every word, with those that have most in their headings first."""

    def closeness(section: ManualSection) -> int:
        places = (section.heading, section.heading, title(section.page))
        return sum(matches(word, place) for place in places for word in words)

    every = (section for page in pages() for section in sections(page)) if words else ()
    found = (each for each in every if matches(" ".join(words), f"{each.heading} {each.words}"))
    return sorted(found, key=closeness, reverse=True)
