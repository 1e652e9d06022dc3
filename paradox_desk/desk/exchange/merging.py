"""Bringing a file's version of something together with the campaign's, losing no secret."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from typing import Any, TypeVar, cast

from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.text import HIDDEN, links_in, secret_spans, without_secrets

T = TypeVar("T")
Shown = Callable[[Any], Any]
IMPORT = "Import "
"""What the name of an import's edit begins with."""


def merged_entry(campaign: Campaign, ours: Entry, theirs: Entry, shown: Shown) -> Entry:
    """A field is the file's, unless it is empty there or holds what was since changed here."""
    if theirs == ours:
        return ours
    versions = campaign.history(Audience.NARRATOR).versions(Entry, ours.id)
    replaced = [entry for edit, entry in versions if not edit.startswith(IMPORT)]
    knows_secrets = shown(theirs) != theirs
    taken = {}
    for name in (part.name for part in fields(Entry) if part.name not in ("owner", "trashed")):
        here, there = getattr(ours, name), getattr(theirs, name)
        if isinstance(here, str) and here.strip() == there:
            continue
        if there and all(getattr(earlier, name) != there for earlier in replaced):
            taken[name] = there if knows_secrets else keeping_secrets(here, there, shown)
            if isinstance(here, tuple):
                added = [each for each in here if _added_here(each, name, replaced)]
                taken[name] += tuple(each for each in added if each not in taken[name])
    return replace(ours, **taken)


def keeping_secrets(ours: T, theirs: T, shown: Shown) -> T:
    """Theirs, with whatever of ours players could not see put back: they never had it to send."""
    return cast("T", _keeping(ours, theirs, shown))


def _added_here(item: object, name: str, replaced: list[Entry]) -> bool:
    return any(item not in getattr(earlier, name) for earlier in replaced)


def _keeping(ours: Any, theirs: Any, shown: Shown) -> Any:
    if theirs == ours or theirs == shown(ours):
        return ours
    if isinstance(ours, str) and not isinstance(ours, Enum):
        return _text(ours, theirs, shown)
    if isinstance(ours, tuple):
        return _items(ours, theirs, shown)
    if type(ours) is type(theirs) and is_dataclass(ours):
        parts = {
            part.name: _keeping(getattr(ours, part.name), getattr(theirs, part.name), shown)
            for part in fields(ours)
        }
        if "secret" in parts:
            parts["secret"] = parts["secret"] or getattr(ours, "secret", False)
        return replace(cast("Any", theirs), **parts)
    return theirs


def _text(ours: str, theirs: str, shown: Shown) -> str:
    passages = [ours[start:end] for start, end in secret_spans(ours)]
    open_text = without_secrets(ours)
    for link in (open_text[slice(*each.span)] for each in links_in(open_text)):
        if shown(link) == HIDDEN:
            theirs = theirs.replace(HIDDEN, link, 1)
    for passage in passages:
        if passage not in theirs:
            apart = "\n" in theirs + ours or not passage.startswith(("%%", "<!--"))
            theirs += ("\n\n" if apart else " ") + passage
    return theirs


def _items(ours: tuple[Any, ...], theirs: tuple[Any, ...], shown: Shown) -> tuple[Any, ...]:
    left, kept = list(ours), []
    for item in theirs:
        alike = [each for each in left if item in (each, shown(each))]
        alike += [each for each in left if _called(item) and _called(shown(each)) == _called(item)]
        if alike:
            left.remove(alike[0])
        kept.append(_keeping(alike[0], item, shown) if alike else item)
    return (*kept, *(each for each in left if not shown((each,))))


def _called(item: Any) -> str:
    return str(getattr(item, "key", "") or getattr(item, "name", ""))
