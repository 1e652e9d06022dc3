"""Getting free of magic in force: by paying its Price, or as its caster ends it."""

from dataclasses import dataclass

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.dice import Dice, parse_dice
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.basics.health import change_health, roll_amount
from paradox_desk.rules.paradigm.basics.magic_events import Withstood
from paradox_desk.rules.paradigm.basics.magic_in_force import end_magic
from paradox_desk.rules.paradigm.basics.things import disenchant, is_on, magic_on
from paradox_desk.rules.paradigm.basics.turns import why_not_able
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play


def price_of_freedom(magic: Magic, rulebook: Rulebook) -> Dice:
    each = parse_dice(rulebook.paradigm.price_of_freedom.value)
    return Dice(each.count * magic.levels, each.sides, each.offset * magic.levels)


@dataclass(frozen=True)
class Withstand(Move):
    """In a fight, throws off one effect or forces a Ward, with no action, for damage.

    The magic is that of `fx`, on the one whose id is `on`. `summary` picks among its effects.
    """

    name = "Pay the Price"

    who: str
    on: str
    fx: str
    crossing: bool = False
    summary: str = ""

    def faced(self, play: Play) -> Magic:
        if play.table.fight is None:
            raise Refusal("Magic can be thrown off, or a Ward forced, only in a fight.")
        if why_not := why_not_able(play, play.actor(self.who)):
            raise Refusal(why_not)
        for magic in magic_on(play, self.on):
            fits = behaviour_of(magic.behaviour).bars if self.crossing else self.on == self.who
            if fits and magic.sheet == self.fx and self.summary in ("", magic.summary):
                return magic
        raise Refusal("That magic is no longer in force.")

    def make(self, play: Play, source: DiceSource) -> None:
        magic, actor = self.faced(play), play.actor(self.who)
        play.tell(Withstood(who=actor.ref, fx=magic.fx, crossing=self.crossing, won=True))
        damage = roll_amount(play, source, actor, price_of_freedom(magic, play.rulebook))
        if not self.crossing:
            end_magic(play, self.who, lambda each: each is magic)
        change_health(play, self.who, -damage)


@dataclass(frozen=True)
class Disenchant(Move):
    """End what one FX has left on a place or an item."""

    name = "End Magic"
    on: str
    fx: str

    def make(self, play: Play, source: DiceSource) -> None:
        disenchant(play, lambda magic: is_on(magic, self.on) and magic.sheet == self.fx)
