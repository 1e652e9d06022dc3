"""Tabs share one set of widgets for each kind of sheet, and forget a view that fails."""

import pytest
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.entry.plan import ScenePlan
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.widgets.stepper import Stepper
from paradox_desk.ui.window.tabs import ToolPage


def sheets_in(reader):
    characters = reader.listing([Kind.CHARACTER])
    owned = [each for owner in characters for each in reader.owned_by(owner.id)]
    return [each.id for each in (*characters, *owned[::3]) if each.build_type]


def close_all(person):
    while person.workspace.tabs.count():
        person.workspace.tabs.close_tab(0)


def test_a_reused_sheet_shows_what_a_new_one_does(player, monkeypatch):
    def shown(id):
        close_all(player)
        player.workspace.open_entry(id)
        player.settle()
        return player.texts(player.view), player.view.scrolled

    ids = sheets_in(player.workspace.session.reader)
    reused = {id: shown(id) for id in ids}
    assert len(player.window.findChildren(EntryView)) == 4
    monkeypatch.setattr(type(player.workspace.tabs), "_spare", lambda *_: None)
    for id in ids[::2]:
        assert shown(id) == reused[id]


def test_typing_goes_to_the_character_whose_tab_it_was_typed_in(player):
    first, second = agents(player)
    for id, name in ((first, "Ada"), (second, "Bram"), (first, "Cleo")):
        player.workspace.open_entry(id)
        player.fill("Player", name)
    player.workspace.tabs.setCurrentIndex(player.workspace.tabs.entry_ids.index(second))
    player.settle()
    assert player.field("Player").text() == "Bram"
    reader = player.desk.current()
    assert [reader.build(id).agent.player for id in (first, second)] == ["Cleo", "Bram"]


def agents(person):
    characters = person.workspace.session.reader.listing([Kind.CHARACTER])
    return [each.id for each in characters if each.build_type == "AgentBuild"][:2]


def test_a_tab_keeps_its_place_while_its_widgets_serve_another(player):
    first, second = agents(player)
    player.workspace.open_entry(first)
    player.settle()
    view = player.view
    view.frame(QScrollArea, "main").verticalScrollBar().setValue(300)
    player.workspace.open_entry(second)
    player.settle()
    assert (player.view, player.view.id, player.view.scrolled) == (view, second, (0, 0))
    player.workspace.open_entry(first)
    player.settle()
    assert (player.view.id, player.view.scrolled) == (first, (300, 0))


def test_one_fxs_budget_is_not_the_nexts(player):
    reader = player.workspace.session.reader
    actor = next(each for each in reader.listing() if each.name == "Sister Agnes")
    first, second, *_ = reader.owned_by(actor.id)
    player.workspace.open_entry(first.id)
    player.view.findChild(Stepper, "budget").more.click()
    player.workspace.open_entry(second.id)
    assert player.view.findChild(Stepper, "budget").value == 0


@pytest.mark.parametrize("when", ["__init__", "showEvent"])
def test_a_tab_that_fails_to_open_is_not_there_at_the_next_start(
    start, sample_file, home, monkeypatch, when
):
    def fail(*_):
        raise ZeroDivisionError

    person = start(sample_file)
    before = person.workspace.tabs.entry_ids
    monkeypatch.setattr(ScenePlan, when, fail)
    person.menu("show_plan")
    person.settle()
    assert "ZeroDivisionError" in person.message()
    person.faults.clear()
    (home / "errors.log").unlink()
    person.window.close()
    pages = start(sample_file).workspace.tabs.open_pages()
    assert ToolPage.of(ScenePlan) not in pages
    assert [*dict.fromkeys(pages)] == before


def test_a_sheet_is_painted_before_what_is_out_of_sight_is_built(player):
    reader = player.workspace.session.reader
    actor = next(each for each in reader.listing() if each.name == "Sister Agnes")
    player.workspace.open_entry(actor.id)
    assert player.view.findChild(Stepper, "extra_qi")
    assert not player.view.findChild(QWidget, "facts_panel")
    player.settle()
    assert player.view.findChild(QWidget, "facts_panel").isVisible()


def test_the_keyboard_never_returns_to_a_row_that_the_next_character_lacks(player):
    first, second = agents(player)
    player.workspace.open_entry(first)
    for _ in range(4):
        player.click("Add a fact")
    last_fact = QApplication.focusWidget()
    player.workspace.open_entry(second)
    player.settle()
    assert not last_fact.isVisible()
    assert not last_fact.hasFocus()
