"""Summon: a servant, which runs errands or is set on a foe. An Actor has one at a time."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import ActorInPlay, Magic
from paradox_desk.rules.characters.fx import EffectPick, Reach
from paradox_desk.rules.dice import parse_dice
from paradox_desk.rules.paradigm.basics.aiming import subject_of
from paradox_desk.rules.paradigm.basics.effects import Behaviour, strength
from paradox_desk.rules.paradigm.basics.health import hit, is_standing, roll_amount
from paradox_desk.rules.paradigm.basics.magic_events import ServantSent
from paradox_desk.rules.paradigm.basics.magic_in_force import roll_test
from paradox_desk.rules.paradigm.basics.sight import can_see, give_away
from paradox_desk.rules.paradigm.basics.things import change_magic
from paradox_desk.rules.paradigm.basics.turns import why_not_able
from paradox_desk.rules.reasons import Line, Words
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.paradigm import Effect, EffectBehaviour, TraitBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play


class Summon(Behaviour):
    """Its magic's `others` is the foe that it has been set on."""

    says = "call a servant that can carry *{measure}*"
    asks = "What comes when it is called, in your own words"
    stays = takes_orders = True
    works_on_things = takes_an_area = False
    reaches = (Reach.SELF,)

    def in_play(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        dice = rulebook.paradigm.servant_dice.value
        return f"It takes tests at {strength(pick.level, rulebook)}, and strikes for {dice} a turn."

    def standing(self, magic: Magic, others: str) -> str:
        return magic.summary + (f", set on {others}" if others else "")

    def renews(self, new: Magic, old: Magic) -> bool:
        return True

    def end_turn(self, play: Play, source: DiceSource) -> None:
        for id in play.actors:
            for servant in play.actors[id].under(EffectBehaviour.SUMMON):
                for foe in servant.others:
                    _strike(play, source, play.actors[id], servant, foe.id)


def _skill(servant: Magic, rulebook: Rulebook) -> tuple[Line, ...]:
    return (Line("Servant", strength(servant.levels, rulebook), "servants", servant.sheet),)


def servants_blow(play: Play, servant: Magic, foe: ActorInPlay) -> Test:
    guard = (foe.line(t, play.rulebook) for t in (TraitBehaviour.REFLEX, TraitBehaviour.MELEE))
    return Test("Servant's blow", _skill(servant, play.rulebook), tuple(guard), opposed=True)


def _strike(play: Play, source: DiceSource, master: ActorInPlay, servant: Magic, id: str) -> None:
    foe, rulebook = play.actors.get(id), play.rulebook
    if not (foe and is_standing(foe, play) and is_standing(master, play)):
        return
    if not can_see(play, master.ref.id, id):
        return
    give_away(play, master.ref.id)
    if roll_test(play, source, servants_blow(play, servant, foe), master.ref, servant.fx).won:
        dice = parse_dice(rulebook.paradigm.servant_dice.value)
        hit(play, id, roll_amount(play, source, master, dice))


def _servant_of(play: Play, who: str) -> Magic:
    master = play.actor(who)
    if why_not := why_not_able(play, master):
        raise Refusal(why_not)
    for servant in master.under(EffectBehaviour.SUMMON):
        return servant
    raise Refusal(f"{master.ref.name} has no servant.")


@dataclass(frozen=True)
class SetServant(Move):
    """It strikes the `foe` as each turn ends. With none, it is called off. It is no action."""

    name = "Send the Servant"
    who: str
    foe: str = ""

    def make(self, play: Play, source: DiceSource) -> None:
        servant = _servant_of(play, self.who)
        foe = subject_of(play, self.foe).ref if self.foe else None
        change_magic(play, self.who, servant, replace(servant, others=(foe,) if foe else ()))
        play.tell(ServantSent(who=play.ref(self.who), fx=servant.fx, foe=foe, errand=Words()))


@dataclass(frozen=True)
class RunErrand(Move):
    """The servant takes a test at a difficulty that the Operator sets, and leaves any foe."""

    name = "Send the Servant"
    who: str
    errand: str
    difficulty: int

    def tests(self, play: Play) -> tuple[Test, ...]:
        skill = _skill(_servant_of(play, self.who), play.rulebook)
        return (Test("Errand", skill, (Line("Difficulty", self.difficulty, "servants"),)),)

    def make(self, play: Play, source: DiceSource) -> None:
        [test], servant, who = self.tests(play), _servant_of(play, self.who), play.ref(self.who)
        change_magic(play, self.who, servant, replace(servant, others=()))
        errand = Words(self.errand.strip() or "an errand", servant.sheet)
        play.tell(ServantSent(who=who, fx=servant.fx, foe=None, errand=errand))
        roll_test(play, source, test, who, servant.fx)


BEHAVIOUR = Summon()
