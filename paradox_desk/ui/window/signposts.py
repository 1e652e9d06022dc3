"""Buttons under the outline for the main views, which a newcomer would not look for in menus."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QMainWindow, QSizePolicy, QToolButton, QWidget

from paradox_desk.ui.kit.theme import icon

_VIEWS = (
    ("table", "Table", "table"),
    ("show_plan", "Scenes", "scene"),
    ("loose_ends", "Loose Ends", "loose_ends"),
    ("timeline", "Timeline", "timeline"),
    ("map", "Map", "map"),
    ("relationships", "Relations", "relationships"),
    ("library", "Library", "library"),
    ("rulebook", "Rules", "rulebook"),
    ("print_cards", "Print", "print"),
)


def put_up_signposts(window: QMainWindow, holder: QWidget) -> None:
    grid = QGridLayout(holder)
    grid.setContentsMargins(0, 0, 0, 2)
    grid.setSpacing(0)
    for name, text, picture in _VIEWS:
        action = window.findChild(QAction, name)
        assert isinstance(action, QAction)
        if not action.isVisible():
            continue
        button = QToolButton(holder)
        button.setText(text)
        button.setIcon(icon(picture, "accent"))
        button.setAccessibleName(f"Go to {text}")
        button.setToolTip(action.shortcut().toString(action.shortcut().SequenceFormat.NativeText))
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        button.setEnabled(action.isEnabled())
        button.clicked.connect(action.trigger)
        grid.addWidget(button, *divmod(grid.count(), 3))
