"""Flight: its height keeps the subject out of arm's reach, and counts as distance both ways."""

from paradox_desk.rules.characters.fx import EffectPick
from paradox_desk.rules.paradigm.basics.effects import Behaviour
from paradox_desk.rules.rulebook.paradigm import Effect
from paradox_desk.rules.rulebook.rulebook import Rulebook


class Flight(Behaviour):
    says = "lift {whom} into the air, to fly *up to {measure} high*"
    needs_figure = stays = lifts = True
    works_on_things = False

    def in_play(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        return "No blow or grapple crosses that height, and a shot counts it as distance."


BEHAVIOUR = Flight()
