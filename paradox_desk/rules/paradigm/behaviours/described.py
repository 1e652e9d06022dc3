"""An effect with no behaviour does what its words say, until its subject throws it off."""

from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.characters.fx import EffectPick
from paradox_desk.rules.paradigm.basics.effects import Behaviour, strength
from paradox_desk.rules.rulebook.paradigm import Effect
from paradox_desk.rules.rulebook.rulebook import Rulebook


class Described(Behaviour):
    asks = "What it does, in your own words"
    stays = can_be_thrown_off = differs_by_words = True

    def gives(self, effect: Effect, pick: EffectPick) -> str:
        return "" if pick.detail.strip() and not effect.scale else super().gives(effect, pick)

    def in_play(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        rule = f"Throwing it off takes WILL against {strength(pick.level, rulebook)}."
        if (each := rulebook.paradigm.overcome_limit.value) is None:
            return rule
        return f"{rule} It ends a foe's fight only at {each * pick.level} Health or less."

    def renews(self, new: Magic, old: Magic) -> bool:
        return (new.sheet, new.summary) == (old.sheet, old.summary)


BEHAVIOUR = Described()
