"""One player's QR code, in a window that shows nothing else."""

from io import BytesIO

import segno
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPixmap
from PySide6.QtWidgets import QCheckBox, QLabel, QPushButton, QWidget

from paradox_desk.desk.screen.subjects import AnImage
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.session import session_of
from paradox_desk.ui.seats.phones import Phones

_SHARE_OF_THE_SCREEN, _BORDER = 0.5, 4


class CodeDialog(Dialog):
    """It fills the screen, so that the laptop can be turned to the players."""

    def __init__(self, phones: Phones, who: str, parent: QWidget) -> None:
        super().__init__("code_dialog", parent)
        self._phones, self._who = phones, who
        self.form(QPushButton, "next").clicked.connect(self._next)
        self.form(QPushButton, "copy").clicked.connect(self._copy)
        self._on_stage, self._staged = self.form(QCheckBox, "on_stage"), b""
        self._on_stage.toggled.connect(self._refresh)
        self.finished.connect(self._leave_the_stage)
        phones.changed.connect(self._refresh)
        self.setWindowState(Qt.WindowState.WindowMaximized)
        self._refresh()

    def _refresh(self) -> None:
        form, hosting, links = self.form, self._phones.hosting, self._phones.links
        if self._who not in links:
            self._who = next(iter(links), "")
        if not (seat := hosting.holders.of(self._who)):
            self.reject()
            return
        code, picture, drawn = segno.make_qr(links[seat.who], error="m"), BytesIO(), QPixmap()
        room = self.screen().availableSize().height() * _SHARE_OF_THE_SCREEN
        scale = max(int(room / code.symbol_size(border=_BORDER)[0]), 1)
        code.save(picture, kind="png", scale=scale, border=_BORDER)
        drawn.loadFromData(picture.getvalue())
        form(QLabel, "code").setPixmap(drawn)
        form(QLabel, "who").setText(hosting.name_of(seat.who))
        form(QLabel, "link").setText(links[seat.who])
        says = "Join the same Wi-Fi, and point your phone's camera here."
        form(QLabel, "standing").setText("A phone has taken this seat." if seat.phone else says)
        form(QPushButton, "next").setVisible(len(links) > 1)
        if not self._on_stage.isChecked():
            self._leave_the_stage()
        elif picture.getvalue() != self._staged and (session := session_of(self)):
            self._staged = picture.getvalue()
            session.show_requested.emit(AnImage(self._staged, hosting.name_of(seat.who)))

    def _leave_the_stage(self) -> None:
        if self._staged:
            self._staged = b""
            self._on_stage.setChecked(False)
            self._phones.command("take_down")

    def _next(self) -> None:
        party = list(self._phones.links)
        self._who = party[(party.index(self._who) + 1) % len(party)]
        self._refresh()

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._phones.links[self._who])
