"""A test of WILL against magic in force: to cross a Ward, or to throw off what is done to one."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.paradigm.basics.effects import behaviour_of, strength
from paradox_desk.rules.paradigm.basics.magic_events import Withstood
from paradox_desk.rules.paradigm.basics.magic_in_force import end_magic, take_test, with_bonuses
from paradox_desk.rules.paradigm.basics.things import change_magic, disenchant, is_on, magic_on
from paradox_desk.rules.paradigm.basics.turns import act
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.paradigm import TraitBehaviour
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play


@dataclass(frozen=True)
class Withstand(Move):
    """It is an action, and whoever loses gets no second try at that casting."""

    name = "Withstand Magic"
    who: str
    on: str
    fx: str
    crossing: bool = False

    def tests(self, play: Play) -> tuple[Test, ...]:
        return (with_bonuses(self._test(play), play.actor(self.who)),)

    def make(self, play: Play, source: DiceSource) -> None:
        test, faced = self._test(play), self._faced(play)
        who = act(play, self.who).ref
        won = take_test(play, source, test, self.who).won
        play.tell(Withstood(who=who, fx=faced[0].fx, crossing=self.crossing, won=won))
        if not won:
            for magic in faced:
                change_magic(play, self.on, magic, replace(magic, others=(*magic.others, who)))
        elif not self.crossing:
            end_magic(play, self.who, lambda magic: magic in faced)

    def _faced(self, play: Play) -> list[Magic]:
        def is_faced(magic: Magic) -> bool:
            kind = behaviour_of(magic.behaviour)
            return kind.bars if self.crossing else kind.can_be_thrown_off and self.on == self.who

        faced = [m for m in magic_on(play, self.on) if m.sheet == self.fx and is_faced(m)]
        if not faced:
            raise Refusal("That magic is no longer in force.")
        return faced

    def _test(self, play: Play) -> Test:
        who, faced = play.actor(self.who), self._faced(play)
        if any(each.id == self.who for magic in faced for each in magic.others):
            raise Refusal(f"{who.ref.name} has failed against this casting, and has no second try.")
        hardest = strength(max(magic.levels for magic in faced), play.rulebook)
        return Test(
            "Crossing the Ward" if self.crossing else "Throwing it off",
            (who.line(TraitBehaviour.WILL, play.rulebook),),
            (Line("Strength", hardest, play.rulebook.paradigm.magic_strength.key, self.fx),),
        )


@dataclass(frozen=True)
class Disenchant(Move):
    """End what one FX has left on a place or an item."""

    name = "End Magic"
    on: str
    fx: str

    def make(self, play: Play, source: DiceSource) -> None:
        disenchant(play, lambda magic: is_on(magic, self.on) and magic.sheet == self.fx)
