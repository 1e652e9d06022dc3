"""The table of chances that heads each game's first chapter."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from paradox_desk.base.numbers import percent, signed
from paradox_desk.rules.paradox.odds import CHARTED_ADVANTAGE, best_odds
from paradox_desk.rules.rolls.tests import chance_at, dice_of
from paradox_desk.rules.rulebook.paradox import HIGHEST_TARGET, LOWEST_TARGET
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.ui.kit.theme import colour, font, scaled
from paradox_desk.ui.kit.widgets.painting import CENTRE, write

_ROW, _SIDE, _COLUMNS = 24, 70, 9


Row = tuple[str, Sequence[int | Fraction]]


class OddsGrid(QWidget):
    """A row of whole numbers heads the rows of chances below it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []

    def show_game(self, game: str, rulebook: Rulebook) -> str:
        """Returns a line that says how to read it."""
        self.rows = list(_rolls(rulebook) if game == "paradox" else _tests(rulebook))
        self.setFixedHeight(scaled(_ROW) * len(self.rows))
        self.setAccessibleDescription(
            "; ".join(f"{name}: {', '.join(map(_written, row))}" for name, row in self.rows)
        )
        self.update()
        if game == "paradox":
            return "With all Advantage spent on the target."
        dice = dice_of(rulebook)
        return f"On {dice}. Your lead is your total less the difficulty, or less the opponent's."

    def paintEvent(self, event: QPaintEvent) -> None:
        side, tall = scaled(_SIDE), scaled(_ROW)
        pitch = (self.width() - side) / _COLUMNS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for row, (name, figures) in enumerate(self.rows):
                head = QRectF(0, row * tall, side, tall)
                write(painter, head, name, "muted", "small", bold=True, whole=True)
                for column, each in enumerate(figures):
                    cell = QRectF(side + column * pitch + 1, row * tall + 1, pitch - 2, tall - 2)
                    if isinstance(each, Fraction):
                        wash = colour("accent")
                        wash.setAlphaF(0.04 + 0.4 * float(each))
                        painter.setPen(Qt.PenStyle.NoPen)
                        painter.setBrush(wash)
                        painter.drawRoundedRect(cell, 4, 4)
                        ink, face = "text" if each else "muted", font()
                    else:
                        ink, face = "muted", font("small", bold=True)
                    write(painter, cell, _written(each), ink, face, CENTRE, whole=True)


def _written(figure: int | Fraction) -> str:
    return percent(figure) if isinstance(figure, Fraction) else signed(figure)


def _rolls(rulebook: Rulebook) -> Iterator[Row]:
    yield "Advantage", CHARTED_ADVANTAGE
    for target in range(LOWEST_TARGET, HIGHEST_TARGET + 1):
        yield f"Target {target}+", [best_odds(target, at, rulebook).win for at in CHARTED_ADVANTAGE]


def _tests(rulebook: Rulebook) -> Iterator[Row]:
    """The columns are centred on an even chance, wherever the dice put it."""
    dice, shown = dice_of(rulebook), None
    step = max(round(dice.count * (dice.sides - 1) / (_COLUMNS + 1)), 1)
    mean = dice.count * (dice.sides + 1) // 2 + dice.offset
    for name, opposed, middle in (("Plain test", False, -mean), ("Opposed", True, 0)):
        leads = [middle + step * (place - _COLUMNS // 2) for place in range(_COLUMNS)]
        if leads != shown:
            yield "Your lead", (shown := leads)
        yield name, [chance_at(at, rulebook, opposed) for at in leads]
