"""Fade: its subject cannot be aimed at until seen. The result of its test stands against that."""

from dataclasses import replace

from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.characters.fx import EffectPick
from paradox_desk.rules.paradigm.basics.demands import demands_of
from paradox_desk.rules.paradigm.basics.effects import Behaviour, Landing
from paradox_desk.rules.paradigm.basics.interruptions import lose_covers
from paradox_desk.rules.paradigm.basics.sight import can_see, give_away
from paradox_desk.rules.rulebook.paradigm import Effect, TraitBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook


class Veil(Behaviour):
    stays = True

    def gives(self, effect: Effect, pick: EffectPick) -> str:
        more = effect.amount * (pick.level - 1)
        return effect.text.rstrip(".") + (f", with +{more} to its result" if more else "")

    def standing(self, magic: Magic, others: str) -> str:
        return magic.summary + (f", seen through by {others}" if others else "")

    def magic(self, landing: Landing) -> Magic:
        effect, level, result = landing.effect, landing.pick.level, landing.result
        if result is None:
            result = landing.caster.level(TraitBehaviour.WILL, landing.play.rulebook)
        result += effect.amount * (level - 1)
        summary = f"{effect.name} {level}, result {result}"
        if words := landing.pick.detail.strip().rstrip("."):
            summary = f"{words} ({summary})"
        return replace(super().magic(landing), summary=summary, result=result)


class Fade(Veil):
    says = "hide {whom} *from notice*{result}"
    hides = True

    def in_play(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        return (
            "Nobody can aim at the subject until a Reveal or a MIND test meets its result. "
            "Attacking or an Incantation ends it."
        )

    def play(self, landing: Landing) -> None:
        super().play(landing)
        play, caster = landing.play, landing.caster
        chanting = {e.ref.id for e in caster.fx if demands_of(e.fx, play.rulebook).constant_voice}
        if any(m.sheet in chanting for each in play.actors.values() for m in each.state.magic):
            give_away(play, caster.ref.id)
        lose_covers(play, lambda stance: not can_see(play, stance.who, stance.covering))


BEHAVIOUR = Fade()
