"""Heal: one throw, which each subject regains."""

from paradox_desk.rules.characters.fx import EffectPick, effect_dice
from paradox_desk.rules.paradigm.basics.effects import Behaviour, Landing
from paradox_desk.rules.paradigm.basics.health import change_health, roll_amount
from paradox_desk.rules.rulebook.paradigm import Effect


class Heal(Behaviour):
    says = "restore *{dice} Health* to {whom}"
    figure, needs_figure = "dice", True
    can_last, at_once = False, True

    def gives(self, effect: Effect, pick: EffectPick) -> str:
        return f"restores {effect_dice(effect, pick.level)} Health"

    def play(self, landing: Landing) -> None:
        dice = effect_dice(landing.effect, landing.pick.level)
        amount = roll_amount(landing.play, landing.source, landing.caster, dice, healing=True)
        for subject in landing.subjects:
            change_health(landing.play, subject.id, amount)


BEHAVIOUR = Heal()
