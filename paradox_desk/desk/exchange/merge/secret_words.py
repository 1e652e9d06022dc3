"""Knows concealed words again when a file brings them in the open, moved or reworded."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import fields, is_dataclass
from typing import Any

from paradox_desk.desk.exchange.merge.pieces import sentences, words_in
from paradox_desk.store.records.fields import strings_in
from paradox_desk.text import pictures_in, secret_spans, unveiled, without_secrets

_SHORTEST, _TELLING = 3, 5
"""In letters: a word that counts at all, and one that can give a secret away by itself."""
_COMMON = 40


class SecretWords:
    """A text gives a secret away if it has half of its words, or any telling word of a stray.

    A stray is a secret that the file has taken from where it stood, and so may have put anywhere.
    """

    def __init__(
        self,
        secrets: Iterable[str] = (),
        strays: Iterable[str] = (),
        public: Set[str] = frozenset(),
    ) -> None:
        def own_words(text: str) -> set[str]:
            found = set(words_in(text)) - public
            return {word for word in found if len(word) >= _SHORTEST or not word.isascii()}

        parts = {frozenset(own_words(one.text)) for each in secrets for one in sentences(each)}
        self._alone: set[str] = set()
        for words in map(own_words, strays):
            self._alone |= {word for word in words if len(word) >= _TELLING}
            parts.add(frozenset(words))
        self._parts: dict[str, list[frozenset[str]]] = defaultdict(list)
        for part in parts:
            for word in part:
                self._parts[word].append(part)

    def __bool__(self) -> bool:
        return bool(self._parts)

    def are_in(self, words: Set[str]) -> bool:
        if not self._alone.isdisjoint(words):
            return True
        held = (self._parts.get(word, ()) for word in words)
        near = {part for parts in held if len(parts) <= _COMMON for part in parts}
        return any(2 * _weight(part & words) >= _weight(part) for part in near)


def concealed_in(value: Any) -> Iterator[str]:
    """The words of its secret passages, facts, tags and the like."""
    if isinstance(value, str):
        yield from (unveiled(value[start:end]) for start, end in secret_spans(value))
    elif isinstance(value, tuple):
        for item in value:
            yield from strings_in(item) if _is_secret(item) else concealed_in(item)
    elif is_dataclass(value):
        for part in fields(value):
            yield from concealed_in(getattr(value, part.name))


def open_words(value: Any) -> set[str]:
    """Those that players read if they may see the entry."""
    if isinstance(value, str):
        return set(words_in(without_secrets(value)))
    if isinstance(value, tuple):
        return {word for item in value if not _is_secret(item) for word in open_words(item)}
    parts = fields(value) if is_dataclass(value) else ()
    return {word for part in parts for word in open_words(getattr(value, part.name))}


def is_concealed_picture(id: str | None, text: str) -> bool:
    return id in pictures_in(text) and id not in pictures_in(without_secrets(text))


def _is_secret(item: object) -> bool:
    return bool(getattr(item, "secret", False))


def _weight(words: Set[str]) -> int:
    return sum(map(len, words))
