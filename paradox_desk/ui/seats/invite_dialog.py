"""Inviting phones: the address, who has sat down, and advice if nobody comes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLabel, QPushButton, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.seats.addresses import HIGHEST_PORT
from paradox_desk.seats.holders import MOST_SEATS, PhoneSeat
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.plain_text import label, set_tone, show_text
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.link_button import LinkButton
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.seats.code_dialog import CodeDialog
from paradox_desk.ui.seats.phones import Phones

PATIENCE_MS = 30_000


class SeatRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.standing = label(role="strong", wrap=True), label(role="muted")
        self.buttons = {words: LinkButton() for words in ("Yes", "No", "Take Back", "Show Code")}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(12)
        row.addWidget(self.name, 1)
        row.addWidget(self.standing)
        for words, button in self.buttons.items():
            button.set_text(words)
            row.addWidget(button)

    def show_seat(self, name: str, seat: PhoneSeat, *, is_open: bool) -> None:
        self.name.setText(name)
        standing = "Seated" if seat.phone else "No phone yet"
        self.standing.setText("Give it to another phone?" if seat.asking else standing)
        set_tone(self.standing, "warning" if seat.asking else "good" if seat.phone else "")
        for words, button in self.buttons.items():
            button.setAccessibleName(f"{words}: {name}")
            button.setVisible(bool(seat.asking) == (words in ("Yes", "No")))
        self.buttons["Show Code"].setEnabled(is_open)


class InviteDialog(Dialog):
    """Closing it leaves the phones seated."""

    def __init__(self, phones: Phones, parent: QWidget) -> None:
        super().__init__("invite_dialog", parent)
        self._phones, self._hosting, form = phones, phones.hosting, self.form
        self._rows = Pool(form(QWidget, "seats"), self._make_row, gap=6)
        self._address, self._port = form(Choice, "address"), form(Stepper, "port")
        addresses, (last, port) = phones.addresses, self._hosting.holders.last_address
        self._address.set_items(Item(each, f"{each} ({name})") for each, name in addresses.items())
        self._address.set_value(last if last in addresses else next(iter(addresses)))
        self._port.set_range(0, HIGHEST_PORT)
        self._port.set_value(port)
        self._patience = delayed(self, PATIENCE_MS, self._refresh)
        form(QCheckBox, "unasked").setChecked(not self._hosting.choices.asks_first)
        form(QCheckBox, "unasked").toggled.connect(self._hosting.let_seats_roll)
        form(QPushButton, "stop").clicked.connect(self._stop)
        self.accept_with("invite", self._invite, closes=False)
        phones.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        form, server, hosting = self.form, self._phones.server, self._hosting
        for row, seat in self._rows.fill(hosting.holders.seats):
            row.show_seat(hosting.name_of(seat.who), seat, is_open=server is not None)
        for each in (self._address, self._port):
            each.setEnabled(server is None)
        form(QPushButton, "invite").setVisible(server is None)
        form(QPushButton, "stop").setVisible(server is not None)
        is_lonely = server and not server.routes.has_been_reached and not self._patience.isActive()
        form(QLabel, "advice").setVisible(bool(is_lonely))
        is_full = len(hosting.players.party) > MOST_SEATS
        words = f"There are {MOST_SEATS} seats, so the rest of the party have none."
        show_text(form(QLabel, "problem"), words if is_full else "")
        self.adjustSize()

    def _make_row(self, place: int) -> SeatRow:
        row, hosting = SeatRow(), self._hosting
        work: dict[str, Callable[[str], None]] = {
            "Yes": partial(hosting.answer, is_yes=True),
            "No": partial(hosting.answer, is_yes=False),
            "Take Back": hosting.take_back,
            "Show Code": self._show_code,
        }
        for words, button in row.buttons.items():
            button.clicked.connect(partial(self._do, work[words], place))
        return row

    def _do(self, work: Callable[[str], None], place: int) -> None:
        work(self._hosting.holders.seats[place].who)

    def _show_code(self, who: str) -> None:
        CodeDialog(self._phones, who, self).open()

    def _invite(self) -> None:
        self._patience.start()
        try:
            self._phones.invite(self._address.value, self._port.value)
        except Refusal as refusal:
            self._patience.stop()
            show_text(self.form(QLabel, "problem"), str(refusal))
            return
        self._port.set_value(self._hosting.holders.last_address[1])
        if first := self.findChild(SeatRow):  # Or the keyboard would fall to Take Back.
            first.buttons["Show Code"].setFocus()

    def _stop(self) -> None:
        self._phones.stop()
        self._refresh()
