"""The base of every dialog: its form, its buttons, its keys and its end."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.jobs import Cancelled
from paradox_desk.ui.kit.widgets.tab_order import follow_layout

_WAYS_OUT = ("cancel", "close", "done")
_Role = QDialogButtonBox.ButtonRole


class Dialog(QDialog):
    """Loads a form. Its button named cancel, or else close or done, does what Escape does.

    It is deleted on closing, unless it `is_kept` to be shown again.
    """

    def __init__(self, form: str, parent: QWidget, *, is_kept: bool = False) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, not is_kept)
        self.form = Form(form, self)
        buttons = list[QPushButton](self.findChildren(QPushButton))
        for button in buttons:
            button.setAutoDefault(False)
        named = {button.objectName(): button for button in buttons}
        if way_out := next((named[name] for name in _WAYS_OUT if name in named), None):
            self._button_box = self._box_in_place_of(way_out)

    def accept_with(
        self, name: str, work: Callable[[], object], *, closes: bool = True, on_enter: bool = True
    ) -> None:
        """The button of that name does the work, and then closes the dialog.

        Work that is refused or cancelled leaves it open. So does `closes=False`, for work that
        has more to ask or to show.
        """
        self._work, self._closes = work, closes
        button = self.form(QPushButton, name)
        # The box would give Enter to any button in the accepting role.
        self._button_box.addButton(button, _Role.AcceptRole if on_enter else _Role.YesRole)
        button.setDefault(on_enter)
        self._button_box.accepted.connect(self._do_work)

    def event(self, event: QEvent) -> bool:
        """Qt grows a window to fit its layout, but not to fit words that wrap."""
        page = self.layout() if event.type() == QEvent.Type.LayoutRequest else None
        if page and (needed := page.minimumHeightForWidth(self.width())) > self.height():
            self.resize(self.width(), needed)
        return super().event(event)

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab follows the layout, including the parts that were added in code."""
        follow_layout(self)
        return super().focusNextPrevChild(next)

    def _do_work(self) -> None:
        with suppress(Cancelled):
            self._work()
            if self._closes:
                self.accept()

    def _box_in_place_of(self, way_out: QPushButton) -> QDialogButtonBox:
        box, page = QDialogButtonBox(self), self.layout()
        assert page
        box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        page.replaceWidget(way_out, box)
        box.addButton(way_out, _Role.RejectRole)
        box.rejected.connect(self.reject)
        return box
