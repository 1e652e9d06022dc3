"""The choices that decide how cards go on to paper."""

from dataclasses import dataclass
from enum import StrEnum

from paradox_desk.base.refusal import Refusal, require_range
from paradox_desk.printing.sizes import CARD_SIZES, Paper, Size, require_card_size

MOST_COPIES, WIDEST_MARGIN, FURTHEST_OFFSET = 99, 30, 10
USUAL_MARGIN = 6


class Duplex(StrEnum):
    """The edge of the paper that it turns over on."""

    LONG = "long"
    SHORT = "short"


@dataclass(frozen=True, kw_only=True)
class Setup:
    """`margin` and `offset` are in millimetres. The offset moves each back right and down.

    With `two_passes`, a printer that has one side takes the fronts, and then the backs.
    """

    size: Size = CARD_SIZES["3x5"]
    paper: Paper = Paper.CARD
    duplex: Duplex | None = None
    two_passes: bool = False
    offset: tuple[float, float] = (0, 0)
    margin: int = USUAL_MARGIN
    crop_marks: bool = True
    saving_ink: bool = False
    copies: int = 1

    def __post_init__(self) -> None:
        require_range("The number of copies", self.copies, 1, MOST_COPIES)
        require_range("The margin in millimetres", self.margin, 0, WIDEST_MARGIN)
        require_card_size(self.size)
        if not all(abs(each) <= FURTHEST_OFFSET for each in self.offset):
            raise Refusal(f"The backs can be moved by up to {FURTHEST_OFFSET} mm each way.")
