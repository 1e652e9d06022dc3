"""An entry's picture, which is also the button for changing it."""

from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QImage,
    QImageReader,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from paradox_desk.desk.entries import editing
from paradox_desk.printing.shrinking import shrunk
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.records.entries import Picture
from paradox_desk.ui.binding import Binding
from paradox_desk.ui.file_dialogs import ask_to_open
from paradox_desk.ui.kinds import icon_of, ink_of, look_of
from paradox_desk.ui.theme import colour

SIDE = 76
_SUFFIXES = ("png", "jpg", "jpeg", "webp", "gif", "bmp")


def picture_data(path: Path) -> bytes:
    reader = QImageReader(str(path))
    data = shrunk(reader)
    if data is None:
        raise Refusal(f"“{path.name}” cannot be read as a picture: {reader.errorString()}.")
    return data


class Portrait(QPushButton):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.image = QImage()
        self._picture_id: str | None = None
        self.setFixedSize(SIDE, SIDE)

    def bind(self, binding: Binding) -> None:
        self._binding = binding
        self._menu = QMenu(self)
        self._menu.addAction("Choose Another Picture…", self._choose)
        self._menu.addAction("Remove Picture", self._remove)
        binding.guard(self)
        binding.changed.connect(self._refresh)
        self.clicked.connect(self._clicked)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = look_of(self._binding.dossier)
        frame = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        outline = QPainterPath()
        outline.addRoundedRect(frame, 12, 12)
        wash = colour(ink_of(look))
        wash.setAlpha(36)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(outline, wash)
            if self.image.isNull():
                icon_of(look).paint(painter, self.rect().adjusted(19, 19, -19, -19))
            else:
                side = self.image.width()
                painter.setClipPath(outline)
                painter.drawImage(frame, self.image, QRectF(0, 0, side, side))
                painter.setClipping(False)
            lit = self.isEnabled() and (self.hasFocus() or self.underMouse())
            painter.strokePath(outline, QPen(colour("accent" if lit else "line"), 2))

    def _refresh(self) -> None:
        id = self._binding.dossier.entry.picture
        if id != self._picture_id:
            self._picture_id, self.image = id, QImage()
            if id and (picture := self._binding.session.reader.get(Picture, id)):
                self.image = _square(QImage.fromData(picture.data), self.devicePixelRatioF())
            self.update()

    def _clicked(self) -> None:
        if self._picture_id:
            self._menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
        else:
            self._choose()

    def _choose(self) -> None:
        readable = {bytes(each.data()).decode() for each in QImageReader.supportedImageFormats()}
        patterns = " ".join(f"*.{suffix}" for suffix in _SUFFIXES if suffix in readable)
        kinds = f"Pictures ({patterns});;All files (*)"
        ask_to_open(self, "Choose a Picture", kinds, self._take)

    def _take(self, path: Path) -> None:
        editing.set_picture(
            self._binding.session.desk, self._binding.dossier.id, picture_data(path)
        )

    def _remove(self) -> None:
        editing.set_picture(self._binding.session.desk, self._binding.dossier.id, None)


def _square(image: QImage, scale: float) -> QImage:
    """The top of a tall picture, where a face is, or the middle of a wide one."""
    side, pixels = min(image.width(), image.height()), round(SIDE * scale)
    cropped = image.copy((image.width() - side) // 2, (image.height() - side) // 5, side, side)
    return cropped.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
