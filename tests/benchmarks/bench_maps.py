"""A map of 8,000×8,000 with 500 pins: opening it, and each frame of a drag."""

from io import BytesIO
from random import Random
from time import sleep

from PIL import Image
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from paradox_desk.desk.sample import SAMPLE
from paradox_desk.pictures.covers import MapCover
from paradox_desk.pictures.thumbnails import thumbnails
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry, Map, Pin
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Covers, Picture
from tests.benchmarks.campaigns import large_campaign, name_of, painted, window_on
from tests.benchmarks.harness import Figure, milliseconds, p95, percentile
from tests.pictures import files

SIDE, PINS, FRAMES = 8000, 500, 120
_LEFT, _NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


def _streets():
    """The sample's street map, over and over, so that every part has detail."""
    tile, whole = Image.open(SAMPLE / "maps" / "harbour.jpg"), Image.new("RGB", (SIDE, SIDE))
    for left in range(0, SIDE, tile.width):
        for top in range(0, SIDE, tile.height):
            whole.paste(tile, (left, top))
    return whole


def _add(desk, data):
    random, picture = Random(1), Picture.of(data)
    places = [Entry(kind=Kind.PLACE, name=name_of(n), secret=n % 9 == 0) for n in range(PINS + 1)]
    pins = tuple(Pin(each.id, (random.random(), random.random())) for each in places[1:])
    corners = [(random.random() * 0.9, random.random() * 0.9) for _ in range(20)]
    covers = tuple(MapCover.box((x, y), (x + 0.1, y + 0.1)) for x, y in corners)
    map = Map(id=places[0].id, picture=picture.id, pins=pins)
    desk.apply(Edit("Add", creating(picture, *places, map, Covers(id=picture.id, covers=covers))))
    return map.id


def _until_sharp(window):
    painted()
    while window.workspace.tabs.currentWidget().canvas.busy:
        sleep(0.002)
        painted()
    painted()


def _drag(canvas):
    def send(kind, step, *buttons):
        at = QPointF(300 + 7 * step, 250 + 4 * step)
        event = QMouseEvent(kind, at, at, *buttons, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(canvas, event)
        painted()

    send(QEvent.Type.MouseButtonPress, 0, _LEFT, _LEFT)
    steps = [abs(frame % 60 - 30) + 3 for frame in range(FRAMES)]
    times = [milliseconds(lambda n=n: send(QEvent.Type.MouseMove, n, _NONE, _LEFT)) for n in steps]
    send(QEvent.Type.MouseButtonRelease, 3, _LEFT, _NONE)
    return percentile(times)


def _figures(form, data):
    path, name = large_campaign(0), f"an 8,000×8,000 {form} map with {PINS} pins"
    with window_on(path) as window:
        id = _add(window.files.desk, data)
    decoding = milliseconds(lambda: Image.open(BytesIO(data)).load())
    for when in ("for the first time", "again, after a restart"):
        thumbnails.clear()
        with window_on(path) as window:
            opening = window.workspace.session.map_requested.emit
            taken = milliseconds(lambda: (opening(id, ""), _until_sharp(window)))  # noqa: B023
            against = f"{taken / decoding:.2f} × Pillow's {decoding:.0f} ms to decode it"
            yield Figure(f"Open {name}, {when}", taken, 1000, baseline=against)
            canvas = window.workspace.tabs.currentWidget().canvas
            for zoom in (0.15, 1) if form == "JPEG" and "again" in when else ():
                canvas.zoom_to(zoom)
                _until_sharp(window)
                frame, whole = _drag(canvas), p95(canvas.repaint)
                against = f"{frame / whole:.2f} × the {whole:.1f} ms to draw all of the view"
                yield Figure(f"A frame of panning it at {zoom:.0%}", frame, 16.7, baseline=against)
            window.workspace.tabs.close_tab(window.workspace.tabs.currentIndex())


def figures():
    whole = _streets()
    yield from _figures("JPEG", files.saved(whole, "JPEG", quality=85))
    yield from _figures("PNG", files.saved(whole, "PNG", compress_level=1))
