"""Rolls away from the Table: moves that are rolled and logged like any other, and spend nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.events import CastWithoutTest
from paradox_desk.rules.paradigm.basics.magic_in_force import roll_test
from paradox_desk.rules.paradox.rolling import roll_step
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rolls.steps import Roll
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.paradigm import Trait
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play


@dataclass(frozen=True)
class FreeRoll(Move):
    name = "Roll"
    is_play = False
    who: Ref | None
    step: Ref | None
    advantage: tuple[Line, ...]
    prepared: Roll

    def make(self, play: Play, source: DiceSource) -> None:
        roll_step(play, source, self.prepared, self.who, self.step, self.advantage)


@dataclass(frozen=True)
class FreeTests(Move):
    """Tests in order, until one is lost. The Bonuses in them stay waiting."""

    name = "Roll"
    is_play = False
    who: Ref | None
    fx: Ref | None
    series: tuple[Test, ...]

    def make(self, play: Play, source: DiceSource) -> None:
        if self.fx and not self.series:
            play.tell(CastWithoutTest(who=self.who, fx=self.fx))
            source.spare_the_rest()
        for number, test in enumerate(self.series, 1):
            won = roll_test(play, source, test, self.who, self.fx).won
            if source.thrown[0].real and not source.thrown[-1].real:
                raise Refusal(f"That wins the first test. Add the dice for the {test.name}.")
            if not won and number < len(self.series):
                source.spare_the_rest()
                return


def trait_lines(who: ActorInPlay, rulebook: Rulebook) -> tuple[list[Line], list[Line]]:
    """The Actor's attributes, and its skills, as terms of a test."""
    rules, id = rulebook.paradigm, who.ref.id

    def lines(traits: Sequence[Trait]) -> list[Line]:
        offered = on_offer(traits, (held.key for held in who.actor.levels))
        return [Line(trait.name, who.actor.level(trait), trait.key, id) for trait in offered]

    named = [skill for skill in who.actor.named_skills if skill.name.strip()]
    others = [Line(skill.name, skill.level, rules.named_skill.key, id) for skill in named]
    return lines(rules.attributes), lines(rules.skills) + others


def free_test(traits: Sequence[Line], bonus: int, against: int, *, opposed: bool) -> Test:
    lines = (*traits, Line("Bonuses", bonus, "test_dice"))
    opposition = Line("Opposition" if opposed else "Difficulty", against, "test_dice")
    return Test("Opposed test" if opposed else "Test", lines, (opposition,), opposed)
