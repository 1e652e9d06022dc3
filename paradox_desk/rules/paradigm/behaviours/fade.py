"""Fade: the result of its test stands, as the difficulty of a Reveal."""

from dataclasses import replace

from paradox_desk.rules.paradigm.actor import Magic
from paradox_desk.rules.paradigm.effects import Behaviour, Landing


class Veil(Behaviour):
    sharpens = stays = True

    def standing(self, magic: Magic, others: str) -> str:
        return magic.summary + (f", seen through by {others}" if others else "")

    def magic(self, landing: Landing) -> Magic:
        result = "" if landing.result is None else f", result {landing.result}"
        summary = f"{landing.effect.name} {landing.pick.level}{result}"
        return replace(super().magic(landing), summary=summary)


BEHAVIOUR = Veil()
