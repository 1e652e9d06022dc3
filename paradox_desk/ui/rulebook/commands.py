"""The rulebook's menu entries, and the way to it from any rule that is asked for."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from paradox_desk.store.edits import Applied
from paradox_desk.store.records.entries import TableRules
from paradox_desk.store.records.waiting_rules import WaitingRules
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.widgets.rule_link import show_rule
from paradox_desk.ui.shell.commands import Commands

if TYPE_CHECKING:
    from paradox_desk.ui.rulebook.view import RulebookView

_AFTER_START_MS = 1500


class RulebookCommands(Commands):
    def install(self) -> None:
        add = self.add
        add("view", "rulebook", "&Rulebook", self._browse, keys="Ctrl+B", icon_name="rulebook")
        add("view", "balance", "Bal&ance", self._balance, keys="Ctrl+Shift+B", icon_name="balance")
        add("view", "playtest", "Playtest the R&ules", self._playtest, icon_name="playtest")
        add("help", "explain_rule", "Show the Rule Behind &This", self._explain, keys="Shift+F1")
        add("edit", "review_rules", "Review Changes to the Ru&les…", self._review, edits=True)
        self.session.rule_requested.connect(self._show_rule)
        self.session.playtest_requested.connect(self._playtest)
        if self.session.editable:
            self.session.changed.connect(self._show_waiting)
            delayed(self, _AFTER_START_MS, self._mention_update).start()

    def _open(self) -> "RulebookView":
        from paradox_desk.ui.rulebook.view import RulebookView

        return self.workspace.tabs.open_tool(RulebookView)

    def _browse(self) -> None:
        self._open().start_search()

    def _show_rule(self, key: str) -> None:
        self._open().show_rule(key)

    def _show_waiting(self, applied: Applied) -> None:
        """An undo of a change that only waits would show nowhere else."""
        if applied.touches(WaitingRules) and not applied.touches(TableRules):
            self._open()

    def _explain(self) -> None:
        focused = QApplication.focusWidget()
        if not (focused and show_rule(focused)):
            self._browse()

    def _balance(self) -> None:
        from paradox_desk.ui.rulebook.balance import BalanceView

        self.workspace.tabs.open_tool(BalanceView).take_keyboard()

    def _playtest(self) -> None:
        from paradox_desk.ui.simulation.playtest import PlaytestView

        self.workspace.tabs.open_tool(PlaytestView).take_keyboard()

    def _review(self) -> None:
        self._open().changes.review()

    def _mention_update(self) -> None:
        from paradox_desk.desk.rulebook.proposals import has_update, table_rules

        if has_update(table_rules(self.session.reader)):
            self.session.said.emit(
                "This release has newer default rules. View › Rulebook shows the differences."
            )
