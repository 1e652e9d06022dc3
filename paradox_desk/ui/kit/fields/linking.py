"""Links in a field: `[[` completes a name or creates the entry, and Ctrl+click follows one."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent, QTextCursor

from paradox_desk.desk.entries import editing
from paradox_desk.desk.links.relinking import way_to_link
from paradox_desk.store.records.kinds import WORLD_KINDS, Kind
from paradox_desk.text import linkable, links_in
from paradox_desk.ui.kit.fields.new_linked import ask_what_to_make
from paradox_desk.ui.kit.fields.suggestions import (
    Suggestion,
    Suggestions,
    entries_named,
    suggesting,
)
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.kit.widgets.text_box import TextBox, qt_length

_BEGUN = re.compile(r"(?:\[\[|【【)((?:(?!【【|】】)[^\[\]|#]|(?<= )#(?=\d)){0,80})$")
"""A Chinese input method types 【 for [."""
_CLOSED = re.compile(r"(?:(?!【【)[^\[\]|#])*?(?:(\]\]|】】)|([|#][^\[\]]*\]\]))")
_NEW_KINDS = (Kind.NOTE, *(kind for kind in WORLD_KINDS if kind not in (Kind.NOTE, Kind.SCENE)))


class Linking(QObject):
    def __init__(
        self,
        box: TextBox,
        session: Session,
        entry_id: Callable[[], str],
        add: Callable[[str, Kind], object] | None = None,
    ) -> None:
        """A box that is on no entry must `add` the entries that it names."""
        super().__init__(box)
        self._add = add or self._add_linked
        self._box, self._session, self._id = box, session, entry_id
        self._list: Suggestions | None = None
        box.edited.connect(self._suggest)
        box.cursorPositionChanged.connect(self._moved)
        box.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_click = event.type() == QEvent.Type.MouseButtonRelease
        if not (is_click and isinstance(event, QMouseEvent)):
            return False
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            before, after = _around(self._box.cursorForPosition(event.position().toPoint()))
            for link in links_in(before + after):
                if link.span[0] <= len(before) <= link.span[1]:
                    self._follow(link.target)
        return False

    def _follow(self, target: str) -> None:
        session, id = self._session, self._id()
        if found := session.reader.follow(target, id):
            session.open_requested.emit(found.id)
        elif id and session.editable and session.reader.is_unresolved(target):
            ask_what_to_make(session, target, id, self._box)

    def _begun(self) -> str | None:
        begun = _BEGUN.search(_around(self._box.textCursor())[0][-82:])
        return begun[1] if begun else None

    def _moved(self) -> None:
        if self._list and self._begun() is None:
            self._list.hide()

    def _suggest(self) -> None:
        typed, reader = self._begun(), self._session.reader
        if typed is None:
            self._moved()
            return
        found = entries_named(reader, typed, but=self._id())
        offered = [suggesting(each, partial(self._link_to, each.id)) for each in found]
        if (name := linkable(typed)) and reader.is_unresolved(name):
            offered += [
                Suggestion(
                    f"New {kind.label.lower()} “{name}”",
                    icon("add", "accent"),
                    partial(self._create, name, kind),
                )
                for kind in _NEW_KINDS
            ]
        self._list = self._list or Suggestions(self._box)
        self._list.offer(offered, self._box.cursorRect())

    def _link_to(self, id: str) -> None:
        self._finish(way_to_link(self._session.desk, id, self._id()))

    def _create(self, name: str, kind: Kind) -> None:
        self._finish(name)
        self._add(name, kind)
        self._session.said.emit(f"Added “{name}”.")

    def _add_linked(self, name: str, kind: Kind) -> None:
        editing.add_linked(self._session.desk, name, self._id(), kind)

    def _finish(self, target: str) -> None:
        """Inside a link that is already closed, the whole of its target is replaced."""
        cursor, typed = self._box.textCursor(), self._begun() or ""
        closed, at = _CLOSED.match(_around(cursor)[1]), cursor.position()
        kept = closed[2] if closed else None
        cursor.setPosition(at - qt_length(f"[[{typed}"))
        cursor.setPosition(at + qt_length(closed[0] if closed else ""), cursor.MoveMode.KeepAnchor)
        cursor.insertText(f"[[{target.partition('|')[0]}{kept}" if kept else f"[[{target}]]")
        self._box.setTextCursor(cursor)


def _around(cursor: QTextCursor) -> tuple[str, str]:
    """The cursor's paragraph, before it and after it."""
    units, at = cursor.block().text().encode("utf-16-le"), 2 * cursor.positionInBlock()
    return units[:at].decode("utf-16-le", "replace"), units[at:].decode("utf-16-le", "replace")
