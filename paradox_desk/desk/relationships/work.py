"""Long work that pauses often, so that the window can keep answering."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Work = Generator[float, None, T]
"""It yields how much is done, from 0 to 1, and returns its result."""


def between(start: float, end: float, work: Work[T]) -> Work[T]:
    """The work, as one stretch of a longer one."""
    while True:
        try:
            done = next(work)
        except StopIteration as ended:
            result: T = ended.value
            return result
        yield start + (end - start) * done


def finished(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as ended:
            result: T = ended.value
            return result
