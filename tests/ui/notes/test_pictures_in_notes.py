import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QScrollArea

from paradox_desk.desk.entries.pictures import keep_pictures
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import picture_markup, pictures_in
from paradox_desk.ui.pictures.images import ImageLoader
from tests.pictures import files


@pytest.fixture
def album(person):
    def album(text, *pictures):
        keep_pictures(person.desk, pictures)
        entry = Entry(kind=Kind.NOTE, name="Album", text=text)
        person.desk.apply(Edit("Add", creating(entry)))
        person.open("Album")
        return lambda: person.desk.current().entry(entry.id).text

    return album


def red_in(view):
    """The width and height of what is red."""
    image = view.viewport().grab().toImage()

    def is_red(x, y):
        return files.is_near(image.pixelColor(x, y).getRgb()[:3], files.RED)

    across = sum(is_red(x, 20) for x in range(image.width()))
    return across, sum(is_red(20, y) for y in range(image.height()))


@pytest.mark.parametrize(
    ("stated", "shown"), [((), (80, 60)), ((200,), (200, 150)), ((50, 90), (50, 90))]
)
def test_a_picture_is_shown_at_its_stated_size(person, album, qtbot, stated, shown):
    picture = Picture.of(files.plain(size=(80, 60)))
    album(picture_markup(picture.id, "", *stated), picture)
    qtbot.waitUntil(lambda: red_in(person.view.notes.reading) == shown)


def test_a_wide_picture_fits_the_view_and_opens_large_at_a_click(person, album, qtbot):
    picture = Picture.of(files.plain(size=(4000, 400)))
    album(picture_markup(picture.id, "The coast"), picture)
    reading = person.view.notes.reading
    qtbot.waitUntil(lambda: reading.width() - 30 < red_in(reading)[0] < reading.width())
    assert reading.horizontalScrollBar().maximum() == 0
    qtbot.mouseClick(reading.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(20, 20))
    [viewer] = [
        each for each in QApplication.topLevelWidgets() if "The coast" in each.windowTitle()
    ]
    assert viewer.isVisible()
    viewer.close()


def test_only_the_pictures_in_view_are_decoded(person, album, qtbot, monkeypatch):
    asked, image = set(), ImageLoader.image
    monkeypatch.setattr(ImageLoader, "image", lambda s, p, r: asked.add(p.id) or image(s, p, r))
    pictures = [Picture.of(files.plain(size=(400, 300)) + b"%d" % number) for number in range(40)]
    album("\n\n".join(picture_markup(each.id) for each in pictures), *pictures)
    qtbot.waitUntil(lambda: pictures[0].id in asked)
    bar = person.view.findChild(QScrollArea, "main").verticalScrollBar()
    bar.setValue(bar.maximum())
    qtbot.waitUntil(lambda: pictures[-1].id in asked)
    assert not asked & {each.id for each in pictures[8:-8]}


@pytest.mark.parametrize("editing", [False, True])
@pytest.mark.parametrize("dropped", [False, True])
def test_a_picture_is_pasted_or_dropped_into_the_notes(person, album, tmp_path, editing, dropped):
    text = album("The mill.")
    notes = person.view.notes
    if editing:
        person.click("Edit")
    box = notes.source if editing else notes.reading
    if dropped:
        (file := tmp_path / "the killer.png").write_bytes(files.plain())
        (mime := QMimeData()).setUrls([QUrl.fromLocalFile(file)])
        how = (
            Qt.DropAction.CopyAction,
            mime,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
        for event in (QDragEnterEvent(QPoint(200, 9), *how), QDropEvent(QPointF(200, 9), *how)):
            QApplication.sendEvent(box.viewport(), event)
    else:
        QApplication.clipboard().setImage(QImage.fromData(files.plain()))
        box.setFocus()
        person.press("Ctrl+V")
        QApplication.clipboard().clear()
    [id] = pictures_in(text())
    assert "The mill." in text()
    assert "killer" not in text()
    assert person.desk.current().get(Picture, id).width == 40
    person.press("Ctrl+Z")
    assert text() == "The mill."


def test_a_picture_that_is_concealed_while_reading_is_out_of_players_reach(person, album):
    picture = Picture.of(files.plain())
    album(f"Look:\n\n{picture_markup(picture.id)}", picture)
    players = person.desk.campaign.read(Audience.PLAYERS)
    assert players.get(Picture, picture.id)
    reading = person.view.notes.reading
    person.settle()
    reading.setTextCursor(reading.document().find("\ufffc"))
    person.click("Conceal")
    assert players.get(Picture, picture.id) is None
    assert players.entry(reading.page.id).text == "Look:"


def test_words_far_down_a_note_are_concealed_with_a_right_click(person, album):
    album("Open.\n\n" * 60 + "He is a spy.")
    reading = person.view.notes.reading
    reading.setTextCursor(reading.document().find("a spy"))
    at = reading.cursorRect().center()
    QApplication.sendEvent(
        reading.viewport(),
        QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, reading.mapToGlobal(at)),
    )
    menu = reading.findChild(QMenu)
    [conceal] = (each for each in menu.actions() if each.text() == "Conceal")
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(conceal).center())
    assert person.desk.current().entry(reading.page.id).text.endswith("He is %%a spy%%.")


def test_a_link_goes_to_a_heading_that_is_below_pictures(person, album):
    picture = Picture.of(files.plain(size=(2000, 900)))
    pictures = f"{picture_markup(picture.id)}\n\n" * 5
    album(f"{pictures}## Cellar\n{pictures}", picture)
    person.press("Ctrl+W")
    index = Entry(kind=Kind.NOTE, name="Index", text="[[Album#Cellar|down]]")
    person.desk.apply(Edit("Add", creating(index)))
    person.open("Index")
    person.click_words("down")
    person.settle()
    pane = person.view.findChild(QScrollArea, "main").viewport()
    assert 0 < person.view.notes.reading.viewport().mapTo(pane, person.words_at("Cellar")).y() < 60


def test_pictures_are_shown_wherever_a_note_is_scrolled_to(person, album, qtbot):
    pictures = [Picture.of(files.plain(size=(300, 500)) + b"%d" % number) for number in range(5)]
    album("\n\n".join(picture_markup(each.id) for each in pictures), *pictures)
    pane, reading = person.view.findChild(QScrollArea, "main"), person.view.notes.reading
    person.settle()

    def red_lines():
        image, x = pane.grab().toImage(), reading.mapTo(pane, QPoint(30, 0)).x()
        seen = (image.pixelColor(x, y).getRgb()[:3] for y in range(image.height()))
        return sum(files.is_near(each, files.RED) for each in seen)

    for place in (500, 1000, 1500, 700):
        pane.verticalScrollBar().setValue(place)
        qtbot.waitUntil(lambda: red_lines() > 0.9 * pane.height())
