"""A book's headings, for its contents and its bookmarks, and the places that they lead to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class BookHeading:
    """A heading of a book, and the place that it leads to.

    Level 0 is a chapter, 1 a section, 2 an article, and 3 what a character owns.
    """

    level: int
    title: str
    place: str


@dataclass(frozen=True)
class Spot:
    """Pages count from 1, as they are printed, and `y` is down the page."""

    page: int
    y: float = 0


def page_place(page: int) -> str:
    return f"page {page}"
