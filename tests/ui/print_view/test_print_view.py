from dataclasses import replace

import pdfplumber
import pytest
from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDoubleSpinBox,
    QLineEdit,
    QProgressDialog,
)

from paradox_desk.desk.entries.editing import add
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.kit import jobs
from paradox_desk.ui.kit.widgets.choice import Choice
from paradox_desk.ui.print_view import destinations
from tests.printing.reading import text_in

pytestmark = pytest.mark.no_tabs


@pytest.fixture(autouse=True)
def no_printers(tmp_path, monkeypatch):
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no printers"))


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "cards.pdf"


def listed(person):
    view = person.view
    person.qtbot.waitUntil(lambda: view.run.finished and not view.typesetting.busy, timeout=20_000)
    return [
        row.text(0)
        for row in view.list.findItems("", Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive)
    ]


def save(person, path):
    person.click("Save as PDF…")
    person.give_file(path)
    return text_in(path)


@pytest.fixture
def printing(player):
    player.open("Agent Jagger")
    player.press("Ctrl+P")
    return player


def test_it_starts_with_the_chosen_entrys_cards_and_saves_what_it_shows(printing, out):
    assert listed(printing) == ["Agent Jagger", "Draw First", "Get Behind Me"]
    printing.choose("Paper", "Letter")
    printing.fill("Copies", "2")
    printing.view.list.topLevelItem(2).setCheckState(0, Qt.CheckState.Unchecked)
    listed(printing)
    assert printing.sees("4 cards on 1 page")
    shown, text = printing.view.preview.pages, save(printing, out)
    assert (text.count("When you draw"), "steel arm between" in text, "Halloran" in text) == (
        2,
        False,
        False,
    )
    with pdfplumber.open(out) as pdf:
        assert [(page.width, page.height) for page in pdf.pages] == [(792, 612)] * shown


def test_several_entries_picked_in_the_outline_are_all_chosen(player):
    tree, exactly = player.workspace.outline.tree, Qt.MatchFlag.MatchRecursive
    tree.clearSelection()
    for name in ("Lowtide", "Section Nine"):
        tree.findItems(name, exactly)[0].setSelected(True)
    player.press("Ctrl+P")
    assert sorted(listed(player)) == ["Lowtide", "Section Nine"]


@pytest.mark.parametrize(
    ("way", "value", "card"),
    [
        ("By kind", "Rituals", "Voodoo Doll (ritual)"),
        ("By tag", "Night Kitchen", "Sister Agnes"),
        ("By character", "Agent Okoro", "Work Wire"),
        ("By scene", "The Empty Bed", "St Brendan's Shelter"),
    ],
)
def test_ways_to_choose(printing, way, value, card):
    scene = printing.desk.current().follow("The Empty Bed", "").id
    printing.desk.revise("Reveal", Entry, scene, lambda entry: replace(entry, secret=False))
    printing.choose("Which cards", way)
    printing.qtbot.waitUntil(lambda: printing.find(Choice, "Which one").count() > 0)
    printing.choose("Which one", value)
    assert card in listed(printing)
    assert "Agent Jagger" not in listed(printing)


@pytest.mark.parametrize(
    ("what", "words"),
    [
        ("Character sheets", "Simple Steps"),
        ("A handout", "Twelve years in the harbour"),
        ("Rules reference", "House rule"),
        ("Blank character sheets", "Actor sheet"),
        ("Ruled blank", "NOTECARD"),
    ],
)
def test_each_kind_of_page_is_saved(printing, out, what, words):
    printing.choose("What to print", what)
    assert words in save(printing, out)


def test_secret_entry_is_held_back_until_the_narrators_cards_are_asked_for(player, out):
    player.open("The Lamplighter")
    player.press("Ctrl+P")
    assert listed(player) == []
    assert "held back" in player.view.preview.message
    assert not player.find(QAbstractButton, "Print…").isEnabled()
    player.click("For: Narrator")
    listed(player)
    assert "NARRATOR ONLY" in save(player, out)
    player.open("Agent Jagger")
    player.press("Ctrl+P")
    assert player.view.chooser.audience == "players"


def test_players_view_offers_no_narrators_cards_and_counts_no_secrets(printing, out):
    printing.click("For: Narrator")
    printing.press("F8")
    printing.press("Ctrl+P")
    printing.choose("Which cards", "The whole campaign")
    assert "The Lamplighter" not in listed(printing)
    assert not printing.all(QAbstractButton, "For: Narrator")
    assert not printing.sees("held back")
    assert "Lamplighter" not in save(printing, out)


