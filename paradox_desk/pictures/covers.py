"""Parts of a picture that players may not see."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from paradox_desk.base.refusal import Refusal, require_range

if TYPE_CHECKING:
    from PIL.Image import Image

Point = tuple[float, float]
"""Across and down the upright picture, each from 0 to 1."""
MIST = (158, 164, 176)
MOST_CORNERS = 2000
_COMPARED = (1000, 1000)


def require_on_picture(point: Point) -> None:
    if not all(0 <= each <= 1 for each in point):
        raise Refusal("A place on a map is given by two numbers from 0 to 1.")


@dataclass(frozen=True)
class MapCover:
    """A shape that hides what is under it, or else `opens` those that were laid before it."""

    corners: tuple[Point, ...]
    opens: bool = False

    def __post_init__(self) -> None:
        require_range("The number of a cover's corners", len(self.corners), 3, MOST_CORNERS)
        for corner in self.corners:
            require_on_picture(corner)

    @classmethod
    def box(cls, first: Point, second: Point, *, opens: bool = False) -> "MapCover":
        (left, right), (top, bottom) = map(sorted, zip(first, second, strict=True))
        return cls(((left, top), (right, top), (right, bottom), (left, bottom)), opens)

    def holds(self, point: Point) -> bool:
        """A point on the picture's own edge counts as just within it."""
        x, y = (min(max(each, 1e-9), 1 - 1e-9) for each in point)
        edges = zip(self.corners, (*self.corners[1:], self.corners[0]), strict=True)
        crossings = sum(
            x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
            for (x1, y1), (x2, y2) in edges
            if (y1 > y) != (y2 > y)
        )
        return crossings % 2 == 1


EVERYTHING = MapCover.box((0, 0), (1, 1))


def cover_at(covers: Sequence[MapCover], point: Point) -> MapCover | None:
    """The one that hides this point, if it is hidden."""
    top = next((each for each in reversed(covers) if each.holds(point)), None)
    return None if top is None or top.opens else top


def lay_covers(image: "Image", covers: Sequence[MapCover]) -> None:
    """Overwrites the pixels. Do it at full size, since shrinking would blend them into others."""
    image.paste((*MIST, 255)[: len(image.mode)], mask=_mask(image.size, covers))


def uncovers(before: Sequence[MapCover], after: Sequence[MapCover]) -> bool:
    """Whether anything that was hidden no longer is."""
    from PIL.ImageChops import logical_and, logical_xor

    was, now = (_mask(_COMPARED, each) for each in (before, after))
    return logical_and(was, logical_xor(was, now)).getbbox() is not None


def _mask(size: tuple[int, int], covers: Sequence[MapCover]) -> "Image":
    from PIL import Image, ImageDraw

    mask = Image.new("1", size)
    pen = ImageDraw.Draw(mask)
    for cover in covers:
        pen.polygon([(x * size[0], y * size[1]) for x, y in cover.corners], fill=not cover.opens)
    return mask
