"""A lookup that reads each of its values when it is first asked for."""

from collections.abc import Callable
from typing import Generic, TypeVar

V = TypeVar("V")


class AsNeeded(Generic[V]):
    """By id. `find` gives None for one that is not there."""

    def __init__(self, find: Callable[[str], V | None]) -> None:
        self._find = find
        self._found: dict[str, V | None] = {}

    def get(self, id: str | None) -> V | None:
        if not id:
            return None
        if id not in self._found:
            self._found[id] = self._find(id)
        return self._found[id]

    def __getitem__(self, id: str) -> V:
        if (found := self.get(id)) is None:
            raise KeyError(id)
        return found

    def __contains__(self, id: str | None) -> bool:
        return self.get(id) is not None
