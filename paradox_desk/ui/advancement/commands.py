"""The Award command, which is also offered when a play session ends."""

from typing import TYPE_CHECKING

from paradox_desk.rules.events import SessionEnded
from paradox_desk.store.edits import Applied
from paradox_desk.ui.kit.delay import soon
from paradox_desk.ui.shell.commands import Commands

if TYPE_CHECKING:
    from paradox_desk.ui.advancement.award_dialog import AwardDialog


class AdvancementCommands(Commands):
    def install(self) -> None:
        self.add("play", "award", "A&ward the Party…", self._award, icon_name="award", edits=True)
        self.session.changed.connect(self._stored)

    def _dialog(self) -> "AwardDialog":
        from paradox_desk.ui.advancement.award_dialog import AwardDialog

        return AwardDialog(self.session, self.workspace)

    def _award(self) -> None:
        self._dialog().open()

    def _stored(self, applied: Applied) -> None:
        """Not when the line came with an imported log."""
        if any(isinstance(event, SessionEnded) for event in applied.edit.events):
            from paradox_desk.rules.play.scenes import EndSession

            if applied.edit.name == EndSession.name:
                soon(self, self._offer)

    def _offer(self) -> None:
        from paradox_desk.desk.advancement.awards import is_award_due

        if self.session.editable and is_award_due(self.session.reader):
            self._dialog().offer_at_the_end()
