"""The same phrases, through every search and filter."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox

from paradox_desk.cli.card_choices import selection_of
from paradox_desk.desk.entries.finding import FoundKind, find
from paradox_desk.desk.entries.replacing import matches_in
from paradox_desk.desk.library.catalogue import catalogue
from paradox_desk.desk.play.clues import to_point_at
from paradox_desk.desk.play.unrevealed import secrets_of
from paradox_desk.desk.rulebook import chapters
from paradox_desk.rules.events import CastChanged
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry, Fact, FXBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text.folding import Phrase, matches
from paradox_desk.ui.entry.folder_dialog import ask_to_move
from paradox_desk.ui.kit.fields.suggestions import entries_named
from paradox_desk.ui.manual import pages
from paradox_desk.ui.manual.text import ManualText

SPELLINGS = {
    "Lodz": "Łódź",
    "soren": "Søren",
    "GROSSMANN": "Großmann",
    "aethelred": "Æthelred",
    "שלום": "שָׁלוֹם",
    "محمد": "مُحَمَّد",
}
PHRASES = {**SPELLINGS, "서울": "나는서울에서", "กรุงเทพ": "ไปกรุงเทพวันนี้"}
IN_ANY_ORDER = {**PHRASES, "vale, lucian": "Lucian Vale"}


def add(desk, name, kind=Kind.CHARACTER, **parts):
    entry = Entry(kind=kind, name=name, **parts)
    desk.apply(Edit("Add", creating(entry)))
    return entry


def test_entries_and_the_log_are_found_by_every_search(desk, narrator):
    [clue] = secrets_of(narrator, add(desk, "Glove", facts=(Fact("Torn", secret=True),)).id)
    for typed, name in IN_ANY_ORDER.items():
        entry = add(desk, name, secret=True)
        desk.apply(Edit("Log", (), (CastChanged(who=entry.ref, entered=True),)))
        found = find(narrator, typed)
        assert [e.key for e in found if e.sort is FoundKind.ENTRY] == [entry.id]
        assert [e.who for e in found if e.sort is FoundKind.LOG] == [entry.id]
        assert [e.id for e in narrator.search(typed, 5)] == [entry.id]
        assert [e.id for e in entries_named(narrator, typed, "")] == [entry.id]
        offered = to_point_at(narrator, clue, f"exists {typed}")
        assert [e.words for e in offered] == [f"That {name} exists"]
        if typed in PHRASES:
            assert [e.entry.id for each in matches_in(narrator, Phrase(typed)) for e in each] == [
                entry.id
            ]


def test_the_command_line_takes_the_very_name_or_else_a_folded_one(desk, narrator):
    def chosen(way, typed):
        return selection_of(narrator, {way: [typed]}, changed=False).values

    for typed, name in SPELLINGS.items():
        entry = add(desk, name, folder=f"World/{name}")
        assert chosen("character", typed) == (entry.id,)
        assert chosen("folder", typed) == (entry.folder,)
    plain = add(desk, "Soren")
    assert chosen("character", "soren") == (plain.id,)


def test_the_rulebook_finds_them(rulebook):
    for typed, name in IN_ANY_ORDER.items():
        duties = (replace(rulebook.paradox.duties[0], name=name),)
        own = replace(rulebook, paradox=replace(rulebook.paradox, duties=duties))
        assert name in [rule.name for each in chapters.search(own, typed) for _, rule in each.rules]


def test_the_library_finds_them_and_how_an_fx_is_cast(person):
    for name in IN_ANY_ORDER.values():
        entry = Entry(kind=Kind.FX, name=name)
        person.desk.apply(Edit("Add", creating(entry, FXBuild(id=entry.id))))
    items = catalogue(person.desk.current())
    for typed, name in {**IN_ANY_ORDER, "ritual": "Sanctuary"}.items():
        assert name in [each.name for each in items if matches(typed, each.words)]


def test_the_manual_finds_and_marks_them(qtbot, monkeypatch):
    section, text = pages.sections("notes.md")[0], ManualText()
    qtbot.addWidget(text)
    monkeypatch.setattr(pages, "pages", lambda: ["notes.md"])
    for typed, name in IN_ANY_ORDER.items():
        own = replace(section, heading=name)
        monkeypatch.setattr(pages, "sections", lambda page, own=own: [own])
        assert own in pages.search(pages.key_words(typed))
        text.setPlainText(f"🎲 … {name}")
        text.mark(pages.key_words(typed))
        marked = [each.cursor.selectedText() for each in text.extraSelections()]
        assert marked == {"vale, lucian": ["Vale", "Lucian"]}.get(
            typed, [SPELLINGS.get(typed, typed)]
        )


def test_folders_are_offered_by_them_and_a_new_one_can_still_be_typed(person):
    ids = [add(person.desk, "A", folder=name).id for name in IN_ANY_ORDER.values()]
    ask_to_move(person.window, person.workspace.session, ids[:1])
    person.focus_window()
    field = QApplication.activeModalWidget().findChild(QComboBox).lineEdit()
    for typed, name in IN_ANY_ORDER.items():
        field.selectAll()
        person.type(typed)
        offered = field.completer().completionModel()
        assert [offered.index(n, 0).data() for n in range(offered.rowCount())] == [name]
    person.qtbot.keyClick(field.completer().popup(), Qt.Key.Key_Return)
    assert field.text() == typed
