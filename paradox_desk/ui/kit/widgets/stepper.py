"""A whole number between − and + buttons."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSizePolicy, QToolButton, QToolTip, QWidget

from paradox_desk.base.numbers import plain, signed
from paradox_desk.ui.kit.plain_text import set_tone, tip
from paradox_desk.ui.kit.theme import icon


class Stepper(QWidget):
    """Unlike a spin box, it shows a stored value as it is, and says why it refuses a typed one.

    `edited` comes only from a person.
    """

    edited = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.value = self._before_typing = 0
        self.refusal = ""
        self._limits: object = None
        self._lowest, self._highest, self._step, self._signed = 0, 99, 1, False
        self.field = QLineEdit(self)
        self.field.setProperty("role", "number")
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setMaxLength(7)
        self.field.installEventFilter(self)
        self.field.textEdited.connect(self._typed)
        self.field.editingFinished.connect(self._show)
        self.less, self.more = self._button("remove"), self._button("add")
        self.less.clicked.connect(self._step_down)
        self.more.clicked.connect(self._step_up)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for part in (self.less, self.field, self.more):
            row.addWidget(part)
        self.setFocusProxy(self.field)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._show()

    def set_range(self, lowest: int, highest: int, *, step: int = 1, sign: bool = False) -> None:
        if (limits := (lowest, highest, step, sign, self.accessibleName())) == self._limits:
            return
        self._limits = limits
        self._lowest, self._highest, self._step, self._signed = lowest, highest, step, sign
        digits = max(len(str(highest)), 3)
        self.field.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * digits) + 14)
        name = self.accessibleName()
        self.field.setAccessibleName(name)
        self.less.setAccessibleName(f"Lower {name}")
        self.more.setAccessibleName(f"Raise {name}")
        if not self.field.hasFocus():
            self._show()

    def set_value(self, value: int) -> None:
        if value != self.value:
            self.value = value
            self._show()

    def setReadOnly(self, locked: bool) -> None:
        self.field.setReadOnly(locked)
        self._enable_buttons()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            buttons: dict[int, QToolButton] = {Qt.Key.Key_Up: self.more, Qt.Key.Key_Down: self.less}
            if event.key() in buttons:
                buttons[event.key()].click()
                return True
        elif event.type() == QEvent.Type.FocusIn:
            self._before_typing = self.value
        return False

    def _button(self, picture: str) -> QToolButton:
        button = QToolButton(self)
        button.setIcon(icon(picture))
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return button

    def _step_down(self) -> None:
        self._step_to(self.value - self._step)

    def _step_up(self) -> None:
        self._step_to(self.value + self._step)

    def _step_to(self, value: int) -> None:
        self.value = min(max(value, self._lowest), self._highest)
        self._show()
        self.edited.emit(self.value)

    def _typed(self, text: str) -> None:
        text = text.strip().replace("−", "-")
        digits = text[1:] if text[:1] in ("+", "-") else text
        possible = digits.isdecimal() and self._lowest <= int(text) <= self._highest
        # "15" passes through "1" on its way, so a refusal goes back to before the typing.
        value = int(text) if possible else self._before_typing
        self._refuse(not possible and bool(digits))
        if value != self.value:
            self.value = value
            self._enable_buttons()
            self.edited.emit(value)

    def _refuse(self, refused: bool) -> None:
        if refused:
            limits = f"from {plain(self._lowest)} to {plain(self._highest)}"
            self.refusal = f"{self.accessibleName()} must be a whole number {limits}."
            QToolTip.showText(self.mapToGlobal(QPoint(0, self.height())), tip(self.refusal), self)
        elif self.refusal:
            self.refusal = ""
            QToolTip.hideText()
        set_tone(self.field, "bad" if refused else "")

    def _show(self) -> None:
        self._before_typing = self.value
        self.field.setText(signed(self.value) if self._signed else plain(self.value))
        self._refuse(False)
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        self.less.setEnabled(self.value > self._lowest and not self.field.isReadOnly())
        self.more.setEnabled(self.value < self._highest and not self.field.isReadOnly())
