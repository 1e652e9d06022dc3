"""Move: it lifts what is light enough. A foe who is lifted loses this turn's action."""

from dataclasses import replace

from paradox_desk.rules.characters.fx import EffectPick
from paradox_desk.rules.paradigm.basics.effects import Landing
from paradox_desk.rules.paradigm.basics.turns import are_opposed
from paradox_desk.rules.paradigm.behaviours.transform import Weighed
from paradox_desk.rules.rulebook.paradigm import Effect
from paradox_desk.rules.rulebook.rulebook import Rulebook


class Lift(Weighed):
    says = "move {whom}, weighing *up to {measure}*"
    asks = "What it moves, and how, in your own words"
    stays, at_once = False, True

    def in_play(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        loses = "A foe who is moved before acting loses that turn's action."
        return f"{self.enough_for(effect, pick, rulebook)} {loses}"

    def play(self, landing: Landing) -> None:
        super().play(landing)
        play = landing.play
        fight = play.table.fight
        if fight is None:
            return
        thrown = [
            each.id
            for each in landing.subjects
            if are_opposed(play, landing.caster.ref.id, each.id)
            and each.id not in fight.acted
            and not self.why_not_on(each, landing)
        ]
        play.set_table(fight=replace(fight, acted=(*fight.acted, *thrown)))


BEHAVIOUR = Lift()
