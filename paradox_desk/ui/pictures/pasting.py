"""Pictures that are pasted or dropped."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QMimeData
from PySide6.QtGui import QImage, QImageWriter
from PySide6.QtWidgets import QWidget

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.entries.pictures import keep_pictures
from paradox_desk.pictures.formats import BadPicture, is_picture_name
from paradox_desk.store.records.pictures import Picture
from paradox_desk.ui.kit.jobs import Cancelled, waiting
from paradox_desk.ui.kit.messages import tell

_TYPES = ("image/png", "image/jpeg", "image/webp", "image/gif", "image/heic", "image/bmp")
_ADDRESS = re.compile(r"\s*(\w+:\S+\s*)?")
_MOST_NAMED = 8


def holds_pictures(mime: QMimeData) -> bool:
    """Copied cells and paragraphs come with a picture of themselves, and are meant as text."""
    if files := _files(mime):
        return any(map(is_picture_name, files))
    has_image = mime.hasImage() or any(map(mime.hasFormat, _TYPES))
    return has_image and bool(_ADDRESS.fullmatch(mime.text()))


def offered(mime: QMimeData) -> list[Callable[[], Picture]]:
    """A way to each picture, which outlasts the drop. It raises if the picture is refused."""
    if not holds_pictures(mime):
        return []
    if files := _files(mime):
        return [partial(Picture.at, file) for file in files]
    for kind in _TYPES:
        if data := bytes(mime.data(kind).data()):
            return [partial(Picture.of, data)]
    file = QBuffer()
    QImageWriter(file, QByteArray(b"png")).write(QImage(mime.imageData()))
    return [partial(Picture.of, bytes(file.data().data()))]


def store_pictures(desk: Desk, mime: QMimeData, parent: QWidget) -> list[Picture]:
    """Those that were stored, for text that is about to show them. The refused are named."""
    pictures: list[Picture] = []
    refusals: list[str] = []
    ways = offered(mime)
    with suppress(Cancelled), waiting(parent, "Add Pictures") as progress:
        for done, way in enumerate(ways):
            progress("Reading pictures", done, len(ways))
            try:
                pictures.append(way())
            except BadPicture as refusal:
                refusals.append(str(refusal))
        with desk.campaign.pulsing(partial(progress, "Storing pictures", 0, 0)):
            keep_pictures(desk, pictures)
        if refusals:
            more = len(refusals) - _MOST_NAMED
            tell(parent, "\n".join(refusals[:_MOST_NAMED] + [f"And {more} more."] * (more > 0)))
        return pictures
    return []


def _files(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]
