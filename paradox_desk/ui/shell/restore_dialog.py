"""The backups of every campaign, what each holds, and restoring one to a new file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLabel, QListWidget, QPushButton, QWidget

from paradox_desk.base.numbers import counted
from paradox_desk.base.refusal import Refusal
from paradox_desk.store.backups.backup_folders import Backup, BackupFolder, backup_folders
from paradox_desk.store.backups.picture_files import sizes_of_pictures
from paradox_desk.store.campaign import local_time
from paradox_desk.store.file.connection import explained
from paradox_desk.store.inspection import FileContents, contents
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.plain_text import show_text, tip
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.shell.times import when


class RestoreDialog(Dialog):
    def __init__(
        self, parent: QWidget, campaign: Path | None, restore: Callable[[Path, Backup], None]
    ) -> None:
        super().__init__("restore_dialog", parent)
        self.accept_with("restore", self._accept, closes=False)
        self._restore, self._now = restore, local_time()
        form = self.form
        self._which, self._list = form(Choice, "campaign"), form(QListWidget, "backups")
        self._backups: list[Backup] = []
        self._folders = found = backup_folders()
        form(QWidget, "empty").setVisible(not found)
        for name in ("body", "restore"):
            form(QWidget, name).setVisible(bool(found))
        self._which.set_items([_item(place, folder) for place, folder in enumerate(found)])
        self._which.chosen.connect(self._list_backups)
        self._list.currentRowChanged.connect(self._describe)
        if found:
            own = campaign and BackupFolder.at(campaign)
            self._which.set_value(found.index(own) if own in found else 0)
            self._list_backups()
            self._list.setFocus()

    def _list_backups(self) -> None:
        self._list.clear()
        self._backups = self._folders[self._which.value].backups
        for each in self._backups:
            self._list.addItem(" · ".join(filter(None, (when(each.at, self._now), each.reason))))
        self._list.setCurrentRow(0)

    def _describe(self, row: int) -> None:
        if row < 0:
            return
        form, backup, held = self.form, self._backups[row], None
        try:
            with explained(backup.path):
                held, pictures = contents(backup.path), sizes_of_pictures(backup.path)
            summary = _summary(held, pictures)
        except Refusal as refusal:
            summary = f"{refusal} Choose another backup."
        form(QLabel, "when").setText(when(backup.at, self._now))
        form(QLabel, "holds").setText(summary)
        edited = held.lately_edited if held else []
        lines = (f"{name[:50]}  ·  {when(at, self._now)}" for name, at in edited)
        show_text(form(QLabel, "edited"), "\n".join(lines))
        form(QWidget, "edited_caption").setVisible(bool(edited))
        form(QPushButton, "restore").setEnabled(held is not None)

    def _accept(self) -> None:
        campaign = self._folders[self._which.value].campaign
        backup = self._backups[self._list.currentRow()]
        self.accept()
        self._restore(campaign, backup)


def _item(place: int, folder: BackupFolder) -> Item:
    where = f"{'was ' * folder.is_stray}in {folder.campaign.parent.name or folder.campaign.parent}"
    return Item(place, f"{folder.campaign.stem}  ({where})", tip(str(folder.campaign)))


def _summary(held: FileContents, pictures: list[int]) -> str:
    kinds = (
        counted(count, kind.label, "FX" if kind is Kind.FX else "")
        for kind, count in held.kinds.items()
    )
    size = QLocale().formattedDataSize(
        held.size + sum(pictures), 1, QLocale.DataSizeFormat.DataSizeSIFormat
    )
    rest = f"{held.trashed} in the trash, {counted(held.log_lines, 'line')} of play, "
    rest += f"{counted(len(pictures), 'picture')}, " * bool(pictures) + size
    return f"{', '.join(kinds) or 'No entries'}\n\n{rest}"
