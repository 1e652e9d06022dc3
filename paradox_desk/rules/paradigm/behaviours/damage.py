"""Damage: one throw, which hits each subject. If it is Lasting, that damage cannot heal."""

from dataclasses import replace

from paradox_desk.rules.characters.fx import FX, EffectPick, effect_dice, hand_picked
from paradox_desk.rules.paradigm.basics.effects import Behaviour, Landing
from paradox_desk.rules.paradigm.basics.health import hit, roll_amount
from paradox_desk.rules.rulebook.paradigm import Effect, ModifierBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook


def special_defense(fx: FX, rulebook: Rulebook) -> str:
    for modifier, pick in hand_picked(fx, rulebook):
        if modifier.behaviour is ModifierBehaviour.SPECIAL_DEFENSE:
            return pick.detail.strip() or modifier.name
    return ""


class Damage(Behaviour):
    figure, needs_figure = "dice", True
    at_once = wounds = True

    def gives(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        return f"{effect_dice(effect, pick.level)} damage"

    def play(self, landing: Landing) -> None:
        play, level = landing.play, landing.pick.level
        dice = effect_dice(landing.effect, level)
        amount = roll_amount(play, landing.source, landing.caster, dice)
        for subject in landing.subjects:
            before = play.actors[subject.id].state.damage
            hit(play, subject.id, amount, special_defense(landing.held.fx, play.rulebook))
            if landing.is_lasting and (taken := play.actors[subject.id].state.damage - before) > 0:
                summary = f"{taken} damage that cannot heal"
                self.leave(
                    landing, subject, replace(self.magic(landing), amount=taken, summary=summary)
                )


BEHAVIOUR = Damage()
