"""A card, a picture, a passage or a map, as large as the screen allows."""

from collections.abc import Sequence
from html import escape
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, QUrl, Signal
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QImage,
    QPainter,
    QPaintEvent,
    QPalette,
    QResizeEvent,
    QTextDocument,
)
from PySide6.QtWidgets import QWidget

from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.note_page import page_of
from paradox_desk.desk.screen.exhibits import Slide
from paradox_desk.printing.cards.layout import lay_out
from paradox_desk.printing.type.marks import Face
from paradox_desk.publish.cards.content import card_of
from paradox_desk.store.records.entries import Fact, FXBuild, StepBuild
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import placed_pictures, readable, replace_pictures
from paradox_desk.text.html import NoteHtml
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.kit.widgets.painting import CENTRE, RIGHT
from paradox_desk.ui.maps.canvas import MapCanvas
from paradox_desk.ui.notes.note_style import note_icon, style_sheet
from paradox_desk.ui.pictures.images import ImageLoader
from paradox_desk.ui.screen import lettering
from paradox_desk.ui.screen.lettering import MARGIN, centred, letter, strip

_BODY, _PIN_SIZE = 13, 1.6
_TYPE_SIZES = (46, 40, 35, 31, 28, 25)
"""On the sheet. The largest at which it all fits is used, and the last runs to several pages."""
_HEAD, _WIDEST_TEXT, _MOST_FACES, _LONGEST = 104, 1080, 12, 30_000


class _Document(QTextDocument):
    def loadResource(self, type: int, name: QUrl | str) -> QImage:
        """No file is ever read."""
        url = QUrl(name)
        if url.scheme() == "icon":
            return note_icon(url.path(), 6)
        blank = QImage(1, 1, QImage.Format.Format_RGB32)
        blank.fill(colour("hover"))
        return blank


