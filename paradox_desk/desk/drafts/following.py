"""A draft's build once the real one has moved on: no later word is lost, and no secret told."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from paradox_desk.desk.exchange.merge.fingerprints import Fingerprint
from paradox_desk.desk.exchange.merge.merging import Merge
from paradox_desk.desk.exchange.merge.piece_merging import PieceMerge, Terms
from paradox_desk.desk.exchange.merge.pieces import joined, sentences, words_in
from paradox_desk.desk.exchange.merge.secret_words import SecretWords, concealed_in, open_words
from paradox_desk.desk.library.editions import blended
from paradox_desk.store.records.entries import Build
from paradox_desk.store.records.fields import strings_in, with_strings
from paradox_desk.text import secret_spans

T = TypeVar("T")
_PATH = "draft"


def followed(was: Build, real: Build, tried: Build) -> Build:
    """`was` is the real build as the draft last knew it. A number that both changed is `tried`."""
    return blended(was, real, tried, _settled)


class Veil:
    """Conceals, wherever a draft has them, the words that the real builds have concealed since."""

    def __init__(self, was: Iterable[Build], real: Iterable[Build], keys: Iterable[str]) -> None:
        """`keys` are the rulebook's, which a build holds as text and which are never concealed."""
        then, now = (tuple(replace(e, secret=False) for e in side) for side in (was, real))
        since = set(concealed_in(now)) - set(concealed_in(then))
        self._words = SecretWords(since, public=open_words(now))
        self._left = {*strings_in(now), *keys}

    def __call__(self, value: T) -> T:
        merge = Merge(Terms(None, _as_it_is, gives_away=self._gives_away))
        return with_strings(value, lambda text: text if text in self._left else merge.new(text))

    def _gives_away(self, text: str) -> bool:
        return self._words.are_in(set(words_in(text)))


def _settled(was: Any, real: Any, tried: Any) -> Any:
    if isinstance(real, str) and isinstance(tried, str):
        # Where nothing is concealed, a sentence that both have reworded tells no secret.
        terms = Terms(Fingerprint.of_text(_PATH, was), _as_it_is, is_open=not secret_spans(real))
        return joined(PieceMerge(terms, _PATH, sentences(real), sentences(tried)).pieces())
    if tried is None:
        return real if [*strings_in(real)] != [*strings_in(was)] else None
    if was is None and real is not None:  # Both have added one of this name.
        return blended(with_strings(real, lambda _: ""), real, tried, _settled)
    return tried


def _as_it_is(value: T) -> T:
    return value
