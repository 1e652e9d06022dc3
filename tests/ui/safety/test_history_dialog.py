from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPlainTextEdit, QPushButton


def write_twice(person):
    person.press("Ctrl+1")
    person.fill("Notes", "the <b>red</b> door")
    person.fill("Concept", "Sniper")
    person.fill("Notes", "the blue door")


def test_earlier_text_is_compared_and_brought_back_after_a_restart(start, empty_file):
    write_twice(first := start(empty_file))
    first.window.close()
    person = start(empty_file)
    person.press("Ctrl+Shift+Y")
    assert "<b>red</b> blue door" in person.find(QPlainTextEdit, "Comparison").toPlainText()
    person.click("Show: As it was")
    assert "the <b>red</b> door" in person.find(QPlainTextEdit, "Comparison").toPlainText()
    person.tick("Notes")
    assert not person.find(QPushButton, "Bring Back").isEnabled()
    person.tick("Notes")
    person.click("Bring Back")
    assert person.field("Notes").toPlainText() == "the <b>red</b> door"
    person.press("Ctrl+Z")
    assert person.field("Notes").toPlainText() == "the blue door"


def test_an_entry_with_no_history_says_so(person):
    person.press("Ctrl+1")
    person.menu("history")
    assert person.sees("no earlier version yet")


def test_the_players_view_has_neither_history_nor_backups(person):
    write_twice(person)
    for allowed in (False, True):
        person.menu("players_view")
        for name in ("history", "restore_backup"):
            assert person.window.findChild(QAction, name).isEnabled() is allowed
