"""The Players' Screen itself. All that it draws comes from a players' reader."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from paradox_desk.desk.event_text import describe
from paradox_desk.desk.screen.exhibits import Exhibit
from paradox_desk.desk.screen.news import News
from paradox_desk.desk.screen.stage import StageReader
from paradox_desk.rules.events import Event
from paradox_desk.store.edits import Applied
from paradox_desk.store.records.entries import ActorPlay, AgentPlay
from paradox_desk.store.records.moves import MadeMove, MoveCount
from paradox_desk.store.records.play import TableState
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.screen import lettering
from paradox_desk.ui.screen.board import Board
from paradox_desk.ui.screen.easel import Easel
from paradox_desk.ui.screen.rolls import draw_roll, ink_of

_PLAY = (TableState, AgentPlay, ActorPlay, MadeMove, MoveCount)
_CATCH_UP_MS, _BANNER_MS, _BANNER_HEIGHT = 25, 8000, 128
_PAGING = {Qt.Key.Key_Right: 1, Qt.Key.Key_PageDown: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_PageUp: -1}


class _Banner(QWidget):
    """A roll that lands while something else is being shown."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.roll: Event | None = None
        self._timer = delayed(self, _BANNER_MS, self.hide)
        self.hide()

    def show_roll(self, roll: Event) -> None:
        self.roll = roll
        self._timer.start()
        self.show()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour("panel"))
            lettering.begin(painter, self)
            sheet = lettering.sheet_of(self)
            if self.roll:
                edge = colour(ink_of(describe(self.roll), "accent"))
                painter.fillRect(lettering.strip(sheet, 0, 4), edge)
                draw_roll(painter, sheet.adjusted(2 * lettering.MARGIN, 12, -40, -6), self.roll)


class ScreenWindow(QWidget):
    changed = Signal()
    """What it shows is different."""
    closed = Signal()

    def __init__(self, read_stage: StageReader) -> None:
        super().__init__()
        self.setWindowTitle("Players' Screen – Paradox Desk")
        self.setAccessibleName("Players' Screen")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(480, 270)
        self._read_stage, self._news = read_stage, News(read_stage.reader)
        self.board, self.easel, self.banner = Board(self), Easel(self), _Banner(self)
        self.easel.paged.connect(self.changed)
        self.exhibit: Exhibit | None = None
        self.is_blank, self._acting, self._is_stale = False, "", True
        # A roll is painted at once. The cards, which take longer to read, follow a frame later.
        self.catching_up = delayed(self, _CATCH_UP_MS, self.catch_up)
        self.catch_up()

    def hear(self, applied: Applied) -> None:
        edit = applied.edit
        if edit.strikes or not all(isinstance(each.record, _PLAY) for each in edit.changes):
            self._is_stale = True
        if applied.logged:
            before = self._news.roll
            self._news.read_on(applied.logged)
            self._show_news(landed=self._news.roll is not before)
        if (edit.changes or edit.strikes) and not self.catching_up.isActive():
            self.catching_up.start()

    def catch_up(self) -> None:
        self.catching_up.stop()
        was_secret = self.board.stage.is_secret
        self.board.show_stage(self._read_stage(only_play=not self._is_stale), self._acting)
        if self.board.stage.is_secret != was_secret:
            self.changed.emit()
        if self._is_stale:
            self._is_stale = False
            self._news.read_afresh()
            self._show_news(landed=False)
            self._show_exhibit()

    def set_acting(self, id: str) -> None:
        self._acting = id
        if not self.catching_up.isActive():
            self.catching_up.start()

    def put_up(self, exhibit: Exhibit | None) -> None:
        """None goes back to the scene. Only showing something ends a blank."""
        self.exhibit, self.is_blank = exhibit, self.is_blank and exhibit is None
        self.banner.hide()
        self._show_exhibit()

    def toggle_blank(self) -> None:
        self.is_blank = not self.is_blank
        self._arrange()
        self.repaint()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.board.setGeometry(self.rect())
        self.easel.setGeometry(self.rect())
        height = round(_BANNER_HEIGHT * lettering.zoom_of(self))
        self.banner.setGeometry(QRect(0, self.height() - height, self.width(), height))
        shapes = Qt.CursorShape
        self.setCursor(shapes.BlankCursor if self.isFullScreen() else shapes.ArrowCursor)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key == Qt.Key.Key_F11 or (key == Qt.Key.Key_Escape and self.isFullScreen()):
            self.toggle_full_screen()
        elif key in _PAGING:
            self.easel.turn(_PAGING[key])
        elif key == Qt.Key.Key_B:
            self.toggle_blank()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def _show_news(self, *, landed: bool) -> None:
        roll = self._news.roll.event if self._news.roll else None
        self.board.show_news(roll, self._news.lines, landed=landed and roll is not None)
        if roll and landed and self.exhibit and not self.is_blank:
            self.banner.show_roll(roll)
        elif roll != self.banner.roll:
            self.banner.hide()

    def _show_exhibit(self) -> None:
        slide = self.exhibit.slide() if self.exhibit else None
        if slide is None:
            self.exhibit = None
        self.easel.show_slide(slide)
        self._arrange()

    def _arrange(self) -> None:
        self.board.setVisible(not (self.is_blank or self.exhibit))
        self.easel.setVisible(bool(self.exhibit) and not self.is_blank)
        if self.easel.isHidden():
            self.banner.hide()
        self.changed.emit()
