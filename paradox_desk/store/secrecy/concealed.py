"""Finds the words that a record conceals, and those that a later version has lost."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import is_dataclass
from typing import Any

from paradox_desk.store.records.concealed import Concealed, OnceConcealed
from paradox_desk.store.records.entries import Record
from paradox_desk.store.records.fields import strings_in, text_fields
from paradox_desk.text import secret_spans, unveiled, without_secrets

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?…])\s|(?<=[。\uff01\uff1f])|\n|%%|<!--|-->")
_AROUND = 200
"""In characters: how much of a sentence is kept on each side of its secret."""


def concealed_in(value: Any) -> Iterator[Concealed]:
    """The secret passages, facts, tags, Powers and the like in a value, a sentence at a time."""
    for text, is_secret in _texts(value):
        if is_secret:
            yield from _sentences(text)
            continue
        for start, end in secret_spans(text):
            before = _BETWEEN_SENTENCES.split(text[max(start - _AROUND, 0) : start])[-1]
            after = _BETWEEN_SENTENCES.split(text[end : end + _AROUND])[0]
            yield from _sentences(unveiled(text[start:end]), before, after)


def open_text(value: Any) -> str:
    """All the words in a value that players read once they may see its entry."""
    return "\n".join(without_secrets(text) for text, is_secret in _texts(value) if not is_secret)


def lost_secrets(before: Record | None, after: Record | None) -> list[Concealed]:
    """The secrets of one version that the next neither holds nor has revealed."""
    was = {each.words: each for each in concealed_in(before)}
    now = {each.words for each in concealed_in(after)} if was else set()
    if not (gone := was.keys() - now):
        return []
    grown, told, telling = "\n".join(now - was.keys()), open_text(before), open_text(after)
    return [
        secret
        for words, secret in was.items()
        if words in gone and words not in grown and telling.count(words) <= told.count(words)
    ]


def remembering(id: str, held: OnceConcealed | None, lost: Iterable[Concealed]) -> OnceConcealed:
    """The record with these secrets added, but for the stumps that Backspace leaves of one."""
    secrets = held.secrets if held else ()
    known = "\n".join(each.words for each in secrets) + "\n"
    new = (each for each in lost if f"\n{each.words}" not in f"\n{known}")
    return OnceConcealed(id=id, secrets=(*secrets, *new))


def _texts(value: Any) -> Iterator[tuple[str, bool]]:
    """Each text in a value, and whether it belongs to an item that is secret as a whole."""
    if isinstance(value, str):
        yield value, False
    elif isinstance(value, tuple):
        for item in value:
            if getattr(item, "secret", False) and not isinstance(item, Record):
                yield from ((text, True) for text in strings_in(item))
            else:
                yield from _texts(item)
    elif is_dataclass(value):
        for name in text_fields(value.__class__):
            yield from _texts(getattr(value, name))


def _sentences(text: str, before: str = "", after: str = "") -> Iterator[Concealed]:
    found = [each.strip() for each in _BETWEEN_SENTENCES.split(text) if each.strip()]
    for words in found:
        yield Concealed(words, f"{before}{words}{after}" if len(found) == 1 else words)
