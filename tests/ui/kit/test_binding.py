from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QWidget,
)

from paradox_desk.store.reader import Audience
from paradox_desk.ui.kit.widgets.stepper import Stepper


def stored(person, id):
    return person.desk.campaign.read(Audience.NARRATOR).entry(id)


def test_typing_is_stored_after_a_pause(person, qtbot):
    person.menu("add_note")
    person.fill("Notes", "Gómez\u00a0Ação\n[[link]] *x*")
    qtbot.waitUntil(lambda: stored(person, person.view.id).text == "Gómez\u00a0Ação\n[[link]] *x*")


def test_a_duty_a_condition_and_half_a_name_survive_closing(start, sample_file):
    person = start(sample_file)
    person.open("Agent Reyes")
    duty = person.view.dossier.agent.duty
    person.choose(
        "Duty", next(e.name for e in person.desk.rulebook.paradox.duties if e.key != duty)
    )
    person.click("Add a fact")
    person.type("Bleeding")
    person.fill("Name", "Agent Rey")
    person.window.close()

    shown = start(sample_file).open("Agent Rey").dossier
    assert shown.agent.duty not in ("", duty)
    assert shown.entry.facts[-1].text == "Bleeding"


def test_undo_is_named_crosses_views_and_shows_where(player):
    player.open("Agent Jagger")
    steps = len(player.view.dossier.owned)
    player.fill("Name", "Agent Dagger")
    player.click("Add an Explicit Step")
    player.click("Start Blank")
    player.open("Sister Agnes")
    undo = player.window.findChild(QAction, "undo")
    assert undo.text() == "&Undo Add Explicit Step"

    player.press("Ctrl+Z")
    assert player.field("Name").text() == "Agent Dagger"
    assert len(player.view.dossier.owned) == steps
    player.open("Sister Agnes")
    player.field("Player").setFocus()
    player.press("Ctrl+Z")
    assert player.field("Name").text() == "Agent Jagger"
    assert not undo.isEnabled()
    player.menu("redo")
    assert player.field("Name").text() == "Agent Dagger"


def test_undo_in_a_field_takes_back_typing_that_is_not_stored_yet(person):
    person.press("Ctrl+1")
    person.fill("Concept", "A spy")
    person.fill("Notes", "Unsaid")
    person.press("Ctrl+Z")
    assert (person.field("Concept").text(), person.field("Notes").text()) == ("A spy", "")


def test_a_click_keeps_the_typing_before_it(person):
    person.press("Ctrl+3")
    person.fill("Player", "Tom")
    person.click("Raise Extra Qi")
    person.click("Raise Extra Qi")
    assert person.view.dossier.actor.actor.player == "Tom"
    assert person.view.dossier.actor.actor.extra_qi > 0
    person.press("Ctrl+Z")
    assert person.view.dossier.actor.actor.player == "Tom"
    assert person.view.dossier.actor.actor.extra_qi == 0


def test_an_impossible_number_is_refused_with_its_range(person):
    person.press("Ctrl+3")
    person.fill("WILL", "15")
    will = person.find(Stepper, "WILL")
    assert will.refusal == "WILL must be a whole number from 1 to 10."
    person.press("Tab")
    assert will.field.text() == "3"
    assert person.view.rail(QLabel, "qi_full").text() == "90"


def test_markup_in_a_name_shows_as_typed(person):
    person.press("Ctrl+1")
    person.type("<b>Ada</b> & co")
    person.click("Add an Explicit Step")
    person.click("Start Blank")
    assert person.find(QAbstractButton, "<b>Ada</b> & co").text() == "<b>Ada</b> && co"
    assert person.workspace.tabs.tabText(0) == "<b>Ada</b> && co"
    assert "&lt;b&gt;Ada" in person.workspace.tabs.tabToolTip(0)
    labels = person.window.findChildren(QLabel)
    assert {label.textFormat().name for label in labels} == {"PlainText"}


def test_every_control_has_an_accessible_name(player):
    for name in ("Agent Jagger", "Sister Agnes", "Draw First", "Misknowing"):
        for widget in player.open(name).findChildren(QWidget):
            is_control = isinstance(
                widget, QAbstractButton | QComboBox | QLineEdit | QPlainTextEdit
            )
            if is_control and widget.isVisible():
                caption = widget.text() if isinstance(widget, QAbstractButton) else ""
                assert widget.accessibleName() or caption, widget.objectName()


def test_tab_follows_the_layout_into_rows_added_later(person):
    person.press("Ctrl+1")
    person.click("Add a Power")
    person.press("Tab")
    assert person.field("Telling Detail").hasFocus()


def test_no_view_is_clipped_on_a_small_laptop(player):
    for name in ("Agent Jagger", "Sister Agnes", "Draw First", "Misknowing", "Start here"):
        player.open(name)
        assert player.window.width() == 1366
        for area in player.window.findChildren(QScrollArea):
            if area.isVisible():
                assert area.widget().width() <= area.viewport().width(), (name, area.objectName())


def test_enter_finishes_a_sentence_and_adds_no_blank_line(person):
    person.press("Ctrl+1")
    person.fill("Concept", "A spy\n")
    assert (person.field("Concept").text(), person.field("Concept").hasFocus()) == ("A spy", False)
