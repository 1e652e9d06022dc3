"""Moves that begin a fight and end its turns."""

from dataclasses import dataclass

from paradox_desk.rules.characters.actor import ActorInPlay, Magic
from paradox_desk.rules.characters.fx import Casting
from paradox_desk.rules.paradigm.basics.effects import every_behaviour
from paradox_desk.rules.paradigm.basics.events import FXCast, Paid, TurnBegan, TurnPassed
from paradox_desk.rules.paradigm.basics.health import is_standing
from paradox_desk.rules.paradigm.basics.interruptions import fall
from paradox_desk.rules.paradigm.basics.magic_in_force import end_magic, expire, is_kept_up
from paradox_desk.rules.paradigm.basics.turns import act, require_fight, require_peace
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.cast import finish_concentrating, why_not_use
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.under_way import Fight


def upkeep(play: Play, actor: ActorInPlay, magic: Magic) -> int | None:
    """The Qi that keeps it up for another turn, or None if it cannot be kept."""
    held = next((each for each in actor.fx if each.ref.id == magic.sheet), None)
    if held is None or held.fx.casting is Casting.RITUAL or not is_standing(actor, play):
        return None
    qi = price(held.fx, play.rulebook).qi
    return None if why_not_use(play, actor, held) or qi > actor.qi(play.rulebook) else qi


@dataclass(frozen=True)
class BeginFight(Move):
    name = "Begin a Fight"

    def make(self, play: Play, source: DiceSource) -> None:
        require_peace(play)
        play.set_table(fight=Fight())
        play.tell(TurnBegan(number=1))


@dataclass(frozen=True)
class PassTurn(Move):
    name = "Pass"
    who: str

    def make(self, play: Play, source: DiceSource) -> None:
        holds = require_fight(play).holds
        holding = next((hold.subject for hold in holds if hold.holder == self.who), "")
        play.tell(TurnPassed(who=act(play, self.who, keeps_hold_of=holding).ref))


@dataclass(frozen=True)
class EndTurn(Move):
    """Land what took a full turn, and settle wounds and held damage.

    The guardians in `keep` pay for another turn, unless it is the `last`.
    """

    name = "End the Turn"
    keep: tuple[str, ...] = ()
    last: bool = False

    def make(self, play: Play, source: DiceSource) -> None:
        require_fight(play)
        # The clock moves first, so that brief magic which lands now lasts through the next turn.
        play.set_table(clock=play.table.clock + 1)
        for id, actor in play.actors.items():
            if not is_standing(actor, play):  # A deed, or Health typed on the sheet, is no move.
                fall(play, id)
        finish_concentrating(play, source)
        for behaviour in every_behaviour():
            behaviour.end_turn(play, source)
        following = None if self.last else require_fight(play).next_turn()
        play.set_table(fight=following)
        expire(play)
        play.tell(TurnBegan(number=following.turn if following else 0))
        for id, actor in play.actors.items():
            for magic in filter(is_kept_up, actor.state.magic):
                self._keep_up(play, play.actors[id], magic)

    def _keep_up(self, play: Play, who: ActorInPlay, magic: Magic) -> None:
        qi = upkeep(play, who, magic)
        if qi is None or who.ref.id not in self.keep:
            end_magic(play, who.ref.id, lambda each: each is magic)
            return
        play.set_actor(who.ref.id, qi_spent=who.state.qi_spent + qi)
        cost = Line("Qi", qi, "guarding", magic.sheet)
        play.tell(FXCast(who=who.ref, fx=magic.fx, subjects=(), cost=cost, paid=Paid.UPKEEP))
