"""Works the window as a person does: by what is visible, with clicks and keys."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import (
    QAction,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QKeySequence,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QWidget,
)

from paradox_desk.desk.event_text import describe
from paradox_desk.ui.kit.widgets.found_list import FoundList
from paradox_desk.ui.kit.widgets.itemised import Itemised
from paradox_desk.ui.kit.widgets.text_box import TextBox
from paradox_desk.ui.kit.widgets.tick_list import TickList


class Person:
    def __init__(self, window, qtbot, faults):
        self.window, self.qtbot, self.faults = window, qtbot, faults

    @property
    def desk(self):
        return self.window.files.desk

    @property
    def workspace(self):
        return self.window.workspace

    @property
    def view(self):
        return self.workspace.tabs.currentWidget()

    @property
    def dice(self):
        return self.workspace.dice

    @property
    def logged(self):
        """The lines of the log, newest first."""
        return self.workspace.session.reader.log(100)[::-1]

    @property
    def told(self):
        return [describe(line.event) for line in self.logged]

    def settle(self):
        for _ in range(3):
            QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def focus_window(self):
        self.settle()
        front = QApplication.activeModalWidget() or self.window
        if front.isVisible() and QApplication.activeWindow() is not front:
            front.activateWindow()
            self.qtbot.waitUntil(lambda: QApplication.activeWindow() is front)
        self.settle()

    def all(self, kind, name, inside=None):
        """Visible widgets, by accessible name or a button's text."""
        self.settle()
        area = inside or QApplication.activeModalWidget() or self.window
        is_a_widget = isinstance(kind, type) and issubclass(kind, QWidget)
        return [
            widget
            for widget in area.findChildren(kind if is_a_widget else QWidget)
            if isinstance(widget, kind) and widget.isVisible() and name in _names(widget)
        ]

    def find(self, kind, name, inside=None, nth=0):
        found = self.all(kind, name, inside)
        assert found, f"Nothing called {name!r} is on screen."
        return found[nth]

    def click(self, name, inside=None, nth=0):
        button = self.find(QAbstractButton, name, inside, nth)
        assert button.isEnabled(), f"{name!r} is disabled."
        self.qtbot.mouseClick(
            button, Qt.MouseButton.LeftButton, pos=QPoint(7, button.height() // 2)
        )
        self.focus_window()

    def tick(self, words):
        """Click the row with these words, in the one tick list that is showing."""
        [ticks] = (QApplication.activeModalWidget() or self.window).findChildren(TickList)
        [row] = [each for each in ticks.rows if each.text(0) == words]
        at = ticks.visualItemRect(row).center()
        self.qtbot.mouseClick(ticks.viewport(), Qt.MouseButton.LeftButton, pos=at)
        self.settle()

    def field(self, name, inside=None, nth=0):
        if name == "Notes" and self.all(QAbstractButton, "Edit notes", inside):
            self.click("Edit notes", inside)
        return self.find((QLineEdit, TextBox), name, inside, nth)

    def fill(self, name, text, inside=None, nth=0):
        field = self.field(name, inside, nth)
        self.focus_window()
        field.setFocus()
        field.selectAll()
        self.type(text)

    def type(self, text):
        """Into whatever has the focus. Each string in a list arrives at once, as if pasted."""
        for letter in text:
            assert QApplication.focusWidget(), "Nothing has the focus."
            key = Qt.Key.Key_Return if letter == "\n" else Qt.Key.Key_unknown
            press = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, letter)
            QApplication.sendEvent(QApplication.focusWidget(), press)
        self.settle()

    def press(self, keys):
        QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(keys))
        self.settle()
        self.focus_window()

    def choose(self, name, starts, inside=None, nth=0):
        box = self.find(QComboBox, name, inside, nth)
        box.showPopup()
        place = box.findText(starts, Qt.MatchFlag.MatchStartsWith)
        assert place >= 0, f"{starts!r} is not in the list {name!r}."
        box.view().setCurrentIndex(box.model().index(place, 0))
        self.qtbot.keyClick(box.view(), Qt.Key.Key_Return)
        self.focus_window()

    def menu(self, name):
        action = self.window.findChild(QAction, name)
        assert action.isEnabled(), f"{name!r} is disabled."
        action.trigger()
        self.settle()
        self.focus_window()

    def pick_from_menu(self, words):
        """From the one that has just popped up."""
        menu = QApplication.activePopupWidget()
        next(each for each in menu.actions() if each.text() == words).trigger()
        menu.close()
        self.focus_window()

    def open(self, name):
        """Search for an entry, and click it in the outline."""
        self.workspace.outline_needed.emit()
        self.fill("Search", [name], self.workspace.outline)
        self.pick(name)
        self.workspace.outline.search.clear()
        self.settle()
        return self.view

    def search(self, words):
        """Type into the palette, and return what it lists."""
        self.press("Ctrl+K")
        self.type(words)
        return list(self.find(FoundList, "Results").found)

    def pick(self, *names):
        """Click the first row in the outline, and Ctrl+click the rest."""
        self.workspace.outline_needed.emit()
        tree, held = self.workspace.outline.tree, Qt.KeyboardModifier.NoModifier
        for name in names:
            self.qtbot.mouseClick(tree.viewport(), Qt.MouseButton.LeftButton, held, self.row(name))
            held = Qt.KeyboardModifier.ControlModifier
        self.settle()

    def row(self, name):
        """Where a row of the outline is."""
        tree = self.workspace.outline.tree
        items = tree.findItems(name, Qt.MatchFlag.MatchRecursive | Qt.MatchFlag.MatchExactly)
        shown = next(each for each in items if tree.visualItemRect(each).isValid())
        tree.scrollToItem(shown)
        return tree.visualItemRect(shown).center()

    def drop(self, on, at=None):
        """Drag whatever is picked in the outline to a widget."""
        tree = self.workspace.outline.tree
        data = tree.mimeData(tree.selectedItems())
        held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
            event = kind(at or QPoint(5, 5), Qt.DropAction.CopyAction, data, *held)
            QApplication.sendEvent(on, event)
        self.settle()

    def click_words(self, words):
        """Click some words in the notes as they read."""
        notes = self.view.notes.reading
        self.qtbot.mouseClick(notes.viewport(), Qt.MouseButton.LeftButton, pos=self.words_at(words))
        self.settle()

    def words_at(self, words):
        self.settle()
        notes = self.view.notes.reading
        cursor = notes.document().find(words)
        assert not cursor.isNull(), f"{words!r} is not in the notes."
        cursor.setPosition(cursor.selectionStart() + 1)
        return notes.cursorRect(cursor).center()

    def give_file(self, path):
        dialog = QApplication.activeModalWidget()
        assert isinstance(dialog, QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()
        self.focus_window()

    def import_path(self, path):
        self.menu("import")
        self.click("Choose a Folder…" if path.is_dir() else "Choose Files…")
        self.give_file(path)

    def share(self, way):
        self.menu("share")
        self.click(way)

    def export(self, what):
        self.menu("export")
        self.choose("What to export", what)
        self.click("Export…")

    def new_campaign(self, path, game="Both"):
        self.press("Ctrl+N")
        self.click("Another Folder…")
        self.give_file(path.parent)
        self.fill("Name of the campaign", path.name)
        self.click(f"Game: {game}")
        self.click("Create")

    def texts(self, inside=None):
        """Every label and button caption that is visible."""
        self.settle()
        area = inside or QApplication.activeModalWidget() or self.window
        parts = (area, *area.findChildren(QWidget))
        return [text for each in parts if each.isVisible() for text in _texts(each)]

    def sees(self, words, inside=None):
        return any(words in text for text in self.texts(inside))

    def message(self):
        """Read the message that is showing, and dismiss it."""
        self.qtbot.waitUntil(lambda: isinstance(QApplication.activeModalWidget(), QMessageBox))
        box = QApplication.activeModalWidget()
        text = box.text()
        box.reject()
        self.settle()
        self.focus_window()
        return text


def _texts(widget):
    if isinstance(widget, Itemised):
        return [text for term in widget.terms for text in (term.label, term.figure)]
    return [widget.text()] if isinstance(widget, QLabel | QAbstractButton) else []


def _names(widget):
    return widget.accessibleName(), widget.text() if isinstance(widget, QAbstractButton) else None
