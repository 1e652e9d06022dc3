"""At the head of the dice panel: what phones have chosen, for the Narrator to let go."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from paradox_desk.desk.acting.action import Action, Readied
from paradox_desk.seats.choices import PhoneChoice
from paradox_desk.seats.hosting import Hosting
from paradox_desk.text import readable
from paradox_desk.ui.dice.panel import Order
from paradox_desk.ui.kit.plain_text import label
from paradox_desk.ui.kit.widgets.link_button import LinkButton
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.shell.workspace import Workspace

_MOST_ROWS = 3


class WaitingRow(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.words, self.take, self.refuse = label(wrap=True), LinkButton(), LinkButton()
        self.refuse.set_text("Refuse")
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 4, 8, 4)
        row.addWidget(self.words, 1)
        row.addWidget(self.take)
        row.addWidget(self.refuse)


class WaitingStrip(QWidget):
    """The oldest choice fills the panel by itself, unless the Narrator has something in hand."""

    def __init__(self, hosting: Hosting, workspace: Workspace) -> None:
        super().__init__()
        self._hosting, self._choices, self._workspace = hosting, hosting.choices, workspace
        self._panel = workspace.dice
        self._rows = Pool(self, self._make_row)
        self._listed: list[PhoneChoice] = []
        self._in_hand: PhoneChoice | None = None
        self._panel.form(QVBoxLayout, "head_column").insertWidget(0, self)
        self._panel.other_order = self._order
        self.hide()

    def refresh(self) -> None:
        held, choosing = self._choices.held, self._panel.choosing
        if self._in_hand and self._in_hand not in held:
            was, self._in_hand = self._in_hand, None
            if self._is_shown(was):
                self._panel.fill(was.who, "", {})
        elif held != self._listed:
            self._panel.refresh()
        if self._in_hand and not self._is_shown(self._in_hand):
            self._in_hand = None
        ready = (e for e in held if not e.is_let_go and not self._choices.venue(e.who).waits_for)
        first = None if self._in_hand else next(ready, None)
        if first and (
            self._panel.is_idle or (first not in self._listed and first.who == choosing.who)
        ):
            self._show(first)
        self._listed = held
        for row, choice in self._rows.fill(held[:_MOST_ROWS]):
            doing = "is to roll" if choice.is_let_go else "asks for"
            row.words.setText(
                f"{self._hosting.name_of(choice.who)} {doing} {readable(choice.name)}"
            )
            row.take.set_text("Take Over" if choice.is_let_go else "Show")
            row.take.setVisible(choice != self._in_hand)
        self.setVisible(bool(held))

    def _make_row(self, place: int) -> WaitingRow:
        row = WaitingRow()
        row.take.clicked.connect(partial(self._take, place))
        row.refuse.clicked.connect(partial(self._refuse, place))
        return row

    def _is_shown(self, choice: PhoneChoice) -> bool:
        choosing = self._panel.choosing
        key = choosing.action.key if choosing.action else ""
        return (choosing.who, key) == (choice.who, choice.desks_key) and not choosing.is_a_trial

    def _show(self, choice: PhoneChoice) -> None:
        self._in_hand = choice
        self._workspace.dice_needed.emit()
        self._panel.fill(choice.who, choice.desks_key, choice.answers)
        self._panel.real_dice.setText(" ".join(map(str, choice.dice)))

    def _take(self, place: int) -> None:
        choice = self._listed[place]
        if choice.is_let_go:
            self._choices.drop(choice.who, "The Narrator is rolling that for you.")
            self._panel.fill(choice.who, choice.desks_key, choice.answers)
        else:
            self._show(choice)
        self.refresh()

    def _refuse(self, place: int) -> None:
        self._choices.refuse(self._listed[place])
        self.refresh()

    def _order(self, action: Action, readied: Readied) -> Order | None:
        """While the player is to roll, a second click must not roll for them."""
        choosing = self._panel.choosing
        choice = None if choosing.is_a_trial else self._choices.of(choosing.who)
        if choice and choice.is_let_go:
            return "Waiting for the Roll", None
        if choice and choice == self._in_hand and action.key == choice.desks_key:
            return "Let It Go", partial(self._let_go, choice.who, readied) if readied.move else None
        return None

    def _let_go(self, who: str, readied: Readied, dice: Sequence[int]) -> None:
        self._choices.let_go(who, readied, dice)
