"""Protect: less damage from each hit."""

from dataclasses import replace

from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.characters.fx import EffectPick
from paradox_desk.rules.paradigm.basics.effects import Behaviour, Blow, Landing
from paradox_desk.rules.rulebook.paradigm import Effect, EffectBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.machine import Play


class Protect(Behaviour):
    needs_figure = is_help = stays = True
    reads_its_detail = True
    asks = "One Special Defense that it also stops, such as cold iron"

    def gives(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        return f"{effect.amount * pick.level} less damage from each hit"

    def summary(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        named = f", even against {pick.detail.strip()}" if pick.detail.strip() else ""
        return self.gives(effect, pick, rulebook) + named

    def magic(self, landing: Landing) -> Magic:
        return replace(super().magic(landing), test=landing.pick.detail)

    def meet(self, blow: Blow, play: Play) -> Blow:
        amounts = [
            magic.working
            for magic in play.actors[blow.victim].under(EffectBehaviour.PROTECT)
            if not blow.special or _spelled(magic.test) == _spelled(blow.special)
        ]
        stopped = min(sum(amounts), blow.damage)
        return blow._replace(damage=blow.damage - stopped, stopped=blow.stopped + stopped)


def _spelled(defence: str) -> str:
    """The whole name must match, so that one Protect cannot list every defence."""
    return " ".join(defence.casefold().split()).rstrip(".")


BEHAVIOUR = Protect()
