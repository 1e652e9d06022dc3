"""Teleport: its subject is somewhere else at once, and out of any hold."""

from paradox_desk.rules.paradigm.basics.effects import Behaviour, Landing
from paradox_desk.rules.paradigm.basics.interruptions import end_holds


class Teleport(Behaviour):
    can_be_forced = at_once = True
    can_last = False

    def play(self, landing: Landing) -> None:
        super().play(landing)
        gone = {each.id for each in landing.subjects}
        end_holds(landing.play, lambda hold: not gone.isdisjoint((hold.holder, hold.subject)))


BEHAVIOUR = Teleport()
