"""Performing a ritual at the table: gathering the Qi, the test, and the one restart."""

from dataclasses import dataclass, replace
from enum import StrEnum

from paradox_desk.base.numbers import counted
from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import ActorInPlay, QiGiven, StoredUse
from paradox_desk.rules.characters.fx import Casting
from paradox_desk.rules.paradigm.basics.events import (
    RitualEnded,
    RitualGathered,
    RitualRestarted,
    UseDiscarded,
)
from paradox_desk.rules.paradigm.basics.magic_in_force import (
    pass_minutes,
    pay,
    take_test,
    with_bonuses,
)
from paradox_desk.rules.paradigm.basics.turns import require_peace, why_not_able
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.cast import begin, fx_of, why_not_use
from paradox_desk.rules.paradigm.magic.casting import casting_lines
from paradox_desk.rules.paradigm.ritual.planning import Gathering, Giver, gather, ritual_test
from paradox_desk.rules.reasons import Line, Ref, Words
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.paradigm import TraitBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.under_way import Ritual


class Hardship(StrEnum):
    """What a restart takes. The rulebook says whether the Master may pick just one."""

    BOTH = "both"
    PENALTY = "penalty"
    TIME = "time"


@dataclass(frozen=True)
class QiOffer:
    """The most Qi that one of the circle is willing to give."""

    who: str
    most: int


def giver(play: Play, who: str, offers: tuple[QiOffer, ...] = ()) -> Giver:
    actor = play.actor(who)
    if why_not := why_not_able(play, actor):
        raise Refusal(why_not)
    qi = min([actor.qi(play.rulebook), *(max(o.most, 0) for o in offers if o.who == who)])
    return Giver(actor.ref, actor.level(TraitBehaviour.RITUAL, play.rulebook), qi)


def most_uses(master: ActorInPlay, rulebook: Rulebook) -> int | None:
    """Of all FX together. None is no limit."""
    each = rulebook.paradigm.stored_use_limit.value
    return each and each * master.level(TraitBehaviour.RITUAL, rulebook)


def _plain_test(play: Play, ritual: Ritual) -> Test:
    master = play.actor(ritual.master.id)
    lines = casting_lines(fx_of(master, ritual.fx.id).fx, master, play.rulebook)
    return ritual_test(ritual.cost, lines, ritual.extra, play.rulebook, ritual.penalty)


def masters_test(play: Play, ritual: Ritual) -> Test:
    """With the Master's Bonus, if it will still be there when the ritual's time has passed."""
    then = replace(play)
    if ritual != play.table.ritual:
        pass_minutes(then, ritual.minutes)
    return with_bonuses(_plain_test(play, ritual), then.actor(ritual.master.id))


def _in_progress(play: Play) -> Ritual:
    if play.table.ritual is None:
        raise Refusal("No ritual is being performed.")
    return play.table.ritual


def _end(play: Play, ritual: Ritual, *, stored: bool) -> None:
    play.set_table(ritual=None)
    play.tell(RitualEnded(who=ritual.master, fx=ritual.fx, stored=stored))


