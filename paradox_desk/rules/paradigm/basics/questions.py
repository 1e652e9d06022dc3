"""Magic that finds things out earns questions, which the Operator answers truly."""

from dataclasses import dataclass, replace

from paradox_desk.base.numbers import counted
from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import Magic
from paradox_desk.rules.characters.fx import EffectPick
from paradox_desk.rules.paradigm.basics.effects import Behaviour, Landing, behaviour_of
from paradox_desk.rules.paradigm.basics.magic_events import Exchange, QuestionAnswered
from paradox_desk.rules.paradigm.basics.magic_in_force import end_magic
from paradox_desk.rules.paradigm.basics.things import change_magic, disenchant, magic_on
from paradox_desk.rules.reasons import Words
from paradox_desk.rules.rulebook.paradigm import Effect
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play


class Enquiry(Behaviour):
    """Its magic's `amount` is the questions that are left."""

    stays = True

    def questions(self, level: int) -> int:
        return level

    def gives(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        asked, gives = self.questions(pick.level), super().gives(effect, pick, rulebook)
        return f"{gives}, and answers {counted(asked, 'question')}" if asked else gives

    def standing(self, magic: Magic, others: str) -> str:
        return f"{counted(magic.amount, 'question')} left"

    def magic(self, landing: Landing) -> Magic:
        return replace(super().magic(landing), amount=self.questions(landing.pick.level))


def is_enquiry(magic: Magic) -> bool:
    return isinstance(behaviour_of(magic.behaviour), Enquiry)


@dataclass(frozen=True)
class Ask(Move):
    """Use up a question. The words are for the log, and may be left unwritten."""

    name = "Answer a Question"
    on: str
    fx: str
    question: str = ""
    answer: str = ""

    def make(self, play: Play, source: DiceSource) -> None:
        open_ones = (m for m in magic_on(play, self.on) if m.sheet == self.fx and is_enquiry(m))
        magic = next((each for each in open_ones if each.amount), None)
        if magic is None:
            raise Refusal("No question is left to ask.")
        question, answer = (Words(each.strip(), self.fx) for each in (self.question, self.answer))
        said = (Exchange(question, answer, self.on),)
        play.tell(QuestionAnswered(who=magic.on or play.ref(self.on), fx=magic.fx, said=said))
        if magic.amount > 1 or magic.until != play.table.clock + 1:
            change_magic(play, self.on, magic, replace(magic, amount=magic.amount - 1))
        elif self.on in play.actors:
            end_magic(play, self.on, lambda each: each is magic)
        else:
            disenchant(play, lambda each: each is magic)
