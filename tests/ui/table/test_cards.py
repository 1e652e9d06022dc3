from dataclasses import replace

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QTreeWidget

from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.deeds import record_deed
from paradox_desk.desk.play.jots import jot
from paradox_desk.rules.events import Rolled
from paradox_desk.rules.paradigm.basics.events import Attacked
from paradox_desk.rules.paradox.cool import AwardCool
from paradox_desk.rules.play.scenes import EndSession
from paradox_desk.rules.rulebook.morality import Deed
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.kit.widgets.tiles import Tiles
from paradox_desk.ui.notes.note_view import NoteView
from tests.ui.table.test_table import card, from_menu, pick, seat


def present(person):
    return [each.face.name for each in person.view.cast.cards]


def marked(person):
    return {each.face.name: each.face.mark for each in person.view.cast.cards if each.face.mark}


def is_in_sight(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def rolls(person):
    return [e.event for e in person.desk.current().log(20, kinds=[Rolled]) if not e.struck]


def test_a_routine_step_by_someone_else_against_a_new_subject_is_four_clicks(player):
    seat(player, "Agent Jagger", "Agent Reyes", "Lucian Vale", "The Glass Heron")
    for who, subject, step in (
        ("Lucian Vale", "The Glass Heron", "Work Wire"),
        ("Agent Jagger", "Lucian Vale", "Brute Force"),
        ("Agent Reyes", "Agent Jagger", "Play Other"),
    ):
        player.click(f"Card of {who}")
        player.click(f"Card of {subject}")
        assert marked(player) == {who: "Acts", subject: "Target"}
        assert is_in_sight(player.find(Tiles, "Steps"))
        pick(player, "Steps", step)
        assert is_in_sight(player.view.page.advantage.throw.button)
        player.click("Roll", player.view)
        taken = player.view.host.play.table.sequence.step
        assert (rolls(player)[-1].who.name, rolls(player)[-1].step.name) == (who, step)
        assert [each.name for each in taken.subjects] == [subject]


def test_choosing_who_acts_next_lets_a_trouble_stand_and_undo_reopens_it(player):
    player.press("Ctrl+T")
    player.click("Bring In the Party")
    assert present(player) == ["Agent Jagger", "Agent Okoro", "Agent Reyes"]
    pick(player, "Steps", "Brute Force")
    player.type("1 1 1\n")
    player.click("Card of Agent Jagger")
    assert player.sees("Finish the step first")
    player.click("Card of Agent Okoro")
    assert player.view.host.play.table.sequence.step.stands
    assert marked(player) == {"Agent Okoro": "Acts"}
    player.press("Ctrl+Z")
    assert player.sees("Agent Jagger may answer")


def test_a_card_aims_the_step_in_hand_and_typed_digits_are_its_dice(player):
    seat(player, "Agent Jagger", "Agent Reyes")
    pick(player, "Steps", "Brute Force")
    assert player.view.cast.hint == "Click a card to aim at it."
    player.click("Card of Agent Reyes")
    assert player.sees("Agent Jagger: Brute Force against Agent Reyes")
    for key in (Qt.Key.Key_1, Qt.Key.Key_Space) * 3:
        player.qtbot.keyClick(player.window.focusWidget(), key)
    player.press("Return")
    assert [(each.result.dice, each.real_dice) for each in rolls(player)] == [((1, 1, 1), True)]


def test_tiles_keep_their_places_from_one_character_to_the_next(player):
    seat(player, "Agent Okoro", "Agent Reyes", "Thug")
    tiles, places = player.find(Tiles, "Steps"), []
    for name in ("Agent Okoro", "Agent Reyes", "Thug"):
        player.choose("Who acts", name)
        places.append({e.key: n for n, e in enumerate(tiles.tiles) if e.key.startswith("step.")})
    assert places[0] == places[1] == places[2] != {}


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


def test_an_older_roll_shows_what_each_way_would_do_before_it_is_done(player):
    seat(player, "Agent Jagger")
    for dice in ("6 8 10\n", "6 1 1\n"):
        pick(player, "Steps", "Work Wire")
        player.type(dice)
    player.click("Page: Log")
    log = player.view.page.list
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


def test_an_attack_by_someone_else_on_a_new_subject_is_four_clicks(player):
    seat(player, "Sister Agnes", "Daishin Mori", "Proctor Grey", "Tamsin Rook")
    for who, subject in (("Daishin Mori", "Tamsin Rook"), ("Proctor Grey", "Sister Agnes")):
        player.click(f"Card of {who}")
        player.click(f"Card of {subject}")
        pick(player, "Actions", "Fist")
        player.click("Roll", player.view)
        [attack] = player.desk.current().log(1, kinds=[Attacked])
        assert (attack.event.who.name, attack.event.subject.name) == (who, subject)
        player.click("End Fight")
