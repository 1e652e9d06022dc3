"""What is done for an open campaign in the background: its check, and its backups.

Pictures are copied on a thread of their own, so that no edit ever waits for them.
"""

from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from datetime import datetime, timedelta
from pathlib import Path
from threading import Event

from paradox_desk.base.refusal import Refusal
from paradox_desk.store.backups import copies, picture_files
from paradox_desk.store.backups.replay import Since
from paradox_desk.store.edits import Edit
from paradox_desk.store.file.connection import Damaged, Unusable, explained, open_sqlite
from paradox_desk.store.file.write_token import token_at_rest
from paradox_desk.store.history.thinning import Moment, outgrown
from paradox_desk.store.records.pictures import Picture
from paradox_desk.store.rows import Rows
from paradox_desk.store.watch import Watch

BACKUP_EVERY = timedelta(minutes=10)
_THINNED_AT_ONCE, _DROPPED_AT_ONCE = 20, 3


class BackgroundBackup:
    def __init__(self, path: Path, watch: Watch, *, backing_up: bool) -> None:
        self._path, self._watch, self._backing_up = path, watch, backing_up
        self._worker = ThreadPoolExecutor(1)
        self._check: Future[str] | None = None
        self._job: Future[str] | None = None
        self._unwanted = Event()
        self._tried = datetime.min
        self._since: list[Since] = []
        """For the last backup that was finished, and for one that is under way."""
        self._outgrown: list[Moment] = []
        self._picture_worker, self._closing = ThreadPoolExecutor(1), Event()
        self.pictures: Future[str] | None = None
        """The latest copying of pictures. Its result is why it failed, if it did."""
        self._unneeded: list[str] = []

    @property
    def is_busy(self) -> bool:
        return any(job and not job.done() for job in (self._check, self._job))

    def start_check(self, now: datetime) -> Future[str]:
        if self._check is None:
            self._check = self._worker.submit(self._check_and_back_up, self._begin(), now)
        return self._check

    def await_check(self, now: datetime) -> None:
        failure = self.start_check(now).exception()
        if isinstance(failure, Damaged):
            raise Damaged(self._path)
        if failure:
            self._check = None  # A busy file or an unplugged disk may be back next time.
            raise failure

    def start_backup(self, now: datetime) -> Future[str] | None:
        """If one is due. The result is why it failed, if it did."""
        last = self._last_backed_up()
        if last and not (last.records or last.lines or last.strikes):
            return None
        if abs(now.replace(tzinfo=None) - self._tried) < BACKUP_EVERY:
            return None
        self._job = self._worker.submit(self._back_up, self._begin(), now, checked=False)
        return self._job

    def give_way(self) -> None:
        """An edit never waits for a later backup, which is dropped until the next pause."""
        self._unwanted.set()

    def note(self, edit: Edit, now: datetime) -> None:
        for since in self._since:
            since.add(edit, now)
        if any(isinstance(change.after, Picture) for change in edit.changes):
            self._start_on_pictures()

    def take_outgrown(self) -> list[Moment]:
        taken = self._outgrown[:_THINNED_AT_ONCE]
        del self._outgrown[:_THINNED_AT_ONCE]
        return taken

    def take_unneeded_pictures(self) -> list[str]:
        """Some of those that nothing needed when the file was opened."""
        taken = self._unneeded[:_DROPPED_AT_ONCE]
        del self._unneeded[: len(taken)]
        return taken

    def rebuild(self, empty: Path, now: datetime) -> None:
        """The campaign as it was last stored here, made with no help from its file."""
        since = self._last_backed_up()
        if since is None and self._watch.damage and (good := copies.latest_good(self._path)):
            # It was damaged before it was opened, so the backup is all that there is.
            since = None if any(each.records for each in self._since) else Since(good.path)
        if not (since and since.backup):
            raise Refusal(f"“{self._path.name}” cannot be copied, and has no backup to go by.")
        with closing(open_sqlite(since.backup)) as backup:
            copies.fill(backup, empty)
        since.replay(empty, now)

    def settle(self) -> None:
        if self._job:
            self.give_way()
        wait(filter(None, (self._check, self._job)))

    def stop(self) -> None:
        self._closing.set()
        self.settle()
        self._worker.shutdown()
        self._picture_worker.shutdown()

    def _last_backed_up(self) -> Since | None:
        return next((each for each in reversed(self._since) if each.backup), None)

    def _begin(self) -> Since:
        self._unwanted.clear()
        self._since = [*filter(None, [self._last_backed_up()]), Since()]
        return self._since[-1]

    def _check_and_back_up(self, since: Since, now: datetime) -> str:
        try:
            copies.check(self._path)
        except Damaged as damage:
            self._watch.damage = damage
            raise
        if not self._backing_up:
            return ""
        failure = self._back_up(since, now, checked=True)
        if since.backup:
            self._picture_worker.submit(self._tidy_pictures, since.backup)
        return failure

    def _back_up(self, since: Since, now: datetime, *, checked: bool) -> str:
        token, failure = self._watch.token, ""
        try:
            backup = copies.back_up(self._path, now, checked=checked, step=self._step)
        except CancelledError:
            return ""
        except Damaged as damage:
            self._watch.damage = damage
        except Refusal as refusal:
            failure = f"No backup was made. {refusal}"
        else:
            if token_at_rest(backup) == token:
                since.backup = backup
            self._start_on_pictures()
            if not checked:
                self._find_outgrown(backup, now)
        self._tried = now.replace(tzinfo=None)
        return failure

    def _find_outgrown(self, backup: Path, now: datetime) -> None:
        """In the backup, so the campaign is not locked, and nothing goes that was never kept."""
        with suppress(Unusable), explained(backup), Rows(backup) as rows:
            self._outgrown = list(outgrown(rows, now))

    def _start_on_pictures(self) -> None:
        self.pictures = self._picture_worker.submit(self._keep_pictures)

    def _keep_pictures(self) -> str:
        try:
            with suppress(CancelledError), explained(self._path), Rows(self._path) as rows:
                picture_files.keep(rows, self._step_until_closing)
        except Damaged as damage:
            self._watch.damage = damage
        except Refusal as refusal:
            return f"Not every picture was backed up. {refusal}"
        return ""

    def _tidy_pictures(self, first_backup: Path) -> None:
        with suppress(CancelledError, Unusable), explained(first_backup):
            self._step_until_closing()
            with Rows(first_backup) as rows:
                self._unneeded += rows.pictures.unneeded()
                wanted = {each.checksum for each in rows.pictures.details()}
            picture_files.sweep(wanted, self._step_until_closing)

    def _step_until_closing(self) -> None:
        if self._closing.is_set():
            raise CancelledError

    def _step(self) -> None:
        if self._unwanted.is_set():
            raise CancelledError
