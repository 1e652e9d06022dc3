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
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.basics.health import hit
from paradox_desk.rules.paradigm.basics.magic_in_force import pass_minutes
from paradox_desk.rules.paradigm.basics.questions import is_enquiry
from paradox_desk.rules.paradigm.behaviours.summon import RunErrand
from paradox_desk.rules.paradigm.fight.grappling import Grapple, Restrain
from paradox_desk.rules.paradigm.fight.manoeuvres import Look
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.magic.withstanding import Withstand
from paradox_desk.rules.paradigm.turn_order import EndTurn
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.machine import Move, Play, advance
from paradox_desk.rules.table.state import Game, Role, Scene, Seat, Table
from paradox_desk.rules.table.under_way import Fight, Stance

_CASTER, _FRIEND, _FOE, _OTHER_FOE, _FX = "caster", "friend", "foe", "other foe", "fx"
_PLENTY, _A_BLOW = 10**9, 60


class Twist(Enum):
    NONE = auto()
    VEILED_SUBJECT = auto()
    PROTECTED_SUBJECT = auto()
    UNWILLING_SUBJECT = auto()
    TWO_SUBJECTS = auto()
    OPERATOR_SAYS_NO = auto()
    SUBJECT_STRUCK = auto()
    CASTER_HURT = auto()
    CASTER_GAGGED = auto()
    CASTER_ARMED = auto()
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
                unwilling=twist is Twist.UNWILLING_SUBJECT or None,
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
        yield from self._seen(play, subjects[0])
        if twist is Twist.SUBJECT_STRUCK:
            for subject in subjects:
                hit(play, subject, play.actors[subject].full_health(self._rulebook) // 2)
        for _ in range(2):
            play, rolled = self._after(play, EndTurn(keep=(_CASTER,)))
            yield rolled
        yield from self._seen(play, subjects[0])
        for minutes in self._rulebook.paradigm.lasting_minutes.value:
            pass_minutes(play := replace(play), minutes)
            yield from self._seen(play, subjects[0])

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
        elif twist is Twist.CASTER_GAGGED:
            play.set_actor(_CASTER, gagged=True)
        elif twist is Twist.CASTER_ARMED:
            weapon = self._rulebook.paradigm.weapons[-1]
            play.set_table(fight=Fight(stances=(Stance(_CASTER, in_hand=weapon.key),)))

    def _after(self, play: Play, move: Move) -> tuple[Play, tuple[Hashable, ...] | None]:
        """With the tests that were rolled, or None if it was refused."""
        try:
            play, events = advance(play, move, self._dice)
        except Refusal:
            return play, None
        tests = (each.result.test for each in events if isinstance(each, TestRolled))
        return play, (move.name, *((each.name, each.lead) for each in tests))

    def _seen(self, play: Play, subject: str) -> Iterator[Hashable]:
        fight = play.table.fight
        yield len(play.table.waiting), bool(fight and subject in fight.acted)
        yield tuple(each.state.damage for each in play.actors.values())
        for who in (subject, _CASTER):
            held = play.actors[who].state.magic
            yield tuple(each.amount for each in held if is_enquiry(each))
            if not held:
                yield None
                continue
            yield tuple(self._tried(play, who))

    def _tried(self, play: Play, who: str) -> Iterator[Hashable]:
        """What others can now do to an Actor who is under magic, and what it can do."""
        other = _FRIEND if "foe" in who else _FOE
        for move in (
            Grapple(other, who),
            Look(other, who),
            Withstand(other, who, _FX, crossing=True),
            Withstand(who, who, _FX),
            RunErrand(who, "", 0),
        ):
            try:
                yield tuple(test.lead for test in move.tests(play))
            except Refusal:
                yield None
        sense = behaviour_of(EffectBehaviour.SENSE)
        yield sum(line.amount for line in sense.difficulty(play.actors[who], 0, self._rulebook))
        struck = replace(play)
        struck.set_actor(who, damage=0)
        hit(struck, who, min(_A_BLOW, struck.actors[who].full_health(self._rulebook)))
        yield struck.actors[who].state.damage
