"""What an Actor has to fight with, and whether its hands and voice are free."""

from paradox_desk.rules.characters.actor import Actor, ActorInPlay
from paradox_desk.rules.rulebook.paradigm import Weapon
from paradox_desk.rules.rulebook.rule import find
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import Grip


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


def is_held(play: Play, actor: ActorInPlay) -> bool:
    fight = play.table.fight
    return actor.state.tied or bool(fight and fight.holds_on(actor.ref.id))


def why_no_hand(play: Play, actor: ActorInPlay) -> str:
    """One free hand is enough to touch someone."""
    if actor.state.tied:
        return f"{actor.ref.name}'s hands are tied."
    return f"{actor.ref.name}'s arms are pinned." if _is_gripped(play, actor, Grip.ARMS) else ""


def why_no_hands(play: Play, actor: ActorInPlay) -> str:
    fight = play.table.fight
    in_hand = fight.stance(actor.ref.id).in_hand if fight else ""
    if weapon := find(play.rulebook.paradigm.weapons, in_hand):
        return f"{actor.ref.name} has the {weapon.name} in hand, until an action without it."
    return why_no_hand(play, actor)


def why_no_voice(play: Play, actor: ActorInPlay) -> str:
    silenced = actor.state.gagged or _is_gripped(play, actor, Grip.MOUTH)
    return f"{actor.ref.name} is silenced." if silenced else ""


def _is_gripped(play: Play, actor: ActorInPlay, grip: Grip) -> bool:
    fight = play.table.fight
    return bool(fight and any(hold.grip is grip for hold in fight.holds_on(actor.ref.id)))
