from PySide6.QtWidgets import QLineEdit

from paradox_desk.desk.play import seating
from paradox_desk.desk.play.jots import jot
from paradox_desk.desk.screen.stage import StageReader
from paradox_desk.desk.story.dated import world_date
from paradox_desk.rules.events import Jotted
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import TakeStep
from paradox_desk.rules.table.state import Game
from paradox_desk.rules.table.world_time import SetDate
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.play.jot_box import JotBox, JotField
from tests.desk.story.case import prepared


def jots(case):
    return [(line.event.text, line.event.secret) for line in case.reader.log(9, kinds=[Jotted])]


def in_the_hall(person):
    case = prepared(person.desk)
    person.open("Hall")
    person.click("Start on the Table")
    return case


def win_a_step(person, case):
    host = person.view.host
    host.make(TakeStep(case.id("Ada"), "step.brute_force", (case.id("Butler"),)))
    host.tabletop.make(RollDice(), (6, 1, 1))


def test_the_title_is_shown_and_the_scene_stays_secret(person):
    case = in_the_hall(person)
    person.click("Show Players the Title")
    assert (StageReader(person.desk)().title, case.entry("Hall").secret) == ("Hall", True)
    person.click("Hide the Title")
    assert StageReader(person.desk)().title == ""


def test_a_place_that_is_come_upon_keeps_its_notes_secret(person):
    case = in_the_hall(person)
    crypt = case.add("Crypt", Kind.PLACE, secret=True, text="The body is here.")
    seating.add(case.tabletop, crypt)
    person.click("Other secrets")
    person.click("Reveal: That Crypt exists")
    assert case.players.entry(crypt).text == ""


def test_a_fallout_that_was_not_entered_is_jotted_under_its_own_step(person):
    case = in_the_hall(person)
    win_a_step(person, case)
    person.fill("Narrate the fallout", "He falls.")
    person.click("Write the Fact")
    person.click(next(each for each in person.texts() if "narrates the fallout" in each))
    person.fill("Narrate the fallout", "He is shamming.")
    win_a_step(person, case)
    assert jots(case) == [("He falls.", False), ("He is shamming.", True)]
    assert person.field("Narrate the fallout").text() == ""


def test_a_line_that_was_not_entered_outlasts_the_players_view_and_reaches_the_recap(person):
    case = in_the_hall(person)
    person.view.findChild(JotBox).setFocus()
    person.type("xyzzy fled")
    person.press("F8")
    assert not any("xyzzy" in e.text() for e in person.window.findChildren(JotField))
    person.press("F8")
    person.click("End Session")
    case.recap = case.id("Session 1 recap")
    assert "xyzzy fled" in case.told(case.reader)
    assert "xyzzy" not in case.told(case.players)


def test_an_entry_made_from_the_search_takes_its_notes_at_once(person):
    person.search("Odo Crane")
    person.press("Return")
    person.press("Return")
    person.type("He sweats")
    assert person.desk.current().entry(person.view.id).text == "He sweats"


def test_time_passes_from_the_search(person):
    case = prepared(person.desk)
    case.tabletop.make(SetDate("4 May 1888, 21:00"))
    assert person.search("let an hour")[0].title == "Let an Hour Pass"
    person.press("Return")
    person.settle()
    assert str(world_date(case.reader)) == "4 May 1888, 22:00"


def test_the_timeline_says_where_dated_scenes_are(person):
    prepared(person.desk).change("Hall", date="1888")
    person.menu("timeline")
    assert person.sees("under Planned and Played")


def test_the_field_for_clues_stays_in_sight(person):
    prepared(person.desk)
    person.open("Cellar")
    person.fill("New clue", "One\n")
    for number in range(8):
        person.type(f"{number}\n")
    person.settle()
    field = person.find(QLineEdit, "New clue")
    assert field.visibleRegion().boundingRect() == field.rect()


def test_the_log_opens_at_its_last_line(person):
    case = in_the_hall(person)
    person.open("Manor")
    for number in range(40):
        jot(case.desk, f"Line {number}")
    case.change("Manor", facts=())
    person.press("Ctrl+T")
    bar = person.view.log.list.verticalScrollBar()
    assert bar.value() == bar.maximum() > 0


def test_the_players_screen_knows_the_game_and_when_the_session_is_over(person):
    case = in_the_hall(person)
    seating.choose_game(case.tabletop, Game.PARADIGM)
    read = StageReader(person.desk)
    assert (read().game, read().in_session) == (Game.PARADIGM, True)
    case.end()
    assert not read().in_session


def test_a_fallout_with_nothing_left_in_it_makes_room_for_the_next_action(person):
    win_a_step(person, in_the_hall(person))
    person.click("Write the Fact")
    person.fill("Find an action", "brute")
    assert not person.sees("narrates the fallout")
