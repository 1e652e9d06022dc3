"""Choosing what to export, in which format, and for whom."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from pathvalidate import sanitize_filename
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from paradox_desk.base.numbers import counted
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.secrecy.advice import NOTHING_REVEALED
from paradox_desk.exchange.exporting import Format, export, left_out, select, why_nothing
from paradox_desk.store.reader import Audience
from paradox_desk.ui.kit.delay import soon
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.file_dialogs import ask_for_folder, ask_to_save
from paradox_desk.ui.kit.jobs import Cancelled, waiting
from paradox_desk.ui.kit.plain_text import set_tone
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.segments import Segments
from paradox_desk.ui.shell.workspace import Workspace

_FORMATS = {
    Format.JSON: ("JSON", "For another Paradox Desk: sheets, Steps, FX and pictures, exactly."),
    Format.NOTES: ("Notes", "A new folder of Markdown notes and pictures, which Obsidian opens."),
    Format.CSV: ("CSV", "A spreadsheet with a row for each entry."),
    Format.SITE: ("Site", "One web page to read on a phone, with the recap, cards and maps."),
}


class ExportDialog(Dialog):
    """`others` are things to export besides entries, by name, each of which goes its own way."""

    def __init__(
        self,
        workspace: Workspace,
        others: Mapping[str, Callable[[], object]],
        *,
        is_a_site: bool = False,
    ) -> None:
        super().__init__("export_dialog", workspace)
        self.accept_with("export", self._ask, closes=False)
        self._workspace, self._others = workspace, others
        self._session = session = workspace.session
        session.desk.store_draft()
        form = self.form
        self._which = form(Choice, "which")
        self._format, self._audience = form(Segments, "format"), form(Segments, "audience")
        chosen = workspace.chosen
        items = [
            *([Item(chosen.id, chosen.name)] if chosen else []),
            Item("", "The whole campaign"),
            *(Item(name, name) for name in others),
        ]
        self._which.set_items(items)
        self._which.set_value("" if is_a_site else items[0].value)
        self._format.set_items(Item(key, name) for key, (name, _) in _FORMATS.items())
        self._format.set_value(Format.SITE if is_a_site else Format.JSON)
        self._format.button(Format.SITE).hide()
        if is_a_site:
            self.setWindowTitle("Share a Site")
            form(QLabel, "heading").setText("Share a Site")
            form(QPushButton, "export").setText("Save the Site…")
        self._audience.set_items(
            [Item(Audience.PLAYERS, "Players"), Item(Audience.NARRATOR, "Narrator")]
        )
        self._audience.set_value(Audience.PLAYERS)
        self._for_narrator = session.reader.audience is Audience.NARRATOR
        self._audience.button(Audience.NARRATOR).setEnabled(self._for_narrator)
        for signal in (self._which.chosen, self._format.chosen, self._audience.chosen):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        is_of_entries = self._which.value not in self._others
        for name in ("as_label", "format"):
            self.form(QWidget, name).setVisible(is_of_entries and self._format.value != Format.SITE)
        for name in ("about", "for_label", "audience", "summary"):
            self.form(QWidget, name).setVisible(is_of_entries)
        if is_of_entries:
            self._sum_up()
        else:
            self.form(QPushButton, "export").setEnabled(True)
        self.adjustSize()

    def _sum_up(self) -> None:
        ids = [self._which.value] if self._which.value else None
        self._selection = chosen = select(self._session.desk.campaign, self._audience.value, ids)
        with_secrets = self._audience.value is Audience.NARRATOR
        said = f"{counted(len(chosen.ids), 'entry', 'entries')}."
        if chosen.whole and self._format.value is Format.JSON:
            said = f"{said[:-1]}, with the rulebook and the log."
        if not chosen.ids:
            why = why_nothing(chosen) if self._for_narrator else NOTHING_REVEALED
            said += f" {why}"
        elif with_secrets:
            said += " Secrets are included."
        elif chosen.held_back and self._for_narrator:
            said += f" {counted(chosen.held_back, 'secret entry', 'secret entries')} held back."
        about = _FORMATS[self._format.value][1], left_out(chosen, self._format.value)
        self.form(QLabel, "about").setText(" ".join(filter(None, about)))
        self.form(QLabel, "summary").setText(said)
        set_tone(self.form(QLabel, "summary"), "warning" if with_secrets or not chosen.ids else "")
        possible = bool(chosen.ids) or (chosen.whole and self._format.value is Format.JSON)
        self.form(QPushButton, "export").setEnabled(possible)

    @property
    def _name(self) -> str:
        """As the audience knows it, since a file's name travels with it."""
        listed = self._selection.reader.listed(self._which.value)
        name = listed.name if listed else self._session.desk.campaign.path.stem
        return f"{name} (Narrator)" if self._audience.value is Audience.NARRATOR else name

    def _ask(self) -> None:
        form = self._format.value
        if other := self._others.get(self._which.value):
            self.accept()
            soon(self._workspace, other)
        elif form is Format.NOTES:
            ask_for_folder(self, "Choose Where the New Folder Goes", self._write_folder)
        else:
            kinds = f"{_FORMATS[form][0]} (*{form})"
            ask_to_save(self, "Export", kinds, f"{self._name}{form}", self._write)

    def _write_folder(self, parent: Path) -> None:
        name = sanitize_filename(f"{self._name[:60]} notes", "_", platform="universal").lstrip(".")
        paths = (parent / (f"{name} {number}" if number > 1 else name) for number in count(1))
        self._write(next(path for path in paths if not path.exists()))

    def _write(self, path: Path) -> None:
        """The file dialog has asked before replacing a file."""
        form = self._format.value
        if form is not Format.NOTES and Format.of(path) is not form:
            raise Refusal(f"“{path.name}” must end in {form}.")
        with suppress(Cancelled):
            with waiting(self, "Export") as progress:
                export(self._selection, path, form, progress, replacing=True)
            entries = counted(len(self._selection.ids), "entry", "entries")
            self._session.said.emit(f"Exported {entries} to “{path}”.")
            self.accept()
