"""Fade: its subject cannot be aimed at until seen. The result of its test stands against that."""

from dataclasses import replace

from paradox_desk.rules.paradigm.actor import Magic
from paradox_desk.rules.paradigm.demands import demands_of
from paradox_desk.rules.paradigm.effects import Behaviour, Landing
from paradox_desk.rules.paradigm.fx import EffectPick
from paradox_desk.rules.paradigm.interruptions import lose_covers
from paradox_desk.rules.paradigm.paradigm_rules import Effect, TraitBehaviour
from paradox_desk.rules.paradigm.sight import can_see, give_away


class Veil(Behaviour):
    stays = True

    def summary(self, effect: Effect, pick: EffectPick) -> str:
        more = effect.amount * (pick.level - 1)
        return effect.text.rstrip(".") + (f" (+{more} to its result)" if more else "")

    def standing(self, magic: Magic, others: str) -> str:
        return magic.summary + (f", seen through by {others}" if others else "")

    def magic(self, landing: Landing) -> Magic:
        effect, level, result = landing.effect, landing.pick.level, landing.result
        if result is None:
            result = landing.caster.level(TraitBehaviour.WILL, landing.play.rulebook)
        result += effect.amount * (level - 1)
        summary = f"{effect.name} {level}, result {result}"
        return replace(super().magic(landing), summary=summary, result=result)


class Fade(Veil):
    def play(self, landing: Landing) -> None:
        super().play(landing)
        play, caster = landing.play, landing.caster
        chanting = {e.ref.id for e in caster.fx if demands_of(e.fx, play.rulebook).constant_voice}
        if any(m.sheet in chanting for each in play.actors.values() for m in each.state.magic):
            give_away(play, caster.ref.id)
        lose_covers(play, lambda stance: not can_see(play, stance.who, stance.covering))


BEHAVIOUR = Fade()
