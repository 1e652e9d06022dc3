"""Whom each menu command is for, and putting away those that do not apply to a campaign.

Shortcuts, the palette and the signposts all follow the menus.
"""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from paradox_desk.desk.purpose import Whom
from paradox_desk.store.records.purpose import Purpose

_NARRATORS = (
    *("table", "new_scene", "correct_roll", "end_session", "award", "jot_secretly", "set_date"),
    *("players_view", "players_screen", "blank_screen", "take_down", "show_to_players"),
    *("review", "reveal", "conceal", "conceal_passage"),
    *("add_scene", "make_scene", "add_clue", "add_clock", "show_plan", "loose_ends"),
    *("balance", "playtest", "review_rules", "invite_phones"),
)
COMMANDS = {
    **dict.fromkeys(_NARRATORS, Whom.NARRATOR),
    **dict.fromkeys(("add_agent", "guide_agent", "add_step"), Whom.PARADOX),
    **dict.fromkeys(("add_actor", "guide_actor", "add_fx"), Whom.PARADIGM),
    "add_opposing_agent": Whom.NARRATOR | Whom.PARADOX,
    "add_opposing_actor": Whom.NARRATOR | Whom.PARADIGM,
}
"""By the name of an action. Any other is for anyone."""


def show_what_applies(window: QWidget, purpose: Purpose) -> None:
    for action in list[QAction](window.findChildren(QAction)):
        if whom := COMMANDS.get(action.objectName()):
            action.setVisible(whom.applies_to(purpose))
