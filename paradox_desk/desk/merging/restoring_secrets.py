"""Puts our secrets back into a sentence that was reworded by someone who never saw them."""

from collections.abc import Callable
from dataclasses import replace

from rapidfuzz.distance import Postfix, Prefix

from paradox_desk.desk.pieces import Piece, joined
from paradox_desk.text import HIDDEN, links_in


def with_secrets(old: Piece, new: Piece, shown: Callable[[str], str]) -> list[Piece]:
    """The file's words, with the passages and links that it never had back in their places."""
    text, last = new.text, list[Piece]()
    for link in (old.open[slice(*each.span)] for each in links_in(old.open)):
        if shown(link) != HIDDEN:
            continue
        if HIDDEN in text and not new.spans:
            text = text.replace(HIDDEN, link, 1)
        else:
            last.append(Piece(link, gap=" ", secret=True))
    was = old.open.rstrip()
    head = Prefix.similarity(was, text)
    tail = Postfix.similarity(was[head:], text[head:])
    parts, done, place, space = list[Piece](), 0, 0, ""
    for passage, before, after in zip(old.passages, old.around, old.around[1:], strict=False):
        place += len(before)
        at = place if place <= head else place + len(text) - len(was)
        kept = Piece(passage, ((0, len(passage)),))
        if place >= len(was) or new.spans or head < place < len(was) - tail:
            last.append(replace(kept, gap=" "))
        else:
            gap = " " if before.endswith(" ") and text[at - 1 : at].strip() else ""
            parts += [Piece(text[done:at], gap=space), replace(kept, gap=gap)]
            done, space = at, " " if after.startswith(" ") and text[at:][:1].strip() else ""
    parts = [*parts, Piece(text[done:], new.spans, space), *last]
    first, *rest = [each for each in parts if each.text] or [new]
    if new.item:
        return [replace(new, text=joined([replace(first, gap=""), *rest]))]
    return [replace(first, gap=new.gap), *rest] if first.text else []
