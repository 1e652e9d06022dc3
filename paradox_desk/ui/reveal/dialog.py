"""Secret entries as players would see them, to be looked over and revealed in one step."""

from functools import partial
from time import monotonic

from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QPushButton, QScrollArea, QWidget

from paradox_desk.base.numbers import counted
from paradox_desk.desk.secrecy.parts import SHEET
from paradox_desk.desk.secrecy.revealing import Among, Revealing
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.jobs import SlicedJob, waiting
from paradox_desk.ui.kit.plain_text import set_tone, show_text
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.reveal.entry_preview import EntryPreview
from paradox_desk.ui.reveal.part_row import PartRow
from paradox_desk.ui.reveal.tick_tree import TickTree
from paradox_desk.ui.shell.workspace import Workspace

_MOST_COMMON, _MOST_PARTS, _REFRESH_SECONDS = 40, 200, 0.4


class RevealDialog(Dialog):
    def __init__(self, workspace: Workspace, revealing: Revealing) -> None:
        super().__init__("reveal_dialog", workspace)
        self.accept_with("reveal", self._reveal, on_enter=False)
        self._session, self._revealing = workspace.session, revealing
        self._shown_id: str | None = None
        form = self.form
        self._tree, self._which = form(TickTree, "entries"), form(Choice, "which")
        self._parts = Pool(form(QWidget, "parts"), self._part_row, gap=6)
        self._tree.bind(revealing)
        self._tree.ticked.connect(self._refresh)
        self._tree.chosen.connect(self._show_entry)
        self._which.chosen.connect(self._list)
        form(QLineEdit, "search").textChanged.connect(self._list)
        form(QCheckBox, "every_part").toggled.connect(self._show_entry)
        for name, slot in (
            ("tick_all", self._tick_all),
            ("untick_all", self._untick_all),
            ("others", self._list_others),
            ("keep_all", self._keep_all),
        ):
            form(QPushButton, name).clicked.connect(slot)
        others = len(revealing.secrets) - len(revealing.listed)
        form(QPushButton, "others").setText(f"List {others:,} Other Secret{'s' * (others > 1)}")
        form(QPushButton, "others").setVisible(bool(others))
        self.survey, self._refreshed = SlicedJob(self), 0.0
        self.survey.advanced.connect(self._surveyed)
        self.survey.start(revealing.survey())
        self._which.set_value(Among.ALL)
        self._list()
        self.survey.work()
        self._tree.setFocus()
        self.resize(workspace.size() * 0.92)

    def _part_row(self, _: int) -> PartRow:
        row = PartRow(self._revealing)
        row.changed.connect(self._refresh)
        return row

    def _surveyed(self) -> None:
        if not self.survey.busy:
            self._refresh()
        elif monotonic() > self._refreshed + _REFRESH_SECONDS:
            self._refreshed = monotonic()
            self._tree.refresh()
            self._show_totals()

    def _list(self) -> None:
        typed = self.form(QLineEdit, "search").text()
        self._tree.list_entries(self._revealing.among(self._which.value, typed))

    def _list_others(self) -> None:
        self._revealing.list_every_secret()
        self.form(QPushButton, "others").hide()
        self.survey.start(self._revealing.survey())
        self._list()
        self._show_totals()

    def _refresh(self) -> None:
        self._tree.refresh()
        self._show_totals()
        self._show_entry()

    def _show_totals(self) -> None:
        revealing, form, busy = self._revealing, self.form, self.survey.busy
        items = [Item(each, f"{each} ({len(revealing.among(each)):,})") for each in Among]
        items += [
            Item(part.key, f"{part.sort}: {part.label} ({len(revealing.holders[part.key]):,})")
            for part in ([] if busy else revealing.common_doubts()[:_MOST_COMMON])
        ]
        self._which.set_items(items)
        doubts = sum(len(revealing.doubts(id)) for id in revealing.ticked)
        looking = f"Looking them over… {len(revealing.parts):,} of {len(revealing.listed):,}"
        form(QLabel, "summary").setText(looking if busy else revealing.summary())
        set_tone(form(QLabel, "summary"), "warning" if doubts and not busy else "")
        form(QPushButton, "keep_all").setEnabled(bool(doubts) and not busy)
        count = len(revealing.ticked)
        entries = f" {count:,} {'Entry' if count == 1 else 'Entries'}" if count and not busy else ""
        form(QPushButton, "reveal").setText(f"Reveal{entries}")
        form(QPushButton, "reveal").setEnabled(bool(entries))

    def _show_entry(self) -> None:
        revealing, form, id = self._revealing, self.form, self._tree.current_id
        form(EntryPreview, "preview").setVisible(id is not None)
        if id is None:
            self._parts.fill([])
            show_text(form(QLabel, "standing"), "")
            show_text(form(QLabel, "no_doubts"), "No entry is listed.")
            return
        revealing.look_at(id)
        parts, kept = revealing.parts[id], revealing.kept[id]
        has_sheet = SHEET in parts and SHEET.key not in kept
        remark = "Players also get this character's sheet." if has_sheet else ""
        if revealing.listed[id].kind in (Kind.STEP, Kind.FX):
            remark = "Players also get how it works, and what it costs."
        form(EntryPreview, "preview").show_entry(revealing.players_reader(id), id, remark)
        standing = "" if id in revealing.ticked else "Not ticked, so it stays secret."
        show_text(form(QLabel, "standing"), f"{revealing.marked.get(id, '')} {standing}".strip())
        if not form(QCheckBox, "every_part").isChecked():
            parts = [part for part in parts if part.doubtful or part.key in kept]
        for row, part in self._parts.fill(parts[:_MOST_PARTS]):
            row.show_part(id, part)
        none = "No heading or key here looks like a secret. Read it through all the same."
        more = f"These are the first {_MOST_PARTS}." if len(parts) > _MOST_PARTS else ""
        show_text(form(QLabel, "no_doubts"), more if parts else none)
        if id != self._shown_id:
            self._shown_id = id
            for name in ("preview_scroll", "parts_scroll"):
                form(QScrollArea, name).verticalScrollBar().setValue(0)

    def _tick_all(self) -> None:
        self._revealing.tick(self._tree.ids)
        self._refresh()

    def _untick_all(self) -> None:
        self._revealing.untick(self._tree.ids)
        self._refresh()

    def _keep_all(self) -> None:
        self._revealing.keep_every_doubt()
        self._refresh()

    def _reveal(self) -> None:
        desk, count = self._session.desk, len(self._revealing.ticked)
        with waiting(self, "Reveal") as progress:
            pulse = partial(progress, "Revealing", 0, 0)
            edit = self._revealing.edit(pulse)
            with desk.campaign.pulsing(pulse):
                desk.apply(edit)
        self._session.said.emit(f"Revealed {counted(count, 'entry', 'entries')} to players.")
