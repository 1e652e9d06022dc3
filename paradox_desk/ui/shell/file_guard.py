"""Looks at the open campaign's file every second, and has it backed up in the pauses."""

from concurrent.futures import Future

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.file.connection import Unusable
from paradox_desk.store.watch import Cause, FileFault
from paradox_desk.ui.kit.messages import tell

LOOK_EVERY_MS = 1000


class FileGuard(QObject):
    """Watches the open campaign's file, and has it backed up."""

    changed = Signal()
    said = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.look)
        self.watch(None)

    def watch(self, desk: Desk | None) -> None:
        self._desk, self._edits, self._failures = desk, 0, set[str]()
        self._backup: Future[str] | None = None
        self.fault: FileFault | None = None
        self.unsaved: list[str] = []
        self.is_set_aside = False
        self._timer.start(LOOK_EVERY_MS)

    def look(self) -> None:
        if (desk := self._desk) is None or desk.campaign.is_writing:
            return
        campaign, earlier = desk.campaign, (self.fault, self.unsaved)
        self.fault = fault = campaign.fault()
        self.unsaved = list(dict.fromkeys(each.name for each in desk.unsaved)) if fault else []
        if fault and fault != earlier[0]:
            QApplication.alert(self._window)
            if fault.cause in (Cause.GONE, Cause.REPLACED, Cause.DAMAGED):
                self._set_aside(desk)
        if (fault, self.unsaved) != earlier:
            self.changed.emit()
        if fault:
            return
        self.is_set_aside = False
        if earlier[0] and not campaign.read_only:
            try:
                desk.store_unsaved()
            except Unusable:
                return  # The next look brings the banner back.
            self.said.emit("The campaign is being saved again.")
        self._report_backup(campaign)
        if campaign.edits == self._edits and not (desk.draft or self._backup):
            self._backup = campaign.keep_up()
        self._edits = campaign.edits

    def _set_aside(self, desk: Desk) -> None:
        """Stored edits may now be in no file at all, and must not wait for anyone to choose."""
        if desk.campaign.edits and not self.is_set_aside:
            try:
                desk.campaign.set_aside()
            except Refusal:
                return  # Closing then warns that they are unsaved.
            self.is_set_aside = True

    @property
    def is_only_copy(self) -> bool:
        """Whether edits that were stored would go when the campaign is closed."""
        lost = self.fault and self.fault.cause in (Cause.GONE, Cause.REPLACED, Cause.DAMAGED)
        return bool(lost and self._desk and self._desk.campaign.edits and not self.is_set_aside)

    def _report_backup(self, campaign: Campaign) -> None:
        if self._backup and self._backup.done():
            backup, self._backup = self._backup, None
            self._report(backup.result())
        if (pictures := campaign.picture_backup) and pictures.done():
            self._report(pictures.result())

    def _report(self, failure: str) -> None:
        if failure and failure not in self._failures:
            self._failures.add(failure)
            tell(self._window, failure)
