"""The entry's card, as it will print."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from paradox_desk.desk.dossier import dossier
from paradox_desk.store.reader import Audience
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.pictures.images import ImageLoader

if TYPE_CHECKING:
    from paradox_desk.printing.setup import Setup
    from paradox_desk.printing.type.marks import Face
    from paradox_desk.publish.content.blocks import Card

MOST_FACES = 4
_GAP, _SHADOW = 10, 2
_PAUSE_MS = 60
_LONG_TEXT, _LONG_TEXT_PAUSE_MS = 4000, 700


class CardPreview(QWidget):
    """The players' card, or the Narrator's if players may not see the entry or its sheet."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._card: Card | None = None
        self._setup: Setup | None = None
        self._laid_out: object = None
        self._faces: Sequence[Face] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._later = delayed(self, 0, self._refresh)
        self._loader = ImageLoader(self)
        self._loader.ready.connect(self._decoded)

    def bind(self, binding: Binding) -> None:
        self._binding = binding
        binding.switched.connect(self._clear)
        binding.changed.connect(self._refresh_soon)

    @property
    def card(self) -> "Card | None":
        """As the entry now stands, even if it has not been drawn yet."""
        if self._later.isActive():
            self._later.stop()
            self._refresh()
        return self._card

    @card.setter
    def card(self, card: "Card | None") -> None:
        self._card = card

    def sizeHint(self) -> QSize:
        heights = (face.size.height() * self._scale(face) + _GAP for face in self._faces)
        return QSize(280, round(sum(heights) or (self.width() - _SHADOW) * 3 / 5 + _GAP))

    def showEvent(self, event: QShowEvent) -> None:
        """The size and the ink may have been changed in the Print view meanwhile."""
        self._setup = None
        if self._later.isActive():
            self._later.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        top = 0.0
        with QPainter(self) as painter, self._loader.previewing():
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            for face in self._faces:
                scale = self._scale(face)
                frame = QRectF(0, top, face.size.width() * scale, face.size.height() * scale)
                top = frame.bottom() + _GAP
                if not frame.intersects(QRectF(event.rect())):
                    continue
                painter.fillRect(frame.toRect().adjusted(1, 1, _SHADOW, _SHADOW), colour("line"))
                painter.fillRect(frame.toRect(), QColor("white"))
                painter.save()
                painter.translate(frame.topLeft())
                painter.scale(scale, scale)
                face.paint(painter)
                painter.restore()

    def _decoded(self) -> None:
        self.update()

    def _scale(self, face: "Face") -> float:
        return (self.width() - _SHADOW) / face.size.width()

    def _clear(self) -> None:
        self._card, self._laid_out, self._faces = None, None, ()
        self.updateGeometry()

    def _refresh_soon(self) -> None:
        """The edit is shown first. The card waits for a pause, and a long note's for longer."""
        is_long = self._card and len(self._binding.dossier.entry.text) > _LONG_TEXT
        self._later.start(_LONG_TEXT_PAUSE_MS if is_long else _PAUSE_MS)

    def _refresh(self) -> None:
        from paradox_desk.printing.cards.layout import lay_out
        from paradox_desk.publish.cards.content import card_of
        from paradox_desk.ui.kit.print_settings import PrintSettings

        session, shown = self._binding.session, self._binding.dossier
        reader = session.desk.campaign.read(Audience.PLAYERS)
        public = dossier(reader, shown.id)
        if public and (public.build or not session.reader.build(shown.id)):
            shown = reader.shown(shown, shown.id)
            shown = replace(shown, owner=public.owner, owned=public.owned)
        else:
            reader = session.reader
        card = card_of(shown, reader)
        setup = self._setup = self._setup or PrintSettings().setup
        if (card, setup) != self._laid_out:
            self._card, self._laid_out = card, (card, setup)
            self._faces = lay_out(
                card, limit=MOST_FACES, size=setup.size, saving_ink=setup.saving_ink
            )
            self.updateGeometry()
            self.update()
