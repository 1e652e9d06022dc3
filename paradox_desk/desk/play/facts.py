"""Writing a fact on a notecard at the table, and contesting, settling or striking it out."""

from dataclasses import replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import existing
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.events import FactChange, FactChanged
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.records.entries import Entry, Fact


def write_fact(tabletop: Tabletop, id: str, fact: Fact, *, as_fallout: bool = False) -> None:
    """A step's fallout is undone with the step."""
    if not fact.text.strip():
        raise Refusal("Say what is now true.")
    reader = tabletop.desk.current()
    entry = existing(reader, Entry, id)
    if any(each.text == fact.text for each in entry.facts):
        raise Refusal(f"That is already on {entry.title}'s card.")
    change = Change(entry, replace(entry, facts=(*entry.facts, fact)))
    event = FactChanged(
        who=entry.ref, fact=fact.text, change=FactChange.WRITTEN, secret=fact.secret
    )
    edit = Edit("Write a Fact", (change,), (event,))
    (tabletop.follow_up if as_fallout else tabletop.desk.apply)(edit)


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
