"""What an Actor has to fight with, and whether its hands and voice are free."""

from paradox_desk.rules.characters.actor import Actor, ActorInPlay
from paradox_desk.rules.rulebook.paradigm import Weapon
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.machine import Play


def carried(actor: Actor, rulebook: Rulebook) -> list[Weapon]:
    """By its sheet. An unarmed attack is not carried."""
    return [w for w in rulebook.paradigm.weapons if w.key in actor.weapons and not w.unarmed]


def weapons_of(play: Play, who: str) -> list[Weapon]:
    """Those that it has now, after any Disarm, with the unarmed attacks."""
    fight = play.table.fight
    seized = fight.seized if fight else ()
    keys = set(play.actors[who].actor.weapons) - {s.weapon for s in seized if s.owner == who}
    keys |= {each.weapon for each in seized if each.taker == who}
    weapons = play.rulebook.paradigm.weapons
    return [each for each in weapons if each.key in keys or (each.unarmed and not each.retired)]


def why_not_wield(play: Play, actor: ActorInPlay, weapon: Weapon) -> str:
    name = actor.ref.name
    if weapon not in weapons_of(play, actor.ref.id):
        if weapon.key in actor.actor.weapons:
            return f"{name} has been disarmed of the {weapon.name}."
        return f"{name} carries no {weapon.name}."
    return f"{name}'s hands are tied." if actor.state.tied and not weapon.unarmed else ""


def why_no_hands(play: Play, actor: ActorInPlay) -> str:
    fight, name = play.table.fight, actor.ref.name
    if actor.state.tied:
        return f"{name}'s hands are tied."
    return f"{name} is held." if fight and fight.holds_on(actor.ref.id) else ""


def why_no_voice(actor: ActorInPlay) -> str:
    return f"{actor.ref.name} is silenced." if actor.state.gagged else ""
