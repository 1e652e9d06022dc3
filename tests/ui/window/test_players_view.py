"""Markers are planted in every secret place, and sought in the whole window.

Every command that players can run is run, so a new view or dialog is searched without being named
here. One that writes a file adds a function to EXPORTS. A new secret goes in tests/markers.py.
"""

from random import Random

import pytest
from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt
from PySide6.QtGui import QAction, QHelpEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QGraphicsView, QMenu, QWidget

from paradox_desk.desk.links.renaming import rename
from paradox_desk.ui.entry.card_preview import CardPreview
from paradox_desk.ui.kit.fields.entry_link import EntryLink, preview
from tests.markers import MARK, assert_unmarked, plant
from tests.printing.reading import text_in

PROPERTIES = (
    *("text", "plainText", "html", "title", "windowTitle", "placeholderText"),
    *("toolTip", "statusTip", "accessibleName", "accessibleDescription"),
)
ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)
NOT_RUN = {"quit", "players_view", "close_tab", "theme_system", "theme_light", "theme_dark"}
NOT_RUN |= {"larger_text", "smaller_text", "usual_text", "show_outline", "show_dice", "manual"}


def cards(person, folder):
    person.menu("print_cards")
    person.choose("Which cards", "The whole campaign")
    person.click("Save as PDF…")
    person.give_file(folder / "cards.pdf")
    return text_in(folder / "cards.pdf")


def exchange_files(person, folder):
    (out := folder / "out").mkdir()
    for form, path in (("JSON", out / "all.json"), ("CSV", out / "all.csv"), ("Notes", out)):
        person.menu("export")
        person.choose("What to export", "The whole campaign")
        person.click(f"As: {form}")
        person.click("Export…")
        person.give_file(path)
    return repr([(path.name, path.is_file() and path.read_bytes()) for path in out.rglob("*")])


EXPORTS = [cards, exchange_files]


def rows(model, parent):
    for row in range(model.rowCount(parent)):
        index = model.index(row, 0, parent)
        for column in range(99):
            if not (cell := index.siblingAtColumn(column)).isValid():
                break
            yield from (cell.data(role) for role in ROLES)
        if model.inherits("QTreeModel") or model.inherits("QStandardItemModel"):
            yield from rows(model, index)


def on_screen(person):
    """All the text that the window holds, whether it is showing just now or not."""
    person.settle()
    window, tabs = person.window, person.workspace.tabs
    found = [window.statusBar().currentMessage()]
    found += [(tabs.tabText(place), tabs.tabToolTip(place)) for place in range(tabs.count())]
    for part in (window, *window.findChildren(QWidget), *window.findChildren(QAction)):
        if isinstance(part, EntryLink):
            QApplication.sendEvent(part, QHelpEvent(QEvent.Type.ToolTip, QPoint(), QPoint()))
        elif isinstance(part, CardPreview):
            found.append(part.card)
        elif isinstance(part, QAbstractItemView) and part.model():
            found += rows(part.model(), QModelIndex())
        elif isinstance(part, QGraphicsView) and part.scene():
            found += [item.toolTip() for item in part.scene().items()]
        found += [part.property(name) for name in PROPERTIES]
    return repr(found)


def tour(person, ids):
    """Go everywhere, and yield what is on screen at each stop."""
    yield "at once", on_screen(person)
    for menu in person.window.menuBar().findChildren(QMenu):
        menu.aboutToShow.emit()
    person.workspace.outline.tree.expandAll()
    person.workspace.outline_needed.emit()
    person.click("Filters")
    for id in ids:
        person.workspace.session.open_requested.emit(id)
        yield "an entry", on_screen(person) + preview(person.workspace.session.reader, id)
    for typed in (MARK[:4], "xyzyz", "open", "brute"):
        person.fill("Search", typed, person.workspace.outline)
        yield f"searching for {typed}", repr(person.search(typed)) + on_screen(person)
        person.press("Escape")
    names = {action.objectName() for action in person.window.findChildren(QAction)}
    for name in sorted(names - {"", *NOT_RUN}):
        if (action := person.window.findChild(QAction, name)) and action.isEnabled():
            action.trigger()
            yield action.objectName(), on_screen(person)
            while dialog := QApplication.activeModalWidget():
                dialog.close()
    person.focus_window()


@pytest.mark.parametrize("seed", range(2))
def test_no_marker_is_anywhere_in_the_players_view(person, tmp_path, seed):
    person.window.settings.opened(tmp_path / f"{MARK}.pdesk")
    person.window.findChild(QMenu, "recent_menu").aboutToShow.emit()
    ids = plant(person.desk, Random(seed))
    for id in (ids[-1], ids[-2], ids[0]):
        person.workspace.open_entry(id)
    rename(person.desk, ids[0], "xyzzy chief")
    person.menu("undo")
    person.menu("table")
    person.workspace.open_entry(ids[0])
    person.fill("Name", "xyzzy half typed")
    assert MARK in on_screen(person)

    person.menu("players_view")
    for where, seen in tour(person, ids):
        assert "open" in seen
        assert_unmarked(seen, where)
    for export in EXPORTS:
        written = export(person, tmp_path)
        assert "open" in written
        assert_unmarked(written, export.__name__)


def test_the_view_is_unmistakable_locked_and_left_as_it_was_found(player):
    secret = player.open("The Lamplighter").id
    player.press("F8")
    assert player.window.windowTitle().startswith("Players' View")
    assert player.field("Name").isReadOnly()
    for name in ("undo", "add_note", "save_copy", "open", "new", "empty_trash"):
        assert not player.window.findChild(QAction, name).isEnabled()
    player.menu("theme_dark")
    assert not player.workspace.session.editable
    player.click("Back to the Narrator's View")
    assert player.view.id == secret
    assert not player.sees("Players' View")
