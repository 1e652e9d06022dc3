import pytest
from PySide6.QtCore import Qt


def titles(tabs):
    return [tabs.tabText(place) for place in range(tabs.count())]


@pytest.fixture
def tabs(player):
    player.open("Start here")
    player.menu("close_other_tabs")
    return player.workspace.tabs


def on_its_menu(person, tabs, title, command):
    bar = tabs.tabBar()
    bar.customContextMenuRequested.emit(bar.tabRect(titles(tabs).index(title)).center())
    person.pick_from_menu(command)


def test_single_clicks_share_one_tab(player, tabs):
    for name in ("Agent Jagger", "Sister Agnes", "Agent Reyes"):
        player.open(name)
    assert titles(tabs) == ["Start here", "Agent Reyes"]


def test_a_click_opens_the_first_tab(player, tabs):
    player.menu("close_tab")
    assert player.open("Agent Jagger").dossier.entry.name == "Agent Jagger"


def test_an_edit_keeps_the_tab(player, tabs):
    player.open("Sister Agnes")
    player.click("Raise WILL")
    player.open("Agent Jagger")
    player.fill("Player", "Jo")
    player.open("Agent Reyes")
    assert titles(tabs) == ["Start here", "Sister Agnes", "Agent Jagger", "Agent Reyes"]


def test_a_tab_is_kept_from_its_menu_and_the_others_closed(player, tabs):
    player.open("Agent Jagger")
    on_its_menu(player, tabs, "Agent Jagger", "Keep Open")
    player.open("Agent Reyes")
    assert titles(tabs) == ["Start here", "Agent Jagger", "Agent Reyes"]
    on_its_menu(player, tabs, "Agent Jagger", "Close Others")
    assert titles(tabs) == ["Agent Jagger"]


def test_an_entry_beside_is_edited_and_commands_follow_the_keyboard(player, tabs):
    player.open("Agent Jagger")
    player.menu("open_beside")
    beside = player.workspace.beside
    assert (titles(tabs), titles(beside)) == (["Start here"], ["Agent Jagger"])
    player.fill("Player", "Jo", beside)
    player.menu("delete")
    assert [each.name for each in player.workspace.session.reader.trash()] == ["Agent Jagger"]
    assert (titles(tabs), beside.isVisible()) == (["Start here"], False)


def test_shift_opens_a_link_beside(player, tabs, qtbot):
    player.open("Agent Jagger")
    link = player.find(object, "Draw First")
    qtbot.mouseClick(link, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    assert titles(player.workspace.beside) == ["Draw First"]
    assert tabs.view.dossier.entry.name == "Agent Jagger"
    qtbot.mouseClick(player.workspace.form.root, Qt.MouseButton.LeftButton)  # Lets go of Shift.


def test_what_is_beside_is_left_out_of_the_players_view_and_comes_back(player, tabs):
    player.open("Agent Jagger")
    player.menu("open_beside")
    player.menu("players_view")
    assert titles(player.workspace.beside) == []
    player.menu("players_view")
    assert titles(player.workspace.beside) == ["Agent Jagger"]


def test_sheets_that_were_built_ahead_show_the_entries_that_are_opened(player, tabs):
    edits = player.desk.campaign.edits
    while tabs.prepare():
        pass
    ahead = set(tabs.findChildren(type(tabs.view)))
    for name in ("Sister Agnes", "Draw First", "Blessing"):
        assert player.open(name) in ahead
        assert player.field("Name").text() == name
    assert player.desk.campaign.edits == edits


def test_two_sheets_of_a_kind_each_keep_their_own_widgets(player, tabs):
    jagger = player.open("Agent Jagger")
    tabs.keep(tabs.currentIndex())
    assert player.open("Agent Reyes") is not jagger
    tabs.setCurrentIndex(titles(tabs).index("Agent Jagger"))
    assert tabs.view is jagger
    assert jagger.dossier.entry.name == "Agent Jagger"
