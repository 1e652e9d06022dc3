"""A list of like widgets that grows and shrinks without rebuilding, so focus and speed are kept."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from PySide6.QtWidgets import QGridLayout, QWidget

T = TypeVar("T")
W = TypeVar("W", bound=QWidget)


def forget_focus(widget: QWidget) -> None:
    """A tab that comes forward gives the keyboard to the field that last had it, hidden or not."""
    if field := widget.focusWidget():
        field.clearFocus()


class Pool(Generic[W]):
    """Fills `holder` row by row. `make` is given the place of the widget that it makes."""

    def __init__(
        self,
        holder: QWidget,
        make: Callable[[int], W],
        *,
        columns: int = 1,
        gap: int = 4,
        apart: int = 18,
    ) -> None:
        self._holder, self._make, self._columns = holder, make, columns
        self._made: list[W] = []
        self.shown: list[W] = []
        self._grid = QGridLayout(holder)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(gap)
        self._grid.setHorizontalSpacing(apart)
        for column in range(columns):
            self._grid.setColumnStretch(column, 1)
        holder.hide()

    def fill(self, values: Sequence[T]) -> list[tuple[W, T]]:
        """Show one widget for each value, and pair them up."""
        if len(values) != len(self.shown):
            for place in range(len(self._made), len(values)):
                self._made.append(self._make(place))
                self._grid.addWidget(self._made[-1], *divmod(place, self._columns))
            for place in range(*sorted((len(self.shown), len(values)))):
                self._made[place].setVisible(place < len(values))
                forget_focus(self._made[place])
            self._holder.setVisible(bool(values))
            self.shown = self._made[: len(values)]
        return list(zip(self.shown, values, strict=True))
