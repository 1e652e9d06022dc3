"""A draft's build once the real one has moved on, so that no later word is lost."""

from typing import Any, TypeVar

from paradox_desk.desk.library.editions import blended
from paradox_desk.desk.merging.fingerprints import Fingerprint
from paradox_desk.desk.merging.piece_merging import MergeTerms, PieceMerge
from paradox_desk.desk.pieces import joined, sentences
from paradox_desk.store.records.entries import Build
from paradox_desk.store.records.fields import strings_in, with_strings
from paradox_desk.text import secret_spans

T = TypeVar("T")
_PATH = "draft"


def followed(was: Build, real: Build, tried: Build) -> Build:
    """`was` is the real build as the draft last knew it. A number that both changed is `tried`."""
    return blended(was, real, tried, _settled)


def _settled(was: Any, real: Any, tried: Any) -> Any:
    if isinstance(real, str) and isinstance(tried, str):
        # Where nothing is concealed, a sentence that both have reworded tells no secret.
        terms = MergeTerms(
            Fingerprint.of_text(_PATH, was), _as_it_is, is_open=not secret_spans(real)
        )
        return joined(PieceMerge(terms, _PATH, sentences(real), sentences(tried)).pieces())
    if tried is None:
        return real if [*strings_in(real)] != [*strings_in(was)] else None
    if was is None and real is not None:  # Both have added one of this name.
        return blended(with_strings(real, lambda _: ""), real, tried, _settled)
    return tried


def _as_it_is(value: T) -> T:
    return value
