from PySide6.QtCore import QPoint, Qt

from paradox_desk.ui.kit.widgets.tick_list import TickList


def test_each_click_on_the_box_or_the_words_turns_the_tick_once(qtbot):
    qtbot.addWidget(rows := TickList())
    row = rows.add_row("Agent Jagger", True)
    rows.show()
    ticked = []
    for across in (10, 10, 80, 10, 80, 80):
        at = QPoint(across, rows.visualItemRect(row).center().y())
        qtbot.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=at)
        ticked.append(row.checkState(0) == Qt.CheckState.Checked)
    assert ticked == [False, True] * 3


def test_a_group_ticks_its_rows_and_shows_when_only_some_are(qtbot):
    qtbot.addWidget(rows := TickList())
    town = rows.add_group("Town")
    rows.add_row("Inn", True, under=town)
    rows.add_row("Odo", False, under=rows.add_group("People", under=town))
    rows.add_row("Moor", False)
    assert town.checkState(0) == Qt.CheckState.PartiallyChecked
    town.setCheckState(0, Qt.CheckState.Checked)
    assert rows.ticked_places == [0, 1]
    rows.tick([0, 1], False)
    assert town.checkState(0) == Qt.CheckState.Unchecked


def test_space_ticks_from_any_column_and_a_row_with_no_box_gets_none(qtbot):
    qtbot.addWidget(rows := TickList())
    rows.setColumnCount(2)
    for row in (rows.add_row("Inn", False), rows.add_row("Moor", None)):
        rows.setCurrentItem(row, 1)
        qtbot.keyClick(rows, Qt.Key.Key_Space)
    assert rows.ticked_places == [0]
    rows.tick_all_or_none()
    assert rows.ticked_places == []
    assert rows.rows[1].data(0, Qt.ItemDataRole.CheckStateRole) is None
