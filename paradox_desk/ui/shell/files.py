"""Which campaign the window has open: New, Open, Open Recent, Save a Copy and Restore."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu, QMessageBox

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk
from paradox_desk.store.campaign import SUFFIX, Campaign, create
from paradox_desk.store.file.connection import Damaged, Unusable, explained
from paradox_desk.store.home import home
from paradox_desk.store.records.purpose import Purpose
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.file_dialogs import CAMPAIGNS, ask_to_open, ask_to_save
from paradox_desk.ui.kit.jobs import Cancelled, StatusProgress, waiting
from paradox_desk.ui.kit.messages import offer_choice, tell
from paradox_desk.ui.kit.settings import Settings
from paradox_desk.ui.shell.file_guard import FileGuard
from paradox_desk.ui.shell.restoring import Restoring

_CHECK_DELAY_MS = 200


def _sample_path() -> Path:
    return home().absolute() / f"Sample Campaign{SUFFIX}"


class Files(QObject):
    desk_changed = Signal()
    said = Signal(str)
    _checked = Signal(Campaign, Future)

    def __init__(self, window: QMainWindow, settings: Settings) -> None:
        super().__init__(window)
        self.window, self._settings = window, settings
        self.desk: Desk | None = None
        self._progress = StatusProgress(window)
        self.guard, self._restoring = FileGuard(window), Restoring(window, self.open)
        self.guard.said.connect(self.said)
        self._after_first_paint = delayed(self, _CHECK_DELAY_MS, self._check)
        self._checked.connect(self._report_check)
        # It is not among a workspace's commands, because it is most wanted when nothing will open.
        self.restore = QAction("Restore from a Bac&kup…", self)
        self.restore.setObjectName("restore_backup")
        self.restore.triggered.connect(self._ask_restore)
        menu = window.findChild(QMenu, "file_menu")
        assert isinstance(menu, QMenu)
        menu.insertAction([each for each in menu.actions() if each.isSeparator()][-1], self.restore)
        window.installEventFilter(self)

    def open_at_start(self, path: Path | None) -> None:
        """The file asked for, or the last campaign. The very first start has neither."""
        if chosen := path or next(iter(self._settings.recent), None):
            self.open(chosen)

    @property
    def has_the_sample(self) -> bool:
        return self.desk is not None and self.desk.campaign.path == _sample_path()

    def open(self, path: Path) -> None:
        """If it cannot be opened, the campaign that is open stays so."""
        if self.desk and path.resolve() == self.desk.campaign.path.resolve():
            campaign = self.desk.campaign
            if not (campaign.read_only or campaign.fault()):
                self.desk.store_draft()
                return
        if self._may_leave("Open It and Lose Them", partial(self._open, path)):
            self._open(path)

    def reopen(self) -> None:
        if self.desk:
            self.open(self.desk.campaign.path)

    def open_sample(self) -> None:
        from paradox_desk.desk.sample import create_sample

        path = _sample_path()
        if not path.exists():
            create_sample(path)
        self.open(path)

    def ask_new(self) -> None:
        from paradox_desk.ui.shell.purpose_dialogs import NewCampaignDialog

        NewCampaignDialog(self.window, self._create).open()

    def ask_open(self) -> None:
        ask_to_open(self.window, "Open a Campaign", f"{CAMPAIGNS};;All files (*)", self.open)

    def ask_save_copy(self) -> None:
        if self.desk:
            name = f"{self.desk.campaign.path.stem} (copy){SUFFIX}"
            ask_to_save(self.window, "Save a Copy", CAMPAIGNS, name, self._save_copy)

    def ask_rescue(self) -> None:
        if self.desk:
            name = f"{self.desk.campaign.path.stem} (rescued){SUFFIX}"
            ask_to_save(self.window, "Go On in a Copy", CAMPAIGNS, name, self._rescue)

    def try_again(self) -> None:
        if self.desk:
            self.desk.store_unsaved()
            self.guard.look()

    def close(self) -> None:
        self._replace(None)

    def close_and_forget(self) -> None:
        """The next start does not look for it."""
        if self.desk:
            path = self.desk.campaign.path
            self.close()
            self._settings.forget(path)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close or self._may_leave("Close and Lose Them", self._quit):
            return False
        event.ignore()
        return True

    def _may_leave(self, losing: str, leave: Callable[[], None]) -> bool:
        """If that would lose work it asks instead, and may `leave` later."""
        if self.desk is None:
            return True
        try:
            self.desk.store_unsaved()
        except Refusal as refusal:
            fault = self.desk.campaign.fault()
            why = fault.text if fault else str(refusal)
        else:
            self.guard.look()
            if not (self.guard.is_only_copy and self.guard.fault):
                return True
            why = self.guard.fault.text
        text = f"Your last changes are not saved. {why}"
        offer_choice(self.window, text, {"Save a Copy…": self.ask_rescue, losing: leave})
        return False

    def _quit(self) -> None:
        if self.desk:
            self.desk.discard_unsaved()
        self.window.removeEventFilter(self)
        self.window.close()

    def _open(self, path: Path) -> None:
        if self.desk and path.resolve() == self.desk.campaign.path.resolve():
            self.close()  # It holds the lock.
        try:
            campaign = Campaign(path, writing=True, updating=self._report_update)
        except Refusal as refusal:
            self._restoring.explain(refusal, path)
            return
        desk = Desk(campaign)
        desk.progress = self._progress.report
        self._replace(desk)
        self._settings.opened(campaign.path)
        self._after_first_paint.start()
        if campaign.was_updated:
            self._tell_of_dropped_settings(desk)

    def _tell_of_dropped_settings(self, desk: Desk) -> None:
        from paradox_desk.store.to_version_3.rulebook import NOTE_ID

        if note := desk.current().entry(NOTE_ID):
            kept = f"Their values are kept in the secret note “{note.name}”."
            said = f"Paradigm's house rules are lighter in this release. {note.text}\n\n{kept}"
            tell(self.window, said, QMessageBox.Icon.Information)

    def _report_update(self, doing: str, done: int, total: int) -> None:
        self._progress.report(f"Updating the campaign for this release. {doing}", done, total)

    def _replace(self, desk: Desk | None) -> None:
        self._after_first_paint.stop()
        earlier, self.desk = self.desk, desk
        if earlier:
            earlier.discard_unsaved()
        self.guard.watch(desk)
        self.restore.setEnabled(True)
        self.desk_changed.emit()
        if earlier:
            earlier.campaign.close()

    def _create(self, path: Path, purpose: Purpose) -> None:
        with explained(path.parent):
            path.parent.mkdir(parents=True, exist_ok=True)
        create(path, [purpose])
        self.open(path)

    def _save_copy(self, path: Path) -> None:
        assert self.desk
        with suppress(Unusable):
            self.desk.store_unsaved()
        if self.desk.unsaved or (self.desk.campaign.fault() and not self.desk.campaign.read_only):
            self._rescue(path)
        else:
            with suppress(Cancelled), waiting(self.window, "Save a Copy") as progress:
                self.desk.campaign.save_copy(path, partial(progress, "Copying", 0, 0))
                self.said.emit(f"Saved a copy as “{path.name}”.")

    def _rescue(self, path: Path) -> None:
        assert self.desk
        if left_out := self.desk.rescue(path):
            # This campaign stays open, with those words still on screen to be copied.
            raise Refusal(f"“{path.name}” was saved, but without: {', '.join(left_out)}.")
        self._open(path)
        self.said.emit(f"You are now working in “{path.name}”.")

    def _ask_restore(self) -> None:
        self._restoring.browse(self.desk.campaign.path if self.desk else None)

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
                tell(self.window, no_backup)
            self._restoring.speak_of_lost_work(campaign.path)
        except Damaged as damage:
            if self.desk.unsaved and not campaign.read_only:
                self.guard.look()
            else:
                self.close()
                self._restoring.explain(damage, campaign.path)
