"""The scene, the latest roll, the clocks and the party. A change repaints only its own part."""

from dataclasses import dataclass

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from paradox_desk.desk.event_text import EventText, describe
from paradox_desk.desk.screen.stage import ScreenScene
from paradox_desk.printing.type.images import cropped, room_to_fill
from paradox_desk.rules.events import Event
from paradox_desk.rules.table.state import Game
from paradox_desk.store.records.pictures import Picture
from paradox_desk.ui.dice.tray import RADIUS, Die, draw_die
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.kit.widgets.painting import RIGHT
from paradox_desk.ui.pictures.images import ImageLoader
from paradox_desk.ui.screen import cards, lettering
from paradox_desk.ui.screen.lettering import GAP, MARGIN, letter, panel, strip
from paradox_desk.ui.screen.rolls import LINE, SIZE, draw_lines, draw_roll, ink_of, rows_of

_CLOCKS_WIDTH, _ROLL_HEIGHT, _FLASH_MS = 380, 148, 1200
_AT_REST = {
    Game.PARADOX: (Die(6, "", red=True), Die(8, ""), Die(10, "")),
    Game.PARADIGM: (Die(6, ""), Die(6, "")),
}


@dataclass(frozen=True)
class _Places:
    head: QRectF
    news: QRectF
    side: QRectF
    others: QRectF
    party: QRectF


class Board(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.stage, self.acting = ScreenScene(), ""
        self.roll: Event | None = None
        self.lines: tuple[EventText, ...] = ()
        self._flash = delayed(self, _FLASH_MS, self._update_news)
        self.loader = ImageLoader(self)
        self.loader.ready.connect(self._decoded)

    def show_stage(self, stage: ScreenScene, acting: str) -> None:
        before, was_acting, places = self.stage, self.acting, self._places()
        self.stage, self.acting = stage, acting if stage.name_of(acting) else ""
        if places != self._places() or (stage.picture, stage.clocks, stage.game) != (
            before.picture,
            before.clocks,
            before.game,
        ):
            self.update()
        elif (stage, self.acting) != (before, was_acting):
            for place in (places.head, places.others, places.party):
                self.update(self._pixels(place))

    def show_news(self, roll: Event | None, lines: tuple[EventText, ...], *, landed: bool) -> None:
        """One that has just `landed` is outlined for a moment, in case it is like the last."""
        if landed:
            self._flash.start()
        if landed or (roll, lines) != (self.roll, self.lines):
            places = self._places()
            self.roll, self.lines = roll, lines
            self.update(self._pixels(places.news) if places == self._places() else self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        places, stage, dirty = self._places(), self.stage, event.region()
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour("side"))
            lettering.begin(painter, self)
            if dirty.intersects(self._pixels(places.head)):
                self._draw_head(painter, places.head)
            if places.news.width() > 0 and dirty.intersects(self._pixels(places.news)):
                self._draw_news(painter, places.news)
            if places.side.width() > 0 and dirty.intersects(self._pixels(places.side)):
                self._draw_side(painter, places.side)
            if stage.others and dirty.intersects(self._pixels(places.others)):
                cards.draw_others(painter, places.others, stage.others, self.acting, self._picture)
            if dirty.intersects(self._pixels(places.party)):
                cards.draw_party(painter, places.party, stage.party, self.acting, self._picture)

    def _places(self) -> _Places:
        stage, room = self.stage, lettering.sheet_of(self).adjusted(MARGIN, 24, -MARGIN, -24)

        def from_the_foot(height: float) -> QRectF:
            place = strip(room, room.height() - height, height)
            room.setBottom(place.top() - (GAP - 4) * bool(height))
            return place

        head = strip(room, 0, 126 if stage.agenda else 92)
        room.setTop(head.bottom() + GAP)
        party = from_the_foot(cards.CARD_HEIGHT if stage.party else 0)
        others = from_the_foot(cards.CHIP_HEIGHT if stage.others else 0)
        width = _CLOCKS_WIDTH if stage.clocks or stage.picture else 0
        side = QRectF(room.right() - width, room.top(), width, room.height())
        news = room.adjusted(0, 0, -(width + GAP) * bool(width), 0)
        return _Places(head, news, side, others, party)

    def _pixels(self, place: QRectF) -> QRect:
        zoom = lettering.zoom_of(self)
        return QRectF(place.topLeft() * zoom, place.size() * zoom).toAlignedRect()

    def _draw_head(self, painter: QPainter, frame: QRectF) -> None:
        stage, title = self.stage, strip(frame, 28, 62)
        if name := stage.name_of(self.acting):
            corner = QRectF(frame.right() - 400, frame.top(), 400, frame.height())
            letter(painter, strip(corner, 0, 28), "NOW ACTING", 19, "muted", "bold", RIGHT)
            taken = letter(painter, strip(corner, 28, 62), name, 38, "accent", "title", RIGHT)
            title.setRight(title.right() - taken - 2 * GAP)
        letter(painter, strip(frame, 0, 28), stage.when.upper(), 19, "accent", "bold")
        untitled = "The scene" if stage.in_session else "Welcome to the table"
        letter(painter, title, stage.title or untitled, 48, weight="title")
        letter(painter, strip(frame, 90, 36), stage.agenda, 26, "muted")

    def _draw_news(self, painter: QPainter, frame: QRectF) -> None:
        is_fresh = self.roll is not None and self._flash.isActive()
        edge = ink_of(describe(self.roll), "accent") if self.roll and is_fresh else "line"
        panel(painter, frame, edge)
        inside = frame.adjusted(26, 16, -26, -14)
        if self.roll:
            room = max(inside.height() - _ROLL_HEIGHT - 10, 0)
            spare = room - LINE * len(rows_of(self.lines, SIZE, inside.width(), int(room // LINE)))
            height = _ROLL_HEIGHT + min(spare / 2, inside.width() / 20)
            inside.setTop(inside.top() + (spare + _ROLL_HEIGHT - height) / 2)
            draw_roll(painter, strip(inside, 0, height), self.roll)
            inside.setTop(inside.top() + height + 10)
        elif not self.lines:
            self._draw_dice_at_rest(painter, inside)
        draw_lines(painter, inside, self.lines, 1 if self.roll else 1.4)

    def _draw_dice_at_rest(self, painter: QPainter, frame: QRectF) -> None:
        dice = _AT_REST[self.stage.game]
        for number, die in enumerate(dice):
            place = number - (len(dice) - 1) / 2
            painter.save()
            painter.setOpacity(0.16)
            painter.translate(frame.center().x() + place * 150, frame.center().y())
            painter.scale(64 / RADIUS, 64 / RADIUS)
            painter.rotate(place * 9)
            draw_die(painter, die)
            painter.restore()

    def _draw_side(self, painter: QPainter, frame: QRectF) -> None:
        if self.stage.clocks:
            cards.draw_clocks(painter, frame, self.stage.clocks)
        elif picture := self.stage.picture:
            cards.draw_picture(painter, frame.adjusted(2, 2, -2, -2), picture, self._picture, 16)

    def _picture(self, picture: Picture, frame: QRectF) -> QImage | None:
        pixels = (frame.size() * (lettering.zoom_of(self) * self.devicePixelRatioF())).toSize()
        image = self.loader.image(picture, room_to_fill(picture, pixels))
        return image if image is None or image.isNull() else cropped(image, pixels)

    def _update_news(self) -> None:
        self.update(self._pixels(self._places().news))

    def _decoded(self) -> None:
        self.update()
