"""Choosing what to do next, from what is on screen."""

import re
import sys
from collections import Counter
from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QImage
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QFileDialog,
    QGraphicsView,
    QHeaderView,
    QLineEdit,
    QMenu,
    QMenuBar,
    QMessageBox,
    QPlainTextEdit,
    QScrollBar,
    QSplitterHandle,
    QTabBar,
    QTextEdit,
    QWidget,
)

from paradox_desk.ui.kit.kinds import look_of
from tests.monkey import hands, words

_FIELDS = (QLineEdit, QPlainTextEdit, QTextEdit)
_CONTROLS = (
    *(*_FIELDS, QAbstractButton, QComboBox, QAbstractItemView, QGraphicsView, QAbstractSlider),
    *(QTabBar, QSplitterHandle, QMenuBar),
)
_REBUILDING = re.compile("theme_|.*_text$|players_view|quit|new$|open$|sample")
"""Commands that build the whole window again, which takes as long as fifty other actions."""
_LEAVING = {"Cancel", "Close", "Back to the Narrator's View", "Close Tab"}
_HELD = (hands.PLAIN,) * 8 + (
    Qt.KeyboardModifier.ControlModifier,
    Qt.KeyboardModifier.ShiftModifier,
)
_SIZES = ((1366, 740), (1000, 600), (760, 520), (1600, 900))
_STAY = 25
"""How many actions a dialog gets before the monkey looks for the way out."""


