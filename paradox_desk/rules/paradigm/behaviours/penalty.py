"""Penalty: a Bonus turned against its subject."""

from paradox_desk.rules.paradigm.behaviours.bonus import Bonus
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour


class Penalty(Bonus):
    is_help = False
    kind, sign = EffectBehaviour.PENALTY, -1


BEHAVIOUR = Penalty()
