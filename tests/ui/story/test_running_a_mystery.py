from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QTreeWidget, QWidget

from paradox_desk.desk.play.clocks import all_clocks
from paradox_desk.rules.events import Jotted
from paradox_desk.rules.paradox.outcome import Accept
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import TakeStep
from paradox_desk.rules.table.sequence import Stage
from paradox_desk.store.records.entries import Fact
from paradox_desk.ui.entry.boxes import ClockBoxes
from tests.desk.story.case import prepared
from tests.markers import assert_unmarked


def pick(person, starts):
    """From the menu that has popped up."""
    menu = QApplication.activePopupWidget()
    action = next(each for each in menu.actions() if each.text().startswith(starts))
    person.qtbot.mouseClick(
        menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center()
    )
    person.focus_window()


def click(person, name, **where):
    """A button that pops up a menu, which then has the keyboard."""
    person.find(QPushButton, name, **where).click()
    person.settle()


def tick_box(person, clock, number):
    boxes = person.find(ClockBoxes, f"Boxes of {clock}")
    at = QPoint(boxes.width() * number // boxes.fact.boxes - 5, 9)
    person.qtbot.mouseClick(boxes, Qt.MouseButton.LeftButton, pos=at)


def jots(person):
    lines = person.desk.current().log(9, kinds=[Jotted])
    return [(line.event.text, line.event.secret) for line in lines if not line.struck]


def test_a_clue_and_a_clock_are_prepared_played_and_carried_on(person):
    case = prepared(person.desk)
    person.open("Cellar")
    person.fill("New clue", "A cork\n")
    person.click("Choose what it gives away")
    person.type("fortune")
    secrets = person.find(QTreeWidget, "Secrets")
    at = secrets.visualItemRect(secrets.rows[0]).center()
    person.qtbot.mouseClick(secrets.viewport(), Qt.MouseButton.LeftButton, pos=at)
    person.click("Done")
    assert person.sees("Gives away: Butler: Owes a fortune.")
    person.click("Add a fact")
    person.type("It floods")
    person.click("Make it a clock", nth=1)
    person.click("Raise Boxes of the clock")
    assert case.entry("Cellar").facts[1] == Fact("It floods", boxes=5)

    person.open("Hall")
    person.click("Start on the Table")
    second = person.find(QPushButton, "Reveal: A torn glove")
    where = second.mapTo(person.window, QPoint())
    person.click("Reveal: Wet boots")
    assert person.sees("1 of 2 found")
    assert second.accessibleName() == "Reveal: A torn glove"
    assert second.mapTo(person.window, QPoint()) == where
    tick_box(person, "The police arrive", 2)
    assert case.entry("Manor").facts[0].ticked == 2
    tick_box(person, "The police arrive", 2)
    assert case.entry("Manor").facts[0].ticked == 1

    person.click("End Session")
    person.press("Esc")  # No awards.
    person.menu("loose_ends")
    click(person, "Carry: A torn glove")
    pick(person, "Into Cellar")
    assert person.sees("Carried into Cellar")
    person.menu("show_plan")
    assert {"Session 1", "Played", "Later"} <= set(person.texts())
    person.click("Start on the Table", nth=1)
    assert person.all(QPushButton, "Reveal: A torn glove")


def test_a_line_is_jotted_from_anywhere_and_an_unfinished_secret_one_stays_secret(person):
    case = prepared(person.desk)
    person.open("Butler")
    person.press("Ctrl+J")
    person.type("Met [[Man")
    person.type("\n and [[Cook\n\n")
    person.focus_window()
    assert jots(person) == [("Met [[Manor]] and [[Cook]]", False)]
    assert not case.entry("Cook").secret
    person.press("Ctrl+Shift+J")
    person.type("He lies")
    person.press("Esc")
    person.press("Ctrl+J")
    person.type("\n")
    person.focus_window()
    assert jots(person)[1] == ("He lies", True)
    person.press("Ctrl+Z")
    assert len(jots(person)) == 1


def test_the_fallout_is_narrated_and_its_trouble_ticks_one_box(person):
    case = prepared(person.desk)
    person.open("Hall")
    person.click("Start on the Table")
    tabletop = person.view.host.tabletop
    tabletop.make(TakeStep(case.id("Ada"), "step.work_wire"))
    tabletop.make(RollDice(), (1, 1, 1))
    if tabletop.play.table.sequence.step.stage is not Stage.FALLOUT:
        tabletop.make(Accept())
    person.fill("Narrate the fallout", "Sirens.\n")
    [offer] = (each for each in person.texts() if "Tick “The police arrive” to 1 of 3" in each)
    person.click(offer)
    assert not person.sees("Tick “")
    assert (jots(person), case.entry("Manor").facts[0].ticked) == ([("Sirens.", False)], 1)
    person.desk.undo()
    assert (jots(person), all_clocks(case.reader)[0].fact.ticked) == ([], 0)


def test_dates_are_typed_fall_due_and_fill_the_timeline(person):
    person.menu("timeline")
    assert person.sees("Nothing has a date yet")
    case = prepared(person.desk)
    person.click("Set the Date")
    person.type("4/5/1888\n")
    assert person.sees("4 May or 5 April")
    person.fill("Date", "4 may 1888 11pm\n")
    person.open("Butler")
    person.click("Date this fact")
    person.type("in 30 min\n")
    person.open("Manor")
    person.click("Date")
    person.type("44 bc\n")
    assert case.entry("Butler").facts[0].date == "4 May 1888, 23:30"

    person.menu("table")
    assert person.sees("Next: 4 May 1888, 23:30 · Butler: Did it")
    click(person, "Friday 4 May 1888, 23:00")
    pick(person, "Let an Hour Pass")
    assert person.sees("Due: 4 May 1888, 23:30 · Butler: Did it")

    person.menu("timeline")
    dates = [e.text() for e in person.view.findChildren(QLabel, "date") if e.isVisible()]
    assert dates == ["44 BC", "4 May 1888\n23:30", "Now"]
    assert person.texts(person.view).count("Did it") == 1
    person.choose("Character or place", "Manor")
    assert not person.sees("Did it", person.view)


def test_the_players_view_has_a_timeline_with_no_secret_and_nothing_to_change(person):
    case = prepared(person.desk)
    case.change("Butler", facts=(Fact("Hired", date="1880"), Fact("xyzzy", True, date="1881")))
    person.press("F8")
    person.menu("timeline")
    assert person.sees("Hired")
    assert_unmarked(" ".join(person.texts()))
    assert not person.sees("1881")
    assert not person.all(QWidget, "Add an event")
    person.open("Butler")
    assert not person.sees("Clues")
