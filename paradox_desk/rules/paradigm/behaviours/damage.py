"""Damage: one throw, which hits each subject. If it is Lasting, it leaves a wound."""

from dataclasses import replace
from math import ceil

from paradox_desk.rules.characters.fx import FX, EffectPick, effect_dice, hand_picked
from paradox_desk.rules.paradigm.basics.effects import Behaviour, Landing
from paradox_desk.rules.paradigm.basics.health import change_health, hit, is_standing, roll_amount
from paradox_desk.rules.rulebook.paradigm import Effect, EffectBehaviour, ModifierBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Play


def special_defense(fx: FX, rulebook: Rulebook) -> str:
    for modifier, pick in hand_picked(fx, rulebook):
        if modifier.behaviour is ModifierBehaviour.SPECIAL_DEFENSE:
            return pick.detail.strip() or modifier.name
    return ""


class Damage(Behaviour):
    says = "deal *{dice} damage* to {whom}"
    figure, needs_figure = "dice", True
    at_once = wounds = True

    def gives(self, effect: Effect, pick: EffectPick) -> str:
        return f"{effect_dice(effect, pick.level)} damage"

    def play(self, landing: Landing) -> None:
        play, level = landing.play, landing.pick.level
        dice = effect_dice(landing.effect, level)
        amount = roll_amount(play, landing.source, landing.caster, dice)
        for subject in landing.subjects:
            hit(play, subject.id, amount, special_defense(landing.held.fx, play.rulebook))
            if landing.lasting_turns:
                each = ceil(level * play.rulebook.paradigm.lingering_share.value)
                summary = f"a wound that takes {each} Health a turn in a fight, and bars healing"
                wound = replace(self.magic(landing), amount=each, summary=summary)
                self.leave(landing, subject, wound)

    def end_turn(self, play: Play, source: DiceSource) -> None:
        for id, actor in play.actors.items():
            worst = max((wound.amount for wound in actor.under(EffectBehaviour.DAMAGE)), default=0)
            if worst and is_standing(actor, play):
                change_health(play, id, -worst, wound=True)


BEHAVIOUR = Damage()
