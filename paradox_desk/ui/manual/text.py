"""One page of the manual, with its pictures and links."""

from typing import Any

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QImage,
    QPainter,
    QResizeEvent,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit, QWidget

from paradox_desk.assets import DOCS
from paradox_desk.text.folding import Phrase, is_edge
from paradox_desk.ui.kit.theme import colour, font, scaled
from paradox_desk.ui.kit.widgets.text_box import qt_places, typed_in
from paradox_desk.ui.manual import pages as manual_pages

_Resource = QTextDocument.ResourceType
_MARGIN, _WIDEST = 24, 860


def _style() -> str:
    titles = f'font-family: "{font("title").family()}"; font-weight: bold'
    return f"""body {{ font-size: {scaled(14)}px; }}
    h1 {{ {titles}; }} h2, h3 {{ {titles}; margin: 22px 0 4px; }}
    p, li {{ line-height: 125%; }} p {{ margin: 9px 0; }} li {{ margin: 3px 0; }}
    p.picture {{ line-height: 100%; }}
    a {{ color: {colour("accent").name()}; }}
    table {{ border-collapse: collapse; margin: 6px 0; }}
    th, td {{ border-bottom: 1px solid {colour("line").name()}; padding: 5px 14px 5px 0; }}
    th {{ text-align: left; color: {colour("muted").name()}; }}
    td.aside {{ background: {colour("warning_wash").name()}; border: none; padding: 6px 12px; }}
    pre, code {{ background: {colour("hover").name()}; font-size: {scaled(13)}px; }}
    pre {{ white-space: pre-wrap; }}"""


def _html(page: str) -> str:
    """Qt pads only a table's cells, and would stretch a picture's line like any other."""
    html = manual_pages.html(page).replace("<p><img", '<p class="picture"><img')
    html = html.replace("<table>", '<table width="100%">')
    html = html.replace("<blockquote>", '<table width="100%"><tr><td class="aside">')
    return f"<body>{html.replace('</blockquote>', '</td></tr></table>')}</body>"


class ManualText(QTextBrowser):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.page = ""
        self._pictures: dict[str, QImage] = {}
        self.setOpenLinks(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.anchorClicked.connect(self.follow)
        self.sourceChanged.connect(self._turned)

    def follow(self, url: QUrl) -> None:
        if url.scheme():
            QDesktopServices.openUrl(url)
            return
        address = QUrl(url)
        address.setPath(url.path() or self.page)
        self.setSource(address, _Resource.HtmlResource)

    def mark(self, words: list[str]) -> None:
        """Highlight the words that were searched for."""
        marks, text = [], typed_in(self.document())
        for span in (span for word in words for span in Phrase(word).spans_in(text)):
            if is_edge(text, span[0]):
                (start, end), place = qt_places(text, span), QTextCursor(self.document())
                place.setPosition(start)
                place.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
                each: Any = QTextEdit.ExtraSelection()  # Its fields are not in every stub.
                each.cursor = place
                each.format.setBackground(colour("accent_wash"))
                marks.append(each)
        self.setExtraSelections(marks)

    def loadResource(self, type: int, name: QUrl | str) -> object:
        path = QUrl(name).path()
        if type == _Resource.ImageResource.value:
            self._pictures[path] = QImage(str(DOCS / path))
            return self._fitted(self._pictures[path])
        self._pictures = {}
        self.document().setDefaultStyleSheet(_style())
        self.document().setDocumentMargin(_MARGIN)
        return _html(path)

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = max(self.width() - scaled(_WIDEST) - 2 * _MARGIN, 0)
        self.setViewportMargins(spare // 2, 0, spare // 2, 0)
        for path, picture in self._pictures.items():
            self.document().addResource(_Resource.ImageResource, QUrl(path), self._fitted(picture))
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.page:
            place = self.verticalScrollBar().value()
            self.reload()
            self.verticalScrollBar().setValue(place)

    def _turned(self, address: QUrl) -> None:
        """While this signal is being sent, `source` still gives the page before."""
        self.page = address.path()

    def _fitted(self, picture: QImage) -> QImage:
        width = min(self.viewport().width() - 2 * _MARGIN, picture.width())
        fitted = picture.convertToFormat(QImage.Format.Format_RGB32).scaledToWidth(
            round(width * self.devicePixelRatio()), Qt.TransformationMode.SmoothTransformation
        )
        with QPainter(fitted) as painter:
            painter.setPen(colour("strong_line"))
            painter.drawRect(fitted.rect().adjusted(0, 0, -1, -1))
        fitted.setDevicePixelRatio(self.devicePixelRatio())
        return fitted
