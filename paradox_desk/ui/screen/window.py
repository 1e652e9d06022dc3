"""The Players' Screen itself. All that it draws comes from a players' reader."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from paradox_desk.desk.screen.exhibits import Exhibit
from paradox_desk.desk.screen.news import is_news, news_of
from paradox_desk.desk.screen.stage import StageReader
from paradox_desk.pictures.covers import Point
from paradox_desk.store.edits import Applied
from paradox_desk.store.records.entries import ActorPlay, AgentPlay
from paradox_desk.store.records.moves import MadeMove, MoveCount
from paradox_desk.store.records.play import TableState
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.screen.board import Board
from paradox_desk.ui.screen.easel import Easel
from paradox_desk.ui.screen.news_panel import NewsPanel
from paradox_desk.ui.screen.pulse import Pulse

_PLAY = (TableState, AgentPlay, ActorPlay, MadeMove, MoveCount)
_CATCH_UP_MS = 100
_PAGING = {Qt.Key.Key_Right: 1, Qt.Key.Key_PageDown: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_PageUp: -1}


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
        self._read_stage = read_stage
        self._logged: tuple[int, ...] = ()
        """The lines of the log from which the news that is up was read."""
        self.board, self.easel = Board(self), Easel(self)
        self.landing, self.pulse = NewsPanel(self), Pulse(self)
        self.easel.paged.connect(self.changed)
        self.exhibit: Exhibit | None = None
        self.is_blank, self._acting, self._is_stale = False, "", True
        # A roll is painted at once. The cards, which take longer to read, follow a moment later.
        self.catching_up = delayed(self, _CATCH_UP_MS, self.catch_up)
        self.catch_up()

    def hear(self, applied: Applied) -> None:
        edit = applied.edit
        if edit.strikes or not all(isinstance(each.record, _PLAY) for each in edit.changes):
            self._is_stale = True
        is_wanted = applied.logged and is_news(edit.events) and not self.is_blank
        if is_wanted and (news := news_of(self._read_stage.reader, applied.logged)):
            self._logged = applied.logged
            self.landing.land(news)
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
            self._read_the_news_again()
            self._show_exhibit()

    def set_acting(self, id: str) -> None:
        self._acting = id
        if not self.catching_up.isActive():
            self.catching_up.start()

    def put_up(self, exhibit: Exhibit | None) -> None:
        """None goes back to the scene. Only showing something ends a blank."""
        self.exhibit, self.is_blank = exhibit, self.is_blank and exhibit is None
        self.landing.clear()
        self.pulse.hide()
        self._show_exhibit()

    def point_at(self, id: str, point: Point) -> bool:
        """Pulse at a point of that entry's map. Returns whether players can see the spot."""
        self.catch_up()
        shown = self.easel.slide or self.board.stage
        if not (shown.map and shown.map.entry.id == id) or self.why_unseen:
            return False
        place = (self.easel.map if self.exhibit else self.board).place_of(point)
        self.pulse.start(place)
        return self.rect().contains(place.toPoint())

    @property
    def why_unseen(self) -> str:
        """Why players see nothing, if that is so."""
        if self.isHidden():
            return "its display is unplugged"
        return "it is minimised" if self.isMinimized() else "it is blank" if self.is_blank else ""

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
        self.landing.place()
        self.pulse.hide()
        shapes = Qt.CursorShape
        self.setCursor(shapes.BlankCursor if self.isFullScreen() else shapes.ArrowCursor)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.changed.emit()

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

    def _read_the_news_again(self) -> None:
        """What has been undone or concealed since it landed comes off."""
        if self.landing.news and (news := news_of(self._read_stage.reader, self._logged)):
            self.landing.reword(news)
        else:
            self.landing.clear()

    def _show_exhibit(self) -> None:
        slide = self.exhibit.slide() if self.exhibit else None
        if slide is None:
            self.exhibit = None
        self.easel.show_slide(slide)
        self._arrange()

    def _arrange(self) -> None:
        self.board.setVisible(not (self.is_blank or self.exhibit))
        self.easel.setVisible(bool(self.exhibit) and not self.is_blank)
        if self.is_blank:
            self.landing.clear()
            self.pulse.hide()
        self.changed.emit()
