"""In an entry's view: the way to its own map, and to each map that it is pinned on."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from paradox_desk.store.reader import Listed
from paradox_desk.store.records.entries import Map
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import placed_pictures
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import caption
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.kit.widgets.link_button import LinkButton
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.popup_menu import PopupMenu
from paradox_desk.ui.pictures.adding_maps import ask_for_map, use_as_map

_MOST_PICTURES = 12


class MapLinks(QWidget):
    """Most entries have neither, so its parts are built only when one is needed."""

    def bind(self, binding: Binding) -> None:
        self._binding, self._session = binding, binding.session
        self._form: Form | None = None
        self._filled_for: object = None
        self._pinned_on: list[Listed] = []
        self.hide()
        binding.settled.connect(self._refresh)

    def _refresh(self) -> None:
        binding, reader = self._binding, self._session.reader
        now = binding.id, binding.surroundings, self._session.desk.stored[Map]
        if self._filled_for == now:
            return
        self._filled_for, self._pinned_on = now, reader.maps(binding.id)
        has_map = reader.get(Map, binding.id) is not None
        invites = self._session.editable and binding.dossier.entry.kind is Kind.PLACE
        self.setVisible(bool(has_map or invites or self._pinned_on))
        if self.isHidden():
            return
        form = self._form or self._build()
        form(QPushButton, "own").setVisible(has_map)
        form(QPushButton, "add").setVisible(invites and not has_map)
        form(QLabel, "pinned").setVisible(bool(self._pinned_on))
        for button, listed in self._buttons.fill(self._pinned_on):
            button.set_text(listed.name)

    def _build(self) -> Form:
        self._form = form = Form("map_links", self)
        self._buttons = Pool(form(QWidget, "maps"), self._make_button, gap=0)
        form(QPushButton, "own").clicked.connect(self._open_own)
        form(QPushButton, "add").clicked.connect(self._add)
        for name in ("own", "add", "pinned", "maps"):
            form(QWidget, name).setVisible(False)
        return form

    def _make_button(self, place: int) -> LinkButton:
        button = LinkButton()
        button.setIcon(icon("place"))
        button.setProperty("place", place)
        button.clicked.connect(self._open_pin)
        return button

    def _open_own(self) -> None:
        self._session.map_requested.emit(self._binding.id, "")

    def _open_pin(self) -> None:
        listed = self._pinned_on[self.sender().property("place")]
        self._session.map_requested.emit(listed.id, self._binding.id)

    def _add(self) -> None:
        session, entry = self._session, self._binding.dossier.entry
        held = {"Its Portrait": entry.picture} if entry.picture else {}
        for number, each in enumerate(placed_pictures(entry.text)[:_MOST_PICTURES], 1):
            held[f"Picture {number} in Its Notes{f': {each.shown[:40]}' * bool(each.shown)}"] = (
                each.id
            )
        if not held:
            ask_for_map(self, session, entry.id)
            return
        menu = PopupMenu(self)
        for words, id in held.items():
            menu.addAction(caption(words), partial(use_as_map, session, entry.id, id))
        menu.addAction("A File…", partial(ask_for_map, self, session, entry.id))
        menu.popup(self.mapToGlobal(QPoint(0, self.height())))
