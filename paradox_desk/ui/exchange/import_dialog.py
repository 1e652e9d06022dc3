"""The preview of an import, which becomes its report once it is accepted."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QCheckBox,
    QFrame,
    QLabel,
    QPushButton,
    QScrollArea,
    QTextBrowser,
    QWidget,
)

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange.encodings import ENCODINGS, label_of
from paradox_desk.exchange.importing import (
    Choices,
    Plan,
    can_take_everything,
    carry_out,
    has_outside_notes,
    plan_import,
    restores,
    reveal_withheld,
    takes_as_a_player,
)
from paradox_desk.exchange.json_file.shape import Addressee
from paradox_desk.exchange.report import ImportOutcome, Report
from paradox_desk.exchange.sources import Sources, read_sources
from paradox_desk.exchange.tables.headings import HeadingAnswer
from paradox_desk.ui.exchange.approval_panel import ApprovalPanel
from paradox_desk.ui.exchange.heading_question import HeadingsRow
from paradox_desk.ui.exchange.mapping_panel import MappingPanel
from paradox_desk.ui.exchange.report_views import OutcomeList, details_html
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.jobs import Cancelled, waiting
from paradox_desk.ui.kit.plain_text import caption, set_tone
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.segments import Segments
from paradox_desk.ui.reveal.commands import offer_reveal
from paradox_desk.ui.shell.workspace import Workspace

_SPLITS = (
    Item(0, "As one note"),
    Item(1, "As a note for each main heading"),
    Item(2, "As a note for each heading and subheading"),
    Item(3, "As a note for each heading, three levels deep"),
)


def preview(workspace: Workspace, paths: Sequence[Path]) -> None:
    with suppress(Cancelled):
        with waiting(workspace, "Import") as progress:
            sources = read_sources(paths, progress)
        dialog = ImportDialog(workspace, paths, sources)
        dialog.open()
        dialog.refresh()


def _answers(sources: Sources) -> list[Item]:
    """To "May players see what is new?", as values of `Choices.secret`. None is the default."""
    no, yes = "No, Narrator only", Item(False, "Yes, except its secrets")
    if has_outside_notes(sources):
        return [Item(None, no), yes]
    if all(each.to for each in sources.documents) and not sources.notes:
        return [Item(True, no), Item(None, yes.label)]
    why = "New entries keep what they say. What the file adds to your entries is concealed."
    return [Item(True, no), Item(None, "Only new entries", tip=why), yes]


class ImportDialog(Dialog):
    """Its plan is made with no ticks, so that a tick needs no new plan until it is accepted."""

    def __init__(self, workspace: Workspace, paths: Sequence[Path], sources: Sources) -> None:
        super().__init__("import_dialog", workspace)
        self.accept_with("accept", self._import, closes=False)
        self._workspace, self._session = workspace, workspace.session
        self._paths, self._sources = paths, sources
        self._choices, self._ticks = Choices(), dict[str, bool]()
        self._plan: Plan | None = None
        self._is_imported = self._has_shown_changes = False
        self._report = Report((), ())
        form = self.form
        self._list = form(OutcomeList, "outcomes")
        self._approvals = ApprovalPanel(self._session, self)
        form(QBoxLayout, "panels").addWidget(self._approvals, 1)
        self._set_title("Import" if sources.notes else "Review")
        self._is_outside = has_outside_notes(sources)
        self._hidden = form(Segments, "hidden")
        self._hidden.set_items(_answers(sources))
        self._hidden.set_value(None)
        self._offer_encodings()
        form(Choice, "split").set_items(_SPLITS)
        form(Choice, "split").set_value(0)
        form(Choice, "split").chosen.connect(self._split_chosen)
        form(QWidget, "split_row").setVisible(sources.has_word_documents)
        self._headings = HeadingsRow(self)
        form(QBoxLayout, "questions").addWidget(self._headings)
        self._headings.ask(sources.headings.questions)
        self._headings.answered.connect(self._headings_chosen)
        self._encoding: str | None = None
        self._split = 0
        self._show_mapping()
        reader, documents = self._session.desk.current(), sources.documents
        everything = form(QCheckBox, "everything")
        everything.setVisible(any(can_take_everything(reader, each) for each in documents))
        everything.setChecked(bool(documents) and all(restores(reader, d) for d in documents))
        desk, player = self._session.desk, form(QCheckBox, "as_a_player")
        player.setVisible(any(takes_as_a_player(desk, each, True) for each in documents))
        player.setChecked(any(takes_as_a_player(desk, each) for each in documents))
        if not sources.notes and all(each.to is Addressee.PLAYER for each in documents):
            form(QLabel, "question").hide()
            self._hidden.hide()
        for signal in (self._hidden.chosen, everything.clicked, player.clicked):
            signal.connect(self.refresh)
        self._list.asked.connect(self._tick)
        self._list.currentItemChanged.connect(self._show_details)
        for name, slot in (
            ("copy", self._copy),
            ("tick_all", self._list.tick_all_or_none),
            ("update_match", self._update_match),
            ("update_matches", self._update_matches),
            ("show_changes", self._show_changes),
            ("reveal", self._reveal),
            ("undo", self._undo),
            ("done", self.accept),
        ):
            form(QPushButton, name).clicked.connect(slot)
        for name in ("show_changes", "reveal", "undo", "done"):
            form(QPushButton, name).hide()
        self._hidden.button(None).setFocus()
        self.resize(self.size().expandedTo(workspace.size() * 0.92))

    def refresh(self) -> None:
        """A refusal is shown in place, since another mapping may answer it."""
        form, choices = self.form, self._choices
        choices.secret = self._hidden.value
        choices.everything = form(QCheckBox, "everything").isChecked()
        choices.as_a_player = form(QCheckBox, "as_a_player").isChecked()
        try:
            with waiting(self, "Import") as progress:
                self._plan = plan_import(self._session.desk, self._sources, choices, progress)
        except Cancelled:
            self.reject()
        except Refusal as refusal:
            self._plan = None
            self._show_plan(str(refusal))
        else:
            self._show_plan()

    def _show_plan(self, refusal: str = "") -> None:
        form, plan = self.form, self._plan
        self._report = report = plan.report.with_ticks(self._ticks) if plan else Report((), ())
        offered = [each for each in report.outcomes if each.can_be_unticked]
        changes = bool(report.extras) or any(each.ticked for each in offered)
        only_notes = bool(plan and not (offered or changes or plan.edit.is_empty))
        said = refusal or report.summary
        if only_notes:
            said += " Nothing would change, but Import remembers this version for next time."
        elif plan and not changes:
            said += " There is nothing to change."
        form(QLabel, "summary").setText(said)
        set_tone(form(QLabel, "summary"), "" if plan else "bad")
        self._list.show_report(report)
        is_a_players = any(each.to is Addressee.NARRATOR for each in self._sources.documents)
        self._approvals.offer([each.held for each in offered if each.ticked and is_a_players])
        self._show_details()
        tick_all = form(QPushButton, "tick_all")
        tick_all.setVisible(len(offered) > 1)
        tick_all.setText("Untick All" if all(each.ticked for each in offered) else "Tick All")
        form(QPushButton, "copy").setEnabled(plan is not None)
        form(QPushButton, "accept").setEnabled(changes or only_notes)

    def _show_details(self) -> None:
        details = details_html(self._report, self._list.picked_key)
        self.form(QTextBrowser, "details").setHtml(details)
        has_matches = self._offer_matches()
        self.form(QFrame, "details_panel").setVisible(bool(details) or has_matches)

    def _offer_matches(self) -> bool:
        """Shows the buttons that update likely matches, and says whether there are any."""
        one, every = (self.form(QPushButton, name) for name in ("update_match", "update_matches"))
        outcome, left = self._matched(), len(self._report.unaccepted_matches)
        one.setVisible(outcome is not None)
        if outcome and (match := outcome.match):
            name = one.fontMetrics().elidedText(match.name, Qt.TextElideMode.ElideRight, 150)
            said = f"Keep “{name}” Apart" if match.accepted else f"Update “{name}” Instead"
            one.setText(caption(said))
        every.setVisible(left > 1 and not self._is_imported)
        every.setText(f"Update All {left:,} Likely Matches")
        return outcome is not None

    def _matched(self) -> ImportOutcome | None:
        """The picked outcome if it has a likely match or, with none picked, the first that has."""
        key, outcomes = self._list.picked_key, () if self._is_imported else self._report.outcomes
        return next((e for e in outcomes if e.match and key in ("", e.key)), None)

    def _update_match(self) -> None:
        if outcome := self._matched():
            self._choices.updates = {*self._choices.updates} ^ {outcome.key}
            self.refresh()
            self._list.pick(outcome.key)

    def _update_matches(self) -> None:
        self._choices.updates = {*self._choices.updates, *self._report.unaccepted_matches}
        self.refresh()

    def _show_mapping(self) -> None:
        panel = MappingPanel(self)
        panel.bind(self._sources.notes, self._choices.mapping)
        panel.changed.connect(self.refresh)
        self.form(QScrollArea, "mapping_scroll").setWidget(panel)
        has_any = any(each.properties or each.folder for each in self._sources.notes)
        self.form(QFrame, "mapping_panel").setVisible(self._is_outside and has_any)

    def _offer_encodings(self) -> None:
        used, choice = self._sources.encoding, self.form(Choice, "encoding")
        choice.set_items(Item(each, label_of(each)) for each in dict.fromkeys((*ENCODINGS, used)))
        choice.set_value(used)
        choice.chosen.connect(self._encoding_chosen)
        self.form(QWidget, "encoding_row").setVisible(bool(used))

    def _encoding_chosen(self, encoding: str) -> None:
        self._read_again(encoding, self._split)

    def _split_chosen(self, levels: int) -> None:
        self._read_again(self._encoding, levels)

    def _headings_chosen(self, where: str, answer: HeadingAnswer) -> None:
        self._read_again(self._encoding, self._split, {where: answer})

    def _read_again(
        self, encoding: str | None, split: int, answer: dict[str, HeadingAnswer] | None = None
    ) -> None:
        answers = self._sources.headings.answers | (answer or {})
        try:
            with waiting(self, "Import") as progress:
                self._sources = read_sources(
                    self._paths, progress, encoding=encoding, split=split, headings=answers
                )
            self._encoding, self._split = encoding, split
        except Cancelled:
            return
        finally:
            self.form(Choice, "encoding").set_value(self._sources.encoding)
            self.form(Choice, "split").set_value(self._split)
            self._headings.ask(self._sources.headings.questions)
        self._show_mapping()
        self.refresh()

    def _tick(self, keys: list[str], ticked: bool) -> None:
        self._ticks |= dict.fromkeys(keys, ticked)
        self._show_plan()

    def _import(self) -> None:
        assert self._plan
        desk, plan = self._session.desk, self._plan
        with suppress(Cancelled):
            with waiting(self, "Import") as progress:
                if (approved := self._approvals.ticked) or self._report != plan.report:
                    choices = replace(self._choices, ticks=self._ticks, approved=approved)
                    plan = plan_import(desk, self._sources, choices, progress)
                carry_out(desk, plan, progress)
            self._plan, self._report = plan, plan.report
            self._session.said.emit(f"Imported {plan.report.summary}")
            self._open_the_character()
            self._become_report(can_undo=not plan.edit.is_empty)

    def _open_the_character(self) -> None:
        """One that has come by itself, from the Narrator or from its player."""
        held = (each.held for each in self._report.outcomes if each.ticked)
        ids = [each.id for each in held if each.agent or each.actor]
        if len(ids) == 1 and any(each.to for each in self._sources.documents):
            self._workspace.open_entry(ids[0])

    def _become_report(self, *, can_undo: bool) -> None:
        form = self.form
        self._is_imported = True
        self._approvals.hide()
        self._headings.hide()
        self._set_title("Imported")
        self._show_details()
        form(QLabel, "summary").setText(self._report.summary)
        self._list.show_report(self._report, has_ticks=False)
        for name in ("mapping_panel", "encoding_row", "split_row", "options"):
            form(QWidget, name).hide()
        for name in ("tick_all", "accept", "cancel"):
            form(QPushButton, name).hide()
        form(QPushButton, "reveal").setVisible(bool(self._report.new_secrets))
        form(QPushButton, "show_changes").setVisible(bool(self._plan and self._plan.withheld))
        form(QPushButton, "undo").setVisible(can_undo)
        done = form(QPushButton, "done")
        done.show()
        done.setDefault(True)
        done.setFocus()

    def _set_title(self, verb: str) -> None:
        self.form(QLabel, "title").setText(f"{verb} {self._sources.name}")

    def _copy(self) -> None:
        QApplication.clipboard().setText("\n".join([self._report.summary, *self._report.lines()]))
        self._session.said.emit("Copied the report.")

    def _reveal(self) -> None:
        self.accept()
        offer_reveal(self._workspace, self._report.new_secrets)

    def _show_changes(self) -> None:
        assert self._plan
        reveal_withheld(self._session.desk, self._plan)
        self._has_shown_changes = True
        self._report = self._report.once_shown()
        self._show_details()
        said = "Players now see the changes, but for what you had concealed."
        self.form(QLabel, "summary").setText(f"{self._report.summary} {said}")
        self.form(QPushButton, "show_changes").hide()
        self._session.said.emit(said)

    def _undo(self) -> None:
        if self._has_shown_changes:
            self._session.desk.undo()
        self._session.desk.undo()
        self._session.said.emit("Undid the import.")
        self.reject()
