"""Consequences first: what a change of rules would do, before it is applied."""

from collections import Counter
from operator import attrgetter

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from paradox_desk.base.numbers import counted
from paradox_desk.desk.rulebook import proposals
from paradox_desk.desk.rulebook.consequence import Consequence, ConsequenceKind
from paradox_desk.desk.rulebook.consequences import consequences
from paradox_desk.desk.rulebook.differences import differences
from paradox_desk.desk.rulebook.holdings import Holdings
from paradox_desk.desk.rulebook.proposals import Proposal
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.plain_text import set_tone, show_text
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.narrow import fit_window
from paradox_desk.ui.kit.widgets.row_table import RowTable, TableColumn
from paradox_desk.ui.rulebook.pricing_bar import PricingBar

_TALLIES = {
    ConsequenceKind.BUDGET: ("character is over budget", "characters are over budget"),
    ConsequenceKind.FLAG: ("new flag is raised", "new flags are raised"),
    ConsequenceKind.COST: ("Step or FX is repriced", "Steps and FX are repriced"),
    ConsequenceKind.CHANCE: ("chance moves", "chances move"),
    ConsequenceKind.SHEET: ("other figure changes", "other figures change"),
}
_TALLEST_DIFFERENCES = 210


def _ink(each: Consequence) -> str:
    return "text" if each.harder is None else "bad" if each.harder else "good"


_DIFFERENCES = (
    TableColumn("Rule", attrgetter("name"), 200, strong=True),
    TableColumn("What", attrgetter("what"), 130, ink=lambda _: "muted"),
    TableColumn("Now", attrgetter("old")),
    TableColumn("Would be", attrgetter("new"), ink=lambda _: "accent", strong=True),
)
_CONSEQUENCES = (
    TableColumn("Name", attrgetter("name"), 200, strong=True),
    TableColumn("Of", attrgetter("owner"), 130, ink=lambda _: "muted"),
    TableColumn("What", attrgetter("what")),
    TableColumn("Now", attrgetter("old"), 120),
    TableColumn("Would be", attrgetter("new"), 120, ink=_ink, strong=True),
)


class RulesPreview(Dialog):
    """Shows what a change of rules would do, and asks whether to apply it."""

    def __init__(
        self, session: Session, proposal: Proposal, parent: QWidget, warning: str = ""
    ) -> None:
        super().__init__("rules_preview", parent)
        self.accept_with("apply", self._apply)
        self._session, self._proposal = session, proposal
        form = self.form
        self.setWindowTitle(proposal.name)
        old, new = proposal.before.rulebook, proposal.after.rulebook
        self.differences, self.consequences = form(RowTable, "rules"), form(RowTable, "effects")
        changed = differences(old, new)
        self.differences.setWordWrap(True)
        self.differences.show_rows(_DIFFERENCES, changed)
        self.differences.setVisible(bool(changed))
        rules = counted(len({each.key for each in changed}), "rule")
        form(QLabel, "heading").setText(f"{rules} would change" if changed else "No rule changes")
        is_update = proposal.before.started_from != proposal.after.started_from
        kept = "These come with this release. Whatever your table has changed stays as you have it."
        show_text(form(QLabel, "about"), kept if is_update else warning)
        self._room = parent.window().height()
        form(Choice, "topic").chosen.connect(self._show_topic)
        form(QPushButton, "apply").setEnabled(False)
        form(QLabel, "tally").setText("Working out what would change…")
        form(Choice, "topic").hide()
        self._found: list[Consequence] = []
        fit_window(self, scaled(900), scaled(660))
        held = Holdings(session.reader, Kind.CHARACTER)
        steps = map(self._found.extend, consequences(held, old, new))
        form(PricingBar, "pricing").run(steps, len(held) + 1, self._show_tally)

    def done(self, result: int) -> None:
        self.form(PricingBar, "pricing").job.stop()
        super().done(result)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        table = self.differences
        table.resizeRowsToContents()
        needed = table.verticalHeader().length() + table.horizontalHeader().height() + 4
        table.setFixedHeight(min(needed, scaled(_TALLEST_DIFFERENCES), self._room // 3))

    def _show_tally(self) -> None:
        rank = {topic: place for place, topic in enumerate(ConsequenceKind)}
        self._found.sort(key=lambda each: rank[each.topic])
        form, counts = self.form, Counter(each.topic for each in self._found)
        tally = ", ".join(counted(count, *_TALLIES[topic]) for topic, count in counts.items())
        form(QLabel, "tally").setText(f"{tally or 'No cost, chance or budget in it moves'}.")
        set_tone(form(QLabel, "tally"), "warning" if counts[ConsequenceKind.BUDGET] else "")
        topics = [Item(topic, f"{topic} ({count})") for topic, count in counts.items()]
        form(Choice, "topic").set_items([Item(None, f"Everything ({len(self._found)})"), *topics])
        form(Choice, "topic").setVisible(len(counts) > 1)
        form(QWidget, "effects_panel").setVisible(bool(self._found))
        self._show_topic(None)
        form(QPushButton, "apply").setEnabled(True)
        form(QPushButton, "apply").setFocus()
        if not self._found:
            fit_window(self, scaled(900), 0)

    def _show_topic(self, topic: ConsequenceKind | None) -> None:
        rows = [each for each in self._found if topic in (None, each.topic)]
        self.consequences.show_rows(_CONSEQUENCES, rows)

    def _apply(self) -> None:
        proposals.apply(self._session.desk, self._proposal)
        self._session.said.emit("The new rules are in force. Undo takes them back.")
