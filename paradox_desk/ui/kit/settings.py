"""What the program remembers between starts."""

import json
import os
from hashlib import sha256
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings

from paradox_desk.store.home import home

MOST_RECENT = 10


class Settings:
    """Values are JSON. One that cannot be read, or is of another type, gives way to its default."""

    def __init__(self) -> None:
        self._stored = QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat)

    def get(self, key: str, default: Any) -> Any:
        try:
            value = json.loads(str(self._stored.value(key)))
        except ValueError:
            return default
        return value if type(value) is type(default) else default

    def set(self, key: str, value: object) -> None:
        self._stored.setValue(key, json.dumps(value))
        self._stored.sync()

    @property
    def recent(self) -> list[Path]:
        """Campaigns, the last one opened first."""
        return [Path(path) for path in self.get("recent", [])]

    def opened(self, path: Path) -> None:
        paths = [path, *(each for each in self.recent if each != path)]
        for forgotten in paths[MOST_RECENT:]:
            self._stored.remove(tabs_key(forgotten))
        self.set("recent", [str(each) for each in paths[:MOST_RECENT]])

    def forget(self, path: Path) -> None:
        self._stored.remove(tabs_key(path))
        self.set("recent", [str(each) for each in self.recent if each != path])


def tabs_key(campaign: Path) -> str:
    return f"tabs/{sha256(os.fsencode(campaign)).hexdigest()[:16]}"
