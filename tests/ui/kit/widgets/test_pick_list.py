from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from paradox_desk.ui.kit.widgets.pick_list import PickList


def test_keys_in_the_field_go_round_the_rows_past_headings_and_take_or_leave(qtbot):
    qtbot.addWidget(field := QLineEdit())
    rows, done = PickList(field), []
    rows.addItems(["Heading", "Inn", "Moor", "Odo"])
    rows.item(0).setFlags(Qt.ItemFlag.NoItemFlags)
    rows.worked_from(field, lambda: done.append(rows.currentItem().text()), lambda: done.append(""))
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageDown):
        qtbot.keyClick(field, key)
        qtbot.keyClick(field, Qt.Key.Key_Return)
    qtbot.keyClick(field, Qt.Key.Key_Escape)
    assert done == ["Inn", "Odo", "Inn", "Odo", ""]
