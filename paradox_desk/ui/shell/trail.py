"""Back and forward through the views that have been in front."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")
LONGEST = 100


class Trail(Generic[T]):
    """`exists` is asked each time, since a page may be deleted and then restored."""

    def __init__(self, exists: Callable[[T], bool]) -> None:
        self._exists = exists
        self._pages: list[T] = []
        self._at = -1

    def visit(self, page: T) -> None:
        if self._pages[self._at : self._at + 1] != [page]:
            self._pages = [*self._pages[: self._at + 1], page][-LONGEST:]
            self._at = len(self._pages) - 1

    def can_go(self, way: int) -> bool:
        """`way` is −1 for back, and 1 for forward."""
        return self._next(way) is not None

    def go(self, way: int) -> T | None:
        place = self._next(way)
        if place is None:
            return None
        self._at = place
        return self._pages[place]

    def _next(self, way: int) -> int | None:
        for place in range(self._at + way, len(self._pages) if way > 0 else -1, way):
            if self._pages[place] != self._pages[self._at] and self._exists(self._pages[place]):
                return place
        return None