def test_only_what_changed_is_offered_under_its_player(player, out):
    player.share("Changed Cards…")
    save(player, out)
    assert listed(player) == []
    assert "Nothing has changed" in player.view.preview.message
    player.open("Agent Reyes")
    player.fill("Player", "North")
    player.share("Changed Cards…")
    assert listed(player) == ["North", "Agent Reyes · changed"]
    player.view.list.topLevelItem(0).setCheckState(0, Qt.CheckState.Unchecked)
    listed(player)
    assert "Nothing is ticked" in player.view.preview.message


def test_read_only_campaign_prints(start, sample_desk, out):
    reader = start(sample_desk.campaign.path)
    reader.press("Ctrl+P")
    assert "Agent Jagger" in save(reader, out)
    assert "not marked as printed" in reader.window.statusBar().currentMessage()


@pytest.mark.parametrize(("size", "cause"), [("9x12", "does not fit"), ("big", "not a card size")])
def test_bad_size_says_why_and_cannot_be_printed(printing, size, cause):
    printing.choose("Card size", "Custom")
    printing.fill("Custom size", size)
    listed(printing)
    assert cause in printing.view.preview.message
    assert not printing.find(QAbstractButton, "Save as PDF…").isEnabled()


def test_unprintable_character_is_named_before_anything_is_written(person):
    person.workspace.open_entry(add(person.desk, Kind.NOTE, name="A\u0378"))
    person.press("Ctrl+P")
    person.click("Save as PDF…")
    assert "U+0378" in person.message()
    assert person.sees("U+0378")


def test_choices_and_offset_are_kept_and_the_test_page_saves(printing, out):
    printing.choose("Card size", "Poker")
    printing.choose("Sides", "Both, short")
    printing.click("Line Up Backs…")
    printing.find(QDoubleSpinBox, "Move backs right").setValue(1.5)
    printing.click("Save Test Page…")
    printing.give_file(out)
    assert "Same edge" in text_in(out)
    printing.click("Done")
    printing.menu("close_tab")
    printing.press("Ctrl+P")
    setup = printing.view.setup
    assert (setup.size, setup.duplex, setup.offset) == ((180, 252), "short", (1.5, 0))
    printing.choose("Sides", "Both, long")
    assert printing.view.setup.offset == (0, 0)


def test_pictures_go_in_a_new_folder(printing, out):
    printing.click("Save as PNG…")
    printing.give_file(out.parent)
    assert "2 Draw First.png" in [each.name for each in (out.parent / "Sample cards").iterdir()]


def test_cancelled_job_leaves_the_old_file_and_marks_nothing(printing, out, monkeypatch):
    listed(printing)
    out.write_bytes(b"old")
    printing.click("Save as PDF…")
    monkeypatch.setattr(jobs, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(QProgressDialog, "wasCanceled", lambda _: True)
    dialog = QApplication.activeModalWidget()
    dialog.setOption(dialog.Option.DontConfirmOverwrite)
    printing.give_file(out)
    assert (list(out.parent.iterdir()), out.read_bytes()) == ([out], b"old")
    assert printing.desk.undo_name is None


def test_print_button_sends_the_pages_to_the_printer(printing, out, monkeypatch):
    class ToFile(QPrintDialog):
        def exec(self):
            self.printer().setOutputFileName(str(out))
            return True

    monkeypatch.setattr(destinations, "QPrintDialog", ToFile)
    printing.click("Print…")
    assert "Draw First" in text_in(out)
    assert listed(printing)[0] == "Agent Jagger · printed"


def test_progress_waits_until_the_file_dialog_has_finished_closing(printing, out):
    printing.click("Save as PDF…")
    dialog = QApplication.activeModalWidget()
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(out))
    dialog.accept()
    assert not out.exists()
    printing.qtbot.waitUntil(out.exists)


def test_ink_and_crop_marks_go_on_and_off(printing):
    printing.choose("Paper", "A4")
    for on in (True, False, True):
        printing.click("Save ink")
        printing.click("Crop marks")
        assert (printing.view.setup.saving_ink, printing.view.setup.crop_marks) == (on, not on)


def test_zoom_fills_the_width_with_the_page(printing):
    printing.choose("What to print", "Character sheets")
    listed(printing)
    bar = printing.view.preview.verticalScrollBar()
    assert bar.maximum() == 0
    printing.click("Zoom")
    assert bar.maximum() > 100
