"""The Paradigm half of a rulebook."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from paradox_desk.rules.rule import Option, Rule, Setting


class TraitBehaviour(StrEnum):
    BODY = "body"
    REFLEX = "reflex"
    WILL = "will"
    RITUAL = "ritual"
    FOCUS = "focus"
    RANGED = "ranged"
    MELEE = "melee"
    RULEBENDER = "rulebender"


class EffectBehaviour(StrEnum):
    """Where two act at one moment, such as Protect and Guard on a hit, the earlier goes first."""

    DAMAGE = "damage"
    HEAL = "heal"
    PROTECT = "protect"
    GUARD = "guard"
    BONUS = "bonus"
    SENSE = "sense"
    REVEAL = "reveal"
    FADE = "fade"
    MISKNOWING = "misknowing"
    CUSTOM = "custom"


class ModifierBehaviour(StrEnum):
    BASED_ON_WILL = "based_on_will"
    RANGED = "ranged"
    AREA = "area"
    LASTING = "lasting"
    TETHER = "tether"
    CIRCUMSTANCE = "circumstance"
    WICKED = "wicked"
    RIGHTEOUS = "righteous"
    REQUIRES_SKILL = "requires_skill"
    FULL_TURN = "full_turn"
    RITUAL_ONLY = "ritual_only"
    MORAL_CONTEST = "moral_contest"


class Side(StrEnum):
    MARKUP = "markup"
    DISCOUNT = "discount"


class CostMethod(StrEnum):
    RATIO = "ratio"
    PERCENT = "percent"


@dataclass(frozen=True, kw_only=True)
class Trait(Rule):
    """An attribute, a skill or RuleBender. An ordinary person has it at `ordinary`."""

    lowest: int = 0
    highest: int
    ordinary: int = 0
    points: int
    behaviour: TraitBehaviour | None = None


@dataclass(frozen=True, kw_only=True)
class Distance(Rule):
    metres: int
    difficulty: int


@dataclass(frozen=True, kw_only=True)
class DeedExample(Rule):
    score: int


@dataclass(frozen=True, kw_only=True)
class Weapon(Rule):
    dice: str
    ranged: bool = False


@dataclass(frozen=True, kw_only=True)
class Effect(Option):
    """Each level costs `qi` and gives `amount`, or `dice`.

    A `hostile` effect is usually aimed at the unwilling, and so usually needs a test to hit.
    """

    qi: int
    amount: int = 0
    dice: str = ""
    hostile: bool = False
    behaviour: EffectBehaviour | None = None


@dataclass(frozen=True, kw_only=True)
class Modifier(Option):
    """A markup or a discount. One with `levels` names them, and is worth `value` for each."""

    side: Side
    value: Fraction
    levels: tuple[str, ...] = ()
    behaviour: ModifierBehaviour | None = None


@dataclass(frozen=True, kw_only=True)
class ParadigmRules:
    """`principles` are the rules with no figure to change. `distances` run near to far."""

    principles: tuple[Rule, ...]
    test_dice: Setting[str]
    actor_points: Setting[int]
    qi_per_will: Setting[int]
    qi_per_point: Setting[int]
    health_per_body: Setting[int]
    qi_per_fx_point: Setting[int]
    drawback_values: Setting[tuple[int, ...]]
    drawback_limit: Setting[int]
    cost_method: Setting[CostMethod]
    round_up_from: Setting[Fraction]
    percent_floor: Setting[Fraction]
    qi_per_difficulty: Setting[int]
    bonus_limit: Setting[int]
    discount_limit: Setting[Fraction]
    usual_distance: Setting[int]
    turns_per_minute: Setting[int]
    lasting_minutes: Setting[tuple[int, ...]]
    rest_minutes: Setting[int]
    ritual_qi_per_minute: Setting[int]
    ritual_control: Setting[int]
    ritual_minutes_per_bonus: Setting[int]
    retry_penalty: Setting[int]
    retry_time: Setting[int]
    retry_takes_both: Setting[bool]
    named_skill: Trait
    rulebender: Trait
    attributes: tuple[Trait, ...]
    skills: tuple[Trait, ...]
    factions: tuple[Rule, ...]
    distances: tuple[Distance, ...]
    deeds: tuple[DeedExample, ...]
    weapons: tuple[Weapon, ...]
    effects: tuple[Effect, ...]
    modifiers: tuple[Modifier, ...]

    @property
    def traits(self) -> tuple[Trait, ...]:
        return (*self.attributes, *self.skills, self.rulebender)
