"""Heal: one throw, which each subject regains, once in a fight."""

from dataclasses import replace

from paradox_desk.rules.characters.fx import EffectPick, effect_dice
from paradox_desk.rules.paradigm.basics.effects import Behaviour, Landing
from paradox_desk.rules.paradigm.basics.health import change_health, roll_amount, was_healed
from paradox_desk.rules.rulebook.paradigm import Effect
from paradox_desk.rules.rulebook.rulebook import Rulebook


class Heal(Behaviour):
    figure, needs_figure = "dice", True
    heals = True
    can_last, at_once = False, True

    def gives(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        cures = f", or {super().gives(effect, pick, rulebook)}" if effect.scale else ""
        return f"restores {effect_dice(effect, pick.level)} Health{cures}"

    def play(self, landing: Landing) -> None:
        play, dice = landing.play, effect_dice(landing.effect, landing.pick.level)
        amount = roll_amount(play, landing.source, landing.caster, dice, healing=True)
        for subject in landing.subjects:
            if was_healed(play, subject.id):
                landing.fail(subject, "They have been healed once in this fight")
                continue
            if fight := play.table.fight:
                play.set_table(fight=replace(fight, healed=(*fight.healed, subject.id)))
            change_health(play, subject.id, amount)


BEHAVIOUR = Heal()
