"""The way from any cost or chance to the rule behind it."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLabel, QWidget

from paradox_desk.ui.kit.session import Session

OPENING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


def show_rule(widget: QObject) -> bool:
    """Open the rule that a widget leads to, or else that of the nearest one around it."""
    key = ""
    around: QObject | None = widget
    while around is not None:
        key = key or around.property("rule") or ""
        # A dialog's parent may be the window, whose workspace holds the session.
        session = getattr(getattr(around, "workspace", around), "session", None)
        if key and isinstance(session, Session):
            session.rule_requested.emit(key)
            return True
        around = around.parent()
    return False


class _ShowRule(QAction):
    def __init__(self, widget: QWidget) -> None:
        super().__init__("Show the Rule", widget)
        self.triggered.connect(self._show)

    def _show(self) -> None:
        show_rule(self.parent() or self)


def lead_to_rule(widget: QWidget, key: str) -> None:
    """For a widget whose click does something else: its context menu and Shift+F1 lead there."""
    if widget.property("rule") is None:
        widget.addAction(_ShowRule(widget))
        widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
    widget.setProperty("rule", key)


class RuleLink(QLabel):
    """A label that opens its rule on a click, Enter or Space. With no rule it is just a label."""

    def __init__(self, parent: QWidget | None = None, *, wrap: bool = False) -> None:
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        if wrap:
            self.setWordWrap(True)
            self.setMinimumWidth(1)

    def lead_to(self, key: str, *, tab_stop: bool = True) -> None:
        """It need be no `tab_stop` if a neighbour already leads the keyboard to the same rule."""
        if key == self.property("rule"):
            return
        self.setProperty("rule", key)
        policies, cursors = Qt.FocusPolicy, Qt.CursorShape
        self.setFocusPolicy(policies.TabFocus if key and tab_stop else policies.NoFocus)
        self.setCursor(cursors.PointingHandCursor if key else cursors.ArrowCursor)
        self.setAccessibleDescription("Opens its rule" if key else "")
        if bool(key) != bool(self.property("leads")):
            self.setProperty("leads", bool(key))
            self.style().polish(self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(
            bool(self.property("rule")) and event.button() == Qt.MouseButton.LeftButton
        )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_click = event.button() == Qt.MouseButton.LeftButton
        if is_click and self.property("rule") and self.rect().contains(event.position().toPoint()):
            show_rule(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in OPENING_KEYS:
            show_rule(self)
        else:
            super().keyPressEvent(event)
