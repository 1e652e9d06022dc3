import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication

from paradox_desk.desk.entries.editing import Sheet, add
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.story.recap_story import whole_text
from paradox_desk.rules.play.scenes import BeginScene
from paradox_desk.rules.reasons import Words
from paradox_desk.rules.table.state import Game
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Advancement
from tests.exchange.files import find


@pytest.fixture
def party(person):
    ids = [add(person.desk, Sheet.AGENT, name=name) for name in ("Vale", "Reyes & Co")]
    seating.set_party(Tabletop(person.desk, person.desk.current()), ids)
    person.workspace.open_entry(ids[0])
    return ids


def earned(person):
    records = person.desk.current().every(Advancement).values()
    return {each.id: sum(one.amount for one in each.awards) for each in records}


def test_an_award_from_the_sheet_shows_there_and_can_be_taken_back(person, party):
    assert person.sees("No awards yet")
    person.click("Award…")
    assert not person.find(QAbstractButton, "Award").isEnabled()
    person.type("Kept <b>cool</b>")
    person.fill("Advances", "2")
    person.click("Award")
    assert earned(person) == {party[0]: 2}
    assert person.sees("2 advances to spend")
    person.click("Ledger")
    assert person.sees("Kept <b>cool</b>")
    person.click("Take back Kept <b>cool</b>")
    person.click("Close")
    assert person.sees("No awards yet")


def test_one_click_gives_it_to_the_whole_party(person, party):
    person.click("Award…")
    person.type("Closed the case")
    person.click("The Whole Party")
    person.click("Award")
    assert earned(person) == dict.fromkeys(party, 1)
    person.menu("players_view")
    assert person.sees("1 advance to spend")
    assert not person.all(QAbstractButton, "Award…")


def test_an_award_is_offered_when_a_session_ends(person, party):
    def play_and_end():
        tabletop = Tabletop(person.desk, person.desk.current())
        tabletop.make(BeginScene(Words(), Words(), (), Game.PARADOX))
        person.menu("end_session")

    play_and_end()
    assert person.sees("Session 1 has ended. Give an award?")
    person.click("Not Now")
    assert earned(person) == {}
    play_and_end()
    person.type("Closed the case %%by luck%%")
    person.click("Award")
    assert earned(person) == dict.fromkeys(party, 1)
    assert QApplication.activeModalWidget() is None
    recap = find(person.desk, "Session 2 recap").entry
    own, shared = (whole_text(person.desk.campaign.read(each), recap) for each in Audience)
    assert own.startswith("Played on")
    assert ("by luck" in own, "Closed the case" in shared, "luck" in shared) == (True, True, False)
    person.press("Ctrl+Z")
    assert earned(person) == {}
    assert "Closed" not in whole_text(person.desk.current(), recap)


def test_with_no_sheets_it_says_why_nobody_can_be_awarded(person):
    person.window.findChild(QAction, "award").trigger()
    assert "There is no party to award yet" in person.message()
