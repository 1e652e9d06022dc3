import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtWidgets import QApplication, QTreeWidget

from paradox_desk.desk.entries import editing
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.replace.dialog import ReplaceDialog

LONG = "\n\n".join(f"Paragraph {number} is here." for number in range(200))


@pytest.fixture
def writer(person):
    person.menu("add_note")
    person.fill("Name", "Diary")
    person.field("Notes").setFocus()
    return person


def stored(person):
    return person.desk.current().entry(person.view.id)


def copy(text, html=""):
    data = QMimeData()
    data.setText(text)
    if html:
        data.setHtml(html)
    QApplication.clipboard().setMimeData(data)


@pytest.fixture(autouse=True)
def empty_clipboard():
    yield
    QApplication.clipboard().clear()


def is_in_sight(box, cursor):
    return box.viewport().visibleRegion().contains(box.cursorRect(cursor).center())


def test_a_list_is_typed_as_in_a_word_processor(writer):
    writer.click("List")
    writer.type("Rope\n")
    writer.press("Tab")
    writer.type("Long\n\n\nThe ")
    writer.press("Ctrl+B")
    writer.type("end")
    assert stored(writer).text == "- Rope\n  - Long\n\nThe **end**"
    writer.press("Tab")
    assert QApplication.focusWidget() is not writer.view.notes.source


def test_the_link_key_offers_names_for_the_selected_words(writer):
    editing.add(writer.desk, Kind.PLACE, name="Millpond")
    writer.type("Millp")
    writer.view.notes.source.selectAll()
    writer.press("Ctrl+K")
    writer.press("Return")
    assert stored(writer).text == "[[Millpond]]"


def test_pasted_cells_are_a_table_unless_pasted_plain(writer):
    copy("a\tb\n1\t2")
    writer.type("Prices")
    writer.press("Ctrl+V")
    assert stored(writer).text == "Prices\n\n| a | b |\n| --- | --- |\n| 1 | 2 |"
    writer.press("Ctrl+Z")
    writer.press("Ctrl+Shift+V")
    assert stored(writer).text == "Pricesa\tb\n1\t2"


def test_a_cell_that_is_pasted_as_a_name_is_one_line(writer):
    copy("Odo\r\nFenwick\r\n")
    writer.fill("Name", "")
    writer.press("Ctrl+V")
    assert stored(writer).name == writer.field("Name").text() == "Odo Fenwick"


def test_editing_finishing_and_searching_keep_to_the_place(writer, qtbot):
    notes = writer.view.notes
    notes.source.insertPlainText(LONG)
    notes.source.select(0)
    writer.click("Done editing notes")
    writer.fill("Search", "paragraph 100", writer.workspace.outline)
    writer.press("Return")
    hundredth = notes.reading.document().find("Paragraph 100")
    assert is_in_sight(notes.reading, hundredth)
    at = notes.reading.cursorRect(hundredth).center() + QPoint(8, 0)
    qtbot.mouseDClick(notes.reading.viewport(), Qt.MouseButton.LeftButton, pos=at)
    writer.settle()
    assert notes.source.textCursor().block().text() == "Paragraph 100 is here."
    assert is_in_sight(notes.source, notes.source.textCursor())
    writer.press("Ctrl+E")
    assert is_in_sight(notes.reading, notes.reading.document().find("Paragraph 100"))


def test_a_name_in_plain_words_is_offered_as_a_link(writer):
    editing.add(writer.desk, Kind.PLACE, name="Millpond")
    writer.type("To the Millpond.")
    writer.desk.store_draft()
    writer.view.notes.mentions.look()
    writer.click("Link to Millpond")
    assert stored(writer).text == "To the [[Millpond]]."
    assert not writer.sees("Link to")


def test_find_and_replace_previews_and_takes_only_what_is_ticked(writer, qtbot):
    editing.add(writer.desk, Kind.PLACE, name="Old mill")
    writer.type("One mill. Two mill.")
    writer.press("Ctrl+F")
    dialog = writer.workspace.findChild(ReplaceDialog)
    writer.find(object, "Find", dialog).setText("mill")
    writer.find(object, "Replace with", dialog).setText("forge")
    qtbot.waitUntil(lambda: writer.sees("2 matches in 1 entry", dialog))
    writer.click("Whole campaign", dialog)
    qtbot.waitUntil(lambda: writer.sees("3 matches in 2 entries", dialog))
    second = dialog.findChild(QTreeWidget).topLevelItem(0).child(1)
    assert second.text(0).strip() == "One mill. Two ‹mill → forge›."
    second.setCheckState(0, Qt.CheckState.Unchecked)
    writer.click("Replace 2", dialog)
    assert stored(writer).text == "One forge. Two mill."
    assert writer.desk.current().follow("Old forge", "")
    writer.desk.undo()
    assert stored(writer).text == "One mill. Two mill."
    assert writer.desk.current().follow("Old mill", "")
    dialog.close()
    writer.open("Old mill").notes.source.find_requested.emit()
    qtbot.waitUntil(lambda: writer.sees("1 match in 1 entry", dialog))


def test_editing_begins_at_the_paragraph_being_read(writer):
    notes = writer.view.notes
    notes.source.insertPlainText(LONG)
    writer.press("Ctrl+E")
    notes.reading.go_to(LONG.index("Paragraph 100"))
    writer.settle()
    writer.press("Ctrl+E")
    assert notes.source.textCursor().block().text() == "Paragraph 100 is here."
    assert notes.source.viewport().visibleRegion().contains(notes.source.cursorRect().center())
