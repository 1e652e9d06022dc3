"""A note as it reads."""

from PySide6.QtCore import QSize, Qt, QUrl, Signal
from PySide6.QtGui import QCursor, QDesktopServices, QImage, QMouseEvent, QTextDocument
from PySide6.QtWidgets import QSizePolicy, QTextBrowser, QToolTip, QWidget

from paradox_desk.desk.entries import editing
from paradox_desk.desk.note_html import Lead, NoteHtml, leads_of
from paradox_desk.printing.fonts import TITLE_FAMILY
from paradox_desk.store.records.entries import Picture
from paradox_desk.text import with_passage_revealed
from paradox_desk.ui.binding import Binding
from paradox_desk.ui.entry.entry_link import preview
from paradox_desk.ui.plain_text import tip
from paradox_desk.ui.theme import colour

_PICTURE_SIZE = QSize(360, 360)


def _style_sheet() -> str:
    def ink(part: str) -> str:
        return colour(part).name()

    return f"""
        p {{ margin: 0 0 8px 0; line-height: 115%; }}
        ul, ol {{ margin: 0 0 8px 0; }} li {{ margin-bottom: 2px; }}
        h1, h2, h3, h4, h5, h6 {{ font-family: "{TITLE_FAMILY}"; margin: 8px 0 4px 0; }}
        h1 {{ font-size: x-large; }} h2 {{ font-size: large; }} h3 {{ font-size: medium; }}
        blockquote {{ margin: 0 0 0 16px; color: {ink("muted")}; font-style: italic; }}
        pre {{ white-space: pre-wrap; background-color: {ink("field")}; }}
        table {{ border-collapse: collapse; margin-bottom: 8px; }}
        td, th {{ border: 1px solid {ink("line")}; padding: 4px 8px; }}
        th {{ background-color: {ink("field")}; }}
        .quiet {{ color: {ink("muted")}; }}
        .secret {{ background-color: {ink("secret_wash")}; color: {ink("secret")}; }}
        a.entry {{ color: {ink("accent")}; text-decoration: none; font-weight: bold; }}
        a.concealed {{ color: {ink("secret")}; text-decoration: none; font-weight: bold; }}
        a.missing {{ color: {ink("muted")}; }}
        a.reveal {{ background-color: {ink("secret")}; color: {ink("panel")}; font-size: small;
                    text-decoration: none; font-weight: bold; }}"""


class Reading(QTextBrowser):
    """It is as tall as its text, so the view around it does the scrolling."""

    edit_requested = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._text = ""
        self._leads: dict[str, Lead] = {}
        self._note = NoteHtml("", {}, editable=False)
        self.setOpenLinks(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.document().setDefaultStyleSheet(_style_sheet())
        self.document().setIndentWidth(22)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        self.anchorClicked.connect(self._follow)
        self.highlighted.connect(self._preview)

    def bind(self, binding: Binding) -> None:
        self._binding, self._session = binding, binding.session

    def refresh(self) -> None:
        entry, session = self._binding.dossier.entry, self._session
        leads = leads_of(entry.text, session.reader, entry.id, editable=session.editable)
        if (entry.text, leads) == (self._text, self._leads):
            return
        self._text, self._leads = entry.text, leads
        self._note = NoteHtml(entry.text, leads, editable=session.editable)
        self.setHtml(self._note.html)

    def loadResource(self, type: int, name: QUrl | str) -> QImage:
        url = QUrl(name)
        is_ours = url.scheme() == "picture" and type == QTextDocument.ResourceType.ImageResource
        picture = self._session.reader.get(Picture, url.path()) if is_ours else None
        image = QImage.fromData(picture.data) if picture else QImage()
        if image.size().boundedTo(_PICTURE_SIZE) == image.size():
            return image
        smoothly = Qt.TransformationMode.SmoothTransformation
        return image.scaled(_PICTURE_SIZE, Qt.AspectRatioMode.KeepAspectRatio, smoothly)

    def sizeHint(self) -> QSize:
        size = self.document().size()
        bar = self.horizontalScrollBar().height() if size.width() > self.width() else 0
        return QSize(120, int(size.height()) + 2 * self.frameWidth() + bar)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.sizeHint().height())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._session.editable and not self.anchorAt(event.position().toPoint()):
            self.edit_requested.emit()
        else:
            super().mouseDoubleClickEvent(event)

    def _follow(self, url: QUrl) -> None:
        session, place = self._session, int(url.path())
        QToolTip.hideText()
        if url.scheme() == "web":
            QDesktopServices.openUrl(QUrl(self._note.addresses[place]))
        elif url.scheme() == "reveal":
            revealed = with_passage_revealed(self._text, place)
            self._binding.put("Reveal Passage", "entry.text", revealed)
        else:
            link, here = self._note.links[place], self._binding.dossier.id
            id = self._leads[link.key].id or editing.add_linked(session.desk, link.target, here)
            session.open_requested.emit(id)

    def _preview(self, url: QUrl) -> None:
        text = ""
        if url.scheme() == "web":
            text = tip(self._note.addresses[int(url.path())])
        elif url.scheme() == "reveal":
            text = tip("Let players read this passage.")
        elif url.scheme() == "link":
            link = self._note.links[int(url.path())]
            text = preview(self._session.reader, self._leads[link.key].id)
            text = text or tip(f"There is no “{link.target}” yet. Click to create it.")
        QToolTip.showText(QCursor.pos(), text, self)
