"""Move: it lifts what is light enough. A foe who is lifted loses this turn's action."""

from dataclasses import replace

from paradox_desk.rules.paradigm.behaviours.transform import Weighed
from paradox_desk.rules.paradigm.effects import Landing
from paradox_desk.rules.play.table import Role


class Lift(Weighed):
    asks = "What it moves, and how, in your own words"
    stays, at_once = False, True

    def play(self, landing: Landing) -> None:
        super().play(landing)
        play = landing.play
        role, fight = play.table.scene.role_of, play.table.fight
        if fight is None:
            return
        ours = role(landing.caster.ref.id) is Role.OPPONENT
        thrown = [
            each.id
            for each in landing.subjects
            if (role(each.id) is Role.OPPONENT) != ours
            and each.id not in fight.acted
            and not self.why_not_on(each, landing)
        ]
        play.set_table(fight=replace(fight, acted=(*fight.acted, *thrown)))


BEHAVIOUR = Lift()
