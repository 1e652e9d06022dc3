"""Says what has happened to the campaign's file, for as long as it is so."""

from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from paradox_desk.store.watch import Cause
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.shell.files import Files

_ADVICE = {
    Cause.GONE: "Put it back, open it where it is now, or go on in a copy.",
    Cause.REPLACED: "Nothing more is written to it. Go on in a copy of yours, or open theirs.",
    Cause.DAMAGED: "A copy is made from the latest good backup and your edits since.",
    Cause.READ_ONLY: "Saving goes on by itself once it can be written to.",
    Cause.FAILING: "Put that right and try again, or go on in a copy on another disk.",
    Cause.NEWS: "",
}


class Banner(QFrame):
    """Players are told only that something is wrong: an edit's name or a folder may be secret."""

    def __init__(self, parent: QWidget, files: Files, *, for_narrator: bool) -> None:
        super().__init__(parent)
        self._files, self._for_narrator = files, for_narrator
        self.form = form = Form("fault_banner", self)
        for name, slot in (
            ("retry", files.try_again),
            ("reopen", files.reopen),
            ("find", files.ask_open),
            ("rescue", files.ask_rescue),
        ):
            form(QPushButton, name).clicked.connect(slot)
        files.guard.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        guard, form = self._files.guard, self.form
        fault = guard.fault
        self.setVisible(bool(fault and (self._for_narrator or fault.cause is not Cause.NEWS)))
        if fault is None:
            return
        cause, text = fault.cause, fault.text
        advice = [
            _ADVICE[cause],
            "Your version is among the backups." * guard.is_set_aside,
            f"Not saved: {', '.join(guard.unsaved)}." * bool(guard.unsaved),
        ]
        if not self._for_narrator:
            text, advice = "The campaign's file needs attention.", ["Leave the Players' View."]
        form(QLabel, "what").setText(text)
        show_text(form(QLabel, "advice"), " ".join(filter(None, advice)))
        form(QPushButton, "reopen").setText("Reopen" if cause is Cause.NEWS else "Open Theirs")
        for name, wanted in (
            ("retry", cause is Cause.FAILING and bool(guard.unsaved)),
            ("reopen", cause in (Cause.REPLACED, Cause.NEWS)),
            ("find", cause is Cause.GONE),
            ("rescue", cause is not Cause.NEWS),
        ):
            form(QPushButton, name).setVisible(wanted and self._for_narrator)
