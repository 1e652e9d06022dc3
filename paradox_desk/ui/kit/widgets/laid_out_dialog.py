"""A dialog whose Tab key follows its layout, including the parts that were added in code."""

from PySide6.QtWidgets import QDialog

from paradox_desk.ui.kit.widgets.tab_order import follow_layout


class LaidOutDialog(QDialog):
    def focusNextPrevChild(self, next: bool) -> bool:
        follow_layout(self)
        return super().focusNextPrevChild(next)
