"""What is in effect on a character at the table, in a few words each."""

from collections.abc import Iterator

from paradox_desk.base.numbers import counted, signed
from paradox_desk.desk.event_text.wording import names
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.basics.magic_in_force import time_left
from paradox_desk.rules.rulebook.rule import find
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.under_way import Fight


def conditions_of(play: Play, id: str) -> list[str]:
    """All but magic."""
    boosts = (boost.line for boost in play.table.sequence.boosts if boost.who == id)
    notes = [f"{line.label} {signed(line.amount)} on the next roll" for line in boosts]
    if actor := play.actors.get(id):
        if fate := actor.state.morality.fate:
            return [f"{fate.title()}: out of the game"]
        if not actor.health(play.rulebook):
            notes.append("Out")
        if actor.state.tied:
            notes.append("Hands tied")
        if actor.state.gagged:
            notes.append("Silenced")
        if fight := play.table.fight:
            notes += _in_the_fight(play, fight, id)
    return notes


def in_effect(play: Play, id: str) -> list[str]:
    notes = conditions_of(play, id)
    if (actor := play.actors.get(id)) and not actor.state.morality.fate:
        notes += magic_on(actor, play)
        for each in play.table.waiting:
            if each.on.id == id:
                notes.append(f"{each.held.ref.name} waits for its Trigger")
            elif each.bearer and each.bearer.id == id:
                notes.append(f"Bears {each.on.name}, which holds {each.held.ref.name}")
    return notes


def _in_the_fight(play: Play, fight: Fight, id: str) -> Iterator[str]:
    stance, weapons = fight.stance(id), play.rulebook.paradigm.weapons
    if held := sum(each.amount for each in fight.held if each.victim == id):
        yield f"{held} damage held"
    for hold in fight.holds:
        if hold.subject == id:
            yield f"Held by {play.ref(hold.holder).name}"
        elif hold.holder == id:
            yield f"Holds {play.ref(hold.subject).name}"
    if stance.dodging and not fight.holds_on(id):
        yield "Dodging"
    if stance.covering:
        yield f"Has {play.ref(stance.covering).name} covered"
    yield from (f"Concentrating on {e.fx.name}" for e in fight.concentrating if e.who == id)
    for seized in fight.seized:
        if id in (seized.owner, seized.taker) and (weapon := find(weapons, seized.weapon)):
            taken = f"Has {play.ref(seized.owner).name}'s {weapon.name}"
            yield taken if id == seized.taker else f"{weapon.name} taken"


def magic_on(actor: ActorInPlay, play: Play | None = None) -> Iterator[str]:
    """With `play`, each says how long it has left."""
    for magic in actor.state.magic:
        doing = behaviour_of(magic.behaviour).standing(magic, names(magic.others))
        text = f"{magic.fx.name}: {doing}"
        if magic.asleep:
            text += f", with {counted(magic.asleep, 'level')} asleep"
        yield f"{text} ({time_left(magic, play)})" if play else text
    for held in actor.fx:
        if uses := actor.uses_of(held.ref.id):
            yield f"{held.ref.name}: {counted(uses, 'stored use')}"
    if actor.state.tethers:
        yield f"Holds a Tether to {names(actor.state.tethers)}"
