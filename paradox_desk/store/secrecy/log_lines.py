"""A line of the log is as secret as what it names is now, and reads as the Narrator retold it."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from sqlmodel import bindparam, select

from paradox_desk.rules.advancement import Awarded
from paradox_desk.rules.events import DeedRecorded, Event, FactChanged, Jotted, SecretRevealed
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.marks import CardMarked
from paradox_desk.store.file.models import EntryRow
from paradox_desk.store.records.concealed import OnceConcealed
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.store.records.recaps import Retold
from paradox_desk.store.records.secret_parts import fact_named, fact_today, gist, is_still_revealed
from paradox_desk.store.rows import Rows
from paradox_desk.store.secrecy.concealed import concealed_in, open_text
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
WITHHELD = Jotted(text=HIDDEN)
"""What players get for a line that they may not read."""


def as_it_now_reads(rows: Rows, event: Event, retold: Retold | None, *, for_players: bool) -> Event:
    """For players, it has yet to go through their redaction."""
    fact = None
    if (named := fact_named(event)) and event.who:
        fact = fact_today(rows.load, event.who.id, named.id)
    if for_players and ((retold and retold.concealed) or not _is_known(rows, event, fact)):
        return WITHHELD
    if fact:
        event = _with_todays_fact(event, fact)
    if isinstance(event, Jotted):
        event = _with_todays_names(rows, event)
    if retold and retold.words and (fact is None or gist(fact.text) == retold.instead_of):
        words = _with_todays_names(rows, Jotted(text=retold.words, about=retold.about))
        if for_players and not without_secrets(words.text).strip():
            return WITHHELD
        event = _reworded(event, words, for_players=for_players)
    if isinstance(event, Jotted):
        if for_players:
            return _open_part(event)
        return replace(event, secret=True) if retold and retold.concealed else event
    # Words that were `told` stay known while their entry is secret, but not whose they are.
    if for_players and isinstance(event, SecretRevealed) and not _is_public(rows, event.who):
        return replace(event, who=None)
    return event


def concealed_on_sheets(rows: Rows) -> Callable[[str, str], bool]:
    """Tells whether words that a line took from a sheet, such as a Power's name, are now secret."""

    @cache
    def secrets_of(id: str) -> list[str]:
        build, once = rows.build(id), rows.load(OnceConcealed, id)
        found = {each.words for each in (*concealed_in(build), *(once.secrets if once else ()))}
        told = open_text(build) if found else ""
        return [each for each in found if not _has(told, each)]

    return lambda id, words: any(_has(without_secrets(words), each) for each in secrets_of(id))


def _has(text: str, words: str) -> bool:
    return words in text and bool(re.search(rf"(?<![a-zA-Z]){re.escape(words)}(?![a-zA-Z])", text))


def _is_known(rows: Rows, event: Event, fact: Fact | None) -> bool:
    if isinstance(event, SecretRevealed):
        entry = rows.load(Entry, event.who.id) if event.who else None
        return bool(
            entry
            and (_is_public(rows, event.who) or (event.told and not entry.trashed))
            and is_still_revealed(rows.load, entry, rows.build(entry.id), event)
            and (event.other is None or _is_public(rows, event.other))
        )
    if isinstance(event, FactChanged | CardMarked):
        is_open = fact and not fact.secret and without_secrets(fact.text)
        return bool(is_open) and _is_public(rows, event.who)
    return True


def _is_public(rows: Rows, who: Ref | None) -> bool:
    return bool(who and rows.first(_IS_PUBLIC, id=who.id))


def _with_todays_fact(event: Event, fact: Fact) -> Event:
    match event:
        case FactChanged():
            return replace(event, fact=fact.text, secret=fact.secret)
        case CardMarked():
            return replace(event, fact=replace(event.fact, text=fact.text))
        case SecretRevealed():
            return replace(event, words=fact.text)
    return event


def _reworded(event: Event, words: Jotted, *, for_players: bool) -> Event:
    match event:
        case Jotted():
            return replace(event, text=words.text, about=words.about)
        case FactChanged():
            return replace(event, fact=words.text)
        case DeedRecorded():
            return replace(event, deed=replace(event.deed, label=words.text))
        case Awarded():
            return replace(event, award=replace(event.award, label=words.text))
        case SecretRevealed() if for_players:
            return replace(event, words=words.text, retold=words.text)
    return replace(event, retold=words.text)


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
    return Jotted(text=text, about=about, key=jot.key) if text else WITHHELD
