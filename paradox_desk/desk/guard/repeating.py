"""Knows a secret again when a sentence repeats it."""

from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import fuzz

from paradox_desk.desk.pieces import words_in
from paradox_desk.store.records.concealed import Concealed
from paradox_desk.text import pictures_in, plain_links, replace_pictures

_WITH_A_SLIP = 85
"""In per cent: how much of a phrase is left when a letter or two have been changed."""
_SHORTEST = 3
"""In letters: a shorter word tells nothing by itself."""


class Secrets:
    """Secret words and pictures, to check new sentences against.

    A sentence repeats one if it has its picture, or half of its words that are not `told`.
    """

    def __init__(self, secrets: Iterable[Concealed], told: str) -> None:
        texts, known = {each.words for each in secrets}, set(_words(told))
        self.pictures = {id for text in texts for id in pictures_in(text)} - {*pictures_in(told)}
        self._holding: dict[str, set[frozenset[str]]] = defaultdict(set)
        for text in texts:
            untold = frozenset(filter(_tells, set(_words(text)) - known))
            for word in untold:
                self._holding[word].add(untold)

    def are_in(self, sentence: str) -> bool:
        if not self.pictures.isdisjoint(pictures_in(sentence)):
            return True
        words = set(_words(sentence))
        near = {secret for word in words for secret in self._holding.get(word, ())}
        return any(2 * _letters(secret & words) >= _letters(secret) for secret in near)


class OwnSecrets(Secrets):
    """One entry's own secrets.

    A sentence also repeats them by saying them in order, give or take a slip.
    """

    def __init__(self, secrets: Iterable[Concealed], told: str) -> None:
        secrets, said = set(secrets), _phrase(told)
        super().__init__(secrets, told)
        ways = ((_phrase(each.words), _phrase(each.sentence)) for each in secrets)
        untold = (next((way for way in both if way not in said), "") for both in ways)
        self._phrases = {each for each in untold if each.strip()}

    def are_in(self, sentence: str) -> bool:
        said = _phrase(sentence)
        return super().are_in(sentence) or any(_says(said, each) for each in self._phrases)


def _says(said: str, phrase: str) -> bool:
    likeness = fuzz.partial_ratio if len(said) > len(phrase) else fuzz.ratio
    return bool(likeness(phrase, said, score_cutoff=_WITH_A_SLIP))


def _words(text: str) -> list[str]:
    return words_in(plain_links(replace_pictures(text, lambda picture: f" {picture.caption} ")))


def _phrase(text: str) -> str:
    return f" {' '.join(_words(text))} "


def _tells(word: str) -> bool:
    return len(word) >= _SHORTEST or not word.isascii() or word.isdigit()


def _letters(words: Iterable[str]) -> int:
    return sum(map(len, words))
