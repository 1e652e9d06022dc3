"""The rulebook's schema, which stands on its fields. Validation, files and the editor read it.

A field of a rule that a table may change is `Annotated[type, "Label", shape]`. A field of a game is
`Annotated[type, heading, what]`, where `what` is a setting's shape, `Items` for a list, or `Only`.
"""

from dataclasses import dataclass
from enum import Enum
from inspect import get_annotations
from typing import NamedTuple, get_args

from paradox_desk.rules.rulebook.shapes import Shape

MOST_ITEMS = 100


class RulebookHeading(Enum):
    """A passage of the rulebook. A game lists its own in the order that they are read.

    The principles, which have no field, are named by key: those `before` its figures and `after`.
    """

    def __init__(self, chapter: str, title: str, before: str = "", after: str = "") -> None:
        self.chapter, self.title = chapter, title
        self.before, self.after = before.split(), after.split()


@dataclass(frozen=True)
class RuleList:
    """Marks a field of the rulebook as a list of rules.

    Only a list with a `noun` can be added to. One that `needs_one` cannot be all retired.
    """

    noun: str = ""
    needs_one: bool = False


@dataclass(frozen=True)
class Only:
    """A single rule, of which only these figures mean anything."""

    names: str


class Field(NamedTuple):
    name: str
    label: str
    shape: Shape


def fields_of(kind: type) -> dict[str, Field]:
    """Those that a table may change: the class's own, and then those that it inherits."""
    return {
        name: Field(name, *get_args(hint)[1:])
        for base in kind.__mro__
        for name, hint in get_annotations(base).items()
        if hasattr(hint, "__metadata__")
    }