class Easel(QWidget):
    paged = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.slide: Slide | None = None
        self.page, self.pages = 0, 1
        self._picture: Picture | None = None
        self._faces: Sequence[Face] = ()
        self._html: NoteHtml | None = None
        self._laid_out: object = None
        self._size = _TYPE_SIZES[0]
        self.document = _Document(self)
        self.map = MapCanvas(self)
        self.map.setEnabled(False)
        self.map.hide()
        self.loader = ImageLoader(self)
        self.loader.ready.connect(self._decoded)

    def show_slide(self, slide: Slide | None) -> None:
        if not (slide and self.slide and slide.entry.id == self.slide.entry.id):
            self.page = 0
        self.slide = slide
        self._lay_out()

    def turn(self, by: int) -> None:
        self.page = min(max(self.page + by, 0), self.pages - 1)
        self.update()
        self.paged.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour("side"))
            lettering.begin(painter, self)
            picture, head, text = self._places()
            if self._faces:
                self._draw_face(painter, self._faces[self.page])
            elif self.slide and not self.slide.map:
                self._draw_picture(painter, picture)
                self._draw_head(painter, head, self.slide)
                self._draw_text(painter, text)
            if self.pages > 1:
                sheet = lettering.sheet_of(self).adjusted(0, 0, -MARGIN, 0)
                foot, count = strip(sheet, sheet.height() - 38, 30), self.pages
                letter(painter, foot, f"{self.page + 1} of {count}", 19, "muted", "", RIGHT)

    def _places(self) -> tuple[QRectF, QRectF, QRectF]:
        """For the picture, the name and the text."""
        sheet, is_named = lettering.sheet_of(self), bool(self.slide and self.slide.entry.name)
        room = sheet.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        if self._html is None:
            if not is_named:
                return sheet, QRectF(), QRectF()
            top = room.height() - 70 if self._picture else room.height() / 2 - 50
            return strip(room, 0, top), strip(room, top + 10, 80), QRectF()
        picture = QRectF()
        if self._picture:
            shape = self._picture.width / max(self._picture.height, 1)
            width = min(room.height() * shape, room.width() * 0.42)
            picture = QRectF(room.left(), room.top(), width, room.height())
            room.setLeft(picture.right() + MARGIN)
        spare = max(room.width() - _WIDEST_TEXT, 0) / 2
        room.adjust(spare, 0, -spare, 0)
        head = strip(room, 0, _HEAD * is_named)
        return picture, head, room.adjusted(0, head.height(), 0, 0)

    def _lay_out(self) -> None:
        before = self._laid_out, self._html, self.pages
        self._picture, self._faces, self._html, self.pages = None, (), None, 1
        self._laid_out = None
        self.map.setVisible(bool(self.slide and self.slide.map))
        if self.slide and self.slide.map and self.slide.part:
            self.map.setGeometry(self.rect())
            self.map.show_sheet(self.slide.map, _PIN_SIZE * lettering.zoom_of(self))
            self.map.show_part(*self.slide.part)
        elif self.slide:
            entry, reader = self.slide.entry, self.slide.reader
            if isinstance(reader.build(entry.id), StepBuild | FXBuild):
                held = dossier(reader, entry.id)
                self._faces = lay_out(card_of(held, reader), _MOST_FACES) if held else ()
                self.pages = max(len(self._faces), 1)
            else:
                self._set_text(self.slide, *before)
        if self._html is None:
            self.document.clear()
        self.turn(0)

    def _set_text(self, slide: Slide, laid_out: object, html: NoteHtml | None, pages: int) -> None:
        """The rest are as they were, and are kept after an edit that changes nothing here."""
        entry, reader = slide.entry, slide.reader
        text, shown = entry.text, entry.picture
        placed = placed_pictures(text)
        if not shown and len(placed) == 1:
            shown = placed[0].id
        self._picture = reader.get(Picture, shown) if shown else slide.picture
        text = replace_pictures(text, lambda each: "" if each.id == shown else None).strip()
        if len(text) > _LONGEST:
            text = text[:_LONGEST].rpartition("\n")[0] + "\n\n…"
        facts = "".join(
            f"<li>{escape(words)} <i>{_standing(fact)}</i></li>"
            for fact in entry.facts
            if (words := readable(fact.text))
        )
        if not (text or facts):
            return
        page, document = page_of(reader, entry.id, text), self.document
        self._laid_out = page, facts, entry.name, self._picture, self.size(), colour("text")
        if self._laid_out == laid_out:
            self._html, self.pages = html, pages
            return
        self._html = NoteHtml(page)
        room = self._places()[2].size()
        document.setDefaultFont(lettering.face(_BODY))
        document.setDefaultStyleSheet(style_sheet())
        document.setUseDesignMetrics(True)
        document.setDocumentMargin(0)
        document.setIndentWidth(18)
        for self._size in _TYPE_SIZES[2 * bool(entry.name) :]:
            size = room * (_BODY / self._size)
            is_hopeless = len(text) * _BODY**2 > 4 * size.width() * size.height()
            if is_hopeless and self._size != _TYPE_SIZES[-1]:
                continue
            self._html = NoteHtml(page, room=round(min(size.width(), size.height())))
            document.setHtml(self._html.html + (f"<ul>{facts}</ul>" if facts else ""))
            document.setPageSize(size)
            if document.pageCount() == 1:
                document.setTextWidth(size.width())
                return
        self.pages = document.pageCount()

    def _image(self, picture: Picture, size: QSizeF) -> QImage | None:
        scale = lettering.zoom_of(self) * self.devicePixelRatioF()
        room = QSize(ceil(size.width() * scale), ceil(size.height() * scale))
        image = self.loader.image(picture, room)
        return None if image is None or image.isNull() else image

    def _draw_picture(self, painter: QPainter, room: QRectF) -> None:
        if self._picture and (image := self._image(self._picture, room.size())):
            frame = centred(QSizeF(image.size()), room)
            # Line drawings are often black on nothing, which a dark theme would hide.
            painter.fillRect(frame, Qt.GlobalColor.white)
            painter.drawImage(frame, image)

    def _draw_head(self, painter: QPainter, room: QRectF, slide: Slide) -> None:
        name = readable(slide.entry.name)
        if name and self._html is None:
            letter(painter, room, name, 52 if self._picture else 80, "text", "title", CENTRE)
        elif name:
            letter(
                painter, strip(room, 0, 26), slide.entry.kind.label.upper(), 19, "accent", "bold"
            )
            letter(painter, strip(room, 26, 64), name, 52, weight="title")

    def _draw_text(self, painter: QPainter, room: QRectF) -> None:
        if self._html is None or self.slide is None:
            return
        scale, document = self._size / _BODY, self.document
        for each in self._html.pictures:
            picture = self.slide.reader.get(Picture, each.id)
            image = picture and self._image(picture, QSizeF(each.width, each.height) * scale)
            kind, address = QTextDocument.ResourceType.ImageResource, QUrl(each.address)
            document.addResource(kind, address, image or document.loadResource(0, address))
        size, corner = room.size() * (1 / scale), room.topLeft()
        if self.pages == 1 and not self.slide.entry.name:
            spare = size - QSizeF(document.idealWidth(), document.size().height())
            corner += QPointF(max(spare.width(), 0), max(spare.height(), 0)) * (scale / 2)
        context = QAbstractTextDocumentLayout.PaintContext()
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Text, colour("text"))
        page = QRectF(QPointF(0, self.page * size.height()), size)
        for name, value in (("palette", palette), ("clip", page)):
            setattr(context, name, value)  # Some releases' stubs lack these two fields.
        painter.save()
        painter.translate(corner)
        painter.scale(scale, scale)
        painter.translate(-page.topLeft())
        painter.setClipRect(page)
        document.documentLayout().draw(painter, context)
        painter.restore()

    def _draw_face(self, painter: QPainter, face: Face) -> None:
        frame = centred(face.size, lettering.sheet_of(self).adjusted(24, 24, -24, -40))
        painter.fillRect(frame, Qt.GlobalColor.white)
        painter.save()
        painter.translate(frame.topLeft())
        painter.scale(frame.width() / face.size.width(), frame.width() / face.size.width())
        with self.loader.previewing():
            face.paint(painter)
        painter.restore()

    def _decoded(self) -> None:
        self.update()


def _standing(fact: Fact) -> str:
    count = f"({fact.ticked} of {fact.boxes}) " if fact.boxes else ""
    return count + "(contested)" * fact.contested
