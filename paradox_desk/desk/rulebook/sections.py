"""Every part of a rulebook and what its rules may hold: for the editor and for files alike."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from paradox_desk.desk.rulebook.settings import METRES, SETTINGS, TARGET
from paradox_desk.desk.rulebook.shapes import (
    DiceShape,
    Key,
    OneOf,
    Several,
    Shape,
    Share,
    Switch,
    TextShape,
    Whole,
)
from paradox_desk.rules.paradigm import paradigm_rules as paradigm
from paradox_desk.rules.paradigm.morality import ASCENSION, DAMNATION
from paradox_desk.rules.paradox import paradox_rules as paradox
from paradox_desk.rules.rule import Rule, Setting
from paradox_desk.rules.rulebook import Rulebook

MOST_ITEMS = 100


class Field(NamedTuple):
    name: str
    label: str
    shape: Shape


@dataclass(frozen=True)
class Section:
    """A list of rules, or a single one. Only a list with a `noun` can be added to.

    `needs_one` means that at least one of its items must stay in use.
    """

    game: str
    name: str
    kind: type[Rule]
    figures: tuple[Field, ...] = ()
    title: str = ""
    noun: str = ""
    needs_one: bool = False

    @property
    def is_list(self) -> bool:
        return bool(self.title)

    @property
    def path(self) -> str:
        return f"{self.game}.{self.name}"

    @property
    def fields(self) -> tuple[Field, ...]:
        """All that a table can change, but for retiring."""
        return _NAME, *self.figures, _TEXT

    def rules(self, rulebook: Rulebook) -> tuple[Any, ...]:
        held = getattr(getattr(rulebook, self.game), self.name)
        return tuple(held) if self.is_list else (held,)

    def filled(self, rulebook: Rulebook, rules: Iterable[Rule]) -> Rulebook:
        held = tuple(rules) if self.is_list else next(iter(rules))
        game = replace(getattr(rulebook, self.game), **{self.name: held})
        return replace(rulebook, **{self.game: game})

    def can_retire(self, key: str) -> bool:
        """The program follows its own principles, whose keys have no dot, whatever they say."""
        return bool(self.noun) and (self.name != "principles" or "." in key)


def _behaviour(choices: Any) -> Field:
    return Field("behaviour", "Works as", OneOf(choices, needed=False))


def _excludes(among: str) -> Field:
    return Field("excludes", "Excludes", Several(Key(among), 0, MOST_ITEMS))


_NAME = Field("name", "Name", TextShape(60))
_TEXT = Field("text", "Wording", TextShape(2000, needed=False, one_line=False))
RETIRED = Field("retired", "Retired", Switch())
_ASKS = Field("asks", "The player must say", TextShape(80, needed=False))
_FACTS = Field("adjustments", "Facts on offer", Several(TextShape(80), 0, 10))
_COOL = Field("cool", "Cool", Whole(-20, 20, sign=True))
_PRICE = Whole(0, 99, may_be_never=True)
_STEP = (
    Field("group", "Group", TextShape(30)),
    Field("action", "When you", TextShape(300)),
    Field("target", "Target", TARGET),
    Field("success", "If you succeed", TextShape(300)),
    Field("conditions", "Conditions", Several(Key("conditions"), 1, 10)),
    Field("failure", "Otherwise", TextShape(300)),
    Field("trouble", "Trouble", Key("troubles")),
    Field("pay_instead", "Cool in place of trouble", _PRICE),
    Field("sidestep_price", "Cool as a Sidestep", _PRICE),
)
_LEVELS = (
    Field("points", "Points a level", Whole(0, 1000)),
    Field("lowest", "Lowest level", Whole(0, 99)),
    Field("highest", "Highest level", Whole(1, 99)),
    Field("ordinary", "Ordinary level", Whole(0, 99)),
)
_TRAIT = (*_LEVELS, _behaviour(paradigm.TraitBehaviour))
_EFFECT = (
    Field("qi", "Qi a level", Whole(1, 10_000)),
    _behaviour(paradigm.EffectBehaviour),
    Field("amount", "Amount a level", Whole(0, 1000)),
    Field("dice", "Dice a level", DiceShape(needed=False)),
    Field("hostile", "Aimed at the unwilling", Switch()),
    _ASKS,
)
_MODIFIER = (
    Field("value", "Value", Share(100)),
    Field("side", "Side", OneOf(paradigm.Side)),
    _behaviour(paradigm.ModifierBehaviour),
    Field("levels", "Levels", Several(TextShape(40), 0, 20)),
    _excludes("modifiers"),
    _ASKS,
)
_CONDITION = (_FACTS, _behaviour(paradox.ConditionBehaviour))
_DUTY = (Field("steps", "Steps", Several(Key("simple_steps"), 1, 30)),)
_TARGET_PRICE = (Field("target", "Target", TARGET), _COOL)
_PART = (_COOL, _behaviour(paradox.PartBehaviour), _excludes("parts"), _ASKS)
_DISTANCE = (Field("metres", "Metres", METRES), Field("difficulty", "Difficulty", Whole(-99, 99)))
_DEED = (Field("score", "Score", Whole(DAMNATION, ASCENSION, sign=True)),)
_WEAPON = (Field("dice", "Damage", DiceShape()), Field("ranged", "Ranged", Switch()))

_PARADOX: dict[str, tuple[Any, ...]] = {
    "principles": (Rule, (), "Other rules", "rule"),
    "conditions": (paradox.Condition, _CONDITION, "Conditions", "condition", True),
    "troubles": (paradox.Trouble, (_FACTS,), "Troubles, mild to severe", "trouble", True),
    "simple_steps": (paradox.SimpleStep, _STEP, "Simple Steps", "Step", True),
    "duties": (paradox.Duty, _DUTY, "Duties", "Duty", True),
    "target_prices": (paradox.TargetPrice, _TARGET_PRICE, "The price of a target"),
    "parts": (paradox.Part, _PART, "Boons and drawbacks", "part"),
}
_PARADIGM: dict[str, tuple[Any, ...]] = {
    "principles": (Rule, (), "Other rules", "rule"),
    "named_skill": (paradigm.Trait, _LEVELS[:3]),
    "rulebender": (paradigm.Trait, _LEVELS),
    "attributes": (paradigm.Trait, _TRAIT, "Attributes", "attribute", True),
    "skills": (paradigm.Trait, _TRAIT, "Skills", "skill"),
    "factions": (Rule, (), "Factions", "faction"),
    "distances": (paradigm.Distance, _DISTANCE, "Distances, near to far", "distance", True),
    "deeds": (paradigm.DeedExample, _DEED, "Deeds", "deed"),
    "weapons": (paradigm.Weapon, _WEAPON, "Weapons", "weapon", True),
    "effects": (paradigm.Effect, _EFFECT, "Effects", "effect", True),
    "modifiers": (paradigm.Modifier, _MODIFIER, "Markups and discounts", "modifier"),
}


def _sections() -> Iterator[Section]:
    for game, names in Rulebook.games().items():
        for name in names:
            if name in SETTINGS:
                yield Section(game, name, Setting, (Field("value", "Value", SETTINGS[name][0]),))
            else:
                yield Section(game, name, *(_PARADOX if game == "paradox" else _PARADIGM)[name])


SECTIONS = {section.path: section for section in _sections()}


def placed(rulebook: Rulebook) -> Iterator[tuple[Section, Any]]:
    """Every rule, with the section that holds it."""
    return ((each, rule) for each in SECTIONS.values() for rule in each.rules(rulebook))


def section_of(rulebook: Rulebook, key: str) -> Section:
    return next(section for section, rule in placed(rulebook) if rule.key == key)


def listed_in(shape: Shape, game: str) -> Section | None:
    """The list that a field of this shape refers to, if it does."""
    each = shape.each if isinstance(shape, Several) else shape
    return SECTIONS[f"{game}.{each.among}"] if isinstance(each, Key) else None
