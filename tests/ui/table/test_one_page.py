from dataclasses import replace

import pytest
from PySide6.QtWidgets import QAbstractButton

from paradox_desk.desk.play import seating
from paradox_desk.desk.play.jots import jot
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, SceneBuild
from paradox_desk.ui.notes.note_view import NoteView
from paradox_desk.ui.table.cast.cast_card import CastCard
from tests.monkey.looks import layout_faults
from tests.ui.table.test_table import card, from_menu, seat

pytestmark = pytest.mark.no_tabs


def begin(person, scene):
    person.window.resize(1366, 730)
    person.press("Ctrl+T")
    id = person.desk.current().follow(scene, "").id
    person.workspace.session.scene_requested.emit(id)
    person.settle()
    return id


def change(person, figure, typed):
    person.click(figure)
    person.type(f"{typed}\n")


def is_in_sight(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def test_eight_characters_and_the_whole_scene_are_in_view_together(player):
    begin(player, "Last Call at the Heron")
    table = player.view
    while len(table.host.play.table.scene.seats) < 8:
        seating.add_new(table.host.tabletop, f"Thug {len(table.host.play.table.scene.seats)}")
    player.settle()
    parts = [*table.cast.cards.shown[:8], table.scene, table.notes, table.log]
    assert [is_in_sight(each) for each in parts] == [True] * 11
    assert is_in_sight(player.find(NoteView, "What players may hear of the scene"))
    assert (player.workspace.outline.isVisible(), player.dice.isVisible()) == (False, True)
    player.press("Ctrl+W")
    assert player.workspace.outline.isVisible()


@pytest.mark.parametrize("width", [400, 700])
def test_a_narrow_table_keeps_every_part_within_its_width(player, width):
    begin(player, "Last Call at the Heron")
    table = player.view
    table.setFixedWidth(width)
    player.settle()
    for part in (table.cast, table.scene, table.notes, table.log):
        assert part.width() > 250
        assert part.mapTo(table, part.rect().topRight()).x() < width
    assert list(layout_faults(table)) == []


def test_the_table_catches_up_with_whoever_came_to_act_while_it_was_hidden(player):
    begin(player, "Last Call at the Heron")
    table = player.view
    player.open("The Glass Heron")
    player.choose("Who acts", "Agent Reyes", player.dice)
    player.press("Ctrl+T")
    assert player.sees("Agent Reyes", table.notes)


def test_health_and_qi_are_changed_on_the_card_and_logged_and_undone(player):
    seat(player, "Sister Agnes")
    for figure, typed in (("Health", "-3"), ("Qi", "100"), ("Health", "+9")):
        change(player, f"{figure} of Sister Agnes", typed)
    assert [each.what for each in player.view.log.list.event_texts[-3:]] == [
        "Sister Agnes takes 3 damage",
        "Sister Agnes loses 80 Qi",
        "Sister Agnes regains 3 Health",
    ]
    player.menu("undo")
    assert player.sees("Health 27/30  ·  Qi 100/180", card(player, "Sister Agnes"))


def test_a_figure_that_cannot_be_is_refused_with_its_cause(player):
    seat(player, "Agent Jagger")
    change(player, "Cool of Agent Jagger", "lots")
    assert player.sees("Type the Cool that is left")
    player.press("Escape")
    change(player, "Cool of Agent Jagger", "−5")
    assert player.sees("2 Cool", card(player, "Agent Jagger"))
    change(player, "Cool of Agent Jagger", "5")
    assert player.told[0].text == "Agent Jagger · +3 Cool · Changed by hand"


def test_magic_is_on_its_bearers_card_and_ends_there(player):
    seat(player, "Daishin Mori")
    host, mori = player.view.host, card(player, "Daishin Mori")
    bamboo = next(e for e in host.play.actors[mori.id].fx if e.ref.name == "Bamboo in Snow")
    host.tabletop.make(Cast(mori.id, bamboo.ref.id), (6, 1))
    assert player.sees("Bamboo in Snow (10 turns)", mori)
    player.click("End Bamboo in Snow on Daishin Mori")
    assert not player.sees("Bamboo in Snow", mori)
    assert player.told[0].what == "Bamboo in Snow ends on Daishin Mori"


def test_a_cards_menu_ties_hands_records_a_deed_and_imbues_an_item(player):
    seat(player, "The Lamplighter", "The Courier's Case")
    from_menu(player, "More for The Lamplighter", "Hands Tied")
    assert player.sees("Hands tied", card(player, "The Lamplighter"))
    from_menu(player, "More for The Courier's Case", "Imbue")
    player.choose("The FX to put in it", "Open the Shutter")
    player.click("Imbue")
    assert player.sees("Open the Shutter (1 use)", card(player, "The Courier's Case"))
    from_menu(player, "More for The Lamplighter", "Record a Deed")
    player.choose("Kind of deed", "−4")
    player.click("Record and Remove from the Game")
    assert player.sees("Damned: out of the game", card(player, "The Lamplighter"))


def test_a_click_chooses_who_acts_and_whose_notes_show_and_never_aims(player):
    seat(player, "Agent Jagger", "Lucian Vale", "The Glass Heron")
    for name in ("Agent Jagger", "Lucian Vale", "The Glass Heron"):
        player.click(f"Card of {name}")
        assert player.sees(name, player.view.notes)
    assert player.view.host.picks.acting == card(player, "Lucian Vale").id
    assert card(player, "Lucian Vale").face.mark == "Acts"
    assert card(player, "The Glass Heron").face.mark == ""


def test_a_clue_is_listed_once_and_a_revealed_card_follows_at_once(player):
    begin(player, "A Voice Called Control")
    clue = "Holds a failed assay from 2190, in the name of Halloran"
    assert sum(clue in text for text in player.texts(player.view)) == 1
    player.click(f"Reveal: {clue}")
    assert player.sees("1 of 3 found")
    seat(player, "Director Halloran")
    halloran = card(player, "Director Halloran")
    purple = halloran.grab().toImage()
    assert not player.all(object, "Reveal: That Director Halloran exists")
    player.click("Other secrets")
    player.click("Reveal: That Director Halloran exists")
    assert not halloran.face.is_secret
    assert halloran.grab().toImage() != purple


def test_beginning_a_planned_scene_offers_its_title(player):
    id = begin(player, "The Lantern Room")
    players = player.desk.campaign.read(Audience.PLAYERS)
    assert "Lantern Room" not in repr(players.log(50))
    player.click("Show Players the Title")
    assert "Lantern Room" in repr(players.log(50))
    assert player.desk.current().get(SceneBuild, id).announced


def test_the_players_table_has_no_secret_and_nothing_to_change(player):
    begin(player, "The Lantern Room")
    agnes = card(player, "Sister Agnes").id
    player.desk.revise("Write", Entry, agnes, lambda e: replace(e, text="Kind. %%A spy.%%"))
    change(player, "Qi of The Lamplighter", "-7")
    jot(player.desk, "They go in. %%It is a trap.%%")
    player.menu("players_view")
    player.press("Ctrl+T")
    table = player.view
    notes = [each.toPlainText() for each in table.findChildren(NoteView)]
    shown = repr([player.texts(table), notes, table.log.list.event_texts])
    assert "They go in" in shown
    assert "Kind." in shown
    for secret in ("Lamplighter", "Lantern", "spy", "trap", "sleeper", "loses"):
        assert secret not in shown
    inside = [e for c in table.findChildren(CastCard) for e in c.findChildren(QAbstractButton)]
    assert not any(each.isVisible() and each.isEnabled() for each in inside)
