from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QTreeWidget

from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.deeds import record_deed
from paradox_desk.rules.events import Rolled
from paradox_desk.rules.paradox.outcome import Accept
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import TakeStep
from paradox_desk.rules.rulebook.morality import Deed
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.notes.note_view import NoteView
from tests.ui.table.test_table import card, from_menu, seat

pytestmark = pytest.mark.no_tabs


def present(person):
    return [each.face.name for each in person.view.cast.cards.shown]


def is_in_sight(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def rolls(person):
    return [e.event for e in person.desk.current().log(20, kinds=[Rolled]) if not e.struck]


def test_eight_actors_and_a_place_fit_with_their_scores(person):
    desk, ids = person.desk, []
    for number in range(8):
        ids.append(id := editing.add(desk, Sheet.ACTOR, name=f"Actor {number}"))
        facts = tuple(Fact(f"Fact {each}") for each in range(5))
        desk.revise("Write", Entry, id, lambda entry, facts=facts: replace(entry, facts=facts))
    record_deed(desk, ids[0], Deed("Lied", -3))
    record_deed(desk, ids[1], Deed("Gave", 2))
    person.press("Ctrl+T")
    person.click("Party…")
    rows = person.find(QTreeWidget, "Characters")
    for row in range(5):
        at = rows.visualItemRect(rows.rows[row]).center()
        person.qtbot.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=at)
    person.click("Set the Party")
    assert person.view.host.tabletop.party == ids[:5]
    for name in ("Foe 1", "Foe 2", "Foe 3"):
        seating.add_new(person.view.host.tabletop, name)
    seating.add_new(person.view.host.tabletop, "Dock", Kind.PLACE)
    person.settle()
    assert [is_in_sight(each) for each in person.view.cast.cards.shown] == [True] * 9
    assert person.sees("Wicked 3", card(person, "Actor 0"))
    assert person.sees("Right 2", card(person, "Actor 1"))


def test_add_by_name_picks_an_entry_and_making_one_is_a_choice_of_its_own(person):
    desk = person.desk
    editing.add(desk, Sheet.AGENT, name="Mara Voss")
    editing.add(desk, Kind.PLACE, name="Old Quay")
    person.press("Ctrl+T")
    for typed in ("mara\n", "quay\n", "Zed\n"):
        person.fill("Add to the scene", typed)
    assert (present(person), desk.current().count()) == (["Mara Voss", "Old Quay"], 2)
    person.press("Return")
    assert present(person) == ["Mara Voss", "Zed", "Old Quay"]


def test_down_and_enter_also_picks_the_entry(person):
    editing.add(person.desk, Sheet.AGENT, name="Mara Voss")
    person.press("Ctrl+T")
    person.fill("Add to the scene", "Mara")
    person.press("Down")
    person.press("Return")
    assert (present(person), person.desk.current().count()) == (["Mara Voss"], 1)


def test_a_card_opens_its_notes_with_their_secrets_and_a_link_stays_at_the_table(player):
    seat(player, "Agent Jagger", "Lucian Vale")
    table = player.view
    player.click("Card of Lucian Vale")
    notes = player.find(NoteView, "Notes of the card")
    assert "smuggles others" in notes.toPlainText()
    assert player.sees("inside the piano", table.notes)
    table.notes.setMinimumHeight(500)
    player.settle()
    cursor = notes.document().find("Lowtide")
    at = notes.cursorRect(cursor).center() - QPoint(12, 0)
    player.qtbot.mouseClick(notes.viewport(), Qt.MouseButton.LeftButton, pos=at)
    assert (player.view, table.session.reader.listed(table.notes.id).name) == (table, "Lowtide")


def test_a_secret_opponent_is_plainly_so_and_one_click_reveals_him(player):
    seat(player, "Director Halloran")
    halloran = card(player, "Director Halloran")
    assert player.sees("players cannot see this card", halloran)
    player.click("Reveal Director Halloran")
    assert not player.sees("players cannot see", halloran)
    assert player.desk.campaign.read(Audience.PLAYERS).listed(halloran.id)


def test_a_cards_menu_gives_a_role_and_a_place_in_the_party(person):
    seat(person, "Ada")
    from_menu(person, "More for Ada", "In the Party")
    from_menu(person, "More for Ada", "Holds the Focus")
    assert person.view.host.tabletop.party == [card(person, "Ada").id]
    assert person.sees("Focus", card(person, "Ada"))


def test_an_older_roll_shows_what_each_way_would_do_before_it_is_done(player):
    seat(player, "Agent Jagger")
    tabletop, jagger = player.view.host.tabletop, card(player, "Agent Jagger").id
    for dice in ((6, 8, 10), (6, 1, 1)):
        tabletop.make(TakeStep(jagger, "step.work_wire"))
        tabletop.make(RollDice(), dice)
        while tabletop.play.table.sequence.unsettled:
            tabletop.make(Accept())
    log = player.view.log.list
    log.setCurrentRow(next(n for n, e in enumerate(log.lines) if isinstance(e.event, Rolled)))
    player.click("Correct or Overrule…")
    player.fill("Corrected dice", "1 1")
    assert player.sees("That roll has 3 dice, not 2.")
    player.type(" 1")
    assert player.sees("Agent Jagger: Cool 4 → 2.")
    player.click("Rewind to this roll")
    assert player.sees("Taken back: Agent Jagger takes Work Wire.")
    player.click("Keep the later moves")
    player.click("Apply")
    assert [each.result.won for each in rolls(player)] == [False, True]
    assert player.sees("2 Cool", card(player, "Agent Jagger"))
