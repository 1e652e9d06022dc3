"""The table as a fight begins, after the day that each Actor has had to prepare."""

from collections.abc import Iterator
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

    def __init__(self, play: Play, lineup: Lineup, random: Random) -> None:
        self.play, self._lineup, self.is_certain = play, lineup, True
        self._source = DiceSource(random)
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
        self._set_clock(self._dusk)
        self._make(Rest())
        for who in self.play.actors:
            if self._lineup.ploy(who).at_the_door:
                self._help_at_the_door(who)

    def _spend(self, who: str, with_help: bool) -> None:
        """All work at once, so each Actor's day runs on its own clock."""
        rulebook, wanted = self.play.rulebook, list[tuple[NamedFX, int]]()
        self._set_clock(0)
        for held in self.play.actors[who].fx:
            traits, is_ahead = traits_of(held.fx, rulebook), self._can_be_cast_ahead(held, who)
            is_stored = held.fx.casting is Casting.RITUAL and not traits.waits
            needs_help = traits.qi > self.play.actors[who].qi_pool(rulebook)
            if traits.counts and (is_ahead or is_stored) and needs_help == with_help:
                wanted.append((held, 1))
        # What is cast ahead needs a free place among the stored uses, and so comes first.
        wanted.sort(key=lambda each: not self._can_be_cast_ahead(each[0], who))
        damage = {held: traits_of(held.fx, rulebook).damage for held, _ in wanted}
        blows = sorted(filter(damage.get, damage), key=lambda held: -damage[held])
        for held, times in (*wanted, *((each, _MOST_USES - 1) for each in blows)):
            prepare = self._cast_ahead if self._can_be_cast_ahead(held, who) else self._store
            with suppress(Refusal):
                for _ in range(times):
                    prepare(who, held, with_help)

    def _help_at_the_door(self, who: str) -> None:
        for held in self.play.actors[who].fx:
            traits = traits_of(held.fx, self.play.rulebook)
            is_help = traits.counts and not (traits.at_foes or traits.healing)
            is_of_use = not traits.shelters or self._lineup.ploy(who).stalls
            if is_help and is_of_use and not self._can_be_cast_ahead(held, who):
                with suppress(Refusal):
                    any(self._cast(who, held) for _ in range(_MOST_USES))

    def _can_be_cast_ahead(self, held: NamedFX, who: str) -> bool:
        fx, rulebook = held.fx, self.play.rulebook
        if needs_an_item(fx, rulebook):
            return True
        if trigger_of(fx, rulebook):
            return not traits_of(fx, rulebook).at_foes or fx.reach in (Reach.TOUCH, Reach.RANGED)
        traits, turns = traits_of(fx, rulebook), lasting_turns(fx, rulebook)
        if traits.at_foes or (traits.shelters and not self._lineup.ploy(who).stalls):
            return False
        lasts = turns is None or turns > self._dusk + self._night // 2
        return lasts and not demands_of(fx, rulebook).constant

    def _cast_ahead(self, who: str, held: NamedFX, with_help: bool) -> None:
        """Again and again until it works, or is refused for want of Qi."""
        for _ in range(_MOST_USES):
            if held.fx.casting is Casting.RITUAL:
                self._store(who, held, with_help)
            # It is cast at dusk, so as to last through the next morning.
            clock = self.play.table.clock
            self._set_clock(self._dusk)
            try:
                if self._cast(who, held):
                    return
            finally:
                self._set_clock(clock)

    def _cast(self, who: str, held: NamedFX) -> bool:
        """On its caster, or on a new item if it is a charm or a trap. Returns whether it worked."""
        fx, rulebook = held.fx, self.play.rulebook
        aim = aim_at(self.play, who, fx, who, 0)
        cast = Cast(who, held.ref.id, aim.subjects, test=aim.test, agreed=True)
        if needs_an_item(fx, rulebook) or traits_of(fx, rulebook).at_foes:
            things = self.play.table.scene.things
            item = Ref(held.ref.name, f"item {len(things)}")
            self.play.set_scene(things=(*things, item))
            cast = replace(cast, subjects=(), thing=item)
        worked = self._make(cast)
        # A Fade stands at the result of its test.
        self.is_certain &= not self.play.actors[who].under(EffectBehaviour.FADE)
        return worked

    def _store(self, who: str, held: NamedFX, with_help: bool) -> None:
        """The Master takes the time that makes it certain."""
        play, master, rulebook = self.play, self.play.actors[who], self.play.rulebook
        circle = tuple(id for id in play.actors if with_help and not are_opposed(play, who, id))
        gives = min(price(held.fx, rulebook).qi, master.qi(rulebook))
        move = GatherQi(who, held.ref.id, gives, circle)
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

    def _set_clock(self, clock: int) -> None:
        self.play = replace(self.play, table=replace(self.play.table, clock=clock))

    def _make(self, move: Move) -> bool:
        """Returns whether every test was won."""
        play, events = advance(self.play, move, self._source)
        if play.table.fight:
            raise Refusal("It begins a fight, so it must wait for one.")
        self.play = play
        results = [each.result for each in events if isinstance(each, TestRolled)]
        self.is_certain &= all(chance(each.test, self.play.rulebook) == 1 for each in results)
        return all(each.won for each in results)
