"""The Map view: one map at a time, with its key and the tools for pins and covers."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Qt
from PySide6.QtGui import QAction, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QToolTip,
    QWidget,
)

from paradox_desk.desk.maps import editing
from paradox_desk.desk.maps.reading import MapSheet, NumberedPin, cast_for, map_of
from paradox_desk.desk.maps.tokens import place_token
from paradox_desk.desk.screen.subjects import AMap
from paradox_desk.pictures.covers import MapCover, Point
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Map
from paradox_desk.store.records.pictures import Covers
from paradox_desk.store.records.play import TableState
from paradox_desk.store.records.tokens import Tokens
from paradox_desk.text import readable
from paradox_desk.ui.kit.fields.entry_link import preview
from paradox_desk.ui.kit.fields.secrecy import show_secrecy
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.messages import offer
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.refreshing import refresh_on
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import colour, icon, scaled
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.maps.cast_tray import ID, CastTray
from paradox_desk.ui.maps.editor import MapEditor, Mode
from paradox_desk.ui.maps.menus import map_menu, pin_menu
from paradox_desk.ui.pictures.adding_maps import ask_for_map
from paradox_desk.ui.pictures.canvas import STEP

_ROOM_FOR_KEY = 640
_HINTS = {
    Mode.MOVE: "Drag entries here from the outline. Click a pin to open it, or drag it to move it.",
    Mode.POINT: "Click a spot, and it pulses on the Players' Screen.",
    Mode.PLACE: "Click where it goes. The name of an entry that you already have pins that one.",
    Mode.COVER: "Drag over what players may not see. You see through it, and they do not.",
    Mode.UNCOVER: "Drag over what players may now see, or click a cover to lift all of it.",
}


class MapView(Tool):
    title, icon_name = "Map", "map"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = form = Form("map_view", self)
        self.canvas, self.key = canvas, key = form(MapEditor, "canvas"), form(QListWidget, "key")
        self.tray = form(CastTray, "cast")
        self.sheet: MapSheet | None = None
        self._id, self._above = "", ""
        self._modes = QButtonGroup(self)
        for mode in Mode:
            self._modes.addButton(form(QPushButton, mode))
        self._modes.buttonClicked.connect(self._choose_mode)
        for name, slot in (
            ("up", self._go_up),
            ("secret", self._toggle_secret),
            ("show", self._show_to_players),
            ("more", self._show_more),
            ("first", self._add_map),
            ("smaller", self._smaller),
            ("larger", self._larger),
            ("whole", canvas.fit),
        ):
            form(QPushButton, name).clicked.connect(slot)
        form(QCheckBox, "freehand").toggled.connect(self._set_freehand)
        form(Choice, "maps").chosen.connect(self.open_map)
        canvas.editable = session.editable
        canvas.pin_opened.connect(self._open_pin)
        canvas.pin_moved.connect(self._move_pin)
        canvas.pin_pointed_at.connect(self._preview)
        canvas.named.connect(self._pin_by_name)
        canvas.dropped.connect(self._pin_entries)
        canvas.token_dropped.connect(self._place_token)
        canvas.pointed.connect(self._point)
        self.tray.itemActivated.connect(self._place_in_the_middle)
        canvas.cover_drawn.connect(self._lay_cover)
        canvas.cover_clicked.connect(self._lift_cover)
        canvas.menu_requested.connect(self._show_menu)
        canvas.escaped.connect(self._rest)
        key.setUniformItemSizes(True)
        key.currentRowChanged.connect(self._find_pin)
        key.itemDoubleClicked.connect(self._open_chosen)
        key.customContextMenuRequested.connect(self._show_key_menu)
        key.installEventFilter(self)
        for name in ("tools", "first", "secret", "hint"):
            form(QWidget, name).setVisible(session.editable)
        form(QWidget, "show").setVisible(session.reader.audience is Audience.NARRATOR)
        if not session.editable:
            form(QLabel, "advice").setText("There is no map here to look at.")
        self._rest()
        self._refresher = refresh_on(
            session, self, self.refresh, Entry, Map, Covers, Tokens, TableState
        )

    @property
    def subject(self) -> AMap | None:
        """What Show to Players puts up."""
        return AMap(self._id, self.canvas.part_in_view) if self.sheet else None

    def open_map(self, id: str, pinned: str = "") -> None:
        """With the pin of that entry in sight, and ringed."""
        if id != self._id:
            self._id, self._above = id, self._id
            self._rest()
        self.refresh()
        pins = self.sheet.pins if self.sheet else ()
        row = next((place for place, each in enumerate(pins) if each.entry.id == pinned), -1)
        self.key.setCurrentRow(row)
        self._find_pin(row)
        self.canvas.setFocus()

    def refresh(self) -> None:
        form, reader, self._refresher.is_due = self.form, self.session.reader, False
        maps = reader.maps()
        if self._id not in (each.id for each in maps):
            self._id = maps[0].id if maps else ""
        before, self.sheet = self.sheet, map_of(reader, self._id, with_tokens=True)
        form(QWidget, "shown").setVisible(self.sheet is not None)
        form(QWidget, "empty").setVisible(self.sheet is None)
        if (sheet := self.sheet) is None:
            return
        form(Choice, "maps").set_items(Item(each.id, readable(each.name)) for each in maps)
        form(Choice, "maps").set_value(self._id)
        above = {each.id: each.name for each in reader.maps(self._id) if each.id != self._id}
        self._above = self._above if self._above in above else next(iter(above), "")
        form(QPushButton, "up").setVisible(bool(above))
        form(QPushButton, "up").setToolTip(tip(f"Go to {above.get(self._above, '')}"))
        show_secrecy(form(QPushButton, "secret"), sheet.is_secret)
        self.canvas.show_sheet(sheet, scaled(100) / 100)
        self.tray.show_cast(cast_for(reader, self._id) if self.session.editable else [])
        self._show_key()
        if before is None or before.pins != sheet.pins:
            self._fill_key(sheet)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_key()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the key, Delete is for the pin and not for whatever the outline has picked."""
        if not (isinstance(event, QKeyEvent) and (pin := self._pin_in(self.key.currentRow()))):
            return False
        is_removal = event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
        if event.type() == QEvent.Type.ShortcutOverride and is_removal:
            event.accept()
        elif event.type() != QEvent.Type.KeyPress:
            return False
        elif is_removal and self.session.editable:
            editing.remove_pin(self.session.desk, self._id, pin.pin)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open_pin(pin)
        else:
            return False
        return True

    def _fill_key(self, sheet: MapSheet) -> None:
        self.key.clear()
        self.key.addItems(
            [f"{each.number or '●'}  {readable(each.entry.name)}" for each in sheet.pins]
        )
        if not sheet.pins and self.session.editable:
            self.key.addItem("No pins yet")
            self.key.item(0).setFlags(Qt.ItemFlag.NoItemFlags)
            self.key.item(0).setForeground(colour("muted"))
        for row, pin in enumerate(sheet.pins):
            item = self.key.item(row)
            if pin.is_hidden:
                font = item.font()
                font.setItalic(True)
                item.setFont(font)
                item.setForeground(colour("secret"))
                item.setToolTip(tip(f"{pin.entry.name}. {_why_hidden(pin)}"))
        self._show_key()

    def _show_key(self) -> None:
        """It is there before the first pin, or the map would jump as that was dropped."""
        is_wanted = self.session.editable or self.key.count() > 0
        self.key.setVisible(is_wanted and self.width() >= scaled(_ROOM_FOR_KEY))
        for part in (self.tray, self.form(QLabel, "cast_heading")):
            part.setVisible(bool(self.tray.cast))

    def _pin_in(self, row: int) -> NumberedPin | None:
        return self.sheet.pins[row] if self.sheet and 0 <= row < len(self.sheet.pins) else None

    def _find_pin(self, row: int) -> None:
        pin, canvas = self._pin_in(row), self.canvas
        canvas.mark(pin.at if pin else None)
        if pin:
            canvas.centre_on(pin.at, canvas.zoom)

    def _open_chosen(self) -> None:
        if pin := self._pin_in(self.key.currentRow()):
            self._open_pin(pin)

    def _open_pin(self, pin: NumberedPin) -> None:
        if pin.has_map:
            self.open_map(pin.entry.id)
        else:
            self.session.open_requested.emit(pin.entry.id)

    def _preview(self, pin: NumberedPin | None, at: QPoint) -> None:
        told = preview(self.session.reader, pin.entry.id) if pin else ""
        why = tip(_why_hidden(pin)) if pin and pin.is_hidden else ""
        QToolTip.showText(at, told + why, self.canvas)

    def _go_up(self) -> None:
        self.open_map(self._above, self._id)

    def _choose_mode(self, button: QPushButton) -> None:
        mode = Mode(button.objectName())
        for each in self._modes.buttons():
            each.setIcon(
                icon(each.property("iconName"), "on_accent" if each is button else "muted")
            )
        self.canvas.set_mode(mode)
        self.canvas.setFocus()
        self.form(QLabel, "hint").setText(_HINTS[mode])
        self.form(QCheckBox, "freehand").setVisible(mode in (Mode.COVER, Mode.UNCOVER))

    def _rest(self) -> None:
        self.form(QPushButton, "move").setChecked(True)
        self._choose_mode(self.form(QPushButton, "move"))

    def _set_freehand(self, is_freehand: bool) -> None:
        self.canvas.is_freehand = is_freehand

    def _toggle_secret(self) -> None:
        assert self.sheet
        desk, id, sheet = self.session.desk, self._id, self.sheet
        self.form(QPushButton, "secret").setChecked(sheet.is_secret)
        if not sheet.is_secret:
            editing.set_map_secret(desk, id, True)
        elif sheet.entry.public:
            editing.reveal_map(desk, id)
        else:
            question = editing.before_revealing(desk, id)
            offer(self, question, "Reveal Both", partial(editing.reveal_map, desk, id))

    def _show_to_players(self) -> None:
        self.session.show_requested.emit(self.subject)

    def _show_more(self) -> None:
        assert self.sheet
        button = self.form(QPushButton, "more")
        menu = map_menu(self, self.session, self.sheet)
        menu.popup(
            button.mapToGlobal(QPoint(button.width() - menu.sizeHint().width(), button.height()))
        )

    def _show_menu(self, pin: NumberedPin | None, point: Point, at: QPoint) -> None:
        assert self.sheet
        if pin:
            pin_menu(self, self.session, self._id, pin).popup(at)
            return
        menu = map_menu(self, self.session, self.sheet)
        if self.session.editable:
            here = QAction("Add a Place Here", menu)
            here.triggered.connect(lambda: self.canvas.ask_name(point))
            menu.insertAction(menu.actions()[0], here)
        menu.popup(at)

    def _show_key_menu(self, at: QPoint) -> None:
        if pin := self._pin_in(self.key.currentRow()):
            pin_menu(self, self.session, self._id, pin).popup(self.key.mapToGlobal(at))

    def _add_map(self) -> None:
        ask_for_map(self, self.session)

    def _smaller(self) -> None:
        self.canvas.zoom_to(self.canvas.zoom / STEP)

    def _larger(self) -> None:
        self.canvas.zoom_to(self.canvas.zoom * STEP)

    def _move_pin(self, pin: NumberedPin, to: Point) -> None:
        editing.move_pin(self.session.desk, self._id, pin.pin, to)

    def _pin_by_name(self, name: str, at: Point) -> None:
        editing.pin_by_name(self.session.desk, self._id, name, at)

    def _pin_entries(self, ids: list[str], at: Point) -> None:
        editing.pin_entries(self.session.desk, self._id, ids, at)

    def _place_token(self, who: str, at: Point) -> None:
        place_token(self.session.desk, self._id, who, at)

    def _place_in_the_middle(self, item: QListWidgetItem) -> None:
        self._place_token(item.data(ID), self.canvas.point_at(QRectF(self.canvas.rect()).center()))

    def _point(self, at: Point) -> None:
        self.session.pointed.emit(self._id, at)

    def _lay_cover(self, cover: MapCover) -> None:
        editing.lay_cover(self.session.desk, self._id, cover)

    def _lift_cover(self, at: Point) -> None:
        editing.lift_cover(self.session.desk, self._id, at)


def _why_hidden(pin: NumberedPin) -> str:
    if not pin.entry.public:
        return "Players do not see this pin, as its entry is secret."
    return "This pin is secret." if pin.pin.secret else "This pin is under a cover."
