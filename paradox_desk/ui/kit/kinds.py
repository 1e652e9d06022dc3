"""The icon and the ink of each kind of entry."""

from PySide6.QtGui import QIcon

from paradox_desk.desk.dossier import Dossier
from paradox_desk.store.reader import Listed
from paradox_desk.store.records.entries import ActorBuild, AgentBuild
from paradox_desk.ui.kit.theme import icon

_SHEETS = {AgentBuild.__name__: "agent", ActorBuild.__name__: "actor"}
_OWN_INK = {"agent", "actor", "step", "fx"}


def look_of(shown: Listed | Dossier) -> str:
    """The name of the entry's icon."""
    if isinstance(shown, Listed):
        return _SHEETS.get(shown.build_type, shown.kind.value)
    return _SHEETS.get(type(shown.build).__name__, shown.entry.kind.value)


def ink_of(look: str) -> str:
    return look if look in _OWN_INK else "muted"


def icon_of(look: str) -> QIcon:
    return icon(look, ink_of(look))
