"""The preview of an import, which becomes its report once it is accepted."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QFrame,
    QLabel,
    QPushButton,
    QTextBrowser,
    QWidget,
)

from paradox_desk.desk.exchange.importing import (
    Choices,
    Plan,
    can_take_everything,
    carry_out,
    plan_import,
    restores,
)
from paradox_desk.desk.exchange.report import Report
from paradox_desk.desk.exchange.sources import Sources, read_sources
from paradox_desk.desk.exchange.vocabulary import Own
from paradox_desk.printing.shrinking import fitted
from paradox_desk.rules.refusal import Refusal
from paradox_desk.ui.exchange.mapping_panel import MappingPanel
from paradox_desk.ui.exchange.report_views import OutcomeList, details_html
from paradox_desk.ui.exchange.waiting import Cancelled, waiting
from paradox_desk.ui.forms import Form
from paradox_desk.ui.plain_text import set_tone
from paradox_desk.ui.widgets.choice import Item
from paradox_desk.ui.widgets.laid_out_dialog import LaidOutDialog
from paradox_desk.ui.widgets.segments import Segments
from paradox_desk.ui.window.workspace import Workspace


def preview(workspace: Workspace, paths: Sequence[Path]) -> None:
    with suppress(Cancelled):
        with waiting(workspace, "Import") as progress:
            sources = read_sources(paths, progress, fitted)
        dialog = ImportDialog(workspace, sources)
        dialog.open()
        dialog.refresh()


class ImportDialog(LaidOutDialog):
    def __init__(self, workspace: Workspace, sources: Sources) -> None:
        super().__init__(workspace)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._session, self._sources = workspace.session, sources
        self._choices = Choices()
        self._plan: Plan | None = None
        self.form = form = Form("import_dialog", self)
        self._set_title("Import" if sources.notes else "Review")
        self._hidden = form(Segments, "hidden")
        self._hidden.set_items(
            [Item(False, "Yes, except its secrets"), Item(True, "No, Narrator only")]
        )
        # An export says for itself what is secret.
        keys = ({each.key for each in note.properties} for note in sources.notes)
        self._hidden.set_value(any(Own.ID not in each for each in keys))
        mapping = form(MappingPanel, "mapping")
        mapping.bind(sources.notes, self._choices.mapping)
        form(QFrame, "mapping_panel").setVisible(
            any(each.properties or each.folder for each in sources.notes)
        )
        reader, documents = self._session.desk.current(), sources.documents
        everything, by_name = form(QCheckBox, "everything"), form(QCheckBox, "by_name")
        everything.setVisible(any(can_take_everything(reader, each) for each in documents))
        everything.setChecked(bool(documents) and all(restores(reader, d) for d in documents))
        by_name.setVisible(bool(sources.notes and reader.count()))
        for signal in (mapping.changed, self._hidden.chosen, everything.clicked, by_name.clicked):
            signal.connect(self.refresh)
        for name, slot in (
            ("accept", self._import),
            ("cancel", self.reject),
            ("copy", self._copy),
            ("undo", self._undo),
            ("done", self.accept),
        ):
            form(QPushButton, name).clicked.connect(slot)
        for name in ("undo", "done"):
            form(QPushButton, name).hide()
        self._hidden.button(False).setFocus()
        self.resize(self.size().expandedTo(workspace.size() * 0.86))

    def refresh(self) -> None:
        """A refusal is shown in place, since another mapping may answer it."""
        form, choices = self.form, self._choices
        choices.secret = bool(self._hidden.value)
        choices.by_name = form(QCheckBox, "by_name").isChecked()
        choices.everything = form(QCheckBox, "everything").isChecked()
        try:
            with waiting(self, "Import") as progress:
                self._plan = plan_import(self._session.desk, self._sources, choices, progress)
            report, said = self._plan.report, self._plan.report.summary
        except Cancelled:
            self.reject()
            return
        except Refusal as refusal:
            self._plan, report, said = None, Report((), ()), str(refusal)
        ready = bool(self._plan and not self._plan.is_empty)
        if self._plan and not ready:
            said += " There is nothing to change."
        form(QLabel, "summary").setText(said)
        set_tone(form(QLabel, "summary"), "" if self._plan else "bad")
        form(OutcomeList, "outcomes").show_report(report)
        details = details_html(report)
        form(QTextBrowser, "details").setHtml(details)
        form(QFrame, "details_panel").setVisible(bool(details))
        form(QPushButton, "copy").setEnabled(self._plan is not None)
        form(QPushButton, "accept").setEnabled(ready)

    def _import(self) -> None:
        assert self._plan
        with suppress(Cancelled):
            with waiting(self, "Import") as progress:
                carry_out(self._session.desk, self._plan, progress)
            self._session.said.emit(f"Imported {self._plan.report.summary}")
            self._become_report()

    def _become_report(self) -> None:
        self._set_title("Imported")
        for name in ("mapping_panel", "options", "accept", "cancel"):
            self.form(QWidget, name).hide()
        self.form(QPushButton, "undo").show()
        done = self.form(QPushButton, "done")
        done.show()
        done.setDefault(True)
        done.setFocus()

    def _set_title(self, verb: str) -> None:
        self.form(QLabel, "title").setText(f"{verb} {self._sources.name}")

    def _copy(self) -> None:
        assert self._plan
        report = self._plan.report
        QApplication.clipboard().setText("\n".join([report.summary, *report.lines()]))
        self._session.said.emit("Copied the report.")

    def _undo(self) -> None:
        self._session.desk.undo()
        self._session.said.emit("Undid the import.")
        self.reject()
