"""What every view is given: the desk, a reader for the audience, and ways to reach other views."""

from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from paradox_desk.desk.desk import Desk, Typing
from paradox_desk.desk.purpose import Whom, purpose_of
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.edits import Applied
from paradox_desk.store.file.connection import Unusable
from paradox_desk.store.reader import Audience
from paradox_desk.ui.kit.delay import delayed

IDLE_MS = 500
LONGEST_WAIT_MS = 1900
"""Under two seconds, even if the timer is a twentieth late, as Qt lets it be."""


class Session(QObject):
    changed = Signal(Applied)
    drafted = Signal()
    open_requested = Signal(str)
    naming_requested = Signal(str)
    """Open an entry that was just added, ready for its name to be typed."""
    rule_requested = Signal(str)
    """Show the rule with this key."""
    table_requested = Signal()
    playtest_requested = Signal()
    scene_requested = Signal(str)
    """Start this planned scene on the Table."""
    plan_requested = Signal()
    library_requested = Signal(str, str)
    """Open the Library at a kind of entry, to give things to the entry with this id."""
    replace_requested = Signal(str, str)
    """Find these words in the entry with this id."""
    said = Signal(str)
    """A line for the status bar."""
    step_roll_requested = Signal(str, str)
    """A character's id, or none, and a Step's key."""
    fx_roll_requested = Signal(str, str)
    """An Actor's id and an FX's id."""
    builder_requested = Signal(str, bool)
    """Show this character in its builder or, if false, as the sheet to play from."""
    trial_requested = Signal(str, str)
    """Try out a Step or an FX at once: its owner's id, or none, and its own."""
    show_requested = Signal(object)
    """Put an entry, by its id, or a picture or a passage on the Players' Screen."""
    map_requested = Signal(str, str)
    """Open this entry's map, at the pin of that one, if any."""
    pointed = Signal(str, object)
    """The Narrator points, for players, at this point of this entry's map."""
    table_roll_requested = Signal(str, str, int)
    """Roll the random table that stands in this entry, in this text of it, at this place."""
    drafts_requested = Signal(str)
    """Open the drafts of the entry with this id."""
    acting_chosen = Signal(str)
    """The id of the character who is to act at the Table, or none."""

    def __init__(self, desk: Desk, audience: Audience, parent: QObject) -> None:
        super().__init__(parent)
        self.desk = desk
        self.reader = desk.campaign.read(audience)
        self.editable = audience is Audience.NARRATOR and not desk.campaign.read_only
        self.purpose = purpose_of(desk.campaign.read(Audience.NARRATOR))
        """The window builds a new session when this changes."""
        self._idle = delayed(self, IDLE_MS, self.store_typing)
        self._overdue = delayed(self, LONGEST_WAIT_MS, self.store_typing)
        desk.listeners.append(self._announce)

    @property
    def rulebook(self) -> Rulebook:
        return self.reader.rulebook

    def serves(self, whom: Whom) -> bool:
        return whom.applies_to(self.purpose)

    def set_draft(self, draft: Typing) -> None:
        """Store typing at the next pause, and within two seconds even if none comes."""
        self.desk.set_draft(draft)
        if draft.is_long:
            self._idle.stop()
        else:
            self._idle.start(IDLE_MS)
        if not self._overdue.isActive():
            self._overdue.start(LONGEST_WAIT_MS)
        self.drafted.emit()

    def store_typing(self) -> None:
        """If the file will not take it, the banner says so. A dialog would swallow keys."""
        self._idle.stop()
        self._overdue.stop()
        with suppress(Unusable):
            self.desk.store_draft()

    def end(self) -> None:
        self._idle.stop()
        self._overdue.stop()
        self.desk.listeners.remove(self._announce)

    def _announce(self, applied: Applied) -> None:
        self.changed.emit(applied)


def session_of(part: QObject | None) -> Session | None:
    """That of the workspace in which a widget or a dialog stands."""
    while part is not None:
        if found := [each for each in part.children() if isinstance(each, Session)]:
            return found[0]
        part = part.parent()
    return None
