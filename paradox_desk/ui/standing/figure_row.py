"""A character's Health, Qi or Cool in a row. A click on one types over it."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget

from paradox_desk.desk.play.figures import CardFigure
from paradox_desk.rules.play.gauges import Gauge
from paradox_desk.ui.kit.theme import colour, font, scaled
from paradox_desk.ui.kit.widgets.painting import write
from paradox_desk.ui.play.host import Host

_HEIGHT, _MARGIN = 22, 3
_HOW = "5 sets it, -3 takes, +3 adds"


class _Figure(QAbstractButton):
    def __init__(self, parent: QWidget, size: str) -> None:
        super().__init__(parent)
        self.figure, self._size = CardFigure("", ""), size
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.IBeamCursor)

    def show_figure(self, figure: CardFigure, name: str, *, editable: bool) -> None:
        self.figure, can_change = figure, editable and figure.gauge is not None
        self.setText(figure.text)
        self.setAccessibleName(f"{figure.gauge or figure.text} of {name}")
        self.setToolTip(f"Click to change it. {_HOW}" if can_change else "")
        self.setEnabled(can_change)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not can_change)
        self.update()

    def sizeHint(self) -> QSize:
        letters = QFontMetrics(font(self._size, bold=self.figure.gauge is Gauge.COOL))
        return QSize(letters.horizontalAdvance(self.text()) + 2 * _MARGIN + 1, scaled(_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        figure, room = self.figure, self.rect().adjusted(_MARGIN, 0, -_MARGIN, -4)
        ink = figure.tone or ("text" if figure.gauge else "muted")
        with QPainter(self) as painter:
            if self.isEnabled() and (self.underMouse() or self.hasFocus()):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(colour("accent"))
                painter.setBrush(colour("field"))
                painter.drawRoundedRect(self.rect(), 4, 4)
            write(painter, room, figure.text, ink, self._size, bold=figure.gauge is Gauge.COOL)
            if figure.full:
                bar = QRect(room.left(), room.bottom(), room.width(), 3)
                painter.fillRect(bar, colour("line"))
                bar.setWidth(bar.width() * figure.left // figure.full)
                usual = "actor" if figure.gauge is Gauge.QI else "accent"
                painter.fillRect(bar, colour(figure.tone or usual))


class _FigureField(QLineEdit):
    """Only Enter makes the change. Escape, or a click elsewhere, leaves the figure as it was."""

    entered = Signal()
    escaped = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.hide()


class FigureRow(QWidget):
    """Shows `figures_of` a character, and gives each change to whoever makes moves."""

    changed = Signal(object)
    """The move that a person has typed."""

    def bind(self, host: Host, size: str = "small") -> None:
        """`size` is one of the theme's sizes of type."""
        self._host, self._size = host, size
        self._shown: tuple[tuple[CardFigure, ...], str] = (), ""
        self._buttons: list[_Figure] = []
        self._field: _FigureField | None = None

    def show_figures(self, figures: tuple[CardFigure, ...], name: str) -> None:
        if (figures, name) == self._shown:
            return
        self._shown = figures, name
        if self._field:
            self._field.hide()
        while len(self._buttons) < len(figures):
            self._buttons.append(_Figure(self, self._size))
            self._buttons[-1].clicked.connect(self._begin_typing)
        for button, figure in zip(self._buttons, figures, strict=False):
            button.show_figure(figure, name, editable=self._host.session.editable)
        self._arrange()

    def sizeHint(self) -> QSize:
        return QSize(scaled(220), font(self._size).pixelSize() + scaled(10))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        if self._field:
            self._field.setGeometry(self.rect())

    def _arrange(self) -> None:
        """A figure that cannot be changed is left out if there is no room for it."""
        left = 0
        for place, button in enumerate(self._buttons):
            width = button.sizeHint().width()
            button.setGeometry(left, 0, width, self.height())
            left += width + 1
            fits = button.figure.gauge is not None or left <= self.width() + _MARGIN
            button.setVisible(place < len(self._shown[0]) and fits)

    def _begin_typing(self) -> None:
        button = self.sender()
        assert isinstance(button, _Figure)
        self._typed_over = button
        if self._field is None:
            self._field = _FigureField(self)
            self._field.setStyleSheet("padding: 0 4px;")
            self._field.entered.connect(self._enter)
            self._field.escaped.connect(self._stop_typing)
        self._field.clear()
        self._field.setAccessibleName(f"New {button.accessibleName()}")
        self._field.setPlaceholderText(_HOW)
        self._field.setGeometry(self.rect())
        self._field.show()
        self._field.raise_()
        self._field.setFocus()

    def _stop_typing(self) -> None:
        self._typed_over.setFocus()

    def _enter(self) -> None:
        assert self._field
        with self._host.refusals():
            typed = self._field.text().strip()
            move = self._typed_over.figure.changed_to(typed) if typed else None
            self._stop_typing()
            if move:
                self.changed.emit(move)
