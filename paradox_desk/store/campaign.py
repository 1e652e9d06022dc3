"""An open campaign file."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Self

from paradox_desk.base.numbers import counted
from paradox_desk.base.progress import Progress, unwatched
from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store import schema
from paradox_desk.store.backups import copies, picture_files
from paradox_desk.store.backups.background_backup import BackgroundBackup
from paradox_desk.store.backups.backup_folders import retire
from paradox_desk.store.backups.picture_files import Pulse, go_on
from paradox_desk.store.backups.replay import Unsaved, add_unsaved
from paradox_desk.store.default_rulebook import default_rulebook
from paradox_desk.store.editing_sessions import note_change
from paradox_desk.store.edits import Applied, Edit, creating
from paradox_desk.store.file.access import take_lock, why_unwritable
from paradox_desk.store.file.connection import (
    Damaged,
    Unusable,
    explained,
    open_sqlite,
    whole_database,
)
from paradox_desk.store.file.journal import settle_journal
from paradox_desk.store.file.write_token import renew_token
from paradox_desk.store.history.thinning import forget
from paradox_desk.store.history.versions import History
from paradox_desk.store.identification import require_campaign
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import CAMPAIGN, Record, TableRules
from paradox_desk.store.records.origins import EditingSession
from paradox_desk.store.rows import Rows
from paradox_desk.store.watch import FileFault, Watch
from paradox_desk.store.writer import write

SUFFIX = ".pdesk"
TimeSource = Callable[[], datetime]


def local_time() -> datetime:
    return datetime.now().astimezone()


def create(path: Path, records: Sequence[Record] = (), clock: TimeSource = local_time) -> None:
    """Make a campaign with the default rulebook. It never overwrites a file."""
    with explained(path):
        if path.exists() or path.is_symlink():
            raise Refusal(f"“{path}” already exists, and has been left as it is.")
    rules = TableRules(rulebook=default_rulebook(), started_from=default_rulebook())
    edit = Edit("New Campaign", creating(rules, *records))
    with whole_database(path) as partial, explained(path), Rows(path, open_sqlite(partial)) as rows:
        with rows.transaction():
            schema.upgrade(rows)
            write(rows, edit, clock(), keep_history=False)
            renew_token(rows)
        retire(path)


class Campaign:
    """An open campaign file, to read and perhaps to write.

    One writer at a time holds the lock. For anyone else, `read_only` says why not.
    """

    def __init__(
        self,
        path: Path,
        *,
        writing: bool,
        clock: TimeSource = local_time,
        updating: Progress = unwatched,
    ) -> None:
        self.path, self.clock = path.absolute(), clock
        self.read_only = "" if writing else f"“{path.name}” was opened only for reading."
        self.edits = 0
        """How many have been stored since it was opened."""
        self._sitting: EditingSession | None = None
        self.was_updated = False
        """Whether it was in an older format when it was opened."""
        with ExitStack() as opened, explained(path):
            require_campaign(path)
            settle_journal(path)
            self._rows = opened.enter_context(Rows(self.path))
            outdated = schema.is_outdated(self._rows)
            # SQLite reads the missing end of a last page as zeros, and says nothing.
            if path.stat().st_size % self._rows.pragma("page_size"):
                raise Damaged(path, "it has been cut short")
            if writing:
                self.read_only = why_unwritable(self.path) or take_lock(self.path, opened)
            if outdated:
                self._upgrade(opened, updating)
                self.was_updated = True
            if not self.read_only and picture_files.can_put_back(self._rows):
                copies.check(self.path)  # It is a backup, or a copy of one that was made by hand.
                picture_files.put_back(self._rows, self.path)
            self._watch = Watch(self.path, self._rows)
            self._rulebook = self._stored_rulebook()
            self._backup = BackgroundBackup(self.path, self._watch, backing_up=not self.read_only)
            opened.callback(self._finish)
            self._opened = opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._opened.close()

    def read(self, audience: Audience) -> Reader:
        return Reader(self._rows, audience, lambda: self._rulebook)

    def history(self, audience: Audience) -> History:
        return History(self._rows, for_players=audience is Audience.PLAYERS)

    def apply(self, edit: Edit, *, keep_history: bool = True) -> Applied:
        """Store an edit, whole or not at all. It is on the disk when this returns."""
        if self.read_only:
            raise Refusal(self.read_only)
        now = self.clock()
        with self._reporting(edit.name):
            try:
                applied, self._sitting = self._store(edit, now, keep_history)
            except Unusable:
                if not self._watch.follow_twin():
                    raise
                applied, self._sitting = self._store(edit, now, keep_history)
        self.edits += 1
        self._backup.note(edit, now)
        if applied.touches(TableRules):
            self._rulebook = self._stored_rulebook()
        return applied

    def pulsing(
        self, pulse: Callable[[], None], *, often: bool = False
    ) -> AbstractContextManager[None]:
        """Call `pulse` now and then while an edit is being stored. If it raises, nothing is."""
        return self._rows.pulsing(pulse, often=often)

    @property
    def progress(self) -> tuple[str, int, int] | None:
        """For a pulse, if the work is long: what is being done, how much, and of how much."""
        return self._rows.progress

    def require_ours(self, edit_name: str) -> None:
        """Ask before making an edit from what is read, which may now be someone else's version."""
        with self._reporting(edit_name):
            self._watch.require_writable()

    def fault(self) -> FileFault | None:
        """What is wrong with the file now, if anything. It is quick enough to ask every second."""
        return self._watch.news() if self.read_only else self._watch.fault()

    def start_check(self) -> Future[str]:
        """Check the file and back it up, once, in the background.

        The result raises if the file is damaged. It is why the backup failed, if it did.
        """
        return self._backup.start_check(self.clock())

    @property
    def is_writing(self) -> bool:
        """A long edit lets timers run, and they must leave the file alone."""
        return self._rows.is_writing

    def keep_up(self) -> Future[str] | None:
        """For a pause in the work: start a backup if one is due, or else drop what is outgrown."""
        if not self.edits or self.is_writing or self._backup.is_busy or self.fault():
            return None
        backup = self._backup.start_backup(self.clock())
        if not backup and (outgrown := self._backup.take_outgrown()):
            with suppress(Unusable), self._writing():
                forget(self._rows, outgrown)
        elif not backup and (unneeded := self._backup.take_unneeded_pictures()):
            with suppress(Unusable), self._writing():
                self._rows.pictures.drop(unneeded)
        return backup

    @property
    def picture_backup(self) -> Future[str] | None:
        """The latest copying of pictures to the backups. Its result is why it failed, if it did."""
        return self._backup.pictures

    def save_copy(self, destination: Path, step: Pulse = go_on) -> None:
        self._backup.await_check(self.clock())
        self.rescue(destination, (), step)

    def rescue(
        self, destination: Path, unsaved: Sequence[Unsaved], step: Pulse = go_on
    ) -> list[str]:
        """Copy the campaign as this window knew it, whatever has become of its file.

        Returns what the copy lacks: pictures that are lost, and unsaved edits by name.
        """
        with suppress(Unusable):
            self._backup.await_check(self.clock())
        with ExitStack() as held, explained(destination):
            if destination.exists():
                if self.path.exists() and destination.samefile(self.path):
                    raise Refusal("That is the open campaign's own file. Choose another name.")
                if why_not := take_lock(destination, held):
                    raise Refusal(why_not)
            with whole_database(destination) as partial, explained(destination):
                if is_ours := self._watch.still_holds_ours():
                    copies.fill(self._rows.driver, partial, step)
                else:
                    self._backup.rebuild(partial, self.clock())
                lost = copies.make_whole(partial, self.path, step)
                left_out = add_unsaved(partial, unsaved, self._rulebook, self.clock())
                return left_out + [counted(lost, "picture")] * bool(lost and not is_ours)

    def set_aside(self) -> None:
        """Keep this window's version among the backups, since its file no longer holds it."""
        self._backup.settle()
        copies.keep(self.path, self.clock(), copies.SET_ASIDE, self._back_up_ours)

    def _store(
        self, edit: Edit, now: datetime, keep_history: bool
    ) -> tuple[Applied, EditingSession]:
        with self._writing():
            applied = write(self._rows, edit, now, keep_history=keep_history)
            return applied, note_change(self._rows, self._sitting)

    def _back_up_ours(self, backup: Path) -> None:
        with whole_database(backup) as partial, explained(backup):
            if self._watch.still_holds_ours():
                copies.fill_backup(self._rows, partial)
                with suppress(Refusal):  # The words matter more.
                    picture_files.keep(self._rows)
            else:
                self._backup.rebuild(partial, self.clock())

    @contextmanager
    def _reporting(self, edit_name: str) -> Iterator[None]:
        try:
            yield
        except Unusable as failure:
            self._watch.failed(failure)
            failure.args = (f"“{edit_name}” was not stored. {failure}",)
            raise

    @contextmanager
    def _writing(self) -> Iterator[None]:
        self._watch.require_writable()
        self._backup.await_check(self.clock())
        self._backup.give_way()
        with explained(self.path), self._rows.transaction():
            yield
            # Asked again, because a long edit gives a sync tool time to step in.
            self._watch.require_writable()
            token = renew_token(self._rows)
        self._watch.wrote(token)

    def _finish(self) -> None:
        """The last backup holds every edit, in case the file comes to harm while it is closed."""
        self._backup.stop()
        if self.edits and not self._watch.fault():
            with suppress(Refusal):
                copies.back_up(self.path, self.clock())
                picture_files.keep(self._rows)

    def _upgrade(self, opened: ExitStack, progress: Progress) -> None:
        """A file that may not be changed stays as it is, and is read through an upgraded copy."""
        copies.check(self.path, lambda: progress("Checking", 0, 0))
        if not self.read_only:
            try:
                copies.back_up(
                    self.path,
                    self.clock(),
                    copies.BEFORE_UPDATE,
                    checked=True,
                    step=lambda: progress("Backing up", 0, 0),
                )
                reporting = schema.reporting(self._rows, progress)
                with explained(self.path), reporting, self._rows.transaction():
                    schema.upgrade(self._rows)
                    renew_token(self._rows)
            except Damaged:
                raise
            except Refusal as refusal:
                needs = f"“{self.path.name}” must be backed up and updated before it is changed."
                self.read_only = f"{needs} {refusal}"
        self._rows = opened.enter_context(schema.up_to_date(self._rows, progress))

    def _stored_rulebook(self) -> Rulebook:
        rules = self._rows.load(TableRules, CAMPAIGN)
        if rules is None:
            raise Damaged(self.path, "its rulebook is missing")
        return rules.rulebook
