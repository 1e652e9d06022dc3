"""An effect with no behaviour does what its words say: it is logged, for the Operator."""

from paradox_desk.rules.paradigm.actor import Magic
from paradox_desk.rules.paradigm.effects import Behaviour
from paradox_desk.rules.paradigm.fx import EffectPick
from paradox_desk.rules.paradigm.paradigm_rules import Effect


class Described(Behaviour):
    figure, asks = "", "What it does"

    def summary(self, effect: Effect, pick: EffectPick) -> str:
        return pick.detail.strip() or effect.text

    def renews(self, new: Magic, old: Magic) -> bool:
        return (new.sheet, new.summary) == (old.sheet, old.summary)


BEHAVIOUR = Described()
