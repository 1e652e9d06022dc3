"""Telling the person at the window about a refusal, a choice, or a fault of ours."""

import sys
import threading
from collections.abc import Callable, Mapping
from types import TracebackType

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.store.error_log import log_error


def _box(parent: QWidget | None, text: str, icon: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setWindowTitle("Paradox Desk")
    box.setIcon(icon)
    box.setText(text)
    return box


def tell(
    parent: QWidget | None, text: str, icon: QMessageBox.Icon = QMessageBox.Icon.Warning
) -> None:
    """The same message is not stacked on itself, as a repeating fault would do."""
    showing = (each for each in QApplication.topLevelWidgets() if isinstance(each, QMessageBox))
    if any(box.isVisible() and box.text() == text for box in showing):
        return
    box = _box(parent, text, icon)
    if parent:
        box.open()
    else:
        box.exec()


def offer(parent: QWidget, text: str, action: str, then: Callable[[], object]) -> None:
    """Do something only if the person chooses it over Cancel."""
    offer_choice(parent, text, {action: then})


def offer_choice(
    parent: QWidget,
    text: str,
    actions: Mapping[str, Callable[[], object]],
    icon: QMessageBox.Icon = QMessageBox.Icon.Warning,
) -> None:
    box = _box(parent, text, icon)
    for action, then in actions.items():
        agree = box.addButton(action, QMessageBox.ButtonRole.AcceptRole)
        agree.clicked.connect(lambda _=False, then=then: then())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.open()


def report_errors(
    window: QWidget | None, on_fault: Callable[[BaseException], None] = lambda _: None
) -> None:
    """An exception in a slot reaches only sys.excepthook, so that is where both kinds are shown."""

    def report(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            QApplication.closeAllWindows()
            return
        parent = QApplication.activeModalWidget() or window
        if isinstance(error, Refusal):
            tell(parent, str(error))
            return
        text = (
            f"Something went wrong in Paradox Desk ({kind.__name__}: {error}).\n\n"
            f"Every edit made before this is saved. {log_error(error)}"
        )
        if threading.current_thread() is threading.main_thread():
            on_fault(error)
            tell(parent, text, QMessageBox.Icon.Critical)

    sys.excepthook = report
