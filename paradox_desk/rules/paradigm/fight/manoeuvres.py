"""Moves in a fight that touch nobody: Dodge and Look."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.paradigm.basics.aiming import someone_else
from paradox_desk.rules.paradigm.basics.events import Manoeuvre, Manoeuvred
from paradox_desk.rules.paradigm.basics.hitting import call_lines
from paradox_desk.rules.paradigm.basics.magic_in_force import take_test, with_bonuses
from paradox_desk.rules.paradigm.basics.sight import can_see, fades_against, see_through
from paradox_desk.rules.paradigm.basics.turns import act, why_not_able
from paradox_desk.rules.paradigm.fight.attacks import ActorMove
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.paradigm import TraitBehaviour
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import Stance


@dataclass(frozen=True)
class Dodge(ActorMove):
    name = "Dodge"

    def tests(self, play: Play) -> tuple[Test, ...]:
        return ()

    def make(self, play: Play, source: DiceSource) -> None:
        actor = act(play, self.who, Stance(self.who, dodging=True), begins_a_fight=True)
        play.tell(Manoeuvred(who=actor.ref, what=Manoeuvre.DODGED))


@dataclass(frozen=True)
class Look(ActorMove):
    """A MIND test against a Fade. It is no action, and can be tried once in each turn."""

    name = "Look"
    subject: str
    call: int = 0

    def tests(self, play: Play) -> tuple[Test, ...]:
        return (with_bonuses(self._test(play), play.actor(self.who)),)

    def why_not_now(self, play: Play) -> str:
        actor, fight = play.actor(self.who), play.table.fight
        if fight and self.who in fight.looked:
            return f"{actor.ref.name} has already looked in this turn."
        return why_not_able(play, actor)

    def make(self, play: Play, source: DiceSource) -> None:
        if why_not := self.why_not_now(play):
            raise Refusal(why_not)
        test, who, subject = self._test(play), play.ref(self.who), play.actor(self.subject)
        if fight := play.table.fight:
            play.set_table(fight=replace(fight, looked=(*fight.looked, self.who)))
        if take_test(play, source, test, self.who).won:
            see_through(play, self.subject, fades_against(self.who, subject), [who])
            play.tell(Manoeuvred(who=who, what=Manoeuvre.SPOTTED, subject=subject.ref))

    def _test(self, play: Play) -> Test:
        seer, subject = play.actor(self.who), someone_else(play, self.who, self.subject)
        if can_see(play, self.who, self.subject):
            raise Refusal(f"{seer.ref.name} can already see {subject.ref.name}.")
        fade = max(fades_against(self.who, subject), key=lambda each: each.standing_result)
        lines = (seer.line(TraitBehaviour.MIND, play.rulebook), *call_lines(self.call))
        against = (Line("Standing result", fade.standing_result, "revealing", fade.sheet),)
        return Test("Look", lines, against)
