"""Where each campaign's backups are, and finding them again after it has been moved."""

import os
import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from uuid import uuid4

from paradox_desk.store.file.write_token import token_at_rest
from paradox_desk.store.home import folder_for, home

_TIME = "%Y-%m-%d %H.%M.%S"
_NAME = re.compile(r"(\d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d) ?(.*)\.pdesk")
_LABEL = "campaign.txt"


@dataclass(frozen=True)
class Backup:
    """One backup of a campaign.

    One that was made for a `reason` is never thinned out. `at` is by the local clock.
    """

    path: Path
    at: datetime
    reason: str


@dataclass(frozen=True)
class BackupFolder:
    """A folder of backups, and where their campaign was last seen."""

    folder: Path
    campaign: Path

    @classmethod
    def at(cls, campaign: Path) -> "BackupFolder":
        return cls(folder_for(campaign), campaign.resolve())

    @property
    def backups(self) -> list[Backup]:
        """Newest first."""
        names = (_NAME.fullmatch(each.name) for each in sorted(self.folder.iterdir(), reverse=True))
        return [
            Backup(
                self.folder / name[0], datetime.fromisoformat(name[1].replace(".", ":")), name[2]
            )
            for name in names
            if name
        ]

    @property
    def is_stray(self) -> bool:
        """Whether its campaign has gone from where it was."""
        return not os.path.exists(self.campaign) or self.folder != folder_for(self.campaign)  # noqa: PTH110

    def place_for(self, at: datetime, reason: str) -> Path:
        (self.folder / _LABEL).write_bytes(os.fsencode(self.campaign))
        return self.folder / f"{f'{at:{_TIME}} {reason}'.strip()}.pdesk"

    def holds(self, token: int) -> bool:
        return bool(token) and any(token_at_rest(each.path) == token for each in self.backups)


def backup_folders() -> list[BackupFolder]:
    """Every campaign that has backups, the one with the newest first."""
    labels = home().glob(f"campaigns/*/{_LABEL}")
    found = (BackupFolder(label.parent, Path(os.fsdecode(label.read_bytes()))) for label in labels)
    return sorted((e for e in found if e.backups), key=lambda e: e.backups[0].at, reverse=True)


def folder_of(campaign: Path, token: int) -> BackupFolder:
    """A file that is the same as a backup of a campaign that has gone is that campaign, moved."""
    own = BackupFolder.at(campaign)
    if own.holds(token):
        return own
    return next((each for each in backup_folders() if each.is_stray and each.holds(token)), own)


def claim(campaign: Path, token: int) -> None:
    """Bring a moved campaign's backups along."""
    own, found = BackupFolder.at(campaign), folder_of(campaign, token)
    if found != own:
        retire(campaign)
        _move(found, own)


def retire(campaign: Path) -> None:
    """Another campaign now has this path. The earlier one's backups are kept apart from its own."""
    own = BackupFolder.at(campaign)
    if own.backups:
        apart = BackupFolder(own.folder.with_name(uuid4().hex), own.campaign)
        apart.folder.mkdir()
        _move(own, apart)


def _move(old: BackupFolder, new: BackupFolder) -> None:
    for backup in old.backups:
        backup.path.replace(new.place_for(backup.at, backup.reason))
