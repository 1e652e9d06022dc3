import re
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QTextDocument

from paradox_desk import ui
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.manual.window import FOR_VIEW, Manual


def opened(person):
    person.press("F1")
    manual = person.window.findChild(Manual)
    manual.resize(900, 500)
    person.settle()
    return manual


@pytest.fixture
def manual(person):
    return opened(person)


def top_line(manual):
    return manual.text.cursorForPosition(QPoint(40, 12)).block().text()


def click_link(person, manual, words):
    place = manual.text.document().find(words)
    place.setPosition(place.selectionStart() + 1)
    manual.text.setTextCursor(place)
    spot = manual.text.cursorRect(place).center()
    person.qtbot.mouseClick(manual.text.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    person.settle()


def test_f1_opens_at_the_part_that_explains_the_view(player):
    player.open("Draw First")
    player.press("F1")
    manual = player.window.findChild(Manual)
    assert manual.contents.currentItem().text() == "Making an Agent"
    assert top_line(manual) == "Build an Explicit Step"
    manual.close()
    player.open("Pavel")
    assert opened(player).contents.currentItem().text() == "Preparing a campaign"


def test_every_tool_has_its_place_in_the_manual():
    source = "".join(file.read_text("utf-8") for file in Path(ui.__file__).parent.rglob("*.py"))
    tools, classes = (set(re.findall(rf"class (\w+)\({base}", source)) for base in (r"Tool\)", ""))
    assert tools <= FOR_VIEW.keys() <= classes


def test_the_list_has_the_groups_of_the_contents_page_and_the_arrows_pass_over_them(manual, qtbot):
    rows = [manual.contents.item(row).text() for row in range(manual.contents.count())]
    assert rows[:3] == ["Contents", "Start here", "Getting started"]
    assert rows.index("Printing") < rows.index("For developers") < rows.index("File formats")
    qtbot.keyClick(manual.contents, Qt.Key.Key_Down)
    assert manual.text.toPlainText().startswith("Getting started")


def test_a_link_leads_to_its_heading_and_back_returns(person, manual):
    click_link(person, manual, "Running a mystery")
    click_link(person, manual, "Plan a scene")
    assert manual.contents.currentItem().text() == "Preparing a campaign"
    assert top_line(manual) == "Plan your scenes"
    person.click("Back", manual)
    assert manual.contents.currentItem().text() == "Running a mystery"


def test_a_search_lists_headings_first_and_marks_the_words(person, manual, qtbot):
    qtbot.keyClicks(manual.search, "How do I reveal a CLUE?")
    assert top_line(manual) == manual.results.found[0].title == "Reveal a clue in play"
    marked = {each.cursor.selectedText().lower() for each in manual.text.extraSelections()}
    assert marked == {"reveal", "clue"}
    qtbot.keyClick(manual.search, Qt.Key.Key_Down)
    assert manual.text.source() == QUrl(manual.results.found[1].key)

    qtbot.keyClicks(manual.search, " (zeppelin")
    assert person.sees("No part of the manual has all of those words", manual)
    qtbot.keyClick(manual.search, Qt.Key.Key_Escape)
    assert manual.contents.isVisible()
    assert not manual.text.extraSelections()


def test_pictures_are_shown_and_shrink_with_the_window(person, manual):
    click_link(person, manual, "Getting started")
    widths = []
    for width in (1000, 640):
        manual.resize(width, 500)
        person.settle()
        name = QUrl("pictures/sheet.png")
        picture = manual.text.document().resource(QTextDocument.ResourceType.ImageResource, name)
        widths.append(picture.width())
        person.qtbot.waitUntil(lambda: manual.text.horizontalScrollBar().maximum() == 0)
    assert widths[0] > widths[1] > 200


def test_an_open_page_follows_the_theme(person, manual):
    for theme in ("theme_dark", "theme_light"):
        person.menu(theme)
        link = manual.text.document().find("Getting started")
        assert link.charFormat().foreground().color() == colour("accent")
