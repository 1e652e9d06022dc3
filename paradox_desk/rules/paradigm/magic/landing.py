"""An FX that has worked reaches its subjects, or a thing: now, or when it is called on."""

import re

from paradox_desk.rules.characters.actor import ActorInPlay, NamedFX
from paradox_desk.rules.characters.fx import FX, Reach, effects_of, hand_picked, modifier_level
from paradox_desk.rules.paradigm.basics.effects import (
    Landing,
    behaviour_of,
    behaviours_in,
    fx_summary,
)
from paradox_desk.rules.paradigm.basics.magic_events import MagicWaits
from paradox_desk.rules.paradigm.basics.things import disenchant, end_waiting, is_on
from paradox_desk.rules.reasons import Ref, Words
from paradox_desk.rules.rulebook.paradigm import ModifierBehaviour, TraitBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.marks import CardMarked
from paradox_desk.rules.table.waiting import Waiting

_LEADING_WORD = r"(?i)^(when|if|until|once)\s+"
"""It is worded after "until", so the player's own such word is left out."""


def needs_an_item(fx: FX, rulebook: Rulebook) -> bool:
    return modifier_level(fx, ModifierBehaviour.CHARM, rulebook) > 0


def trigger_of(fx: FX, rulebook: Rulebook) -> str:
    """What it waits for, in the player's words. Empty if it does not wait."""
    for modifier, pick in hand_picked(fx, rulebook):
        if modifier.behaviour is ModifierBehaviour.TRIGGER:
            return (
                re.sub(_LEADING_WORD, "", pick.detail.strip().rstrip(".")) or "the Operator says so"
            )
    return ""


def how_it_waits(fx: FX, rulebook: Rulebook) -> str:
    if needs_an_item(fx, rulebook):
        return "It is cast into an item. Whoever bears that can use it once, for no Qi."
    trigger = trigger_of(fx, rulebook)
    return f"It waits until {trigger}." if trigger else ""


def takes_a_thing(fx: FX, rulebook: Rulebook) -> bool:
    """Anything can be left on a thing as a trap, but only some effects work on the thing itself."""
    if needs_an_item(fx, rulebook):
        return True
    behaviours = behaviours_in(fx, rulebook)
    works = bool(trigger_of(fx, rulebook)) or all(each.works_on_things for each in behaviours)
    return works and fx.reach in (Reach.TOUCH, Reach.RANGED)


def land(
    play: Play,
    source: DiceSource,
    caster: ActorInPlay,
    held: NamedFX,
    subjects: tuple[Ref, ...],
    result: int | None,
    test: str = "",
    thing: Ref | None = None,
) -> None:
    """`result` is that of the casting test, and `test` the one that a Bonus is for."""
    rulebook = play.rulebook
    is_charm = needs_an_item(held.fx, rulebook)
    if not (is_charm or trigger_of(held.fx, rulebook)):
        take_effect(play, source, caster, held, subjects, result, test, thing)
        return
    # Or else a month of rested days would store an FX thirty times over.
    end_waiting(play, lambda each: each.held.ref.id == held.ref.id and each.caster is not None)
    for on in (thing,) if thing else subjects:
        waiting = Waiting(
            held=held,
            on=on,
            caster=caster.ref,
            will=caster.level(TraitBehaviour.WILL, rulebook),
            result=result,
            test=test,
            fact=waiting_fact(held, rulebook, is_charm=is_charm) if thing else "",
            is_charm=is_charm,
            bearer=caster.ref if is_charm else None,
        )
        leave_waiting(play, waiting)


def waiting_fact(held: NamedFX, rulebook: Rulebook, *, is_charm: bool) -> str:
    does = fx_summary(held.fx, rulebook)
    if is_charm:
        return f"Holds {held.ref.name}: {does}"
    return f"{held.ref.name} waits here until {trigger_of(held.fx, rulebook)}: {does}"


def leave_waiting(play: Play, waiting: Waiting) -> None:
    end_waiting(play, lambda each: each.key == waiting.key, told=False)
    play.set_table(waiting=(*play.table.waiting, waiting))
    fx = waiting.held.ref
    until = "its bearer uses it" if waiting.is_charm else trigger_of(waiting.held.fx, play.rulebook)
    if waiting.caster:
        play.tell(MagicWaits(who=waiting.caster, fx=fx, on=waiting.on, until=Words(until, fx.id)))
    if waiting.fact:
        play.tell(CardMarked(who=waiting.on, fact=waiting.on_the_card))


def take_effect(
    play: Play,
    source: DiceSource,
    caster: ActorInPlay,
    held: NamedFX,
    subjects: tuple[Ref, ...],
    result: int | None,
    test: str = "",
    thing: Ref | None = None,
) -> None:
    if thing:
        disenchant(play, lambda m: is_on(m, thing.id) and m.sheet == held.ref.id, told=False)
    for effect, pick in effects_of(held.fx, play.rulebook):
        landing = Landing(play, source, caster, held, effect, pick, subjects, result, test)
        if thing:
            behaviour_of(effect.behaviour).play_on(thing, landing)
        else:
            behaviour_of(effect.behaviour).play(landing)
