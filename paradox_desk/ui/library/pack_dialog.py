"""Choosing what goes in a pack."""

from pathlib import Path

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from paradox_desk.base.numbers import counted
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.dossier import is_secret
from paradox_desk.desk.library.catalogue import catalogue
from paradox_desk.exchange.packs import write_pack
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.file_dialogs import ask_to_save
from paradox_desk.ui.kit.kinds import icon_of, look_of
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.tick_list import TickList

_FILES = "Packs (*.json)"


class PackDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        self._items = [each for each in catalogue(session.desk.current()) if not each.is_starter]
        if not self._items:
            raise Refusal(
                "This campaign's library has nothing of its own yet. Open a Step, an FX or a "
                "character, and choose Put in the Library."
            )
        super().__init__("library_pack", parent)
        self.accept_with("export", self._ask, closes=False)
        self._session = session
        form = self.form
        self.ticks = form(TickList, "ticks")
        for item in self._items:
            secret = is_secret(item.held)
            name = f"{item.name} (secret)" if secret else item.name
            self.ticks.add_row(name, not secret, icon_of(look_of(item.held)))
        self.ticks.ticked.connect(self._count)
        form(QPushButton, "all").clicked.connect(self.ticks.tick_all_or_none)
        self._count()

    @property
    def _ids(self) -> list[str]:
        return [self._items[place].held.id for place in self.ticks.ticked_places]

    def _count(self) -> None:
        count = len(self._ids)
        self.form(QLabel, "summary").setText(f"{count} of {len(self._items)}")
        self.form(QPushButton, "all").setText(
            "Tick None" if count == len(self._items) else "Tick All"
        )
        self.form(QPushButton, "export").setEnabled(count > 0)

    def _ask(self) -> None:
        name = f"{self._session.desk.campaign.path.stem} pack.json"
        ask_to_save(self, "Export a Pack", _FILES, name, self._write)

    def _write(self, path: Path) -> None:
        if path.suffix.lower() != ".json":
            raise Refusal(f"“{path.name}” must end in .json.")
        write_pack(self._session.desk.campaign, self._ids, path)
        self._session.said.emit(f"Wrote {counted(len(self._ids), 'item')} to “{path}”.")
        self.accept()
