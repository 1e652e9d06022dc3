"""What the program remembers between starts."""

from pathlib import Path
from typing import cast

from PySide6.QtCore import QSettings

from paradox_desk.store.home import home

MOST_RECENT = 10


class Settings:
    def __init__(self) -> None:
        self._stored = QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat)

    @property
    def recent(self) -> list[Path]:
        """Campaigns, the last one opened first."""
        return [Path(path) for path in cast("list[str]", self._stored.value("recent", [], list))]

    def opened(self, path: Path) -> None:
        paths = [path, *(each for each in self.recent if each != path)]
        self._set("recent", [str(each) for each in paths[:MOST_RECENT]])

    @property
    def theme(self) -> str:
        return str(self._stored.value("theme", "system"))

    @theme.setter
    def theme(self, name: str) -> None:
        self._set("theme", name)

    def _set(self, key: str, value: object) -> None:
        self._stored.setValue(key, value)
        self._stored.sync()
