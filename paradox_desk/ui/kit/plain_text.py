"""Keeps users' text as text: Qt would take "<b>" for HTML and "&" for a shortcut."""

from functools import lru_cache
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from paradox_desk.rules.rulebook.rule import Rule


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("role", role)
    made.setText(text)
    if wrap:
        made.setWordWrap(True)
        # Without a minimum of its own, one long word would widen the whole view.
        made.setMinimumWidth(1)
    return made


def show_text(shown: QLabel, text: str) -> None:
    """An empty label takes no room."""
    shown.setText(text)
    shown.setVisible(bool(text))


def caption(text: str) -> str:
    """For a button, a tab or a menu."""
    return text.replace("&", "&&")


def tip(*paragraphs: str) -> str:
    return "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs if paragraph)


@lru_cache(maxsize=512)
def rule_tip(rule: Rule | None, *paragraphs: str) -> str:
    """Wherever a rule is explained, so is its origin."""
    if rule is None:
        return tip(*paragraphs)
    heading = f"<p><b>{escape(rule.name)}</b> · <i>{rule.origin.label}</i></p>"
    return heading + tip(*paragraphs, rule.text, rule.note)


def set_tone(widget: QWidget, tone: str) -> None:
    """Colour a widget as "good", "bad", "warning" or "accent", or else as usual."""
    if (widget.property("tone") or "") != tone:
        widget.setProperty("tone", tone)
        widget.style().polish(widget)
