"""What an action will come to, told before it is taken."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from random import Random

from paradox_desk.base.numbers import percent
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.dice.sums import set_out
from paradox_desk.desk.event_text import describe
from paradox_desk.rules.events import Rolled
from paradox_desk.rules.paradigm.basics.events import MagicEnded, Manoeuvre, Manoeuvred
from paradox_desk.rules.paradigm.basics.magic_in_force import with_bonuses
from paradox_desk.rules.paradigm.fight.attacks import ActorMove
from paradox_desk.rules.paradigm.magic import delivery
from paradox_desk.rules.paradigm.magic.cast import Cast, fx_of
from paradox_desk.rules.rolls import tests
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Play, advance
from paradox_desk.ui.kit.widgets.itemised import SumTerm


@dataclass(frozen=True)
class ActionOdds:
    """An action's chance and its terms, or why it cannot be taken."""

    chance: str = ""
    terms: tuple[SumTerm, ...] = ()
    why_not: str = ""


def odds_of(play: Play, move: ActorMove) -> ActionOdds:
    """The odds show even out of turn, and before the Operator has answered an FX's questions."""
    why_not = move.why_not_now(play)
    move = replace(move, agreed=True) if isinstance(move, Cast) else move
    try:
        rolled = move.tests(play)
    except Refusal as refusal:
        return ActionOdds(why_not=why_not or str(refusal))
    odds = percent(tests.chance_of_all(rolled, play.rulebook))
    chance, terms = f"{odds} chance" if rolled else "No test", [_term(play, t) for t in rolled]
    if isinstance(move, Cast):
        terms += _other_subjects(play, move)
    return ActionOdds(chance, (*terms, *_given_up(play, move)), why_not)


def _term(play: Play, test: tests.Test, whom: str = "") -> SumTerm:
    chance = percent(tests.chance(test, play.rulebook))
    return SumTerm(whom or set_out(test), chance, test.against[0].rule)


def _other_subjects(play: Play, move: Cast) -> list[SumTerm]:
    caster = play.actor(move.who)
    fx = fx_of(caster, move.fx).fx
    others = [e for e in delivery.subjects_of(play, caster, fx, move.aim) if e is not caster]
    hits = [(e, delivery.plan_for(play, caster, fx, move.aim, e).hit) for e in others]
    return [
        _term(play, with_bonuses(hit, caster, subject), f"To hit {subject.ref.name}")
        for subject, hit in hits
        if hit and len(hits) > 1
    ]


def _given_up(play: Play, move: ActorMove) -> list[SumTerm]:
    """The Fades, holds and Constant FX that it ends, found by trying it on a copy."""
    with suppress(Refusal):
        _, events = advance(play, move, DiceSource(Random(0)))
        return [
            SumTerm(f"If so, {describe(event).what}", "", tone="warning")
            for event in takewhile(lambda each: not isinstance(each, Rolled), events)
            if isinstance(event, MagicEnded)
            or (
                isinstance(event, Manoeuvred)
                and event.what in (Manoeuvre.LET_GO, Manoeuvre.COVER_LOST)
            )
        ]
    return []