def name_of(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return (widget.accessibleName() or text or widget.objectName())[:50]


def commands(menu):
    """Every action of a menu or a menu bar, and of the menus in it."""
    menus = {each.menuAction(): each for each in menu.findChildren(QMenu)}
    for action in menu.actions():
        if action in menus:
            yield from commands(menus[action])
        elif not action.isSeparator():
            yield action


class Monkey:
    """`choose` returns an action in words, and a function that does it.

    It prefers what it has tried least, and the buttons that take play or a dialog forward.
    """

    def __init__(self, random, reach, home):
        """`home` names a command that it keeps going back to, such as the Table's."""
        self._random, self._reach, self._home, self._home_page = random, reach, home, None
        self._tried = Counter()
        self._front, self._stayed, self._has_picked = None, 0, False
        self._unlucky = random.choice((0, 0, 0, 0.015))
        self._restless = random.choice((0.02, 0.05, 0.15))

    def choose(self, window):
        random = self._random
        if popup := QApplication.activePopupWidget():
            return self._in_popup(popup)
        front = QApplication.activeModalWidget() or QApplication.activeWindow() or window
        self._front, self._stayed = front, (self._stayed + 1) * (front is self._front)
        if isinstance(front, QFileDialog):
            return self._answer(front)
        if front is not window and self._stayed > _STAY and random.random() < 0.2:
            return f"close {type(front).__name__}", front.close
        if front is window and (going := self._go_elsewhere(window)):
            return going
        if random.random() < 0.004:
            size = random.choice(_SIZES)
            return f"resize to {size}", partial(front.resize, *size)
        if random.random() < 0.14:
            return self._key()
        area = front
        if front is window and window.workspace and random.random() < 0.8:
            area = self._view_in(window)
            if isinstance(page := getattr(area, "page", None), QWidget) and random.random() < 0.8:
                area = page
        found = list(self._controls(area)) or list(self._controls(front))
        if not found:
            return self._key()
        if self._has_picked and random.random() < 0.5:
            found = list(filter(_is_main, found)) or found
        chosen = self._least_tried(found, self._appeal)
        self._has_picked = isinstance(chosen, QAbstractItemView)
        said, action = self._use(chosen, window)
        return said + (
            f" under {front.text()[:70]!r}" if isinstance(front, QMessageBox) else ""
        ), action

    def _go_elsewhere(self, window):
        random, workspace = self._random, window.workspace
        page = workspace and workspace.tabs.page
        if self._home and self._home_page is None:
            self._home_page = page
        if self._home and page != self._home_page and random.random() < 0.3:
            return self.command(window, self._home)
        if self._home and random.random() < 0.1:
            return self.command(window, self._home)
        if random.random() < 0.006:
            back = random.randint(2, 5)
            keys = ["Ctrl+Z"] * back + ["Ctrl+Y"] * random.randint(0, back)
            return f"press {', '.join(keys)}", lambda: list(map(hands.press, keys))
        if window.files.desk and (mishap := self._mishap(window.files.desk.campaign.path)):
            return mishap
        if random.random() >= (self._restless if workspace else 0.5):
            return None
        return (random.random() < 0.25 and self.open_entry(window)) or self.command(window)

    def _mishap(self, path):
        """As a sync tool or a loose cable would. Windows moves no file that is open."""
        away, luck = path.with_suffix(".moved"), self._random.random()
        if away.exists() and luck < 0.04:
            return "put the campaign's file back", partial(away.replace, path)
        if path.exists() and luck < self._unlucky and sys.platform != "win32":
            return "move the campaign's file away", partial(path.replace, away)
        return None

    def open_entry(self, window):
        """Each kind is as likely as another, however few there are and however deep they lie."""
        listing = list(window.workspace.session.reader.listing()) if window.workspace else ()
        if not listing:
            return None
        look = self._random.choice(list(dict.fromkeys(map(look_of, listing))))
        chosen = self._random.choice([each for each in listing if look_of(each) == look])
        return f"open {chosen.name[:40]!r}", partial(window.workspace.open_entry, chosen.id)

    def command(self, window, name=None):
        offered = [each for each in commands(window.menuBar()) if each.isEnabled()]
        wanted = [each for each in offered if each.objectName() == name] or offered
        action = self._least_tried(
            wanted, lambda each: 0.15 if _REBUILDING.match(each.objectName()) else 1
        )
        self._reach["commands"].add(action.objectName())
        if (keys := action.shortcut().toString()) and not name and self._random.random() < 0.3:
            return f"press {keys}", partial(hands.press, keys)
        return f"choose “{action.text().replace('&', '')}”", action.trigger

    def _view_in(self, window):
        """Whatever lies over the middle of the workspace, or else the open tab."""
        workspace = window.workspace
        shown = [each for each in workspace.children() if each.isWidgetType() and each.isVisible()]
        covers = [each for each in shown if each.size() == workspace.size() and not each.isWindow()]
        is_covered = len(shown) > 1 and shown[-1] in covers
        return shown[-1] if is_covered else workspace.tabs.currentWidget() or window

    def _controls(self, widget):
        """Qt's own controls, and any widget of the program's that listens to the mouse."""
        kind = type(widget)
        self._reach["widgets"].add(kind.__name__)
        if isinstance(widget, _CONTROLS) or _listens(kind):
            yield widget
        for child in widget.children():
            is_part = isinstance(child, QWidget) and child.isVisible() and not child.isWindow()
            if is_part and child.isEnabled():
                yield from self._controls(child)

    def _appeal(self, widget):
        if (
            isinstance(widget, QScrollBar | QSplitterHandle | QMenuBar)
            or name_of(widget) in _LEAVING
        ):
            return 0.15
        if _is_main(widget):
            return 8
        if isinstance(widget, QAbstractItemView | QGraphicsView):
            return 1 if isinstance(widget, QHeaderView) else 12
        return 4 if isinstance(widget, QTextEdit | QPlainTextEdit) else 1

    def _least_tried(self, offered, appeal):
        """Fifty buttons of a sort count for little more than one."""
        sorts = [_sort_of(each) for each in offered]
        alike = Counter(sorts)
        weights = [
            appeal(each) / alike[sort] ** 0.8 / (1 + self._tried[sort]) ** 0.3
            for each, sort in zip(offered, sorts, strict=True)
        ]
        [place] = self._random.choices(range(len(offered)), weights)
        self._tried[sorts[place]] += 1
        return offered[place]

    def _use(self, widget, window):
        random, what = self._random, f"{type(widget).__name__} “{name_of(widget)}”"
        luck, held = random.random(), random.choice(_HELD)
        if isinstance(widget, _FIELDS) and not widget.isReadOnly() and luck < 0.85:
            return self._fill(widget, what)
        surface = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
        at = self._spot(widget, surface)
        what += f" at {at.x()},{at.y()}"
        ways = {
            "click": (5 if isinstance(widget, _FIELDS) else 16, partial(hands.click, held=held)),
            "double-click": (3, partial(hands.click, times=2)),
            "right-click": (2, hands.ask_for_menu),
            "hover over": (1, hands.hover),
            "drag": (1.5, partial(hands.click, drag_to=self._spot(widget, surface))),
            "scroll": (1, partial(hands.turn_wheel, notches=random.randint(-5, 5), held=held)),
            "drop": (1.5, None),
        }
        if isinstance(widget, QAbstractButton | QComboBox) and luck < 0.9:
            return f"click {what}", partial(hands.click, surface, at)
        [way] = random.choices(list(ways), [weight for weight, _ in ways.values()])
        if way == "drop":
            carried, data = self._something_to_carry(window)
            return f"drop {carried} on {what}", partial(hands.drop, surface, at, data)
        return f"{way} {what}", partial(ways[way][1], surface, at)

    def _spot(self, widget, surface):
        random, width, height = self._random, max(surface.width(), 1), max(surface.height(), 1)
        if isinstance(widget, QAbstractButton):
            return QPoint(min(7, width // 2), height // 2)
        spots = [QPoint(random.randrange(width), random.randrange(height)) for _ in range(12)]
        if isinstance(widget, QAbstractItemView):
            if random.random() < 0.3:  # Where ticks and arrows are.
                spots = [QPoint(each.x() % 30, each.y()) for each in spots]
            spots.sort(key=lambda each: not widget.indexAt(each).isValid())
        elif isinstance(widget, QTextEdit) and random.random() < 0.6:
            spots += (QPoint(random.randrange(width), random.randrange(height)) for _ in range(200))
            spots.sort(key=lambda each: not widget.anchorAt(each))
        elif isinstance(widget, QGraphicsView):
            items = widget.items(surface.rect())
            if items and random.random() < 0.7:
                return widget.mapFromScene(random.choice(items).sceneBoundingRect().center())
        return spots[0]

    def _fill(self, field, what):
        random = self._random
        is_replacing = random.random() < (0.7 if isinstance(field, QLineEdit) else 0.2)
        then = random.choice(("Return", "Return", "Tab", "", ""))
        if random.random() < 0.12:
            said, data = self._something_to_paste()
            said, enter = f"paste {said} into", partial(_paste, data)
        else:
            kind = "number" if field.property("role") == "number" else name_of(field)
            text = words.for_field(kind, random)
            said, enter = f"type {text[:40]!r} into", partial(hands.write, text)

        def fill():
            hands.scroll_to(field, QPoint(2, 2))
            field.setFocus(Qt.FocusReason.MouseFocusReason)
            if is_replacing:
                hands.press("Ctrl+A")
            enter()
            if then:
                hands.press(then)

        return f"{said} {what}{', replacing' * is_replacing}{then and f', then {then}'}", fill

    def _key(self):
        if self._random.random() < 0.1:
            text = words.for_field("", self._random)
            return f"type {text[:40]!r}", partial(hands.write, text)
        keys = self._random.choice(words.KEYS)
        return f"press {keys}", partial(hands.press, keys)

    def _in_popup(self, popup):
        random = self._random
        if isinstance(popup, QMenu):
            offered = [each for each in popup.actions() if each.isEnabled() and each.text()]
            if offered and random.random() < 0.9:
                action = random.choice(offered)
                at = popup.actionGeometry(action).center()
                return f"pick “{action.text()}”", partial(hands.click, popup, at)
        elif views := [
            each for each in self._controls(popup) if isinstance(each, QAbstractItemView)
        ]:
            if random.random() < 0.2:
                return self._key()
            downs = random.randrange(max(views[0].model().rowCount(), 1))
            return f"pick row {downs} of the list", partial(_pick, views[0], downs)
        return "press Esc", partial(hands.press, "Esc")

    def _answer(self, dialog):
        """Its own controls could go anywhere on the disk and delete things, so they are left be."""
        random, title = self._random, dialog.windowTitle()
        if random.random() < 0.1:
            return f"cancel “{title}”", dialog.reject
        if dialog.fileMode() == QFileDialog.FileMode.Directory:
            offered = [Path("files"), *(each for each in _files() if each.is_dir())]
        else:
            offered = [each for each in _files() if each.is_file()]
            suffixes = re.findall(r"\*(\.\w+)", dialog.selectedNameFilter())
            if random.random() < 0.9:
                offered = [each for each in offered if each.suffix in suffixes] or offered
            if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave and random.random() < 0.8:
                offered = [Path("files", Path(each).name) for each in dialog.selectedFiles()]
        path = random.choice(offered or [Path("files", "Saved")])
        return f"answer “{title}” with {path.as_posix()}", partial(_give, dialog, path.absolute())

    def _something_to_carry(self, window):
        trees = window.workspace.findChildren(QAbstractItemView) if window.workspace else ()
        sources = [each for each in trees if each.dragEnabled() and each.selectedIndexes()]
        if sources and self._random.random() < 0.7:
            source = self._random.choice(sources)
            if data := source.model().mimeData(source.selectedIndexes()):
                return f"what is picked in “{name_of(source)}”", data
        return self._some_file()

    def _something_to_paste(self):
        data, luck = QMimeData(), self._random.random()
        if luck < 0.15:
            return self._some_file()
        if luck < 0.35:
            data.setImageData(QImage("files/face.jpg"))
            return "a picture", data
        data.setText(text := self._random.choice(words.PASTED))
        if luck < 0.5:
            data.setHtml("<h1>Inn</h1><table><tr><td><b>a</td><td><a href='x'>b</a></table><li>c")
        return repr(text[:30]), data

    def _some_file(self):
        path, data = self._random.choice(_files()), QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path.absolute()))])
        return path.as_posix(), data


def _is_main(control):
    return control.property("role") == "primary"


def _sort_of(control):
    return type(control), control.objectName() or (
        isinstance(control, QWidget) and name_of(control).partition(" ")[0]
    )


@cache
def _listens(kind):
    ours = (each for each in kind.__mro__ if each.__module__.startswith("paradox_desk"))
    return any(name.startswith("mouse") for each in ours for name in vars(each))


def _files():
    """Those that the episode began with, and those that it has saved."""
    return sorted([*Path("files").glob("*"), *Path("files/Vault").glob("*")])


def _paste(data):
    QApplication.clipboard().setMimeData(data)
    hands.press("Ctrl+V")


def _pick(view, row):
    view.setCurrentIndex(view.model().index(row, 0))
    hands.press("Return")


def _give(dialog, path):
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
