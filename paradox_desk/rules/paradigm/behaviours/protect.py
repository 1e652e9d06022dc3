"""Protect: less damage from each hit. Only the best one counts."""

from paradox_desk.rules.paradigm.effects import Behaviour, Blow
from paradox_desk.rules.paradigm.fx import EffectPick
from paradox_desk.rules.paradigm.paradigm_rules import Effect, EffectBehaviour
from paradox_desk.rules.play.machine import Play


class Protect(Behaviour):
    needs_figure = stays = True

    def summary(self, effect: Effect, pick: EffectPick) -> str:
        return f"{effect.amount * pick.level} less damage from each hit"

    def meet(self, blow: Blow, play: Play) -> Blow:
        protects = play.actors[blow.victim].under(EffectBehaviour.PROTECT)
        stopped = min(max((magic.amount for magic in protects), default=0), blow.damage)
        return Blow(blow.victim, blow.damage - stopped, blow.stopped + stopped)


BEHAVIOUR = Protect()
