"""Damage: one throw, which hits each subject."""

from paradox_desk.rules.paradigm.effects import Behaviour, Landing
from paradox_desk.rules.paradigm.fx import EffectPick, effect_dice
from paradox_desk.rules.paradigm.health import hit, roll_amount
from paradox_desk.rules.paradigm.paradigm_rules import Effect


class Damage(Behaviour):
    figure, needs_figure = "dice", True

    def summary(self, effect: Effect, pick: EffectPick) -> str:
        return f"{effect_dice(effect, pick.level)} damage"

    def play(self, landing: Landing) -> None:
        dice = effect_dice(landing.effect, landing.pick.level)
        amount = roll_amount(landing.play, landing.source, landing.caster, dice)
        for subject in landing.subjects:
            hit(landing.play, subject.id, amount)


BEHAVIOUR = Damage()
