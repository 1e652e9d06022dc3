"""Two changes to one state in play, made into one."""

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from paradox_desk.rules.table.sequence import StepInProgress

T = TypeVar("T")


def merged(base: T, ours: T, theirs: T) -> T:
    """Counts add up and stop at 0, and lists take both changes. Otherwise `ours` prevails."""
    return cast("T", _merged(base, ours, theirs))


def _merged(base: Any, ours: Any, theirs: Any) -> Any:
    if base == theirs:
        return ours
    if base == ours:
        return theirs
    if not type(base) is type(ours) is type(theirs) or isinstance(ours, StepInProgress):
        return ours
    if type(ours) is int:
        return max(ours + theirs - base, 0)
    if isinstance(ours, tuple):
        kept, added = list(ours), list(theirs)
        for each in base:
            if each in added:
                added.remove(each)
            elif each in kept:
                kept.remove(each)
        return (*kept, *added)
    if is_dataclass(ours) and not isinstance(ours, type):
        sides, names = (base, ours, theirs), (part.name for part in fields(ours))
        return replace(ours, **{n: _merged(*(getattr(e, n) for e in sides)) for n in names})
    return ours
