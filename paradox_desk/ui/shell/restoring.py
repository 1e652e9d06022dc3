"""Offering a backup, and restoring one. It always goes to a new file."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from paradox_desk.base.numbers import counted
from paradox_desk.base.refusal import Refusal
from paradox_desk.store.backups import copies
from paradox_desk.store.backups.backup_folders import Backup
from paradox_desk.store.backups.lost_work import untold_lost_work
from paradox_desk.store.campaign import SUFFIX, local_time
from paradox_desk.store.file.connection import Damaged
from paradox_desk.ui.kit.file_dialogs import CAMPAIGNS, ask_to_save
from paradox_desk.ui.kit.jobs import Cancelled, waiting
from paradox_desk.ui.kit.messages import offer_choice, tell
from paradox_desk.ui.shell.times import when


class Restoring:
    def __init__(self, window: QWidget, open_campaign: Callable[[Path], None]) -> None:
        self._window, self._open = window, open_campaign

    def browse(self, campaign: Path | None) -> None:
        from paradox_desk.ui.shell.restore_dialog import RestoreDialog

        RestoreDialog(self._window, campaign, self._ask_where).open()

    def explain(self, refusal: Refusal, campaign: Path) -> None:
        """Say why a campaign would not open. If it is damaged or missing, offer its backup."""
        is_lost = isinstance(refusal, Damaged) or not campaign.exists()
        good = copies.latest_good(campaign) if is_lost else None
        if good is None:
            tell(self._window, str(refusal))
            return
        text = f"{refusal}\n\nIts latest good backup: {when(good.at, local_time())}."
        actions = {
            "Restore It to a New File…": partial(self._ask_where, campaign, good),
            "See All Backups…": partial(self.browse, campaign),
        }
        offer_choice(self._window, text, actions)

    def speak_of_lost_work(self, campaign: Path) -> None:
        if backup := untold_lost_work(campaign):
            text = (
                f"“{campaign.name}” has been replaced by an older or different copy since it was "
                "last open here, perhaps by a sync tool.\n\nWork that it lacks is in this backup, "
                f"which will be kept: {when(backup.at, local_time())}."
            )
            restore = partial(self._ask_where, campaign, backup)
            offer_choice(self._window, text, {"Restore That to a New File…": restore})

    def _ask_where(self, campaign: Path, backup: Backup) -> None:
        name, restore = (
            f"{campaign.stem} (restored){SUFFIX}",
            partial(self._restore, campaign, backup),
        )
        ask_to_save(self._window, "Restore To", CAMPAIGNS, name, restore, replacing=False)

    def _restore(self, campaign: Path, backup: Backup, copy: Path) -> None:
        if copy.exists():
            raise Refusal(f"“{copy}” already exists, and has been left as it is.")
        with suppress(Cancelled):
            with waiting(self._window, "Restore") as progress:
                step = partial(progress, "Restoring", 0, 0)
                lost = copies.restore(backup.path, copy, campaign, step)
            self._open(copy)
            if lost:
                lacking = f"{counted(lost, 'picture')} could not be found among the backups"
                tell(self._window, f"“{copy.name}” has all its words, but {lacking}.")
