"""An FX that has worked reaches its subjects, or a thing: now, or when it is called on."""

import re
from dataclasses import replace

from paradox_desk.rules.characters.actor import NamedFX
from paradox_desk.rules.characters.fx import FX, Reach, effects_of, hand_picked, modifier_level
from paradox_desk.rules.paradigm.basics.effects import (
    Landing,
    Spell,
    behaviour_of,
    behaviours_in,
    fx_summary,
)
from paradox_desk.rules.paradigm.basics.magic_events import MagicWaits
from paradox_desk.rules.paradigm.basics.magic_in_force import settle_help
from paradox_desk.rules.paradigm.basics.things import mark
from paradox_desk.rules.reasons import Ref, Words
from paradox_desk.rules.rulebook.paradigm import ModifierBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import Destination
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


def waits(fx: FX, rulebook: Rulebook) -> bool:
    return needs_an_item(fx, rulebook) or bool(trigger_of(fx, rulebook))


def released(held: NamedFX, rulebook: Rulebook) -> NamedFX:
    """The FX as it comes out of its item, or is set off."""
    waiting = (ModifierBehaviour.CHARM, ModifierBehaviour.TRIGGER)
    picks = hand_picked(held.fx, rulebook)
    kept = tuple(pick for each, pick in picks if each.behaviour not in waiting)
    return replace(held, fx=replace(held.fx, modifiers=kept))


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


def wait(play: Play, spell: Spell, aim: Destination, subjects: tuple[Ref, ...]) -> None:
    """Leaves a spell waiting, in its item or for its Trigger: on a thing, or its first subject."""
    rulebook, caster, held = play.rulebook, spell.caster, spell.held
    is_charm = needs_an_item(held.fx, rulebook)
    waiting = Waiting(
        held=held,
        on=aim.thing or subjects[0],
        caster=caster.ref,
        maker=caster.actor,
        result=spell.total,
        test=aim.test,
        fact=waiting_fact(held, rulebook, is_charm=is_charm) if aim.thing else "",
        is_charm=is_charm,
        bearer=caster.ref if is_charm else None,
        outlay=spell.outlay,
    )
    leave_waiting(play, waiting)


def waiting_fact(held: NamedFX, rulebook: Rulebook, *, is_charm: bool) -> str:
    does = fx_summary(held.fx, rulebook)
    if is_charm:
        return f"Holds {held.ref.name}: {does}"
    return f"{held.ref.name} waits here until {trigger_of(held.fx, rulebook)}: {does}"


def leave_waiting(play: Play, waiting: Waiting) -> None:
    play.set_table(waiting=(*play.table.waiting, waiting))
    fx = waiting.held.ref
    until = "its bearer uses it" if waiting.is_charm else trigger_of(waiting.held.fx, play.rulebook)
    if waiting.caster:
        play.tell(MagicWaits(who=waiting.caster, fx=fx, on=waiting.on, until=Words(until, fx.id)))
    if waiting.fact:
        mark(play, waiting.on, waiting.on_the_card)


def take_effect(
    play: Play,
    source: DiceSource,
    spell: Spell,
    aim: Destination,
    subjects: tuple[Ref, ...],
    forced: tuple[Ref, ...],
) -> None:
    for effect, pick in effects_of(spell.held.fx, play.rulebook):
        kind = behaviour_of(effect.behaviour)
        landing = Landing(play, source, spell, aim, effect, pick, subjects, forced)
        if kind.stays_with_caster and spell.caster.ref.id in play.actors:
            kind.play(replace(landing, subjects=(spell.caster.ref,), forced=()))
        elif aim.thing:
            kind.play_on(aim.thing, landing)
        else:
            kind.play(landing)
    settle_help(play)
