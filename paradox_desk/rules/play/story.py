"""Moves of a story that needs no dice."""

from dataclasses import dataclass

from paradox_desk.rules.events import SceneBegan
from paradox_desk.rules.reasons import Words
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play


@dataclass(frozen=True)
class Narrate(Move):
    """It only begins a play session, if none has begun."""

    name = "Narrate"

    def make(self, play: Play, source: DiceSource) -> None:
        pass


@dataclass(frozen=True)
class NameScene(Move):
    """Play that began with no scene becomes this one, and goes on as it was."""

    name = "Change Scene"
    title: Words
    agenda: Words

    def make(self, play: Play, source: DiceSource) -> None:
        play.set_scene(title=self.title, agenda=self.agenda)
        play.tell(SceneBegan(title=self.title, agenda=self.agenda))
