"""Each setting and list of a rulebook, as the schema on its fields describes it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace
from typing import Any, get_args

from paradox_desk.rules.rulebook.rule import Rule, Setting
from paradox_desk.rules.rulebook.rulebook import GAMES, Rulebook
from paradox_desk.rules.rulebook.schema import Field, Only, RulebookHeading, RuleList, fields_of
from paradox_desk.rules.rulebook.shapes import Key, Several, Shape

COMMON = fields_of(Rule)


@dataclass(frozen=True)
class RulebookSection:
    """A list of rules, or a single one. `figures` are the fields that not every rule has."""

    game: str
    name: str
    heading: RulebookHeading
    kind: type[Rule]
    figures: tuple[Field, ...]
    is_list: bool = False
    noun: str = ""
    needs_one: bool = False

    @property
    def path(self) -> str:
        return f"{self.game}.{self.name}"

    @property
    def fields(self) -> tuple[Field, ...]:
        """All that a table can change, but for retiring."""
        return COMMON["name"], *self.figures, COMMON["text"]

    def rules(self, rulebook: Rulebook) -> tuple[Any, ...]:
        held = getattr(getattr(rulebook, self.game), self.name)
        return tuple(held) if self.is_list else (held,)

    def held(self, rules: Iterable[Rule]) -> tuple[Rule, ...] | Rule:
        """As its game's field holds them."""
        return tuple(rules) if self.is_list else next(iter(rules))

    def filled(self, rulebook: Rulebook, rules: Iterable[Rule]) -> Rulebook:
        game = replace(getattr(rulebook, self.game), **{self.name: self.held(rules)})
        return replace(rulebook, **{self.game: game})

    def can_retire(self, key: str) -> bool:
        """The program follows its own principles, whose keys have no dot, whatever they say."""
        return bool(self.noun) and (self.name != "principles" or "." in key)


def _section(
    game: str, name: str, held: Any, heading: RulebookHeading, what: Shape | RuleList | Only
) -> RulebookSection:
    if isinstance(what, Shape):
        return RulebookSection(game, name, heading, Setting, (Field("value", "Value", what),))
    if isinstance(what, Only):
        figures = tuple(fields_of(held)[each] for each in what.names.split())
        return RulebookSection(game, name, heading, held, figures)
    kind = get_args(held)[0]
    figures = tuple(each for each in fields_of(kind).values() if each.name not in COMMON)
    return RulebookSection(game, name, heading, kind, figures, True, what.noun, what.needs_one)


SECTIONS = {
    f"{game}.{each.name}": _section(game, each.name, *get_args(each.type))
    for game, half in GAMES.items()
    for each in fields(half)
}


def placed(rulebook: Rulebook) -> Iterator[tuple[RulebookSection, Any]]:
    """Every rule, with the section that holds it."""
    return ((each, rule) for each in SECTIONS.values() for rule in each.rules(rulebook))


def section_of(rulebook: Rulebook, key: str) -> RulebookSection:
    return next(section for section, rule in placed(rulebook) if rule.key == key)


def listed_in(shape: Shape, game: str) -> RulebookSection | None:
    """The list that a field of this shape refers to, if it does."""
    each = shape.each if isinstance(shape, Several) else shape
    return SECTIONS[f"{game}.{each.among}"] if isinstance(each, Key) else None
