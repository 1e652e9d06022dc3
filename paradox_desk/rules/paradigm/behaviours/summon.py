"""Summon: a servant that obeys its caster. Its moves are in `fight/servants.py`."""

from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.characters.fx import EffectPick
from paradox_desk.rules.paradigm.basics.effects import Behaviour
from paradox_desk.rules.rulebook.paradigm import Effect
from paradox_desk.rules.rulebook.rulebook import Rulebook


class Summon(Behaviour):
    asks = "What comes when it is called, in your own words"
    needs_figure = stays = stays_with_caster = takes_orders = differs_by_words = True

    def gives(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        rules = rulebook.paradigm
        return (
            f"a servant that tests at {rules.servant_skill.value + pick.level}, strikes for "
            f"{rules.servant_dice.value} and has {effect.amount * pick.level} Health"
        )

    def standing(self, magic: Magic, others: str) -> str:
        return f"{magic.summary}, with {magic.amount} left"


BEHAVIOUR = Summon()
