from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QListWidgetItem

from paradox_desk.ui.kit.widgets.tick_list import TickList


def test_each_click_on_the_box_or_the_words_turns_the_tick_once(qtbot):
    qtbot.addWidget(rows := TickList())
    row = QListWidgetItem("Agent Jagger", rows)
    row.setCheckState(Qt.CheckState.Checked)
    rows.show()
    ticked = []
    for across in (10, 10, 80, 10, 80, 80):
        at = QPoint(across, rows.visualItemRect(row).center().y())
        qtbot.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=at)
        ticked.append(row.checkState() == Qt.CheckState.Checked)
    assert ticked == [False, True] * 3
