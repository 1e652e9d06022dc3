"""The menus of a map and of its pins."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from paradox_desk.desk.maps import editing
from paradox_desk.desk.maps.reading import MapSheet, NumberedPin
from paradox_desk.pictures.covers import EVERYTHING, MapCover
from paradox_desk.ui.kit.plain_text import caption
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.popup_menu import PopupMenu
from paradox_desk.ui.pictures.adding_maps import ask_for_map


def pin_menu(parent: QWidget, session: Session, id: str, pin: NumberedPin) -> QMenu:
    menu, desk, to = PopupMenu(parent), session.desk, pin.entry.id
    _add(menu, f"Open {pin.entry.name[:40]}", partial(session.open_requested.emit, to))
    if pin.has_map:
        _add(menu, "Open Its Map", partial(session.map_requested.emit, to, ""))
    if session.editable:
        if not (pin.has_map or pin.is_token) and to != id:
            _add(menu, "Give It a Map…", partial(ask_for_map, parent, session, to))
        _add(menu, "Show Its Card to Players", partial(session.show_requested.emit, to))
        menu.addSeparator()
        noun = "Token" if pin.is_token else "Pin"
        words = f"Reveal the {noun}" if pin.pin.secret else f"Keep the {noun} Secret"
        _add(menu, words, partial(editing.set_pin_secret, desk, id, pin.pin, not pin.pin.secret))
        _add(menu, f"Remove the {noun}", partial(editing.remove_pin, desk, id, pin.pin))
    return menu


def map_menu(parent: QWidget, session: Session, sheet: MapSheet) -> QMenu:
    menu, desk, id = PopupMenu(parent), session.desk, sheet.entry.id
    _add(menu, f"Open {sheet.entry.name[:40]}", partial(session.open_requested.emit, id))
    _add(menu, "Print…", partial(_print, parent, id))
    if session.editable:
        menu.addSeparator()
        _add(menu, "Cover All", partial(editing.lay_cover, desk, id, EVERYTHING))
        if sheet.picture.covers:
            everything = MapCover(EVERYTHING.corners, opens=True)
            _add(menu, "Uncover All", partial(editing.lay_cover, desk, id, everything))
        menu.addSeparator()
        _add(menu, "New Map…", partial(ask_for_map, parent, session))
        _add(menu, "Change the Picture…", partial(ask_for_map, parent, session, id))
        _add(menu, "Remove the Map", partial(editing.remove_map, desk, id))
    return menu


def _print(parent: QWidget, id: str) -> None:
    from paradox_desk.publish.deck import Output
    from paradox_desk.ui.print_view.view import PrintView
    from paradox_desk.ui.shell.workspace import Workspace

    workspace = parent.window().findChild(Workspace)
    assert isinstance(workspace, Workspace)
    workspace.tabs.open_tool(PrintView).chooser.start_with([id], Output.MAPS)


def _add(menu: QMenu, text: str, then: Callable[[], object]) -> None:
    menu.addAction(caption(text)).triggered.connect(lambda: then())
