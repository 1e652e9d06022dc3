"""Fade: its subject cannot be aimed at until seen. Its result stands against that."""

from dataclasses import replace

from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.paradigm.basics.effects import Behaviour, Landing


class Veil(Behaviour):
    """Magic that can be seen through. Its `others` are those who have."""

    stays = True

    def standing(self, magic: Magic, others: str) -> str:
        return f"{magic.summary}, seen through by {others}" if others else magic.summary

    def magic(self, landing: Landing) -> Magic:
        magic = super().magic(landing)
        return replace(magic, summary=f"{magic.summary}, result {magic.result}")


class Fade(Veil):
    hides = shelters = is_help = True


BEHAVIOUR = Fade()
