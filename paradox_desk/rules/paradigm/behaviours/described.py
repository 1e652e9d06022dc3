"""An effect with no behaviour does what its words say."""

from paradox_desk.rules.characters.fx import EffectPick
from paradox_desk.rules.paradigm.basics.effects import Behaviour
from paradox_desk.rules.rulebook.paradigm import Effect
from paradox_desk.rules.rulebook.rulebook import Rulebook


class Described(Behaviour):
    asks = "What it does, in your own words"
    stays = can_be_forced = differs_by_words = True

    def gives(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        return (
            ""
            if pick.detail.strip() and not effect.scale
            else super().gives(effect, pick, rulebook)
        )


BEHAVIOUR = Described()
