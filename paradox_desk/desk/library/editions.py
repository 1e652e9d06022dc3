"""An item taken apart, so that two editions can be compared and blended part by part."""

from collections import Counter
from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from enum import Enum
from typing import Any, TypeVar, cast

from paradox_desk.desk.dossier import Dossier
from paradox_desk.store.records.entries import ActorBuild, AgentBuild, Build, FXBuild, StepBuild
from paradox_desk.store.records.fields import text_fields
from paradox_desk.store.records.provenance import Edition

T = TypeVar("T")
Place = tuple[Any, ...]
"""Field names, and for an item of a list what it is called and which of that name it is."""
Settle = Callable[[Any, Any, Any], Any]


def edition_of(held: Dossier) -> Edition:
    """An FX's tie to a belief is its owner's alone, and so are a character's name and notes."""
    holds = tuple(sorted(each.id for each in held.owned))
    if held.agent:
        return Edition(agent=replace(held.agent, player=""), holds=holds)
    if isinstance(held.build, ActorBuild):
        return Edition(actor=replace(held.build.actor, player=""), holds=holds)
    fx = held.fx.mechanics() if held.fx else None
    return Edition(name=held.entry.name, text=held.entry.text, step=held.step, fx=fx)


def as_edition(held: Dossier, edition: Edition) -> Dossier:
    """The entry and its build as this edition has them."""
    build: Build | None = held.build
    if isinstance(build, AgentBuild) and edition.agent:
        agent = replace(edition.agent, player=build.agent.player)
        return replace(held, build=replace(build, agent=agent))
    if isinstance(build, ActorBuild) and edition.actor:
        actor = replace(edition.actor, player=build.actor.player)
        return replace(held, build=replace(build, actor=actor))
    if isinstance(build, StepBuild) and edition.step:
        build = replace(build, step=edition.step)
    if isinstance(build, FXBuild) and edition.fx:
        build = replace(build, fx=replace(edition.fx, belief=build.fx.belief))
    entry = replace(held.entry, name=edition.name, text=edition.text)
    return replace(held, entry=entry, build=build)


def parts(value: Any, at: Place = ()) -> dict[Place, Any]:
    if isinstance(value, tuple):
        return {(*at, called): item for called, item in _by_name(value).items()}
    if not is_dataclass(value):
        return {at: value}
    found: dict[Place, Any] = {}
    for field in fields(value):
        found |= parts(getattr(value, field.name), (*at, field.name))
    return found


def blended(taken: T, theirs: T, ours: T, settle: Settle = lambda *sides: sides[-1]) -> T:
    """Theirs, but for whatever ours has changed since it was taken.

    `settle` is given the three versions of each text or item that both have changed.
    """
    if ours == taken:
        return theirs
    if theirs in (taken, ours):
        return ours
    if isinstance(ours, str) or not type(taken) is type(theirs) is type(ours):
        return cast("T", settle(taken, theirs, ours))
    if isinstance(ours, tuple):
        was, there, here = (_by_name(cast("Any", each)) for each in (taken, theirs, ours))
        items = (blended(was.get(k), there.get(k), here.get(k), settle) for k in here | there)
        return cast("T", tuple(item for item in items if item is not None))
    if not is_dataclass(ours):
        return ours
    mixed = {}
    for name in (field.name for field in fields(ours)):
        old, other, own = (getattr(each, name) for each in (taken, theirs, ours))
        is_a_choice = isinstance(own, str) and name not in text_fields(cast("Any", ours).__class__)
        is_a_choice |= isinstance(own, Enum)
        mixed[name] = blended(old, other, own) if is_a_choice else blended(old, other, own, settle)
    return cast("T", replace(cast("Any", ours), **mixed))


def _by_name(items: tuple[Any, ...]) -> dict[tuple[str, int], Any]:
    seen, found = Counter[str](), {}
    for item in items:
        called = item if isinstance(item, str) else getattr(item, "key", None) or item.name
        seen[called] += 1
        found[called, seen[called]] = item
    return found
