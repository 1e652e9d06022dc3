"""What is in force on someone or something, a line each, with a button that ends the magic."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from paradox_desk.desk.play.magic_in_force import InForce
from paradox_desk.text import readable
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import icon, scaled
from paradox_desk.ui.kit.widgets.painting import RIGHT, write

LINE = 17


class MagicList(QWidget):
    """Shows `in_force_on` its bearer, and gives each ending to whoever makes moves."""

    ended = Signal(object)
    """The move that ends the magic."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.lines: tuple[InForce, ...] = ()
        self._bearer, self._editable = "", False
        self._buttons: list[QToolButton] = []
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.hide()

    def show_magic(self, lines: tuple[InForce, ...], bearer: str, *, editable: bool) -> None:
        """Unless it is `editable`, nothing can be ended, and what an FX does is not told."""
        if (lines, bearer, editable) == (self.lines, self._bearer, self._editable):
            return
        if len(lines) != len(self.lines):
            self.updateGeometry()
        self.lines, self._bearer, self._editable = lines, bearer, editable
        while len(self._buttons) < len(lines):
            self._add_button()
        for place, button in enumerate(self._buttons):
            button.setVisible(editable and place < len(lines) and lines[place].end is not None)
        for button, line in zip(self._buttons, lines, strict=False):
            button.setAccessibleName(f"End {readable(line.name)} on {bearer}")
            button.setToolTip(tip(button.accessibleName()))
        told = (f"{e.words}: {e.does}" if editable and e.does else e.words for e in lines)
        self.setToolTip(tip(*map(readable, told)))
        self.setAccessibleDescription("\n".join(readable(each.words) for each in lines))
        self.setVisible(bool(lines))
        self._arrange()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(scaled(220), len(self.lines) * scaled(LINE))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = scaled(LINE)
        with QPainter(self) as painter:
            for place, line in enumerate(self.lines):
                badge = QRect(0, place * side + scaled(2), scaled(13), scaled(13))
                picture, ink = ("fx", "actor") if line.end else ("hand", "warning")
                icon(picture, ink).paint(painter, badge)
                room = QRect(side + 1, place * side, self.width() - side - 1, side)
                if line.end and self._editable:
                    room.setRight(room.right() - side - 2)
                if line.left:
                    width = write(painter, room, line.left, "muted", "small", RIGHT)
                    room.setRight(room.right() - width - 6)
                write(painter, room, readable(line.name), ink, "small")

    def _add_button(self) -> None:
        button = QToolButton(self)
        button.setIcon(icon("close"))
        button.setStyleSheet("QToolButton { padding: 0; }")
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(self._end)
        self._buttons.append(button)

    def _arrange(self) -> None:
        side = scaled(LINE)
        for place, button in enumerate(self._buttons):
            button.setGeometry(self.width() - side, place * side, side, side)

    def _end(self) -> None:
        place = next(n for n, button in enumerate(self._buttons) if button is self.sender())
        self.ended.emit(self.lines[place].end)
