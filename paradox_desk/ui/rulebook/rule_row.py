"""One rule on the page: its name, whose it is, its figure and its wording."""

from dataclasses import dataclass
from html import escape

from PySide6.QtWidgets import QAbstractButton, QFrame, QLabel, QMenu, QToolButton

from paradox_desk.desk.rulebook.editing import can_reorder
from paradox_desk.desk.rulebook.origins import says_the_same
from paradox_desk.desk.rulebook.sections import RulebookSection
from paradox_desk.desk.rulebook.wording import Particular, body, headline, name_of, particulars
from paradox_desk.rules.rulebook.rule import Rule, RuleOrigin
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import set_tone, show_text, tip
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import colour
from paradox_desk.ui.rulebook.changes import Changes

_LONG = 36
_ORIGINS = {
    RuleOrigin.PUBLISHED: "The game's own rule.",
    RuleOrigin.READING: "The published text allows more than one meaning, and this is ours.",
    RuleOrigin.HOUSE: "The published text has nothing, and this fills the gap. It is not official.",
    RuleOrigin.TABLE: "This table's own. It is not official.",
}


@dataclass(frozen=True)
class Books:
    """`shown` holds the changes that wait, which `in_force` does not."""

    shown: Rulebook
    in_force: Rulebook
    original: Rulebook


class RuleRow(QFrame):
    def __init__(self, session: Session, changes: Changes) -> None:
        super().__init__()
        self._session, self._changes = session, changes
        self.form = form = Form("rule_row", self)
        form(QLabel, "particulars").linkActivated.connect(session.rule_requested)
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        form(QToolButton, "more").setMenu(self._menu)
        # The pencils line up down the page whether or not a menu follows them.
        room = form(QToolButton, "more").sizePolicy()
        room.setRetainSizeWhenHidden(session.editable)
        form(QToolButton, "more").setSizePolicy(room)
        for name, slot in (("edit", self._edit), ("reset", self._reset)):
            form(QAbstractButton, name).clicked.connect(slot)

    def show_rule(
        self, section: RulebookSection, rule: Rule, books: Books, beside: tuple[str, str]
    ) -> None:
        """`beside` holds the keys of the items that it can change places with, above and below."""
        form, self.rule, self._section, self._beside = self.form, rule, section, beside
        original, in_force = books.original.rule(rule.key), books.in_force.rule(rule.key)
        self._waits = not says_the_same(rule, in_force)
        self.setAccessibleName(rule.name)
        form(QLabel, "name").setText(rule.name)
        set_tone(form(QLabel, "name"), "retired" if rule.retired else "")
        origin = form(QLabel, "origin")
        is_added = original is None and rule.origin is RuleOrigin.TABLE
        origin.setText("Added by this table" if is_added else rule.origin.label)
        origin.setToolTip(tip(_ORIGINS[rule.origin]))
        set_tone(origin, rule.origin.value)
        figure, unit = headline(section, rule, books.shown)
        show_text(form(QLabel, "figure"), figure)
        show_text(form(QLabel, "unit"), unit)
        # A label that can wrap does so even where there is room, so only long ones may.
        form(QLabel, "name").setWordWrap(len(rule.name) > _LONG)
        form(QLabel, "figure").setWordWrap(len(figure) > _LONG // 2)
        show_text(form(QLabel, "body"), body(rule, books.shown))
        listed = [_linked(each, books.shown) for each in particulars(section, rule, books.shown)]
        show_text(form(QLabel, "particulars"), " &nbsp;·&nbsp; ".join(listed))
        at_first = "" if original == in_force else self._was("At the start", original, books)
        show_text(form(QLabel, "note"), rule.note or at_first)
        state = ["Retired: it stays only where it is already used."] if rule.retired else []
        if self._waits:
            state += ["Not applied yet.", self._was("In force", in_force, books)]
        show_text(form(QLabel, "state"), " ".join(state).strip())
        has_menu = self._waits or section.can_retire(rule.key)
        for name, verb, shown in (
            ("edit", "Change", True),
            ("reset", "Reset", rule.origin is RuleOrigin.TABLE and original is not None),
            ("more", "More for", has_menu),
        ):
            form(QAbstractButton, name).setVisible(shown and self._session.editable)
            form(QAbstractButton, name).setAccessibleName(f"{verb} {rule.name}")

    def _was(self, when: str, other: Rule | None, books: Books) -> str:
        if other is None:
            return ""
        then, now = (headline(self._section, each, books.shown) for each in (other, self.rule))
        words = [other.name] if other.name != self.rule.name else []
        words += [" ".join(then).strip()] if then != now else []
        return f"{when}: {', '.join(words)}." if words else ""

    def _fill_menu(self) -> None:
        self._menu.clear()
        if can_reorder(self._section):
            moves = (("Move &Up", self._move_up), ("Move &Down", self._move_down))
            for (text, slot), other in zip(moves, self._beside, strict=True):
                move = self._menu.addAction(text)
                move.triggered.connect(slot)
                move.setEnabled(bool(other))
        if self._section.can_retire(self.rule.key):
            self._menu.addAction("&Bring Back" if self.rule.retired else "&Retire", self._retire)
        if self._waits:
            self._menu.addAction("Discard This &Change", self._take_back)

    def _edit(self) -> None:
        self._changes.edit(self.rule)

    def _reset(self) -> None:
        self._changes.reset(self.rule)

    def _retire(self) -> None:
        self._changes.retire(self.rule)

    def _take_back(self) -> None:
        self._changes.take_back(self.rule)

    def _move_up(self) -> None:
        self._changes.swap(self.rule, self._beside[0])

    def _move_down(self) -> None:
        self._changes.swap(self.rule, self._beside[1])


def _linked(particular: Particular, rulebook: Rulebook) -> str:
    links = ", ".join(
        f'<a href="{escape(key)}" style="text-decoration:none">{escape(name_of(key, rulebook))}</a>'
        for key in particular.keys
    )
    title = particular.label.replace(" ", "&nbsp;")
    muted = f'<span style="color:{colour("muted").name()}">{title}:</span>'
    return f"{muted}&nbsp;{links}{escape(particular.words)}"
