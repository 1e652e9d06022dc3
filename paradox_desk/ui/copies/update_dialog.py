"""A copy beside its origin, and the owner's choice between them."""

from dataclasses import replace
from operator import attrgetter

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLabel, QPushButton, QRadioButton, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.dossier import is_secret
from paradox_desk.desk.library.catalogue import figure_of
from paradox_desk.desk.library.copying import found
from paradox_desk.desk.library.updates import Answer, CopyDifference, differences, lineage, settle
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.widgets.narrow import fit_window
from paradox_desk.ui.kit.widgets.row_table import RowTable, TableColumn


def _whose(each: CopyDifference) -> str:
    return (
        "Both" if each.they_changed and each.we_changed else "You" if each.we_changed else "Library"
    )


_COLUMNS = (
    TableColumn("What", attrgetter("what"), 140, strong=True),
    TableColumn("Changed by", _whose, 90, ink=lambda _: "muted"),
    TableColumn("When copied", attrgetter("taken"), ink=lambda _: "muted"),
    TableColumn(
        "Library now", attrgetter("theirs"), ink=lambda e: "accent" if e.they_changed else "muted"
    ),
    TableColumn("Yours", attrgetter("ours"), ink=lambda e: "warning" if e.we_changed else "muted"),
)


class UpdateDialog(Dialog):
    def __init__(self, session: Session, id: str, parent: QWidget) -> None:
        reader = session.desk.current()
        line = lineage(reader, found(reader, id))
        if line is None:
            raise Refusal("What this was copied from is no longer in the library.")
        super().__init__("library_update", parent)
        self.accept_with("settle", self._settle)
        self._session, self._line = session, line
        form = self.form
        owner = f"{line.copy.owner.entry.title}'s " if line.copy.owner else ""
        form(QLabel, "heading").setText(f"{owner}{line.copy.entry.title}")
        self.table = form(RowTable, "differences")
        self.table.setWordWrap(True)
        self.table.show_rows(_COLUMNS, differences(reader, line))
        self._answers = {each: form(QRadioButton, each.name.lower()) for each in Answer}
        for answer, button in self._answers.items():
            figure = "" if line.copy.agent else figure_of(line.after(answer), session.rulebook)
            button.setText(" · ".join(filter(None, (answer, figure))))
            button.setAccessibleName(answer)
            button.toggled.connect(self._show_outcome)
        can_blend = line.is_behind and line.is_customised
        self._answers[Answer.BLEND].setVisible(can_blend)
        first = Answer.BLEND if can_blend else Answer.REPLACE if line.is_behind else Answer.KEEP
        self._answers[first].setChecked(True)
        self._answers[first].setFocus()
        fit_window(self, scaled(860), scaled(440))

    @property
    def _answer(self) -> Answer:
        return next(
            (each for each, button in self._answers.items() if button.isChecked()), Answer.KEEP
        )

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.table.resizeRowsToContents()

    def _show_outcome(self) -> None:
        line, answer, rulebook = self._line, self._answer, self._session.rulebook
        after, said = line.after(answer), []
        if answer is Answer.REPLACE and line.is_customised:
            said.append("Your own changes are dropped.")
        if answer is Answer.BLEND and any(_whose(each) == "Both" for each in self.table.rows):
            said.append("Where both have changed the same thing, yours stays.")
        if is_secret(after) and not is_secret(line.copy):
            said.append("The library's has been made secret, and this becomes secret with it.")
        elif answer is not Answer.KEEP and is_secret(line.origin) and not is_secret(after):
            said.append("The library's is secret, but players can read this copy.")
        old, new = line.copy, after
        if line.copy.owner:
            old = found(self._session.reader, line.copy.owner.id)
            new = replace(old, owned=tuple(after if e.id == after.id else e for e in old.owned))
        before = list(old.problems(rulebook))
        said += (each.text for each in new.problems(rulebook) if each not in before)
        show_text(self.form(QLabel, "outcome"), "\n".join(said))
        self.form(QPushButton, "settle").setText("Keep" if answer is Answer.KEEP else "Update")

    def _settle(self) -> None:
        settle(self._session.desk, self._line.copy.id, self._answer)
