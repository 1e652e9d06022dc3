"""The scene at the Table: its picture, what to read aloud, its magic, clocks and secrets."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QLabel, QPushButton, QWidget

from paradox_desk.desk.maps.reading import scenery_of
from paradox_desk.desk.play.clues import secrets_in_play
from paradox_desk.desk.play.magic_in_force import in_force_on
from paradox_desk.desk.play.unrevealed import Secret
from paradox_desk.rules.events import Part
from paradox_desk.rules.paradigm.basics.things import THE_SCENE
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import readable, without_secrets
from paradox_desk.text.html import Action, Follow
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.notes.note_view import NoteView
from paradox_desk.ui.notes.reading import follow
from paradox_desk.ui.pictures.images import ImageLoader
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.standing.magic_list import MagicList
from paradox_desk.ui.table.cast.card_face import rounded
from paradox_desk.ui.table.clocks_strip import ClocksStrip
from paradox_desk.ui.table.scene_secrets import SceneSecrets

_PICTURE, _AROUND_THE_TEXT = 84, 54


class ScenePicture(QAbstractButton):
    """The map or the picture of the scene, or else of a place in it. A click opens it."""

    def bind(self, host: Host) -> None:
        self._host, self._id, self._is_map = host, "", False
        self._picture: Picture | None = None
        self._drawn = QPixmap()
        self._loader = ImageLoader(self)
        self._loader.ready.connect(self._load)
        self.setFixedSize(QSize(scaled(_PICTURE), scaled(_PICTURE)))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open)

    def refresh(self) -> None:
        reader, scene = self._host.session.reader, self._host.play.table.scene
        scenery = scenery_of(reader, scene)
        self._picture = scenery.picture if scenery else None
        if scenery:
            self._id, self._is_map = scenery.entry.id, scenery.is_map
            name = readable(scenery.entry.name)
            self.setAccessibleName(f"Open the map of {name}" if self._is_map else f"Open {name}")
            self.setToolTip(tip(self.accessibleName()))
        self.setVisible(self._picture is not None)
        self._load()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self._drawn)

    def _load(self) -> None:
        side = round(self.width() * self.devicePixelRatioF())
        image = self._loader.face(self._picture, side) if self._picture else None
        self._drawn = QPixmap() if image is None or image.isNull() else rounded(image)
        self.update()

    def _open(self) -> None:
        if self._is_map:
            self._host.session.map_requested.emit(self._id, "")
        else:
            self._host.session.open_requested.emit(self._id)


class SceneColumn(QWidget):
    notes_requested = Signal(str)

    def bind(self, host: Host) -> None:
        self._host = host
        self._shown_for: object = None
        self._form = form = Form("scene_column", self)
        self._text, self._magic = form(NoteView, "aloud"), form(MagicList, "magic")
        self._picture, self._clocks = (
            form(ScenePicture, "picture"),
            form(ClocksStrip, "clocks_strip"),
        )
        self._secrets = form(SceneSecrets, "scene_secrets")
        for part in (self._picture, self._clocks, self._secrets):
            part.bind(host)
        self._text.acted.connect(self._follow)
        self._text.document().documentLayout().documentSizeChanged.connect(self._fit_the_text)
        self._magic.ended.connect(host.make)
        form(QPushButton, "whole").clicked.connect(self._ask_for_notes)
        if not host.session.editable:
            self._secrets.hide()
            form(QLabel, "aloud_heading").setText("The scene")

    def refresh(self) -> None:
        host, table = self._host, self._host.play.table
        magic = in_force_on(host.play, THE_SCENE.id)
        if magic != self._magic.lines:
            self._magic.show_magic(magic, THE_SCENE.name, editable=host.session.editable)
            self._fit_the_text()
        self._clocks.refresh()
        shown = host.tabletop.edition, table.scene.title, [*table.scene.present], table.in_session
        if shown == self._shown_for:
            return
        self._shown_for, secrets = shown, list[Secret]()
        if host.session.editable:
            secrets = secrets_in_play(host.session.reader, table.scene)
            self._secrets.show_secrets(secrets)
        self._picture.refresh()
        self._show_what_to_read(table.scene.title.sheet, secrets)
        self._fit_the_text()

    def _fit_the_text(self) -> None:
        """A short text leaves its room to the clues."""
        if self._host.session.editable:
            picture = 0 if self._picture.isHidden() else self._picture.height()
            height = max(self._text.sizeHint().height(), picture, scaled(40))
            height += self._magic.sizeHint().height() + scaled(_AROUND_THE_TEXT)
            self._form(QWidget, "reading").setMaximumHeight(height)

    def _show_what_to_read(self, id: str, secrets: list[Secret]) -> None:
        """A passage that is revealed stays in its row, and is not listed here as well."""
        scene = self._host.tabletop.character(id)
        text = without_secrets(scene.entry.text).strip() if scene else ""
        for each in secrets:
            if each.entry.id == id and each.held.part is Part.PASSAGE and not each.is_hidden:
                text = text.replace(without_secrets(each.held.words), "", 1).strip()
        self._text.show_note(self._host.session.reader, id, text)
        self._text.setVisible(bool(text))
        self._form(QLabel, "unwritten").setVisible(not text)
        self._form(QPushButton, "whole").setVisible(scene is not None)

    def _follow(self, action: Action) -> None:
        if isinstance(action, Follow) and action.lead.id:
            self.notes_requested.emit(action.lead.id)
        elif isinstance(action, Follow):
            follow(self._host.session, action, self.window())

    def _ask_for_notes(self) -> None:
        self.notes_requested.emit(self._host.play.table.scene.title.sheet)
