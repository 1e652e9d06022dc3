"""What is in effect on a character at the table, in a few words each."""

from collections.abc import Iterator

from paradox_desk.desk.event_text.wording import names
from paradox_desk.rules.numbers import counted, signed
from paradox_desk.rules.paradigm.actor import ActorInPlay
from paradox_desk.rules.paradigm.effects import behaviour_of
from paradox_desk.rules.paradigm.magic import time_left
from paradox_desk.rules.play.machine import Play


def in_effect(play: Play, id: str) -> list[str]:
    boosts = (boost.line for boost in play.table.sequence.boosts if boost.who == id)
    notes = [f"{line.label} {signed(line.amount)} on the next roll" for line in boosts]
    if actor := play.actors.get(id):
        if fate := actor.state.morality.fate:
            return [f"{fate.title()}: out of the game"]
        if not actor.health(play.rulebook):
            notes.append("Out")
        fight = play.table.fight
        if held := sum(each.amount for each in (fight.held if fight else ()) if each.victim == id):
            notes.append(f"{held} damage held")
        notes += magic_on(actor, play)
    return notes


def magic_on(actor: ActorInPlay, play: Play | None = None) -> Iterator[str]:
    """With `play`, each says how long it has left."""
    for magic in actor.state.magic:
        doing = behaviour_of(magic.behaviour).standing(magic, names(magic.others))
        text = f"{magic.fx.name}: {doing}"
        yield f"{text} ({time_left(magic, play)})" if play else text
    for held in actor.fx:
        if uses := actor.uses_of(held.ref.id):
            yield f"{held.ref.name}: {counted(uses, 'stored use')}"
    if actor.state.tethers:
        yield f"Holds a Tether to {names(actor.state.tethers)}"
