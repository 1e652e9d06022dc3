import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QTextBrowser

from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Fact, Mention, SceneBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.reveal.tick_tree import TickTree

ODO = "A <b>miller</b> at [[Inn]], in fear of [[Lair]]. %%Twin.%%\n## What He Knows\nThe well."


@pytest.fixture
def narrator_at_work(person):
    notes = (
        ("Inn", "Town", "Warm.\n## What he knows\nThe cellar.", ()),
        ("Odo", "Town", ODO, (Fact("motive: <i>greed</i>"),)),
        ("Lair", "Town/GM", "Damp.", ()),
        ("Moor", "", "Wide.", ()),
    )
    entries = [
        Entry(kind=Kind.NOTE, name=name, folder=folder, text=text, facts=facts, secret=True)
        for name, folder, text, facts in notes
    ]
    person.desk.apply(Edit("Add Notes", creating(*entries)))
    return person


@pytest.fixture
def reviewing(narrator_at_work):
    narrator_at_work.pick("Town")
    review(narrator_at_work)
    return narrator_at_work


def review(person):
    person.menu("review")
    person.qtbot.waitUntil(lambda: not QApplication.activeModalWidget().survey.busy)


def click_row(person, name, *, on_its_tick=False):
    tree = person.find(TickTree, "Entries to reveal")
    [item] = tree.findItems(name, Qt.MatchFlag.MatchRecursive | Qt.MatchFlag.MatchExactly)
    area = tree.visualRect(tree.indexFromItem(item))
    at = QPoint(area.left() + 9, area.center().y()) if on_its_tick else area.center()
    person.qtbot.mouseClick(tree.viewport(), Qt.MouseButton.LeftButton, pos=at)
    person.settle()


def previewed(person):
    return person.find(QTextBrowser, "Notes").toPlainText()


def for_players(person):
    reader = person.desk.campaign.read(Audience.PLAYERS)
    return {each.name: reader.entry(each.id) for each in reader.listing()}


def test_a_folder_is_revealed_in_one_step_less_what_is_marked_and_undone_in_one(reviewing):
    assert reviewing.sees("2 of 3 ticked. 1 marked as secret")
    reviewing.click("Reveal 2 Entries")
    assert set(for_players(reviewing)) == {"Inn", "Odo"}
    reviewing.menu("undo")
    assert for_players(reviewing) == {}


def test_the_preview_follows_the_ticks(reviewing):
    click_row(reviewing, "Odo")
    assert "at Inn, in fear of [hidden]." in previewed(reviewing)
    assert "Twin" not in previewed(reviewing)
    assert reviewing.sees("motive: <i>greed</i>")
    click_row(reviewing, "Inn", on_its_tick=True)
    click_row(reviewing, "Lair", on_its_tick=True)
    assert reviewing.sees("It is filed under “Town/GM”.")
    click_row(reviewing, "Odo")
    assert "at [hidden], in fear of Lair." in previewed(reviewing)


def test_a_folders_tick_passes_over_what_is_marked(reviewing):
    click_row(reviewing, "Town", on_its_tick=True)
    assert reviewing.sees("Tick what players may see.")
    click_row(reviewing, "Town", on_its_tick=True)
    assert reviewing.sees("2 of 3 ticked.")


def test_one_click_keeps_a_doubtful_heading_secret_here_or_everywhere(reviewing):
    click_row(reviewing, "Odo")
    assert "The well" in previewed(reviewing)
    reviewing.click("Keep What He Knows secret")
    assert "The well" not in previewed(reviewing)
    reviewing.click("Keep What He Knows secret in every entry")
    reviewing.click("Reveal 2 Entries")
    shown = for_players(reviewing)
    assert (shown["Inn"].text, len(shown["Odo"].facts)) == ("Warm.", 1)


def test_every_doubt_can_be_kept_secret_at_once(reviewing):
    assert reviewing.sees("Players would get 3 parts worth a look.")
    reviewing.click("Keep Every Doubt Secret")
    reviewing.click("Reveal 2 Entries")
    assert not any(word in repr(for_players(reviewing)) for word in ("well", "cellar", "greed"))


def test_the_list_can_be_narrowed_and_widened(reviewing):
    reviewing.click("List 1 Other Secret")
    reviewing.qtbot.waitUntil(lambda: reviewing.sees("2 of 4 ticked."))
    reviewing.choose("Which entries to list", "Fact: motive")
    reviewing.click("Untick All")
    reviewing.choose("Which entries to list", "All")
    reviewing.fill("Find by name or folder", "moo")
    reviewing.click("Tick All")
    reviewing.click("Reveal 2 Entries")
    assert set(for_players(reviewing)) == {"Inn", "Moor"}


def test_a_scene_is_shown_with_its_plan_less_its_secret_cast(narrator_at_work):
    person, scene = narrator_at_work, Entry(kind=Kind.SCENE, name="Raid", secret=True)
    cast = tuple(Mention(each.id) for each in person.desk.current().listing())
    plan = SceneBuild(id=scene.id, agenda="Who burns [[Lair]]?", cast=cast)
    person.desk.apply(Edit("Add Scene", creating(scene, plan)))
    person.pick("Raid")
    review(person)
    assert person.sees("Agenda: Who burns [hidden]?")
    assert not person.sees("Cast:")


def test_it_is_in_the_menu_of_a_folder_in_the_outline(narrator_at_work):
    person = narrator_at_work
    person.pick("Town")
    person.workspace.outline.tree.customContextMenuRequested.emit(person.row("Town"))
    menu = QApplication.activePopupWidget()
    assert any(each.objectName() == "review" and each.isEnabled() for each in menu.actions())
    menu.close()


def test_cancelling_changes_nothing(reviewing):
    reviewing.click("Keep Every Doubt Secret")
    reviewing.click("Cancel")
    assert reviewing.desk.undo_name == "Add Notes"


def test_with_no_secret_it_says_so(person):
    person.menu("review")
    assert "No entry is secret" in person.message()


def test_an_empty_output_for_players_says_what_to_do(narrator_at_work):
    person, advice = narrator_at_work, "Entry › Review and Reveal"
    person.menu("export")
    assert person.sees("All 4 entries are secret")
    assert person.sees(advice)
    person.click("Cancel")
    person.menu("print_cards")
    person.qtbot.waitUntil(lambda: advice in person.view.why_not)
    person.menu("players_view")
    person.qtbot.waitUntil(lambda: advice in person.view.why_not)
    person.menu("close_tab")
    assert person.sees("Nothing has been revealed yet")
    assert person.sees(advice)
