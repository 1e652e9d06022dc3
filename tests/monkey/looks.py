"""Finds what a person would see is wrong: overlaps, cut words, and a view that is out of date."""

from collections import defaultdict
from itertools import combinations
from weakref import WeakKeyDictionary

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QRadioButton,
    QScrollArea,
    QTabBar,
    QTextEdit,
    QToolButton,
    QWidget,
)
from shiboken6 import delete, isValid

from paradox_desk.desk.dossier import dossier
from paradox_desk.ui.drafts.view import DraftsView
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.kit.widgets.link_button import LinkButton
from paradox_desk.ui.library.view import LibraryView
from paradox_desk.ui.log.lines import LogLines
from paradox_desk.ui.maps.view import MapView
from paradox_desk.ui.notes.recap import LineRow
from paradox_desk.ui.play.jot_box import JotBox
from paradox_desk.ui.relationships.view import RelationshipsView
from paradox_desk.ui.rulebook.view import RulebookView
from paradox_desk.ui.sheets.fact_words import FactWords
from paradox_desk.ui.standing.figure_row import FigureRow

_CONTROLS = (
    *(QAbstractButton, QAbstractScrollArea, QAbstractSlider, QAbstractSpinBox),
    *(QComboBox, QLabel, QLineEdit, QTabBar),
)
_BESIDE = Qt.ToolButtonStyle.ToolButtonTextBesideIcon
_MOST_ROWS = 30


def layout_faults(area):
    """Yields, in words, each button whose words are cut off and each pair that overlaps."""
    placed = []
    for control in _controls(area):
        if isinstance(control, QScrollArea):
            yield from layout_faults(control.viewport())
        elif _is_cut(control):
            yield f"The words of {_named(control)} are cut off."
        placed.append((control, _place(control, area)))
    for (one, here), (other, there) in combinations(placed, 2):
        if here.intersects(there):
            yield f"{_named(one)} overlaps {_named(other)}."


def _controls(area):
    """The visible ones, without their own parts. What covers all of its parent hides the rest."""
    shown = [
        each
        for each in area.children()
        if isinstance(each, QWidget) and each.isVisible() and not each.isWindow()
    ]
    if shown and shown[-1].geometry() == area.rect():
        shown = shown[-1:]
    for each in shown:
        if isinstance(each, QLabel) and not each.text():
            continue
        if each.objectName() == "newcomers":  # It drops down over the cards.
            continue
        if isinstance(each, _CONTROLS):
            yield each
        else:
            yield from _controls(each)


def _place(control, area):
    """Neighbours may share a border."""
    return QRect(control.mapTo(area, QPoint()), control.size()).adjusted(1, 1, -1, -1)


def _is_cut(button):
    if not isinstance(button, QPushButton | QToolButton | QCheckBox | QRadioButton):
        return False
    if isinstance(button, LinkButton):  # It ends a long name with “…” on purpose.
        return False
    has_icon = not button.icon().isNull()
    style = button.toolButtonStyle() if isinstance(button, QToolButton) else _BESIDE
    if has_icon and style == Qt.ToolButtonStyle.ToolButtonIconOnly:
        return False
    words = button.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, button.text())
    needed = words.width() + (button.iconSize().width() if has_icon and style == _BESIDE else 0)
    if isinstance(button, QCheckBox | QRadioButton):
        needed += words.height()  # The box is about as wide as a line is high.
    room = button.geometry() & button.parentWidget().rect()
    return bool(button.text()) and (room.width() < needed or room.height() < words.height() - 2)


def _named(control):
    words = control.text() if isinstance(control, QAbstractButton | QLabel) else ""
    name = words or control.accessibleName() or control.objectName()
    return f"{type(control).__name__} “{name[:50]}”"


