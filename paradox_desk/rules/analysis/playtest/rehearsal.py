"""Casts an FX on a small stage, and tells all that can then be seen in play. Every test is won.

Its price and its casting test are left out, so that only what a part does can tell two FX apart.
"""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from enum import Enum, auto

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.analysis.simulation.arsenal import traits_of
from paradox_desk.rules.analysis.simulation.foresight import WinningDice
from paradox_desk.rules.characters.actor import Actor, ActorInPlay, ActorState, Magic, NamedFX
from paradox_desk.rules.characters.fx import FX
from paradox_desk.rules.events import TestRolled
from paradox_desk.rules.paradigm.basics.areas import radius
from paradox_desk.rules.paradigm.basics.health import hit
from paradox_desk.rules.paradigm.basics.magic_in_force import pass_minutes
from paradox_desk.rules.paradigm.fight.grappling import Restrain
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.magic.withstanding import price_of_freedom
from paradox_desk.rules.paradigm.turn_order import EndTurn
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.machine import Move, Play, advance
from paradox_desk.rules.table.state import Game, Role, Scene, Seat, Table
from paradox_desk.rules.table.under_way import Fight

_CASTER, _FRIEND, _FOE, _OTHER_FOE, _FX = "caster", "friend", "foe", "other foe", "fx"
_PLENTY, _A_BLOW = 10**9, 60


class Twist(Enum):
    NONE = auto()
    VEILED_SUBJECT = auto()
    PROTECTED_SUBJECT = auto()
    WILLING_SUBJECT = auto()
    UNWILLING_SUBJECT = auto()
    TWO_SUBJECTS = auto()
    OPERATOR_SAYS_NO = auto()
    SUBJECT_STRUCK = auto()
    CASTER_HURT = auto()
    CASTER_BOUND = auto()
    CASTER_BOUND_AFTERWARDS = auto()


class Rehearsal:
    """A small stage on which an FX is cast, to see what it does."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rulebook, self._dice = rulebook, WinningDice()
        refs = [Ref(id, id) for id in (_CASTER, _FRIEND, _FOE, _OTHER_FOE)]
        state = ActorState(damage=1, tethers=tuple(refs))  # So that a Heal has something to do.
        self._actors = {r.id: ActorInPlay(r, Actor(extra_qi=_PLENTY), state) for r in refs}
        seats = tuple(Seat(r, Role.OPPONENT if "foe" in r.id else Role.AGENT) for r in refs)
        self._table = Table(
            game=Game.PARADIGM, in_session=True, scene=Scene(seats=seats), fight=Fight()
        )

    def sights(self, fx: FX | None, like: FX, twist: Twist) -> Iterator[Hashable]:
        """What is seen as time goes by. It is aimed as `like` would be, and None casts nothing."""
        play = Play(self._table, self._rulebook, actors=self._actors)
        at_foes = traits_of(like, self._rulebook).at_foes or twist is Twist.UNWILLING_SUBJECT
        subjects = (_FOE, _OTHER_FOE) if at_foes else (_FRIEND, _CASTER)
        self._set(play, subjects[0], twist)
        if fx:
            caster = replace(play.actors[_CASTER], fx=(NamedFX(Ref("FX", _FX), fx),))
            play.actors = {**play.actors, _CASTER: caster}
            cast = Cast(
                _CASTER,
                _FX,
                subjects[: 2 if twist is Twist.TWO_SUBJECTS else 1],
                unwilling={Twist.WILLING_SUBJECT: False, Twist.UNWILLING_SUBJECT: True}.get(twist),
                agreed=twist is not Twist.OPERATOR_SAYS_NO,
            )
            play, rolled = self._after(play, cast)
            yield rolled and rolled[1:], rolled is None, radius(fx, self._rulebook)
            if rolled is None:
                return
        else:
            yield (), False, 0
        if twist is Twist.CASTER_BOUND_AFTERWARDS:
            play, _ = self._after(play, Restrain(_CASTER, tied=True, gagged=True))
        yield self._seen(play)
        if twist is Twist.SUBJECT_STRUCK:
            for subject in subjects:
                hit(play, subject, play.actors[subject].full_health(self._rulebook) // 2)
        for _ in range(2):
            play, rolled = self._after(play, EndTurn())
            yield rolled
        yield self._seen(play)
        for minutes in self._rulebook.paradigm.lasting_minutes.value:
            pass_minutes(play := replace(play), minutes)
            yield self._seen(play)

    def _set(self, play: Play, subject: str, twist: Twist) -> None:
        def under(*kinds: EffectBehaviour) -> None:
            other = Ref("Other magic", "other")
            magic = Magic(fx=other, sheet="other", summary="", behaviour=None, amount=2, result=1)
            play.set_actor(subject, magic=tuple(replace(magic, behaviour=each) for each in kinds))

        if twist is Twist.VEILED_SUBJECT:
            under(EffectBehaviour.FADE)
        elif twist is Twist.PROTECTED_SUBJECT:
            under(EffectBehaviour.PROTECT)
        elif twist is Twist.CASTER_HURT:
            hit(play, _CASTER, 1)
        elif twist is Twist.CASTER_BOUND:
            play.set_actor(_CASTER, tied=True, gagged=True)

    def _after(self, play: Play, move: Move) -> tuple[Play, tuple[Hashable, ...] | None]:
        """With the tests that were rolled, or None if it was refused."""
        try:
            play, events = advance(play, move, self._dice)
        except Refusal:
            return play, None
        tests = (each.result.test for each in events if isinstance(each, TestRolled))
        return play, (move.name, *((each.name, each.lead) for each in tests))

    def _seen(self, play: Play) -> Hashable:
        """What waits, each Actor's hurts, and what each is under, with the Price of ending it."""
        states = [each.state for each in play.actors.values()]
        magic = tuple(
            tuple((m.behaviour, m.amount, price_of_freedom(m, self._rulebook)) for m in each.magic)
            for each in states
        )
        return len(play.table.waiting), tuple(each.damage for each in states), magic
