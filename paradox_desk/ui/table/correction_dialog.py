"""The Narrator corrects a die, or overrules a result."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.desk.event_text import describe
from paradox_desk.desk.play.corrections import correct, replayable, throw_of
from paradox_desk.rules.events import AmountRolled, Rolled
from paradox_desk.rules.numbers import parse_faces
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.log import LogLine
from paradox_desk.ui.forms import Form
from paradox_desk.ui.plain_text import set_tone
from paradox_desk.ui.table.host import Host
from paradox_desk.ui.widgets.choice import Item
from paradox_desk.ui.widgets.laid_out_dialog import LaidOutDialog
from paradox_desk.ui.widgets.segments import Segments


class CorrectionDialog(LaidOutDialog):
    def __init__(self, host: Host, line: LogLine, parent: QWidget) -> None:
        super().__init__(parent.window())
        assert isinstance(line.event, Rolled)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._host, self._line = host, line
        form = Form("correction_dialog", self)
        self._dice, self._verdict = form(QLineEdit, "dice"), form(Segments, "verdict")
        self._note = form(QLabel, "note")
        form(QLabel, "original").setText(describe(line.event).text)
        self._dice.setText(" ".join(map(str, throw_of(line.event).faces)))
        self._dice.selectAll()
        self._verdict.set_items(
            [Item(None, "As the dice say"), Item(True, "Won"), Item(False, "Lost")]
        )
        self._verdict.set_value(None)
        form(QWidget, "overruling").setVisible(not isinstance(line.event, AmountRolled))
        effect = "Only the log changes, because no play at the Table is waiting on this roll."
        if replayable(host.tabletop, line):
            effect = "Play goes on from the corrected roll."
        self._note.setText(f"{effect} The original stays in the log, struck out.")
        form(QPushButton, "apply").clicked.connect(self._apply)
        form(QPushButton, "cancel").clicked.connect(self.reject)

    def _apply(self) -> None:
        try:
            correct(
                self._host.tabletop, self._line, parse_faces(self._dice.text()), self._verdict.value
            )
        except Refusal as refusal:
            self._note.setText(str(refusal))
            set_tone(self._note, "bad")
        else:
            self.accept()
