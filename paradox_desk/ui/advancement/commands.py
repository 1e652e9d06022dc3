"""The Award command, which is also offered when a play session ends."""

from typing import TYPE_CHECKING

from paradox_desk.rules.events import SessionEnded
from paradox_desk.store.edits import Applied, Edit
from paradox_desk.store.records.entries import Entry
from paradox_desk.ui.delay import soon
from paradox_desk.ui.window.commands import Commands

if TYPE_CHECKING:
    from paradox_desk.ui.advancement.award_dialog import AwardDialog


class AdvancementCommands(Commands):
    def install(self) -> None:
        self.add("play", "award", "A&ward the Party…", self._award, icon_name="award", edits=True)
        self._ending: list[Edit] = []
        self.session.changed.connect(self._stored)

    def _dialog(self) -> "AwardDialog":
        from paradox_desk.ui.advancement.award_dialog import AwardDialog

        return AwardDialog(self.session, self.workspace)

    def _award(self) -> None:
        self._dialog().open()

    def _stored(self, applied: Applied) -> None:
        """A session ends in two edits: the move, and then its recaps."""
        if self._ending:
            self._ending.append(applied.edit)
        elif any(isinstance(event, SessionEnded) for event in applied.edit.events):
            self._ending = [applied.edit]
            soon(self, self._offer)

    def _offer(self) -> None:
        """Not when the line came with an imported log."""
        from paradox_desk.desk.advancement.awards import is_award_due
        from paradox_desk.rules.play.scenes import EndSession

        edits, self._ending = [each for each in self._ending if each.name == EndSession.name], []
        if edits and self.session.editable and is_award_due(self.session.reader):
            made = (each.after for edit in edits for each in edit.changes if each.before is None)
            self._dialog().offer_at_the_end([each for each in made if isinstance(each, Entry)])
