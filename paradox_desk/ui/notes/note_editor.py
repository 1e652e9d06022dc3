"""The box that notes are written in, with the keys of a word processor."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QKeyCombination, QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QToolButton, QVBoxLayout

from paradox_desk.text import retyping
from paradox_desk.text.retyping import Retyped
from paradox_desk.text.spans import Span
from paradox_desk.ui.kit.digit_keys import digit_of, is_typed_with_alt_gr
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.widgets.text_box import TextBox

Retyping = Callable[[str, Span], Retyped | None]
_BUTTONS: dict[str, tuple[Retyping, str, str]] = {
    "bold": (partial(retyping.emphasised, mark="**"), "Ctrl+B", "**words**"),
    "italic": (partial(retyping.emphasised, mark="*"), "Ctrl+I", "*words*"),
    "heading": (retyping.headed, "Ctrl+Alt+1", "# words"),
    "link": (retyping.linked, "Ctrl+K", "[[a name]]"),
    "bullets": (partial(retyping.listed, marker=retyping.BULLET), "", "- words"),
    "numbers": (partial(retyping.listed, marker=retyping.NUMBER), "", "1. words"),
    "tasks": (partial(retyping.listed, marker=retyping.TASK), "", "- [ ] words"),
    "quote": (partial(retyping.listed, marker=retyping.QUOTE), "", "> words"),
    "table": (retyping.with_table, "", "| words | words |"),
}
_KEYS: dict[str, Retyping] = {
    **{keys: way for way, keys, _ in _BUTTONS.values() if keys},
    **{f"Ctrl+Alt+{level}": partial(retyping.headed, level=level) for level in range(4)},
    **dict.fromkeys(("Return", "Enter"), retyping.continued),
    "Tab": partial(retyping.indented, way=1),
    **dict.fromkeys(("Backtab", "Shift+Backtab"), partial(retyping.indented, way=-1)),
}
_FIND, _PASTE_PLAIN = "Ctrl+F", "Ctrl+Shift+V"
_BEGINS_A_BLOCK = re.compile(r"[|#>]|[-*+] |\d+\. ")


class NoteEditor(TextBox):
    """A key that has nothing to do here, such as Tab outside a list, does what it usually does."""

    find_requested = Signal()

    def add_bar(self, slot: QVBoxLayout) -> Form:
        bar = Form.inside("writing_bar", slot)
        for name, (_, keys, typed) in _BUTTONS.items():
            button = bar(QToolButton, name)
            button.setToolTip(tip(_with_keys(button, keys), f"Or type {typed}"))
            button.clicked.connect(self._clicked)
        bar(QToolButton, "find").setToolTip(_with_keys(bar(QToolButton, "find"), _FIND))
        bar(QToolButton, "find").clicked.connect(self.find_requested)
        return bar

    def event(self, event: QEvent) -> bool:
        is_asking = event.type() == QEvent.Type.ShortcutOverride
        if not (is_asking or event.type() == QEvent.Type.KeyPress) or self.isReadOnly():
            return super().event(event)
        assert isinstance(event, QKeyEvent)
        work = self._work_for(event)
        if work is None:
            return super().event(event)
        event.accept()
        if not is_asking:
            work()
        return True

    def insertFromMimeData(self, source: QMimeData) -> None:
        from paradox_desk.text.pasting import pasted

        words = None if self.holds_pictures(source) else pasted(source.html(), source.text())
        if words is None or self.isReadOnly():
            super().insertFromMimeData(source)
        elif "\n" in words and _BEGINS_A_BLOCK.search(words):
            self._retype(retyping.as_a_block(self.text(), self.selection(), words))
        else:
            self.insertPlainText(words)
        self.ensureCursorVisible()

    def _work_for(self, event: QKeyEvent) -> Callable[[], object] | None:
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        keys = QKeySequence(QKeyCombination(held, Qt.Key(event.key()))).toString()
        if keys == _FIND:
            return self.find_requested.emit
        if keys == _PASTE_PLAIN:
            return partial(self.insertPlainText, QApplication.clipboard().text())
        if keys.startswith("Ctrl+Alt+") and (digit := digit_of(event)):
            keys = f"Ctrl+Alt+{digit}"
        is_typing = "Alt" in keys and is_typed_with_alt_gr(event, keys[-1])
        is_search = keys == "Ctrl+K" and not self.textCursor().hasSelection()
        if keys not in _KEYS or is_typing or is_search:
            return None
        retyped = _KEYS[keys](self.text(), self.selection())
        return retyped and partial(self._retype, retyped)

    def _clicked(self) -> None:
        self.setFocus()
        way = _BUTTONS[self.sender().objectName()][0]
        if retyped := way(self.text(), self.selection()):
            self._retype(retyped)

    def _retype(self, retyped: Retyped) -> None:
        """It is told as one edit once the cursor is in place, where a link's names are offered."""
        self.blockSignals(True)
        self.select(*retyped.span)
        self.insertPlainText(retyped.words)
        self.select(*retyped.selected)
        self.blockSignals(False)
        self.textChanged.emit()


def _with_keys(button: QToolButton, keys: str) -> str:
    native = QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
    return button.accessibleName() + (f" ({native})" if keys else "")
