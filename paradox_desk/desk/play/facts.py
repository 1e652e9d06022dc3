"""Writing a fact on a notecard at the table, and contesting, settling or striking it out."""

from dataclasses import replace

from paradox_desk.desk.desk import existing
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.events import FactChange, FactChanged
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.records.entries import CAMPAIGN, Entry, Fact
from paradox_desk.store.records.play import LastRoll


def write_fact(tabletop: Tabletop, id: str, fact: Fact, *, as_fallout: bool = False) -> None:
    """A step's fallout is undone with the step."""
    if not fact.text.strip():
        raise Refusal("Say what is now true.")
    reader = tabletop.desk.current()
    entry = existing(reader, Entry, id)
    if any(each.text == fact.text for each in entry.facts):
        raise Refusal(f"That is already on {entry.title}'s card.")
    changes = (
        Change(entry, replace(entry, facts=(*entry.facts, fact))),
        # The fact would outlive a replay of the roll that led to it.
        Change(reader.get(LastRoll, CAMPAIGN), None),
    )
    event = FactChanged(
        who=entry.ref, fact=fact.text, change=FactChange.WRITTEN, secret=fact.secret
    )
    tabletop.desk.apply(
        Edit("Write a Fact", changes, (event,)), tabletop.group if as_fallout else None
    )


def change_fact(tabletop: Tabletop, id: str, fact: Fact, change: FactChange) -> None:
    entry = existing(tabletop.desk.current(), Entry, id)
    if fact not in entry.facts:
        raise Refusal("That fact is no longer on the card.")
    place = entry.facts.index(fact)
    kept = (
        ()
        if change is FactChange.STRUCK
        else (replace(fact, contested=change is FactChange.CONTESTED),)
    )
    after = replace(entry, facts=(*entry.facts[:place], *kept, *entry.facts[place + 1 :]))
    event = FactChanged(who=entry.ref, fact=fact.text, change=change, secret=fact.secret)
    tabletop.desk.apply(Edit(f"Mark a Fact as {change.title()}", (Change(entry, after),), (event,)))
