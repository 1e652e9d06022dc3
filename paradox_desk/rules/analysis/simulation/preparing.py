"""The table as a fight begins, after the day that each Actor has had to prepare."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from random import Random

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.analysis.simulation.arsenal import aim_at, traits_of
from paradox_desk.rules.analysis.simulation.lineup import Lineup
from paradox_desk.rules.characters.actor import ActorInPlay, ActorState, NamedFX
from paradox_desk.rules.characters.fx import Casting, Reach, lasting_turns
from paradox_desk.rules.events import TestRolled
from paradox_desk.rules.paradigm.basics.demands import demands_of
from paradox_desk.rules.paradigm.basics.turns import are_opposed
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.magic.landing import needs_an_item, trigger_of
from paradox_desk.rules.paradigm.passing_time import Rest
from paradox_desk.rules.paradigm.ritual.moves import (
    GatherQi,
    GiveUpRitual,
    TestRitual,
    masters_test,
    most_uses,
)
from paradox_desk.rules.paradigm.ritual.planning import minutes_for
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rolls.tests import chance
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Move, Play, advance
from paradox_desk.rules.table.state import Game, Role, Scene, Seat, Table

_DAY = 24 * 60
_MOST_USES = 12
"""Of one FX. No fight has use for more, and rules with no limit could allow thousands."""


def seated(lineup: Lineup, rulebook: Rulebook) -> Play:
    """Every FX counts as approved. Those who are to prepare start rested, with their Tethers."""

    def ready(actor: ActorInPlay) -> ActorInPlay:
        # Copies share their FX, and magic in force is known by the id of its FX.
        _, mark, copy = actor.ref.id.partition("#")
        fx = tuple(NamedFX(Ref(e.ref.name, e.ref.id + mark + copy), e.fx) for e in actor.fx)
        state = actor.state
        if lineup.prepared:
            state = ActorState(morality=state.morality, tethers=state.tethers)
        elif mark:
            stored = (replace(use, sheet=use.sheet + mark + copy) for use in state.stored)
            state = replace(state, stored=tuple(stored))
        return replace(actor, state=state, fx=fx)

    seats = (
        *(Seat(each.ref, Role.AGENT) for each in lineup.allies),
        *(Seat(each.ref, Role.OPPONENT) for each in lineup.opponents),
    )
    table = Table(game=Game.PARADIGM, in_session=True, scene=Scene(seats=seats))
    if not lineup.prepared:
        table = replace(table, clock=lineup.clock, waiting=lineup.waiting)
    return Play(table, rulebook, actors={each.ref.id: ready(each) for each in lineup.everyone})


class Day:
    """Each Actor casts what outlasts the night, fills charms and stores rituals. Then all rest.

    `play` is the table next morning. If no die could have changed it, it `is_certain`.
    """

    def __init__(self, play: Play, random: Random) -> None:
        self.play, self._source, self.is_certain = play, DiceSource(random), True
        rules = play.rulebook.paradigm
        self._night = rules.rest_minutes.value * rules.turns_per_minute.value
        self._dusk = _DAY * rules.turns_per_minute.value - self._night

    def steps(self) -> Iterator[None]:
        # Nobody lends Qi to a friend's ritual while they still have a use for it themselves.
        for with_help in (False, True):
            for who in self.play.actors:
                if self.play.actors[who].fx:
                    self._spend(who, with_help)
                    yield
        self.play = replace(self.play, table=replace(self.play.table, clock=self._dusk))
        self._make(Rest())

    def _spend(self, who: str, with_help: bool) -> None:
        """All work at once, so each Actor's day runs on its own clock."""
        rulebook = self.play.rulebook
        self.play = replace(self.play, table=replace(self.play.table, clock=0))
        useful = [e for e in self.play.actors[who].fx if traits_of(e.fx, rulebook).counts]
        useful.sort(key=lambda each: -traits_of(each.fx, rulebook).damage)
        ahead = [each for each in useful if self._can_be_cast_ahead(each)]
        rituals = [e for e in useful if e not in ahead and e.fx.casting is Casting.RITUAL]
        rituals = [each for each in rituals if not traits_of(each.fx, rulebook).waits]
        if with_help:
            pool = self.play.actors[who].qi_pool(rulebook)
            if all(price(each.fx, rulebook).qi <= pool for each in useful):
                return
            ahead, rituals = (
                [each for each in those if price(each.fx, rulebook).qi > pool]
                for those in (ahead, rituals)
            )
        # A Fade comes last, since the words of any later casting would give it away.
        veils = [e for e in ahead if (t := traits_of(e.fx, rulebook)).fades and not t.waits]
        ahead = [each for each in ahead if each not in veils]
        for held in sorted(ahead, key=lambda each: traits_of(each.fx, rulebook).waits):
            with suppress(Refusal):
                self._cast_ahead(who, held, with_help)
        strikes = [each for each in rituals if traits_of(each.fx, rulebook).damage] or rituals
        for held, times in (*((e, 1) for e in rituals), *((e, _MOST_USES - 1) for e in strikes)):
            with suppress(Refusal):
                for _ in range(times):
                    self._store(who, held, with_help, keeping=veils)
        for held in veils:
            with suppress(Refusal):
                self._cast_ahead(who, held, with_help)

    def _rest_if_short(self, who: str, qi: int) -> None:
        """The day has room for a second night's worth of sleep."""
        actor, rulebook = self.play.actors[who], self.play.rulebook
        has_time = self.play.table.clock + self._night < self._dusk
        if has_time and actor.qi(rulebook) < qi <= actor.qi_pool(rulebook):
            self._make(Rest())

    def _can_be_cast_ahead(self, held: NamedFX) -> bool:
        fx, rulebook = held.fx, self.play.rulebook
        if needs_an_item(fx, rulebook):
            return True
        if trigger_of(fx, rulebook):
            return not traits_of(fx, rulebook).at_foes or fx.reach in (Reach.TOUCH, Reach.RANGED)
        lasts = lasting_turns(fx, rulebook) > self._dusk + self._night // 2
        return (
            lasts and not traits_of(fx, rulebook).at_foes and not demands_of(fx, rulebook).constant
        )

    def _cast_ahead(self, who: str, held: NamedFX, with_help: bool) -> None:
        """Again and again until it works, or is refused for want of Qi."""
        fx, rulebook = held.fx, self.play.rulebook
        aim = aim_at(self.play, who, fx, who, 0)
        cast = Cast(who, held.ref.id, aim.subjects, test=aim.test, agreed=True)
        if needs_an_item(fx, rulebook) or traits_of(fx, rulebook).at_foes:
            item = Ref(held.ref.name, f"item of {held.ref.id}")
            self.play = replace(self.play)
            self.play.set_scene(things=(*self.play.table.scene.things, item))
            cast = replace(cast, subjects=(), thing=item)
        for _ in range(_MOST_USES):
            if fx.casting is Casting.RITUAL:
                self._store(who, held, with_help)
            else:
                self._rest_if_short(who, price(fx, rulebook).qi)
            # It is cast at dusk, so as to last through the next morning.
            clock = self.play.table.clock
            self.play = replace(self.play, table=replace(self.play.table, clock=self._dusk))
            try:
                worked = self._make(cast)
            finally:
                self.play = replace(self.play, table=replace(self.play.table, clock=clock))
            # A Fade stands at the result of its test.
            self.is_certain &= not self.play.actors[who].under(EffectBehaviour.FADE)
            if worked:
                return

    def _store(
        self, who: str, held: NamedFX, with_help: bool, keeping: Sequence[NamedFX] = ()
    ) -> None:
        """The Master takes the time that makes it certain, `keeping` Qi and room for other FX."""
        rulebook = self.play.rulebook
        needed = sum(price(each.fx, rulebook).qi for each in (held, *keeping))
        self._rest_if_short(who, needed)
        play, master = self.play, self.play.actors[who]
        room = most_uses(master, rulebook)
        is_last = room is not None and len(master.state.stored) + 1 >= room
        if keeping and (
            master.qi(rulebook) < needed
            or (is_last and any(each.fx.casting is Casting.RITUAL for each in keeping))
        ):
            raise Refusal("That would leave too little for what is still to be cast.")
        circle = tuple(id for id in play.actors if with_help and not are_opposed(play, who, id))
        tethers = (e for e in master.state.tethers if e.id in play.actors)
        victim = next((each for each in tethers if are_opposed(play, who, each.id)), None)
        gives = min(price(held.fx, rulebook).qi, master.qi(rulebook))
        move = GatherQi(who, held.ref.id, gives, circle, victim=victim)
        _, ritual = move.plan(play)
        test = masters_test(play, ritual)
        extra = minutes_for(Fraction(1), test, rulebook)
        turns = (ritual.minutes + extra) * rulebook.paradigm.turns_per_minute.value
        if play.table.clock + turns > self._dusk:
            raise Refusal("The day is too short for that ritual.")
        self._make(replace(move, extra=extra))
        self._make(TestRitual())
        if self.play.table.ritual:
            self._make(GiveUpRitual())

    def _make(self, move: Move) -> bool:
        """Returns whether every test was won."""
        play, events = advance(self.play, move, self._source)
        if play.table.fight:
            raise Refusal("It begins a fight, so it must wait for one.")
        self.play = play
        results = [each.result for each in events if isinstance(each, TestRolled)]
        self.is_certain &= all(chance(each.test, self.play.rulebook) == 1 for each in results)
        return all(each.won for each in results)