class Freshness:
    """Compares the view in front with the same view built afresh, when either may have changed.

    What changes while nothing is stored and no other entry is opened is the view's own state, such
    as a fold or a filter, and is left out from then on. In a Tool, all the rest may follow from it.
    """

    def __init__(self, settle):
        """`settle` lets a new view finish what it does by itself."""
        self._settle, self._last, self._own = settle, WeakKeyDictionary(), WeakKeyDictionary()

    def faults(self, view):
        if not isinstance(view, EntryView | Tool):
            return []
        desk, own = view.session.desk, self._own.setdefault(view, set())
        if desk.draft or not view.isVisible() or (own and isinstance(view, Tool)):
            return []
        if isinstance(view, EntryView) and not view.is_whole:
            return []
        if _is_in_the_midst_of_something(view):
            return []
        cause, shown = (
            (getattr(view, "id", None), desk.stored.total()),
            _reading(view, _is_being_written(view)),
        )
        last_cause, last_shown = self._last.get(view, (None, None))
        self._last[view] = cause, shown
        if cause == last_cause:
            own.update(_differing(shown, last_shown))
            return []
        fresh = self._afresh(view)
        if not (isValid(view) and view.isVisible()):
            return []
        self._last[view] = cause, (shown := _reading(view, _is_being_written(view)))
        if isinstance(view, Tool) and last_cause is None:  # It may have been opened at a place.
            own.update(_differing(shown, fresh))
        typed = {_part(each, view) for each in view.findChildren(QLineEdit) if each.isModified()}
        return [
            f"{type(view).__name__} shows {shown[part]} at {part}, but afresh {fresh[part]}."
            for part in _differing(shown, fresh)
            if part not in own | typed
        ]

    def _afresh(self, view):
        session = view.session
        if isinstance(view, Tool):
            fresh = type(view)(session)
            _turn_to_the_same_place(fresh, view)
        else:
            shown = dossier(session.reader, view.id)
            fresh = type(view)(session, shown)
            fresh.begin()
            fresh.finish()
            if hasattr(view, "beginning") and view.beginning._is_declined:  # It was started blank.
                fresh.beginning._is_declined = True
                fresh.beginning._refresh()
        fresh.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        fresh.setFixedSize(view.size())
        fresh.show()
        self._settle()
        while isinstance(fresh, RelationshipsView) and fresh.job.busy:
            self._settle()
        reading = _reading(fresh, _is_being_written(view))
        delete(fresh)
        return reading


def _turn_to_the_same_place(fresh, view):
    """A Tool can be turned while it is hidden, or by a click that also stores an edit."""
    match view:
        case RulebookView():
            fresh._turn_to(view._chapter, view._marked)
        case DraftsView():
            fresh._refresh()
            fresh._entry.set_value(view._entry.value)
            fresh._refresh()
            fresh._draft.set_value(view._draft.value)
            fresh._refresh()
        case MapView():
            fresh._id = view._id


def _differing(one, other):
    return sorted(part for part in {*one, *other} if one[part] != other[part])


def _is_in_the_midst_of_something(view):
    """The click that begins one of these may also store an edit, and no new view is like that."""
    return (
        any(each._box.hasFocus() for each in view.findChildren(FactWords))
        or any(each._field and each._field.isVisible() for each in view.findChildren(FigureRow))
        or any(each.reword.isChecked() for each in view.findChildren(LineRow))
        or (isinstance(view, DraftsView) and view.editor.is_at_an_owned_one)
    )


def _is_being_written(view):
    return isinstance(view, EntryView) and view.notes.editing


def _reading(view, without_notes):
    """What each control says, under its name or that of the nearest named widget around it."""
    reading = defaultdict(list)

    def read(area):
        for control in _controls(area):
            if isinstance(control, QScrollArea):
                read(control.viewport())
            elif without_notes and view.notes.isAncestorOf(control):
                continue
            elif control.objectName() == "refusal" or isinstance(control.parent(), JotBox):
                continue  # What was last refused, and a line not yet jotted, are stored nowhere.
            elif control.objectName() == ("edit" if isinstance(view, LibraryView) else "conceal"):
                continue  # It follows what is selected.
            elif (said := _said(control)) is not None:
                tone = control.property("tone") or ""
                reading[_part(control, view)].append((said, control.isEnabled(), tone))

    read(view)
    for part in reading.values():
        part.sort(key=repr)
    return reading


def _part(control, view):
    named = control
    while named is not view and not named.objectName():
        named = named.parentWidget()
    return f"{named.objectName()}/{type(control).__name__}"


def _said(control):
    if isinstance(control, QAbstractButton):
        return control.text(), control.isChecked()
    if isinstance(control, QLabel | QLineEdit | QAbstractSpinBox):
        return control.text().strip()
    if isinstance(control, QComboBox):
        return control.currentText()
    if isinstance(control, QTextEdit | QPlainTextEdit):
        return control.toPlainText().strip()
    if isinstance(control, QAbstractItemView) and (model := control.model()):
        rows = range(model.rowCount(control.rootIndex()))
        # How far back a log goes depends on what it has been asked for.
        rows = rows[-_MOST_ROWS:] if isinstance(control, LogLines) else rows[:_MOST_ROWS]
        return [model.index(row, 0, control.rootIndex()).data() for row in rows]
    return None
