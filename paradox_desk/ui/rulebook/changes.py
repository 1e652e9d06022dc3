"""What a person can do to the rules. Each way ends in the same preview."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.rulebook import editing, proposals
from paradox_desk.desk.rulebook.consistency import BadRule
from paradox_desk.desk.rulebook.proposals import Proposal, as_proposed, table_rules
from paradox_desk.desk.rulebook.sections import RulebookSection, section_of
from paradox_desk.desk.rulebook.toml_file import read_rulebook, write_rulebook
from paradox_desk.rules.rulebook.rule import Rule
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.ui.kit.file_dialogs import ask_to_save
from paradox_desk.ui.kit.messages import tell
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.rulebook.editor import RuleEditor, in_words
from paradox_desk.ui.rulebook.preview import RulesPreview

_FILES = "Rulebook files (*.toml)"


class Changes(QObject):
    def __init__(self, session: Session, view: QWidget) -> None:
        super().__init__(view)
        self._session, self._view = session, view

    @property
    def _proposed(self) -> Rulebook:
        return as_proposed(self._session.reader)

    @property
    def _original(self) -> Rulebook:
        return table_rules(self._session.reader).started_from

    def edit(self, rule: Rule) -> None:
        self._open_editor(section_of(self._proposed, rule.key), rule, {})

    def add(self, section: RulebookSection, presets: dict[str, object]) -> None:
        self._open_editor(section, None, presets)

    def retire(self, rule: Rule) -> None:
        changed = editing.with_retired(self._proposed, rule.key, not rule.retired, self._original)
        self._propose(f"{'Bring Back' if rule.retired else 'Retire'} {rule.name}", changed)

    def reset(self, rule: Rule) -> None:
        self._propose(f"Reset {rule.name}", editing.reset(self._proposed, rule.key, self._original))

    def take_back(self, rule: Rule) -> None:
        in_force = editing.reset(self._proposed, rule.key, self._session.rulebook)
        self._propose(f"Discard the Change to {rule.name}", in_force)

    def swap(self, rule: Rule, other: str) -> None:
        self._propose(f"Move {rule.name}", editing.swapped(self._proposed, rule.key, other))

    def reset_order(self, section: RulebookSection) -> None:
        self._propose("Reset Order", editing.in_order_of(self._proposed, section, self._original))

    def discard(self) -> None:
        proposals.discard(self._session.desk)

    def review(self) -> None:
        self._preview(proposals.of_waiting(self._session.reader), "No change is waiting.")

    def update(self) -> None:
        self._preview(proposals.of_update(self._session.reader), "The rules are up to date.")

    def reset_all(self) -> None:
        proposal = proposals.of_rulebook(self._session.reader, "Reset the Rules", self._original)
        self._preview(proposal, "Every rule in force is as it was at the start.")

    def ask_export(self) -> None:
        name = f"{self._session.desk.campaign.path.stem} rules.toml"
        ask_to_save(self._view, "Export the Rulebook", _FILES, name, self._export)

    def import_file(self, path: Path) -> None:
        reader = self._session.reader
        warnings: list[str] = []
        rulebook = read_rulebook(path, table_rules(reader), warnings.append)
        proposal = proposals.of_rulebook(reader, "Import a Rulebook", rulebook)
        self._preview(
            proposal, f"“{path.name}” has the rules that are already in force.", *warnings
        )

    def _export(self, path: Path) -> None:
        write_rulebook(self._session.rulebook, path)
        waits = self._proposed != self._session.rulebook
        aside = " Changes that are not applied yet are not in it." if waits else ""
        self._session.said.emit(f"Wrote the rulebook to “{path.name}”.{aside}")

    def _open_editor(
        self, section: RulebookSection, rule: Rule | None, presets: dict[str, object]
    ) -> None:
        editor = RuleEditor(self._session, section, rule, presets, self._view)
        editor.review_requested.connect(self.review)
        editor.open()

    def _propose(self, name: str, rulebook: Rulebook) -> None:
        try:
            proposals.propose(self._session.desk, name, rulebook)
        except BadRule as fault:
            raise Refusal(in_words(fault, rulebook)) from fault

    def _preview(self, proposal: Proposal, if_nothing: str, warning: str = "") -> None:
        if proposal.before != proposal.after:
            RulesPreview(self._session, proposal, self._view, warning).open()
        elif warning:
            tell(self._view, f"{if_nothing}\n\n{warning}")
        else:
            self._session.said.emit(if_nothing)
