"""A line of the log is as secret as its words are now, and its links follow a rename."""

from dataclasses import replace
from difflib import get_close_matches

from sqlmodel import bindparam, select

from paradox_desk.rules.advancement import Awarded
from paradox_desk.rules.events import Event, FactChange, FactChanged, Jotted, Part, SecretRevealed
from paradox_desk.rules.play.marks import CardMarked
from paradox_desk.rules.reasons import Line, Ref, Words
from paradox_desk.store.file.models import EntryRow
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.secret_parts import COMPARED, is_still_revealed
from paradox_desk.store.rows import Rows
from paradox_desk.text import (
    HIDDEN,
    Link,
    link_key,
    linkable,
    links_in,
    replace_links,
    retargeted,
    without_secrets,
)

_IS_PUBLIC = select(EntryRow.public).where(EntryRow.id == bindparam("id"))


def as_it_now_reads(rows: Rows, event: Event, *, for_players: bool) -> Event:
    """For players, it has yet to go through their redaction."""
    if isinstance(event, Jotted):
        jot = _with_todays_names(rows, event)
        return _open_part(jot) if for_players else jot
    if for_players and isinstance(event, FactChanged):
        return _without_secret_fact(rows, event)
    if for_players and isinstance(event, CardMarked):
        written = FactChanged(who=event.who, fact=event.fact.text, change=FactChange.WRITTEN)
        return replace(
            event, fact=replace(event.fact, text=_without_secret_fact(rows, written).fact)
        )
    if for_players and isinstance(event, SecretRevealed):
        return _if_still_revealed(rows, event)
    return event


def without_its_words(event: Event) -> Event:
    """For players, of a line that is struck out: it may have been meant for the Narrator alone."""
    match event:
        case Jotted():
            return Jotted(text=HIDDEN)
        case FactChanged():
            return FactChanged(who=event.who, fact=HIDDEN, change=event.change)
        case CardMarked():
            return replace(event, who=Ref(HIDDEN), fact=Words(HIDDEN))
        case Awarded():
            return replace(event, who=Ref(HIDDEN), award=Line(HIDDEN, 0))
    return event


def _with_todays_names(rows: Rows, jot: Jotted) -> Jotted:
    """Only a link by the entry's own name follows: one by an alias may be a disguise."""
    entries = rows.load_many(Entry, (each.id for each in jot.about))
    now = {
        each.id: Ref(linkable(without_secrets(entries[each.id].title)), each.id)
        for each in jot.about
        if each.id in entries
    }
    renamed = {
        link_key(each.name): now[each.id].name
        for each in jot.about
        if each.id in now and link_key(each.name) != link_key(now[each.id].name)
    }
    if not renamed:
        return jot

    def followed(link: Link) -> str | None:
        return retargeted(jot.text, link, renamed[link.key]) if link.key in renamed else None

    about = tuple(now.get(each.id, each) for each in jot.about)
    return replace(jot, text=replace_links(jot.text, followed), about=about)


def _open_part(jot: Jotted) -> Jotted:
    text = "" if jot.secret else without_secrets(jot.text)
    named = {link.key for link in links_in(text)}
    about = tuple(each for each in jot.about if link_key(each.name) in named)
    return Jotted(text=text or HIDDEN, about=about)


def _without_secret_fact(rows: Rows, event: FactChanged) -> FactChanged:
    """A fact is as secret as it is now, or as it was if it is no longer on the card."""
    id = event.who.id if event.who else ""
    entry = rows.load(Entry, id) if rows.first(_IS_PUBLIC, id=id) else None
    if entry and without_secrets(event.fact):
        on_card = [fact.secret for fact in entry.facts if fact.text == event.fact]
        if not any(on_card or [event.secret, _was_concealed_since(entry, event.fact)]):
            return replace(event, secret=False)
    return FactChanged(who=event.who, fact=HIDDEN, change=event.change)


def _was_concealed_since(entry: Entry, words: str) -> bool:
    """Whether it lives on in other words, as a fact that is secret or has a secret passage."""
    hidden = (e.text for e in entry.facts if e.secret or without_secrets(e.text) != e.text)
    return bool(get_close_matches(words[:COMPARED], [each[:COMPARED] for each in hidden], 1))


def _if_still_revealed(rows: Rows, event: SecretRevealed) -> SecretRevealed:
    """Words that were `told` stay known while their entry is secret, but not whose they are."""
    id = event.who.id if event.who else ""
    entry, is_public = rows.load(Entry, id), rows.first(_IS_PUBLIC, id=id)
    if (
        entry
        and (is_public or (event.told and not entry.trashed))
        and is_still_revealed(rows.load, entry, rows.build(id), event)
        and (event.other is None or rows.first(_IS_PUBLIC, id=event.other.id))
    ):
        return event if is_public else replace(event, who=None)
    return SecretRevealed(who=Ref(HIDDEN), part=Part.ENTRY)
