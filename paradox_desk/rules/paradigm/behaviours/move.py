"""Move: it lifts or throws. In a fight, someone who is thrown loses their next action."""

from dataclasses import replace

from paradox_desk.rules.paradigm.basics.effects import Landing
from paradox_desk.rules.paradigm.behaviours.described import Described


class Lift(Described):
    asks = "What it moves, and how, in your own words"
    stays = False
    at_once = takes_an_action = True

    def play(self, landing: Landing) -> None:
        thrown = landing.forced if landing.play.table.fight else ()
        super().play(
            replace(landing, subjects=tuple(e for e in landing.subjects if e not in thrown))
        )
        magic = replace(self.magic(landing), until=None, endless=False)
        for subject in thrown:
            self.leave(
                landing, subject, replace(magic, summary="thrown, and loses the next action")
            )


BEHAVIOUR = Lift()
