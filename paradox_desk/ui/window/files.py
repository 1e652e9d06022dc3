"""Which campaign the window has open: New, Open, Open Recent and Save a Copy."""

from concurrent.futures import Future
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from paradox_desk.desk.desk import Desk
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store import backups
from paradox_desk.store.campaign import SUFFIX, Campaign, create
from paradox_desk.store.connection import Damaged
from paradox_desk.store.home import home
from paradox_desk.ui.delay import delayed
from paradox_desk.ui.file_dialogs import ask_to_open, ask_to_save
from paradox_desk.ui.messages import offer, tell
from paradox_desk.ui.settings import Settings

CAMPAIGNS = f"Paradox Desk campaigns (*{SUFFIX})"
_CHECK_DELAY_MS = 200


class Files(QObject):
    desk_changed = Signal()
    said = Signal(str)
    _checked = Signal(Campaign, Future)

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self.desk: Desk | None = None
        self._after_first_paint = delayed(self, _CHECK_DELAY_MS, self._check)
        self._checked.connect(self._report_check)

    def open_at_start(self, path: Path | None) -> None:
        """The file asked for, or the last campaign, or at the very first start the sample."""
        if chosen := path or next(iter(self._settings.recent), None):
            self.open(chosen)
        else:
            self.open_sample()

    def open(self, path: Path) -> None:
        """If it cannot be opened, the campaign that is open stays so."""
        if self.desk:
            self.desk.store_draft()
            if (
                path.resolve() == self.desk.campaign.path.resolve()
                and not self.desk.campaign.read_only
            ):
                return
        try:
            campaign = Campaign(path, writing=True)
        except Refusal as refusal:
            self._explain(refusal)
            return
        self._replace(Desk(campaign))
        self._settings.opened(campaign.path)
        self._after_first_paint.start()

    def open_sample(self) -> None:
        from paradox_desk.desk.sample import create_sample

        path = home() / f"Sample Campaign{SUFFIX}"
        if not path.exists():
            create_sample(path)
        self.open(path)

    def ask_new(self) -> None:
        name = f"New Campaign{SUFFIX}"
        ask_to_save(self._window, "New Campaign", CAMPAIGNS, name, self._create, replacing=False)

    def ask_open(self) -> None:
        ask_to_open(self._window, "Open a Campaign", f"{CAMPAIGNS};;All files (*)", self.open)

    def ask_save_copy(self) -> None:
        if self.desk:
            name = f"{self.desk.campaign.path.stem} (copy){SUFFIX}"
            ask_to_save(self._window, "Save a Copy", CAMPAIGNS, name, self._save_copy)

    def close(self) -> None:
        self._replace(None)

    def _replace(self, desk: Desk | None) -> None:
        self._after_first_paint.stop()
        earlier, self.desk = self.desk, desk
        self.desk_changed.emit()
        if earlier:
            earlier.campaign.close()

    def _create(self, path: Path) -> None:
        create(path)
        self.open(path)

    def _save_copy(self, path: Path) -> None:
        assert self.desk
        self.desk.store_draft()
        self.desk.campaign.save_copy(path)
        self.said.emit(f"Saved a copy as “{path.name}”.")

    def _check(self) -> None:
        if self.desk:
            campaign = self.desk.campaign
            campaign.start_check().add_done_callback(
                lambda done: self._checked.emit(campaign, done)
            )

    def _report_check(self, campaign: Campaign, check: "Future[str]") -> None:
        if self.desk is None or self.desk.campaign is not campaign:
            return
        try:
            if no_backup := check.result():
                tell(self._window, no_backup)
        except Damaged as damage:
            self.close()
            self._explain(damage)

    def _explain(self, refusal: Refusal) -> None:
        earlier = backups.backups_of(refusal.path) if isinstance(refusal, Damaged) else []
        if not (earlier and isinstance(refusal, Damaged)):
            tell(self._window, str(refusal))
            return
        name = f"{refusal.path.stem} (restored){SUFFIX}"

        def restore(copy: Path) -> None:
            if copy.exists():
                raise Refusal(f"“{copy}” already exists, and has been left as it is.")
            backups.copy(earlier[0], copy)
            self.open(copy)

        def ask() -> None:
            ask_to_save(self._window, "Restore To", CAMPAIGNS, name, restore, replacing=False)

        text = f"{refusal}\n\nThe latest backup is from {earlier[0].stem}."
        offer(self._window, text, "Restore It to a New File…", ask)
