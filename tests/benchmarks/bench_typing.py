"""From a key in a 10,000-word note to the letter on screen, and the save that follows a pause."""

from itertools import cycle
from random import Random

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPlainTextEdit

from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from tests.benchmarks.campaigns import large_campaign, name_of, painted, prose, window_on
from tests.benchmarks.harness import Figure, p95


def figures():
    random = Random(1)
    text = "\n\n".join(f"{prose(random, 100)} [[{name_of(number)}]]" for number in range(100))
    bare = QPlainTextEdit(text)
    bare.show()
    baseline = p95(typist(bare), 200)
    bare.close()
    for entries in (2_000, 20_000):
        with window_on(large_campaign(entries)) as window:
            key, saved = typing(window, text)
        for name, value in (("A keystroke", key), ("A keystroke and its save", saved)):
            against = f"{value / baseline:.1f}× a bare text box's {baseline:.1f} ms"
            yield Figure(f"{name}, 10,000 words, {entries:,} entries", value, 16, baseline=against)


def typing(window, text):
    desk, note = window.files.desk, Entry(kind=Kind.NOTE, name="Long", text=text)
    desk.apply(Edit("Add", creating(note)))
    notes = window.workspace.tabs.open_entry(note.id).notes
    notes.toggle()
    press = typist(notes.source)

    def press_and_save():
        press()
        desk.store_draft()
        painted()

    return p95(press, 200), p95(press_and_save)


def typist(box):
    cursor, letters = box.textCursor(), cycle("the tide turns ")
    cursor.setPosition(box.document().findBlockByNumber(100).position())
    box.setTextCursor(cursor)
    painted()

    def press():
        QTest.keyClick(box, next(letters))
        painted()

    return press
