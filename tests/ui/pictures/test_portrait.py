import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QWheelEvent
from PySide6.QtWidgets import QApplication

from paradox_desk.store.records.pictures import Picture
from paradox_desk.ui.entry.portrait import Portrait
from paradox_desk.ui.pictures.pasting import holds_pictures, store_pictures
from paradox_desk.ui.pictures.viewer import Viewer
from paradox_desk.ui.window.drops import take_files
from tests.pictures import files


@pytest.fixture
def choose(person, tmp_path):
    person.menu("add_place")

    def choose(data, name="face.png"):
        (tmp_path / name).write_bytes(data)
        person.click("Picture")
        person.give_file(tmp_path / name)

    return choose


def stored(person):
    return person.desk.current().get(Picture, person.view.dossier.entry.picture or "")


def seen(widget, across, down):
    image = widget.grab().toImage()
    return image.pixelColor(int(image.width() * across), int(image.height() * down)).getRgb()


def viewer(person):
    person.click("Picture")
    shown = QApplication.activeModalWidget()
    assert isinstance(shown, Viewer)
    person.qtbot.waitUntil(lambda: not shown.canvas.busy)
    return shown


def of_files(*paths):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(str(each)) for each in paths])
    return mime


@pytest.mark.parametrize(
    ("form", "name"), [("JPEG", "a.JPG"), ("HEIF", "a.heic"), ("WEBP", "a.webp")]
)
def test_a_portrait_is_kept_whole_shown_upright_and_undone(person, choose, form, name):
    choose(data := files.with_private_details(form), name)
    assert stored(person).data == data
    portrait = person.find(Portrait, "Picture")
    person.qtbot.waitUntil(lambda: files.is_near(seen(portrait, 0.3, 0.2), files.RED))
    assert files.is_near(seen(portrait, 0.3, 0.85), files.BLUE)
    person.press("Ctrl+Z")
    assert stored(person) is None


def test_a_file_that_is_no_picture_is_named(person, choose):
    choose(b"not a picture")
    assert "“face.png” is damaged, or is not a PNG" in person.message()


def test_zooming_in_shows_single_pixels_of_a_large_map(person, choose):
    chart = Image.new("RGB", (3000, 6000), files.BLUE)
    chart.paste(files.RED, (1499, 2999, 1501, 3001))
    choose(files.saved(chart, compress_level=1))
    canvas = viewer(person).canvas
    assert not files.is_near(seen(canvas, 0.5, 0.5), files.RED)
    centre, still = QPointF(canvas.width() / 2, canvas.height() / 2), QPoint()
    held = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(
        canvas, QWheelEvent(centre, centre, still, QPoint(0, 2400), *held, False)
    )
    person.qtbot.waitUntil(lambda: not canvas.busy)
    assert person.sees("800%")
    assert files.is_near(seen(canvas, 0.5, 0.5), files.RED)
    person.qtbot.keyClick(canvas, Qt.Key.Key_Left)
    assert files.is_near(seen(canvas, 0.5 + 80 / canvas.width(), 0.5), files.RED)
    person.click("Fit")
    assert canvas.zoom == canvas.height() / 6000


def test_the_viewer_removes_a_portrait_but_not_for_players(person, choose):
    choose(files.plain())
    person.menu("players_view")
    shown = viewer(person)
    assert not person.sees("Remove")
    shown.close()
    person.focus_window()
    person.menu("players_view")
    viewer(person)
    person.click("Remove")
    person.qtbot.waitUntil(lambda: stored(person) is None)


def test_a_picture_is_pasted_or_dropped_onto_the_portrait(person, choose, tmp_path):
    portrait = person.find(Portrait, "Picture")
    image = QImage(7, 5, QImage.Format.Format_RGB32)
    image.fill(0)
    QApplication.clipboard().setImage(image)
    portrait.setFocus()
    person.press("Ctrl+V")
    QApplication.clipboard().clear()
    assert (stored(person).width, stored(person).height) == (7, 5)
    (tmp_path / "a.png").write_bytes(files.plain())
    mime = of_files(tmp_path / "a.png")
    held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(portrait, kind(QPoint(5, 5), Qt.DropAction.CopyAction, mime, *held))
    person.qtbot.waitUntil(lambda: stored(person).data == files.plain())


def test_a_dropped_note_that_begins_like_a_bitmap_is_a_note(person, choose, tmp_path):
    (tmp_path / "Cars.md").write_text("BMW drivers of the world")
    take_files(person.window.files, person.workspace, [tmp_path / "Cars.md"])
    person.settle()
    assert stored(person) is None
    assert "Import" in QApplication.activeModalWidget().windowTitle()


def test_of_several_files_the_sound_are_stored_and_the_others_named(person, tmp_path):
    (tmp_path / "a.png").write_bytes(files.plain())
    (tmp_path / "b.png").write_bytes(files.plain()[:60])
    [picture] = store_pictures(
        person.desk, of_files(*sorted(tmp_path.glob("*.png"))), person.window
    )
    assert person.desk.current().get(Picture, picture.id).data == files.plain()
    assert "“b.png” is damaged" in person.message()
    assert person.desk.undo_name is None


@pytest.mark.parametrize(
    ("text", "is_picture"), [("", True), ("https://example.org/a.png", True), ("Ada\t3\n", False)]
)
def test_copied_cells_are_text_though_a_picture_comes_with_them(qapp, text, is_picture):
    mime = QMimeData()
    mime.setData("image/png", files.plain())
    mime.setText(text)
    assert holds_pictures(mime) == is_picture
