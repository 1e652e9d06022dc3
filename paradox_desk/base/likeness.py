"""Finds the words that are most like some others."""

from collections.abc import Iterable

_LEAST_PERCENT_ALIKE = 60


def most_like(words: str, among: Iterable[str]) -> str | None:
    """None if nothing comes close."""
    from rapidfuzz import fuzz, process  # It would slow the start.

    found = process.extractOne(
        words, list(among), scorer=fuzz.ratio, score_cutoff=_LEAST_PERCENT_ALIKE
    )
    return found[0] if found else None
