from collections import Counter
from xml.etree import ElementTree

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QScrollArea, QSplitter

from paradox_desk.assets import FORMS
from paradox_desk.ui.kit.theme import look


def drop(person, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    how = (
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    entering = QDragEnterEvent(QPoint(600, 20), *how)
    QApplication.sendEvent(person.window, entering)
    if entering.isAccepted():
        QApplication.sendEvent(person.window, QDropEvent(QPointF(600, 20), *how))
    person.focus_window()


def test_the_layout_and_the_open_tabs_are_remembered(start, sample_file):
    first = start(sample_file)
    first.open("Sister Agnes")
    first.workspace.tabs.keep(1)
    first.menu("table")
    first.open("Lowtide")
    first.workspace.tabs.setCurrentIndex(1)
    splitter = first.workspace.findChild(QSplitter, "splitter")
    splitter.moveSplitter(260, 1)
    first.menu("show_dice")
    first.window.close()

    again = start()
    tabs = again.workspace.tabs
    titles = [tabs.tabText(place) for place in range(tabs.count())]
    assert titles == ["Agent Jagger", "Sister Agnes", "Table", "Lowtide"]
    assert again.field("Name").text() == "Sister Agnes"
    assert (again.workspace.outline.width(), again.dice.isVisible()) == (260, False)
    again.click("Roll Blessing")
    assert again.dice.isVisible()
    tabs.setCurrentIndex(2)
    assert again.sees("Who is in the scene?")


def test_closing_in_the_players_view_remembers_the_narrators_tabs(start, sample_file):
    first = start(sample_file)
    first.open("The Lamplighter")
    first.press("F8")
    first.window.close()
    assert start().field("Name").text() == "The Lamplighter"


def test_larger_text_is_remembered_and_cuts_nothing_off(start, sample_file):
    first = start(sample_file)
    usual = first.field("Player").fontMetrics().height()
    first.menu("larger_text")
    first.menu("larger_text")
    first.window.close()
    again = start()
    assert again.field("Player").fontMetrics().height() > 1.2 * usual
    for name in ("Agent Jagger", "Sister Agnes", "Draw First", "Misknowing"):
        for area in again.open(name).findChildren(QScrollArea):
            assert area.isHidden() or area.widget().width() <= area.viewport().width(), name


def test_a_dropped_picture_goes_on_the_open_entry(person, tmp_path):
    QImage(8, 8, QImage.Format.Format_RGB32).save(str(tmp_path / "face.png"))
    person.menu("add_place")
    drop(person, tmp_path / "face.png")
    assert person.view.dossier.entry.picture


def test_a_dropped_campaign_opens_but_not_in_the_players_view(person, sample_file):
    person.press("F8")
    drop(person, sample_file)
    assert person.desk.campaign.path != sample_file
    person.press("F8")
    drop(person, sample_file)
    assert person.desk.campaign.path == sample_file


def test_a_dropped_note_is_offered_for_import(person, tmp_path):
    (tmp_path / "Pier Nine.md").write_text("Cold storage.")
    drop(person, tmp_path / "Pier Nine.md")
    assert type(QApplication.activeModalWidget()).__name__ == "ImportDialog"
    QApplication.activeModalWidget().close()


def test_no_two_commands_share_their_keys(player):
    actions = player.window.findChildren(QAction)
    keys = Counter(each.toString() for action in actions for each in action.shortcuts())
    assert [key for key, count in keys.items() if count > 1] == []


def test_the_main_views_are_one_click_from_the_outline(player):
    for name, title in (("Table", "Table"), ("Map", "Map"), ("Rules", "Rulebook")):
        player.workspace.outline_needed.emit()  # It steps aside for the Table.
        player.click(f"Go to {name}")
        assert player.view.title == title


def test_in_a_narrow_window_the_dice_step_aside_until_rolled(player):
    player.window.resize(960, 540)
    player.settle()
    assert not player.dice.isVisible()
    for area in player.open("Sister Agnes").findChildren(QScrollArea):
        assert area.isHidden() or area.widget().width() <= area.viewport().width()
    player.click("Roll Blessing")
    assert player.dice.isVisible()


def test_the_theme_follows_the_system_once_no_dialog_is_open(person, monkeypatch):
    def turn(name):
        for module in ("kit.theme", "window.appearance"):
            monkeypatch.setattr(f"paradox_desk.ui.{module}.system_theme", lambda: name)
        QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme[name.title()])
        person.settle()

    turn("dark")
    assert look()[0] == "dark"
    person.menu("export")
    turn("light")
    assert look()[0] == "dark"
    QApplication.activeModalWidget().reject()
    person.qtbot.waitUntil(lambda: look()[0] == "light")
    person.menu("theme_light")
    turn("dark")
    assert look()[0] == "light"


def test_every_itemised_sum_is_named_for_a_screen_reader():
    forms = map(ElementTree.parse, FORMS.glob("*.ui"))
    sums = [each for form in forms for each in form.iterfind(".//widget[@class='Itemised']")]
    named = {e.get("name") for e in sums if e.findtext("property[@name='accessibleName']/string")}
    assert {"deeds", "ledger"} <= named
    assert all(each.findtext("property[@name='accessibleName']/string") for each in sums)
