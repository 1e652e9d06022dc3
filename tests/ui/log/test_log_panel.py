import pytest

from paradox_desk.desk.play.jots import jot
from paradox_desk.rules.paradox.cool import AwardCool
from paradox_desk.rules.play.scenes import EndSession
from tests.ui.table.test_table import card, seat


@pytest.fixture
def log(person):
    person.press("Ctrl+T")
    return person.view.log.list


def words(log):
    return [each.what for each in log.event_texts]


def test_a_line_is_appended_while_another_is_picked(person, log):
    jot(person.desk, "One")
    log.setCurrentRow(0)
    first = log.item(0)
    jot(person.desk, "Two")
    assert (words(log), log.item(0)) == (["One", "Two"], first)


def test_a_filter_holds_for_new_lines_too(person, log):
    jot(person.desk, "A horse")
    log.setCurrentRow(0)
    person.fill("Filter the log", "zebra")
    for line in ("A zebra", "A cow"):
        jot(person.desk, line)
    assert words(log) == ["A zebra"]


def test_earlier_lines_come_back_once_each(person, log):
    wanted = [f"Line {number}" for number in range(45)]
    for line in wanted:
        jot(person.desk, line)
    assert words(log) == wanted[5:]
    log.scrollToTop()
    person.click("Show Earlier")
    assert words(log) == wanted


def test_each_heading_stands_over_its_own_lines(person, log):
    seat(person, "Ada")
    tabletop, ada = person.view.host.tabletop, card(person, "Ada").id
    for line in ("First evening", "Second evening"):
        tabletop.make(AwardCool(ada))
        jot(person.desk, line)
        tabletop.make(EndSession())
    wanted = ["Session 1", "First evening", "Session 2", "Second evening"]
    assert [each for each in words(log) if each in wanted] == wanted


def test_a_jot_is_taken_back(person, log):
    jot(person.desk, "A long story. " * 20)
    assert log.sizeHintForRow(0) > 40
    log.setCurrentRow(0)
    person.click("Take Back the Jot")
    assert [line.struck for line in log.lines] == [True]
