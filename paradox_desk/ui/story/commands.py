"""The commands for the story: clues, clocks, events, Jot, the date, Loose Ends and the timeline."""

from typing import TYPE_CHECKING

from paradox_desk.desk.entries import editing
from paradox_desk.rules.dates import DAY, HOUR
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.kinds import WORLD_KINDS, Kind
from paradox_desk.ui.kit.delay import soon
from paradox_desk.ui.shell.commands import Commands

if TYPE_CHECKING:
    from paradox_desk.ui.entry.view import EntryView
    from paradox_desk.ui.play.jot_box import JotDialog


class StoryCommands(Commands):
    def install(self) -> None:
        self._jotting: JotDialog | None = None
        self.add("play", "jot", "&Jot…", self._jot, keys="Ctrl+J", icon_name="jot", edits=True)
        self.add(
            "play",
            "jot_secretly",
            "Jot for the Narrator &Alone…",
            self._jot_secretly,
            keys="Ctrl+Shift+J",
            edits=True,
        )
        self.add("play", "set_date", "Set the &Date in the World…", self._set_date, edits=True)
        self.add("play", "pass_hour", "Let an &Hour Pass", self._pass_an_hour, edits=True)
        self.add("play", "pass_day", "Let a Da&y Pass", self._pass_a_day, edits=True)
        loose_ends = self.add(
            "view", "loose_ends", "Loose &Ends", self._show_loose_ends, icon_name="loose_ends"
        )
        loose_ends.setEnabled(self.session.reader.audience is Audience.NARRATOR)
        self.add("add", "add_clue", "Cl&ue", self._add_clue, icon_name="clue", edits=True)
        self.add("add", "add_clock", "Cloc&k", self._add_clock, icon_name="clock", edits=True)
        self.add("add", "add_event", "E&vent…", self._add_event, icon_name="date", edits=True)
        self.add("view", "timeline", "Ti&meline", self._show_timeline, icon_name="timeline")

    def _add_clue(self) -> None:
        self._holder("Clues").foot.start_a_clue()

    def _add_clock(self) -> None:
        self._holder("Clocks").foot.start_a_clock()

    def _holder(self, name: str) -> "EntryView":
        """The open entry or, if it can hold no such thing, a secret note of that name."""
        workspace = self.workspace
        if not (workspace.view and workspace.view.dossier.entry.kind in WORLD_KINDS):
            note = self.session.reader.follow(name, "")
            if note and note.kind is Kind.NOTE:
                workspace.open_entry(note.id)
            else:
                desk = self.session.desk
                workspace.open_entry(editing.add(desk, Kind.NOTE, name=name, secret=True))
        assert workspace.view
        return workspace.view

    def _add_event(self) -> None:
        from paradox_desk.ui.entry.date_dialog import DateDialog

        DateDialog(self.session, "When does it happen?", self._add_dated, self.workspace).open()

    def _add_dated(self, date: str | None) -> None:
        """A note with a date, which is what the timeline lists."""
        workspace, desk = self.workspace, self.session.desk
        id = editing.add(
            desk, Kind.NOTE, name="New Event", folder=workspace.chosen_folder, date=date
        )
        soon(self, lambda: workspace.name_entry(id))

    def _jot(self) -> None:
        self._jot_dialog().open_for(secret=False)

    def _jot_secretly(self) -> None:
        self._jot_dialog().open_for(secret=True)

    def _jot_dialog(self) -> "JotDialog":
        from paradox_desk.ui.play.jot_box import JotDialog

        self._jotting = self._jotting or JotDialog(self.session, self.workspace)
        return self._jotting

    def _set_date(self) -> None:
        from paradox_desk.desk.play.tabletop import Tabletop
        from paradox_desk.ui.story.date_button import ask_for_the_date

        session = self.session
        ask_for_the_date(session, Tabletop(session.desk, session.reader), self.workspace)

    def _pass_an_hour(self) -> None:
        self._pass(HOUR)

    def _pass_a_day(self) -> None:
        self._pass(DAY)

    def _pass(self, minutes: int) -> None:
        from paradox_desk.desk.play.tabletop import Tabletop
        from paradox_desk.rules.paradigm.passing_time import PassTime

        Tabletop(self.session.desk, self.session.reader).make(PassTime(minutes))

    def _show_loose_ends(self) -> None:
        from paradox_desk.ui.story.loose_ends import LooseEndsView

        self.workspace.tabs.open_tool(LooseEndsView)

    def _show_timeline(self) -> None:
        from paradox_desk.ui.story.timeline import TimelineView

        self.workspace.tabs.open_tool(TimelineView)
