from dataclasses import replace

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QTreeWidget

from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.deeds import record_deed
from paradox_desk.desk.play.jots import jot
from paradox_desk.rules.events import Rolled
from paradox_desk.rules.paradox.cool import AwardCool
from paradox_desk.rules.play.scenes import EndSession
from paradox_desk.rules.rulebook.morality import Deed
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.notes.note_view import NoteView
from tests.ui.table.test_table import card, from_menu, seat


def present(person):
    return [each.face.name for each in person.view.cast.cards]


def marked(person):
    return {each.face.name: each.face.mark for each in person.view.cast.cards if each.face.mark}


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
    assert [is_in_sight(each) for each in person.view.cast.cards] == [True] * 9
    assert person.sees("Wicked 3", card(person, "Actor 0"))
    assert person.sees("Right 2", card(person, "Actor 1"))
    assert marked(person)["Actor 0"] == "Acts"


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
    player.click("Notes of Lucian Vale")
    notes = player.find(NoteView, "Notes of the card")
    assert "smuggles others" in notes.toPlainText()
    assert player.sees("inside the piano", table.page)
    cursor = notes.document().find("Lowtide")
    at = notes.cursorRect(cursor).center() - QPoint(12, 0)
    player.qtbot.mouseClick(notes.viewport(), Qt.MouseButton.LeftButton, pos=at)
    assert (player.view, player.find(object, "Whose notes").currentText()) == (table, "Lowtide")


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


def test_each_heading_of_the_side_log_stands_over_its_own_lines(person):
    seat(person, "Ada")
    tabletop, ada = person.view.host.tabletop, card(person, "Ada").id
    for words in ("First evening", "Second evening"):
        tabletop.make(AwardCool(ada))
        jot(person.desk, words)
        shown = [each.what for each in person.told]
        tabletop.make(EndSession())
    wanted = ["Session 2", "Second evening", "Session 1", "First evening"]
    assert [each for each in shown if each in wanted] == wanted


def test_a_jot_is_taken_back_from_the_log(person):
    jot(person.desk, "A long story. " * 20)
    person.press("Ctrl+T")
    person.click("Page: Log")
    log = person.view.page.list
    assert log.sizeHintForRow(0) > 40
    log.setCurrentRow(0)
    person.click("Take Back the Jot")
    assert [line.struck for line in log.lines] == [True]
