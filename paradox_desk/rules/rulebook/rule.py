"""What every item of a rulebook has in common."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Generic, TypeVar

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.rulebook.shapes import Key, Switch, TextShape

T = TypeVar("T")


class RuleOrigin(StrEnum):
    """Where a rule comes from, and so how official it is."""

    PUBLISHED = "published"
    READING = "reading"
    HOUSE = "house"
    TABLE = "table"

    @property
    def label(self) -> str:
        return {
            "published": "Published",
            "reading": "Our reading",
            "house": "House rule",
            "table": "Changed by this table",
        }[self]


@dataclass(frozen=True, kw_only=True)
class Rule:
    """`origin` is that of the rule's mechanics; `note` says where a part of it differs."""

    key: Annotated[str, "Key", Key()]
    name: Annotated[str, "Name", TextShape(80)]
    origin: RuleOrigin
    text: Annotated[str, "Wording", TextShape(2000, needed=False, one_line=False)] = ""
    note: str = ""
    retired: Annotated[bool, "Retired", Switch()] = False

    @property
    def subheading(self) -> str:
        """What it stands under, in a list that is read in groups."""
        return ""


@dataclass(frozen=True, kw_only=True)
class Setting(Rule, Generic[T]):
    """A rule that is one figure or switch."""

    value: T


@dataclass(frozen=True, kw_only=True)
class Option(Rule):
    """Something that a build can pick. `asks` names the detail that the player must give."""

    excludes: tuple[str, ...] = ()
    asks: Annotated[str, "The player must say", TextShape(80, needed=False)] = ""

    def clashes_with(self, other: "Option") -> bool:
        return other.key in self.excludes or self.key in other.excludes


R = TypeVar("R", bound=Rule)


def find(table: Iterable[R], key: str) -> R | None:
    """A build may hold a key from another table's rulebook, so a miss is no error."""
    return next((rule for rule in table if rule.key == key), None)


def require(table: Iterable[R], key: str) -> R:
    rule = find(table, key)
    if rule is None:
        raise Refusal(f"This campaign's rulebook has no rule “{key}”.")
    return rule


def on_offer(table: Iterable[R], held: Iterable[str] = ()) -> tuple[R, ...]:
    """What can be chosen: a retired item stays only for those who already hold it."""
    kept = set(held)
    return tuple(rule for rule in table if not rule.retired or rule.key in kept)
