"""Penalty: a Bonus turned against its subject. Only the worst one counts."""

from paradox_desk.rules.paradigm.behaviours.bonus import Bonus
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour


class Penalty(Bonus):
    says = "give {whom} *{minus}* to {test}"
    must_be_welcome = False
    kind, sign = EffectBehaviour.PENALTY, -1


BEHAVIOUR = Penalty()