@dataclass(frozen=True)
class GatherQi(Move):
    """The Master and the `circle` give the Qi, and the time passes."""

    name = "Perform a Ritual"
    master: str
    fx: str
    gives: int
    circle: tuple[str, ...] = ()
    extra: int = 0
    rite: str = ""
    offers: tuple[QiOffer, ...] = ()

    def plan(self, play: Play) -> tuple[Gathering, Ritual]:
        master = play.actor(self.master)
        held = fx_of(master, self.fx)
        if held.fx.casting is not Casting.RITUAL:
            raise Refusal(f"{held.ref.name} is not cast by Ritual.")
        if why_not := why_not_use(play, master, held):
            raise Refusal(why_not)
        most = most_uses(master, play.rulebook)
        if most is not None and len(master.state.stored) >= most:
            raise Refusal(
                f"{master.ref.name} can hold {counted(most, 'stored use')}. "
                "Release or discard one first."
            )
        cost = price(held.fx, play.rulebook).qi
        circle = (id for id in dict.fromkeys(self.circle) if id != self.master)
        others = [giver(play, id, self.offers) for id in circle]
        gathering = gather(cost, giver(play, self.master), self.gives, others, play.rulebook)
        minutes = gathering.minutes + self.extra
        ritual = Ritual(
            master=master.ref,
            fx=held.ref,
            cost=cost,
            minutes=minutes,
            extra=self.extra,
        )
        _plain_test(play, ritual)
        return gathering, ritual

    def make(self, play: Play, source: DiceSource) -> None:
        require_peace(play)
        gathering, ritual = self.plan(play)
        shares = (gathering.master, *gathering.circle)
        outlay = pay(play, *(QiGiven(each.giver.who, each.qi) for each in shares))
        play.set_table(ritual=replace(ritual, outlay=outlay))
        play.tell(
            RitualGathered(
                who=ritual.master,
                fx=ritual.fx,
                circle=tuple(share.giver.who for share in gathering.circle),
                cost=Line("Qi", ritual.cost, "stored_uses", ritual.fx.id),
                minutes=ritual.minutes,
                rite=Words(self.rite.strip(), ritual.fx.id),
            )
        )
        begin(play, self.master, fx_of(play.actor(self.master), self.fx).fx)
        pass_minutes(play, ritual.minutes)


@dataclass(frozen=True)
class TestRitual(Move):
    name = "Test the Ritual"
    continues = True

    def make(self, play: Play, source: DiceSource) -> None:
        ritual = _in_progress(play)
        if not ritual.ready:
            raise Refusal("The ritual has failed. Restart it at once, or give it up.")
        id = giver(play, ritual.master.id).who.id
        result = take_test(play, source, _plain_test(play, ritual), id, fx=ritual.fx)
        if result.won:
            use = StoredUse(ritual.fx.id, result.total, ritual.outlay)
            play.set_actor(id, stored=(*play.actor(id).state.stored, use))
        if result.won or ritual.failures:
            _end(play, ritual, stored=result.won)
        else:
            play.set_table(ritual=replace(ritual, failures=1, ready=False))


@dataclass(frozen=True)
class RestartRitual(Move):
    name = "Restart the Ritual"
    continues = True
    extra: int = 0
    hardship: Hardship = Hardship.BOTH

    def plan(self, play: Play) -> Ritual:
        ritual, rules = _in_progress(play), play.rulebook.paradigm
        if ritual.ready:
            raise Refusal("Only a ritual that has failed is restarted.")
        if rules.retry_takes_both.value and self.hardship is not Hardship.BOTH:
            raise Refusal("A restart takes both the penalty and the longer time.")
        times = 1 if self.hardship is Hardship.PENALTY else rules.retry_time.value
        penalty = 0 if self.hardship is Hardship.TIME else rules.retry_penalty.value
        minutes = ritual.minutes * times + self.extra
        again = replace(ritual, minutes=minutes, extra=self.extra, penalty=penalty, ready=True)
        _plain_test(play, again)
        return again

    def make(self, play: Play, source: DiceSource) -> None:
        ritual = self.plan(play)
        play.set_table(ritual=ritual)
        play.tell(RitualRestarted(who=ritual.master, fx=ritual.fx, minutes=ritual.minutes))
        pass_minutes(play, ritual.minutes)


@dataclass(frozen=True)
class GiveUpRitual(Move):
    """The gathered Qi is lost."""

    name = "Give Up the Ritual"
    continues = True

    def make(self, play: Play, source: DiceSource) -> None:
        _end(play, _in_progress(play), stored=False)


@dataclass(frozen=True)
class DiscardUse(Move):
    """`place` is among all that the Master has stored."""

    name = "Discard a Stored Use"
    who: str
    place: int

    def make(self, play: Play, source: DiceSource) -> None:
        master = play.actor(self.who)
        stored = list(master.state.stored)
        if not 0 <= self.place < len(stored):
            raise Refusal(f"{master.ref.name} has no such stored use.")
        id = stored.pop(self.place).sheet
        fx = next((held.ref for held in master.fx if held.ref.id == id), Ref("a lost FX"))
        play.set_actor(self.who, stored=tuple(stored))
        play.tell(UseDiscarded(who=master.ref, fx=fx))
