"""An entry's picture, which is also the button for seeing it large and for changing it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.entries.pictures import set_portrait
from paradox_desk.desk.screen.subjects import APicture
from paradox_desk.pictures.formats import SUFFIXES
from paradox_desk.store.records.pictures import Picture
from paradox_desk.ui.kit.delay import soon
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.file_dialogs import ask_to_open
from paradox_desk.ui.kit.kinds import icon_of, ink_of, look_of
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.kit.widgets.popup_menu import PopupMenu
from paradox_desk.ui.pictures.images import ImageLoader
from paradox_desk.ui.pictures.pasting import holds_pictures, offered

SIDE = 76


class Portrait(QPushButton):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._picture: Picture | None = None
        self._drawn: object = None
        self._loader = ImageLoader(self)
        self._loader.ready.connect(self._decoded)
        self.setFixedSize(SIDE, SIDE)

    def bind(self, binding: Binding) -> None:
        self._binding = binding
        self.setAcceptDrops(binding.session.editable)
        binding.changed.connect(self._refresh)
        self.clicked.connect(self._clicked)

    def paintEvent(self, event: QPaintEvent) -> None:
        look = look_of(self._binding.dossier)
        frame = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        outline = QPainterPath()
        outline.addRoundedRect(frame, 12, 12)
        wash = colour(ink_of(look))
        wash.setAlpha(36)
        side = round(SIDE * self.devicePixelRatioF())
        face = self._loader.face(self._picture, side) if self._picture else None
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillPath(outline, wash)
            if self._picture is None or (face is not None and face.isNull()):
                icon_of(look).paint(painter, self.rect().adjusted(19, 19, -19, -19))
            elif face is not None:
                painter.setClipPath(outline)
                painter.drawImage(frame, face)
                painter.setClipping(False)
            lit = self.isEnabled() and (self.hasFocus() or self.underMouse())
            painter.strokePath(outline, QPen(colour("accent" if lit else "line"), 2))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self._binding.session.editable:
            self._show_menu(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste) and self._binding.session.editable:
            self._paste()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if holds_pictures(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # The program that the picture came from waits until this returns.
        soon(self, partial(self._take, self._binding.id, offered(event.mimeData())))

    def _refresh(self) -> None:
        session, id = self._binding.session, self._binding.dossier.entry.picture
        if id != (self._picture.id if self._picture else None):
            self._picture = session.reader.get(Picture, id) if id else None
        self.setEnabled(session.editable or self._picture is not None)
        self.setToolTip("See it large" if self._picture else "Choose a picture, or drop one here")
        if self._drawn != (now := (id, look_of(self._binding.dossier))):
            self._drawn = now
            self.update()

    def _decoded(self) -> None:
        self.update()

    def _clicked(self) -> None:
        from paradox_desk.ui.pictures.viewer import show_picture

        if self._picture is None:
            self._choose()
            return
        changes = {"Change…": self._choose, "Remove": self._remove}
        title = self._binding.dossier.entry.title
        show_picture(self, self._picture, title, changes if self._binding.session.editable else {})

    def _show_menu(self, place: QPoint) -> None:
        menu = PopupMenu(self)
        if self._picture:
            show = partial(self._binding.session.show_requested.emit, APicture(self._picture.id))
            menu.addAction("Show to Players", show)
        menu.addAction("Choose a Picture…", self._choose)
        menu.addAction("Paste Picture", self._paste)
        if self._picture:
            menu.addAction("Remove Picture", self._remove)
        menu.popup(place)

    def _choose(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        kinds = f"Pictures ({patterns});;All files (*)"
        ask_to_open(self, "Choose a Picture", kinds, self._take_file)

    def _take_file(self, path: Path) -> None:
        self._take(self._binding.id, [partial(Picture.at, path)])

    def _paste(self) -> None:
        mime = QApplication.clipboard().mimeData()
        if not (mime and holds_pictures(mime)):
            raise Refusal("There is no picture to paste. Copy one first.")
        self._take(self._binding.id, offered(mime))

    def _take(self, id: str, ways: list[Callable[[], Picture]]) -> None:
        if len(ways) > 1:
            raise Refusal("An entry has one portrait. To add several pictures, use its notes.")
        QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)  # A large map takes seconds.
        try:
            for way in ways:
                set_portrait(self._binding.session.desk, id, way())
        finally:
            QApplication.restoreOverrideCursor()

    def _remove(self) -> None:
        set_portrait(self._binding.session.desk, self._binding.id, None)
