"""Ward: whatever its words name must win a test of WILL to cross it."""

from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.characters.fx import EffectPick
from paradox_desk.rules.paradigm.basics.effects import Behaviour, strength
from paradox_desk.rules.rulebook.paradigm import Effect
from paradox_desk.rules.rulebook.rulebook import Rulebook


class Ward(Behaviour):
    says = "set a ward *up to {measure} wide* on {whom}"
    asks = "What it keeps out, in your own words"
    stays = bars = True

    def in_play(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        return (
            f"Crossing it takes WILL against {strength(pick.level, rulebook)}. "
            f"It stops Scry and Read Mind up to level {pick.level}."
        )

    def standing(self, magic: Magic, others: str) -> str:
        return magic.summary + (f", and has barred {others}" if others else "")


BEHAVIOUR = Ward()
