"""The real pages, one below another. Only those in sight are laid out and painted."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from paradox_desk.printing.output.pages import Proof
from paradox_desk.printing.sizes import Size
from paradox_desk.ui.kit.widgets.painting import CENTRE, WRAPPED, write
from paradox_desk.ui.pictures.images import ImageLoader

_EDGE, _CAPTION, _LARGEST_SCALE, _MOST_KEPT = 10, 24, 1.5, 12


class PagePreview(QAbstractScrollArea):
    """A sheet whose cards lie on their sides is shown turned, so that they can be read."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.proof: Proof | None = None
        self.message = ""
        self._pages, self._whole_page = 0, True
        self._pictures: dict[int, QPixmap] = {}
        self.loader = ImageLoader(self)
        self.loader.ready.connect(self._decoded)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(40)

    @property
    def pages(self) -> int:
        return self._pages

    def show_proof(self, proof: Proof | None, pages: int = 0, message: str = "") -> None:
        """Only the first `pages` are final. `message` is for when there are none."""
        if proof is not self.proof:
            self._pictures.clear()
        self.proof, self._pages, self.message = proof, pages, message
        self.setAccessibleDescription(f"{pages} pages" if pages else message)
        self._measure()

    def zoom(self, closer: bool) -> None:
        page = self.verticalScrollBar().value() // self._pitch
        self._whole_page = not closer
        self._pictures.clear()
        self._measure()
        self.go_to(page)

    def go_to(self, page: int) -> None:
        self.verticalScrollBar().setValue(page * self._pitch)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._pictures.clear()
        self._measure()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, scrolled = self.viewport().rect(), self.verticalScrollBar().value()
        with QPainter(self.viewport()) as painter:
            if self.proof is None or not self._pages:
                room = area.adjusted(40, 0, -40, 0)
                write(painter, room, self.message, "muted", align=CENTRE | WRAPPED, whole=True)
                return
            (width, height), pitch = self._shown_size, self._pitch
            last = min((scrolled + area.height()) // pitch + 1, self._pages)
            for number in range(scrolled // pitch, last):
                top = number * pitch - scrolled + _EDGE
                if top < area.height():
                    page = QRectF((area.width() - width) // 2, top, width, height)
                    painter.fillRect(page.adjusted(1, 1, 2, 2), QColor(0, 0, 0, 55))
                    painter.drawPixmap(page.topLeft(), self._picture(self.proof, number))
                    side = (" · front", " · back")[number % 2] * (self.proof.press.sides == 2)
                    caption = QRectF(0, page.bottom(), area.width(), _CAPTION)
                    words = f"Page {number + 1} of {self._pages}{side}"
                    write(painter, caption, words, "muted", "small", CENTRE)

    @property
    def _turned(self) -> bool:
        grid = self.proof.press.grid if self.proof else None
        return grid is not None and grid.turned

    @property
    def _shown_size(self) -> Size:
        page = self.proof.press.page if self.proof else Size(1, 1)
        width, height = reversed(page) if self._turned else page
        area = self.viewport().size()
        scale = (area.width() - 2 * _EDGE) / width
        if self._whole_page:
            scale = min(scale, (area.height() - _EDGE - _CAPTION) / height, _LARGEST_SCALE)
        return Size(max(round(width * scale), 1), max(round(height * scale), 1))

    @property
    def _pitch(self) -> int:
        return int(self._shown_size.height) + _EDGE + _CAPTION

    def _measure(self) -> None:
        bar = self.verticalScrollBar()
        bar.setRange(0, max(self._pages * self._pitch - self.viewport().height(), 0))
        bar.setPageStep(min(self._pitch, self.viewport().height()))
        bar.setEnabled(bar.maximum() > 0)
        self.viewport().update()

    def _decoded(self) -> None:
        self._pictures.clear()
        self.viewport().update()

    def _picture(self, proof: Proof, number: int) -> QPixmap:
        if number not in self._pictures:
            if len(self._pictures) > _MOST_KEPT:
                self._pictures.clear()
            (width, height), ratio = self._shown_size, self.devicePixelRatioF()
            picture, page = QPixmap(round(width * ratio), round(height * ratio)), proof.page(number)
            picture.fill(Qt.GlobalColor.white)
            picture.setDevicePixelRatio(ratio)
            angle = (
                proof.press.grid.angle(back=number % proof.press.sides == 1)
                if proof.press.grid
                else 0
            )
            scale = max(width, height) / max(proof.press.page)
            with QPainter(picture) as painter, self.loader.previewing():
                painter.translate(width / 2, height / 2)
                painter.rotate(-angle if self._turned else 0)
                painter.scale(scale, scale)
                painter.translate(-page.size.width() / 2, -page.size.height() / 2)
                page.paint(painter)
            self._pictures[number] = picture
        return self._pictures[number]
