"""Notes as they read: concealing, following, folding and ticking."""

from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QScrollArea

from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import conceal, with_its_marks
from paradox_desk.ui.kit.widgets.text_box import TextBox
from paradox_desk.ui.notes.note_view import NoteView
from tests.text.jumbled import for_players, jumbled, words_in

LONG = "".join(f"Paragraph {number}.\n\n" for number in range(120))


@pytest.fixture
def opened(person):
    def opened(text, name="Mill"):
        entry = Entry(kind=Kind.NOTE, name=name, text=text)
        person.desk.apply(Edit("Add", creating(entry)))
        person.open(name)
        return lambda: person.desk.current().entry(entry.id).text

    return opened


def select(view, first, last):
    cursor = view.document().find(first)
    cursor.setPosition(cursor.selectionStart())
    cursor.setPosition(view.document().find(last).selectionEnd(), QTextCursor.MoveMode.KeepAnchor)
    view.setTextCursor(cursor)


def test_words_that_are_selected_while_reading_are_concealed(person, opened):
    text = opened("🎲 The miller\n\n- is **the** wrecker, and rich.")
    select(person.view.notes.reading, "is", "wrecker")
    person.click("Conceal")
    assert text() == "🎲 The miller\n\n- %%is **the** wrecker%%, and rich."
    assert not person.view.notes.editing
    person.press("Ctrl+Z")
    assert "%%" not in text()


def test_concealing_within_a_passage_while_editing_reveals_nothing(person, opened):
    text = opened("🎲 open %%one two%% three %%four%%")
    person.click("Edit")
    select(person.view.notes.source, "two", "three")
    person.click("Conceal")
    assert text() == "🎲 open %%one two%% %%three%% %%four%%"


def test_words_that_are_selected_in_a_fact_are_concealed_there(person):
    entry = Entry(kind=Kind.NOTE, name="Odo", text="Notes", facts=(Fact("Rich from wrecks"),))
    person.desk.apply(Edit("Add", creating(entry)))
    person.open("Odo")
    [box] = (each for each in person.view.findChildren(TextBox) if "Rich" in each.text())
    box.setFocus()
    select(box, "from", "wrecks")
    person.view.notes.conceal()
    after = person.desk.current().entry(entry.id)
    assert (after.text, after.facts) == ("Notes", (Fact("Rich %%from wrecks%%"),))


def test_any_selection_of_any_note_as_it_reads_is_concealed(qtbot, narrator, note):
    qtbot.addWidget(view := NoteView())
    random = Random(2)
    note("W1z", text="Embedded **words**")
    for text in (jumbled(random, 24) for _ in range(500)):
        view.show_note(narrator, "", text, editable=True)
        shown = view.toPlainText()
        words = sorted((w for w in words_in(shown) if shown.count(w) == 1), key=shown.index)
        if words:
            first, last = sorted(random.choices(range(len(words)), k=2))
            select(view, words[first], words[last])
            after = conceal(text, *(with_its_marks(text, each) for each in view.selected_spans()))
            read = words_in(for_players(after))
            selected = words_in(view.textCursor().selection().toPlainText()) & set(words)
            assert selected >= {words[first], words[last]}
            assert read <= words_in(for_players(text)) - selected, text


def test_a_mark_with_no_partner_is_pointed_out(person, opened):
    text = opened("Tax is 50%% now. %%He skims it.%% Pay up.")
    assert person.sees("has no partner")
    assert "Reveal" not in person.view.notes.reading.toPlainText()
    person.click("Show the Mark")
    assert person.view.notes.source.selection() == (9, 11)
    person.type("%")
    person.click("Done")
    assert text() == "Tax is 50% now. %%He skims it.%% Pay up."
    assert not person.sees("has no partner")


def test_shading_follows_a_mark_that_is_typed_further_down(person, opened):
    opened("%%a%%\nbetween\n%%b%%\nend ")
    person.click("Edit")
    source = person.view.notes.source

    def is_shaded():
        person.settle()
        return bool(source.document().findBlockByNumber(1).layout().formats())

    assert not is_shaded()
    source.moveCursor(QTextCursor.MoveOperation.End)
    person.type("%%")
    assert is_shaded()
    person.type("c%%")
    assert not is_shaded()


@pytest.mark.parametrize(
    "link", ["[[#Cellar|down]]", "[[Mill#Cellar|down]]", "[down](Inn.md#Cellar)"]
)
def test_a_link_to_a_heading_goes_there(person, opened, link):
    opened(f"{LONG}## Cellar\n{LONG}", "Inn")
    opened(f"{link}\n\n{LONG}## Cellar\n{LONG}")
    person.click_words("down")
    reading = person.view.notes.reading
    pane = person.view.findChild(QScrollArea, "main").viewport()
    assert 0 < reading.viewport().mapTo(pane, person.words_at("Cellar")).y() < 60
    assert person.desk.current().entry(reading.page.id).name in f"{link} Mill"


def test_a_double_click_edits_at_that_place(person, opened, qtbot):
    opened(LONG)
    viewport = person.view.notes.reading.viewport()
    qtbot.mouseDClick(viewport, Qt.MouseButton.LeftButton, pos=person.words_at("Paragraph 100"))
    assert person.view.notes.source.textCursor().block().text() == "Paragraph 100."


def test_plug_ins_and_closed_callouts_unfold_at_a_click(person, opened):
    opened("```dataview\nLIST all\n```\n> [!tip]- Hint\n> Dig.")
    reading = person.view.notes.reading
    for click, words in (("dataview", "LIST all"), ("Hint", "Dig.")):
        assert words not in reading.toPlainText()
        person.click_words(click)
        assert words in reading.toPlainText()


def test_a_task_is_ticked_at_a_click(person, opened, qtbot):
    text = opened("- [ ] Find the key")
    reading = person.view.notes.reading
    for after in ("- [x] Find the key", "- [ ] Find the key"):
        box = reading.cursorRect(QTextCursor(reading.document())).adjusted(6, 0, 6, 0).center()
        qtbot.mouseClick(reading.viewport(), Qt.MouseButton.LeftButton, pos=box)
        assert text() == after
