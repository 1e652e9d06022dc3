"""How long work says where it has got to."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[str, int, int], None]
"""Takes what is being done, how much is done, and of how much (0 if unknown). Raising stops it."""


def unwatched(doing: str, done: int, total: int) -> None:
    """For work that nobody is watching."""


def watched(items: Collection[T], doing: str, progress: Progress) -> Iterator[T]:
    for done, item in enumerate(items):
        if done % 20 == 0:
            progress(doing, done, len(items))
        yield item
