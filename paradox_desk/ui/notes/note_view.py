"""A note as it reads, to whichever audience its reader serves."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from itertools import product, starmap

from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer, QUrl, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QCursor,
    QDesktopServices,
    QImage,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import (
    QApplication,
    QMenu,
    QScrollArea,
    QSizePolicy,
    QTextBrowser,
    QToolTip,
    QWidget,
)

from paradox_desk.desk.note_page import page_of
from paradox_desk.desk.screen.subjects import APassage, APicture, Subject
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import NotePage, PlacedPicture, WebLink, part_of
from paradox_desk.text.excerpts import block_at, widened
from paradox_desk.text.html import (
    Action,
    Fold,
    Follow,
    Mend,
    NoteHtml,
    RevealPassage,
    RollTable,
    ShownPicture,
)
from paradox_desk.text.nodes import ParsedNote
from paradox_desk.text.spans import Span
from paradox_desk.ui.kit.fields.entry_link import preview
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.session import session_of
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.kit.widgets.layouts import lay_out_now
from paradox_desk.ui.kit.widgets.popup_menu import PopupMenu
from paradox_desk.ui.kit.widgets.text_box import qt_length
from paradox_desk.ui.notes.note_style import note_icon, style_sheet
from paradox_desk.ui.pictures.images import ImageLoader

_IMAGE = QTextDocument.ResourceType.ImageResource
_LETTER = re.compile(r"\S")
_MARGIN, _REFIT_AFTER = 12, 80
_NOTHING = NotePage(ParsedNote("", ()), ())


class NoteView(QTextBrowser):
    """It is as tall as its text, so the view around it does the scrolling.

    It sees to web links, pictures, folds, random tables and its own headings. The rest is `acted`.
    """

    acted = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.page = _NOTHING
        self._html, self._editable = NoteHtml(self.page), False
        self._toggled: set[Fold] = set()
        self._decoded: set[ShownPicture] = set()
        self._places: list[int] | None = None
        self._rects: list[QRect] | None = None
        self._refit = QTimer(self)
        self._refit.setSingleShot(True)
        self._refit.timeout.connect(self._fit_room)
        self.setOpenLinks(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.document().setDefaultStyleSheet(style_sheet())
        self.document().setIndentWidth(22)
        self.document().setDocumentMargin(1)
        self.document().documentLayout().documentSizeChanged.connect(self._laid_out)
        # It scrolls by itself until it has grown to the height of its text.
        self.verticalScrollBar().valueChanged.connect(self._laid_out)
        self.anchorClicked.connect(self._clicked)
        self.highlighted.connect(self._pointed_at)

    def show_note(self, reader: Reader, id: str, text: str, *, editable: bool = False) -> None:
        """The text must already be as the reader's audience may see it."""
        self._reader = reader
        page = page_of(reader, id, text, editable=editable)
        if (page, text, editable) != (self.page, self.page.note.text, self._editable):
            if page.id != self.page.id:
                self._toggled.clear()
            self.page, self._editable = page, editable
            if page.sizes and not self.isVisible():
                # Pictures are sized to the view, which has no width of its own until it is shown.
                self._render(NoteHtml(_NOTHING))
                self._refit.start(0)
            else:
                self._render()

    def selected_spans(self) -> list[Span]:
        """What was typed for the selected words."""
        cursor = self.textCursor()
        stretches = [(cursor.selectionStart(), cursor.selectionEnd())]
        if cursor.hasComplexSelection():
            table = cursor.currentTable()
            corners = [table.cellAt(at) for at in (cursor.anchor(), cursor.position())]
            rows, columns = sorted(c.row() for c in corners), sorted(c.column() for c in corners)
            cells = product(range(rows[0], rows[1] + 1), range(columns[0], columns[1] + 1))
            stretches = [
                (cell.firstPosition(), cell.lastPosition()) for cell in starmap(table.cellAt, cells)
            ]
        places = ((self._letters_to(start), self._letters_to(end)) for start, end in stretches)
        return [span for each in places for span in self._html.source_of(*each)]

    def selected_passage(self) -> APassage | None:
        note = self.page.note
        spans = tuple(widened(note, span) for span in self.selected_spans())
        return APassage(self.page.id, note.text, spans) if spans else None

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu, session = PopupMenu(self), session_of(self)
        subject = self._subject_at(event.pos())
        if session and subject and self._reader.audience is Audience.NARRATOR:
            menu.addAction("Show to Players", lambda: session.show_requested.emit(subject))
        self.add_commands(menu, event.pos())
        menu.addSeparator()
        if self.textCursor().hasSelection():
            menu.addAction("Copy", self.copy)
        if isinstance(link := self.action_at(QUrl(self.anchorAt(event.pos()))), WebLink):
            menu.addAction("Copy Address", lambda: QApplication.clipboard().setText(link.address))
        menu.addAction("Select All", self.selectAll)
        menu.popup(event.globalPos())

    def add_commands(self, menu: QMenu, at: QPoint) -> None:
        """A subclass adds its own to the menu for a right click at that point."""

    def _subject_at(self, at: QPoint) -> Subject | None:
        """A picture, or else what is selected, or else the whole paragraph, quote or table."""
        if isinstance(picture := self.action_at(QUrl(self.anchorAt(at))), PlacedPicture):
            return APicture(picture.id)
        if self.textCursor().hasSelection():
            return self.selected_passage()
        cursor = self.cursorForPosition(at)
        if cursor.atBlockEnd():
            cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock)
        span = block_at(self.page.note, self.typed_at(cursor))
        return APassage(self.page.id, self.page.note.text, (span,)) if span else None

    def typed_at(self, cursor: QTextCursor) -> int:
        """Where the words at a cursor were typed."""
        place = self._letters_to(cursor.position())
        spans = self._html.source_of(place, place + 1)
        return spans[0][0] if spans else len(self.page.note.text)

    def place_in_view(self) -> int | None:
        """Where a selection that shows was typed, or else the top line once it is scrolled to."""
        seen, cursor = self.viewport().visibleRegion().boundingRect(), self.textCursor()
        cursor.setPosition(cursor.selectionStart())
        if self.textCursor().hasSelection() and seen.intersects(self.cursorRect(cursor)):
            return self.typed_at(cursor)
        if seen.top() <= 0:
            return None
        return self.typed_at(self.cursorForPosition(QPoint(0, seen.top() + _MARGIN)))

    def go_to_heading(self, heading: str) -> None:
        if heading and (part := part_of(self.page.note, heading)):
            self.go_to(part[0].span[0])

    def go_to(self, typed_at: int) -> None:
        """Scroll the view around it, so that what was typed there is near the top."""
        pane = self.parentWidget()
        while pane and not isinstance(pane, QScrollArea):
            pane = pane.parentWidget()
        if isinstance(pane, QScrollArea) and (contents := pane.widget()):
            lay_out_now(pane)
            if self._refit.isActive():
                self._fit_room()
            lay_out_now(pane)  # The text now has its width, and so another height.
            line = self.cursorRect(self._cursor(self._html.place_of(typed_at))).topLeft()
            pane.verticalScrollBar().setValue(self.viewport().mapTo(contents, line).y() - _MARGIN)

    def loadResource(self, type: int, name: QUrl | str) -> QImage:
        """No file is ever read. A picture is only a blank until it comes into view."""
        url = QUrl(name)
        if url.scheme() == "icon":
            return note_icon(url.path(), self.devicePixelRatioF())
        return _blank(colour("hover"))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._html.pictures:
            self._decode_those_in_view()
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._html.depends_on_room and event.size().width() != event.oldSize().width():
            self._rects = None
            self._refit.start(_REFIT_AFTER if self._decoded else 0)

    def sizeHint(self) -> QSize:
        size = self.document().size()
        bar = self.horizontalScrollBar().height() if size.width() > self.width() else 0
        return QSize(120, int(size.height()) + 2 * self.frameWidth() + bar)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.sizeHint().height())

    def _made(self) -> NoteHtml:
        room = self.viewport().width() - _MARGIN
        return NoteHtml(
            self.page, editable=self._editable, rollable=True, room=room, toggled=self._toggled
        )

    def _render(self, html: NoteHtml | None = None) -> None:
        self._forget(set(self._decoded))
        self._html, self._places, self._rects = html or self._made(), None, None
        self.setHtml(self._html.html)

    def _fit_room(self) -> None:
        self._refit.stop()
        if (html := self._made()).html != self._html.html:
            self._render(html)

    def _laid_out(self) -> None:
        self._rects = None
        self.updateGeometry()

    def _letter_places(self) -> list[int]:
        """Qt's position of each character that is not white space."""
        if self._places is None:
            text = self.document().toPlainText()
            self._places = [found.start() for found in _LETTER.finditer(text)]
            if qt_length(text) != len(text):
                self._places = list(_in_utf_16(text, self._places))
        return self._places

    def _letters_to(self, position: int) -> int:
        return bisect_left(self._letter_places(), position)

    def _cursor(self, place: int) -> QTextCursor:
        cursor, places = QTextCursor(self.document()), self._letter_places()
        cursor.setPosition(places[min(place, len(places) - 1)] if places else 0)
        return cursor

    @cached_property
    def loader(self) -> ImageLoader:
        loader = ImageLoader(self)
        loader.ready.connect(self._decoded_one)
        return loader

    def _decoded_one(self) -> None:
        self.viewport().update()

    def _decode_those_in_view(self) -> None:
        pictures = self._html.pictures
        if self._rects is None:
            self._rects = [self.cursorRect(self._cursor(each.place)) for each in pictures]
        seen, ratio = self.viewport().visibleRegion().boundingRect(), self.devicePixelRatioF()
        in_view = {
            each
            for each, line in zip(pictures, self._rects, strict=True)
            if line.top() - each.height <= seen.bottom() and line.bottom() >= seen.top()
        }
        self._forget(self._decoded - in_view, keeping=in_view)
        for each in in_view - self._decoded:
            picture = self._reader.get(Picture, each.id)
            room = QSize(each.width, each.height) * ratio
            if picture and (image := self.loader.image(picture, room)) and not image.isNull():
                self.document().addResource(_IMAGE, QUrl(each.address), image)
                self._decoded.add(each)

    def _forget(
        self, pictures: set[ShownPicture], keeping: set[ShownPicture] | None = None
    ) -> None:
        """A document keeps every image that it is given."""
        self._decoded -= pictures
        for address in {each.address for each in pictures} - {e.address for e in keeping or ()}:
            self.document().addResource(_IMAGE, QUrl(address), _blank(colour("hover")))

    def action_at(self, url: QUrl) -> Action | None:
        place = int(url.path()) if url.scheme() == "do" else len(self._html.actions)
        return self._html.actions[place] if place < len(self._html.actions) else None

    def _clicked(self, url: QUrl) -> None:
        QToolTip.hideText()
        match action := self.action_at(url):
            case WebLink():
                QDesktopServices.openUrl(QUrl(action.address))
            case PlacedPicture():
                from paradox_desk.ui.pictures.viewer import show_picture  # Pillow loads slowly.

                if picture := self._reader.get(Picture, action.id):
                    show_picture(self, picture, action.caption)
            case RollTable():
                if session := session_of(self):
                    session.table_roll_requested.emit(action.id, action.text, action.at)
            case Fold():
                self._toggled ^= {action}
                self._render()
            case Follow() if action.lead.id == self.page.id and action.link.heading:
                self.go_to_heading(action.link.heading)
            case _ if action:
                self.acted.emit(action)

    def _pointed_at(self, url: QUrl) -> None:
        text = ""
        match action := self.action_at(url):
            case WebLink():
                text = tip(action.address)
            case PlacedPicture():
                text = tip("Click to see it large.")
            case RollTable():
                text = tip("Roll on this table.")
            case RevealPassage():
                text = tip("Let players read this passage.")
            case Mend():
                text = tip("This mark has no partner. Click to correct it.")
            case Follow() if action.lead.missing:
                text = tip(f"There is no “{action.link.target}” yet. Click to create it.")
            case Follow() if action.link.target:
                text = preview(self._reader, action.lead.id)
        QToolTip.showText(QCursor.pos(), text, self)


def _blank(ink: QColor) -> QImage:
    image = QImage(1, 1, QImage.Format.Format_RGB32)
    image.fill(ink)
    return image


def _in_utf_16(text: str, places: list[int]) -> Iterator[int]:
    wide = 0
    for place in places:
        yield place + wide
        wide += text[place] > "\uffff"
