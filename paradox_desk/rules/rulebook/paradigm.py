"""The Paradigm half of a rulebook."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Annotated

from paradox_desk.rules.rulebook.morality import ASCENSION, DAMNATION
from paradox_desk.rules.rulebook.rule import Option, Rule, Setting
from paradox_desk.rules.rulebook.schema import MOST_ITEMS, Only, RulebookHeading, RuleList
from paradox_desk.rules.rulebook.shapes import (
    Cap,
    DiceShape,
    Key,
    OneOf,
    Several,
    Share,
    Switch,
    TextShape,
    Whole,
)

_METRES = Whole(1, 1_000_000, unit="metres")
_QI_A_POINT = Whole(1, 1000, unit="Qi a point")
_DRAWBACKS = Several(Whole(1, 1000), 1, 10, rising=True, unit="points")
_SPANS = Several(Whole(1, 1_000_000), 1, 20, rising=True, unit="minutes")
_SCALE = Several(TextShape(60), 1, 20)


class TraitBehaviour(StrEnum):
    BODY = "body"
    REFLEX = "reflex"
    MIND = "mind"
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
    PENALTY = "penalty"
    DISPEL = "dispel"
    MOVE = "move"
    TRANSFORM = "transform"
    WARD = "ward"
    FLIGHT = "flight"
    SUMMON = "summon"
    SCRY = "scry"
    READ_MIND = "read_mind"
    CUSTOM = "custom"
    TELEPORT = "teleport"
    DIVINE = "divine"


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
    SPECIAL_DEFENSE = "special_defense"
    GESTURES = "gestures"
    CONSTANT_GESTURES = "constant_gestures"
    INCANTATION = "incantation"
    CONSTANT_INCANTATION = "constant_incantation"
    FULL_TURN = "full_turn"
    RITUAL_ONLY = "ritual_only"
    MORAL_CONTEST = "moral_contest"
    TRIGGER = "trigger"
    CHARM = "charm"


class ModifierSide(StrEnum):
    """Whether a modifier is a markup or a discount."""

    MARKUP = "markup"
    DISCOUNT = "discount"


class CostMethod(StrEnum):
    RATIO = "ratio"
    PERCENT = "percent"


@dataclass(frozen=True, kw_only=True)
class Trait(Rule):
    """An attribute, a skill or RuleBender. An ordinary person has it at `ordinary`.

    The first level above `steep_above` costs twice the points, the next three times, and so on.
    """

    points: Annotated[int, "Points a level", Whole(0, 1000)]
    steep_above: Annotated[int | None, "Dearer above level", Cap(0, 99)] = None
    lowest: Annotated[int, "Lowest level", Whole(0, 99)] = 0
    highest: Annotated[int, "Highest level", Whole(1, 99)]
    ordinary: Annotated[int, "Ordinary level", Whole(0, 99)] = 0
    behaviour: Annotated[TraitBehaviour | None, "Works as", OneOf(TraitBehaviour, needed=False)] = (
        None
    )

    def cost(self, level: int) -> int:
        """Of all the levels up to this one."""
        above = 0 if self.steep_above is None else max(level - self.steep_above, 0)
        return self.points * (level + above * (above + 1) // 2)


@dataclass(frozen=True, kw_only=True)
class Distance(Rule):
    metres: Annotated[int, "Metres", _METRES]
    difficulty: Annotated[int, "Difficulty", Whole(-99, 99, unit="difficulty")]


@dataclass(frozen=True, kw_only=True)
class DeedExample(Rule):
    score: Annotated[int, "Score", Whole(DAMNATION, ASCENSION, sign=True)]


@dataclass(frozen=True, kw_only=True)
class Weapon(Rule):
    """Everyone has an `unarmed` attack. Any other must be carried, and takes `points`."""

    dice: Annotated[str, "Damage", DiceShape(unit="damage")]
    ranged: Annotated[bool, "Ranged", Switch()] = False
    unarmed: Annotated[bool, "Everyone has it", Switch()] = False
    points: Annotated[int, "Points", Whole(0, 1000)] = 0


@dataclass(frozen=True, kw_only=True)
class Effect(Option):
    """Each level costs `qi` and gives `amount`, or `dice`.

    `text` is the rule on its card. `scale` says what its levels come to, with # for the amount and
    {size}, {range} or {work} for those scales, or else has a part for each level, between bars.
    A `hostile` effect is usually aimed at the unwilling, and so usually needs a test to hit.
    """

    qi: Annotated[int, "Qi a level", Whole(1, 10_000, unit="Qi a level")]
    behaviour: Annotated[
        EffectBehaviour | None, "Works as", OneOf(EffectBehaviour, needed=False)
    ] = None
    amount: Annotated[int, "Amount a level", Whole(0, 1000)] = 0
    dice: Annotated[str, "Dice a level", DiceShape(needed=False)] = ""
    scale: Annotated[str, "Scale, with # for the amount", TextShape(160, needed=False)] = ""
    hostile: Annotated[bool, "Aimed at the unwilling", Switch()] = False


@dataclass(frozen=True, kw_only=True)
class Modifier(Option):
    """A markup or a discount. One with `levels` names them, and is worth `value` for each."""

    value: Annotated[Fraction, "Value", Share(100)]
    side: Annotated[ModifierSide, "Side", OneOf(ModifierSide)]
    behaviour: Annotated[
        ModifierBehaviour | None, "Works as", OneOf(ModifierBehaviour, needed=False)
    ] = None
    levels: Annotated[tuple[str, ...], "Levels", Several(TextShape(40), 0, 20)] = ()
    excludes: Annotated[tuple[str, ...], "Excludes", Several(Key("modifiers"), 0, MOST_ITEMS)] = ()

    @property
    def subheading(self) -> str:
        return f"{self.side.title()}s"


class ParadigmHeading(RulebookHeading):
    """The headings of Paradigm's rules, in the order that they are read."""

    TESTS = "Tests and combat", "Tests"
    COMBAT = "Tests and combat", "Combat and time", "combat"
    MOVES = "Tests and combat", "Moves in a fight", "aiming grappling covering"
    FIVE = "Tests and combat", "The five limits", "held_qi one_action", "no_harm_from_hiding"
    WEAPONS = "Tests and combat", "Weapons", "equipment"
    DISTANCES = "Tests and combat", "Distances, near to far"
    POINTS = "Actors", "Points", "", "steep_levels"
    ATTRIBUTES = "Actors", "Attributes"
    SKILLS = "Actors", "Skills"
    BEYOND = "Actors", "Beyond the listed skills"
    FACTIONS = "Actors", "Factions"
    OTHER = "Actors", "Other rules"
    SCORE = "Deeds", "The score", "morality right_and_wicked"
    DEEDS = "Deeds", "Deeds"
    FX = "Building an FX", "What an FX is", "building_fx belief approval"
    COST = "Building an FX", "Its cost", "", "one_circumstance"
    LIMITS = "Building an FX", "Limits", "levels_and_will idle_parts"
    EFFECTS = "Effects", "Effects"
    SCALES = "Effects", "Scales"
    MODIFIERS = "Markups, discounts", "Markups and discounts"
    CASTING = "Casting", "Casting and hitting", "spending_qi hitting result"
    MAGIC = "Casting", "Particular magic", "sensing revealing waiting_bonus tethers guarding"
    RITE = "Rituals", "The rite", "ritual_master", "stored_uses"
    RETRY = "Rituals", "After a failure"


@dataclass(frozen=True, kw_only=True)
class ParadigmRules:
    """`principles` are the rules with no figure to change. `distances` run near to far."""

    principles: Annotated[tuple[Rule, ...], ParadigmHeading.OTHER, RuleList("rule")]
    test_dice: Annotated[Setting[str], ParadigmHeading.TESTS, DiceShape(for_tests=True)]
    actor_points: Annotated[Setting[int], ParadigmHeading.POINTS, Whole(1, 10_000, unit="points")]
    qi_per_will: Annotated[Setting[int], ParadigmHeading.POINTS, Whole(0, 1000, unit="Qi per WILL")]
    qi_per_point: Annotated[Setting[int], ParadigmHeading.POINTS, _QI_A_POINT]
    health_per_body: Annotated[
        Setting[int], ParadigmHeading.COMBAT, Whole(1, 1000, unit="per BODY")
    ]
    qi_per_fx_point: Annotated[Setting[int], ParadigmHeading.POINTS, _QI_A_POINT]
    drawback_values: Annotated[Setting[tuple[int, ...]], ParadigmHeading.POINTS, _DRAWBACKS]
    drawback_limit: Annotated[Setting[int], ParadigmHeading.POINTS, Whole(0, 10_000, unit="points")]
    cost_method: Annotated[Setting[CostMethod], ParadigmHeading.COST, OneOf(CostMethod)]
    round_up_from: Annotated[Setting[Fraction], ParadigmHeading.COST, Share(1)]
    percent_floor: Annotated[Setting[Fraction], ParadigmHeading.COST, Share(1)]
    qi_per_difficulty: Annotated[Setting[int], ParadigmHeading.CASTING, _QI_A_POINT]
    least_custom_qi: Annotated[
        Setting[int], ParadigmHeading.LIMITS, Whole(1, 10_000, unit="Qi a level")
    ]
    discount_limit: Annotated[Setting[Fraction], ParadigmHeading.LIMITS, Share(100, unit="at most")]
    usual_distance: Annotated[Setting[int], ParadigmHeading.CASTING, _METRES]
    turns_per_minute: Annotated[Setting[int], ParadigmHeading.COMBAT, Whole(1, 60, unit="turns")]
    lasting_minutes: Annotated[Setting[tuple[int, ...]], ParadigmHeading.CASTING, _SPANS]
    rest_minutes: Annotated[Setting[int], ParadigmHeading.COMBAT, Whole(1, 10_080, unit="minutes")]
    dodge_bonus: Annotated[
        Setting[int], ParadigmHeading.MOVES, Whole(0, 99, sign=True, unit="to be hit")
    ]
    grab_penalty: Annotated[Setting[int], ParadigmHeading.MOVES, Whole(0, 99, unit="off the test")]
    area_metres: Annotated[Setting[int], ParadigmHeading.CASTING, _METRES]
    help_limit: Annotated[Setting[int], ParadigmHeading.FIVE, Whole(1, 99, unit="levels")]
    price_of_freedom: Annotated[Setting[str], ParadigmHeading.FIVE, DiceShape(unit="a level")]
    sizes: Annotated[Setting[tuple[str, ...]], ParadigmHeading.SCALES, _SCALE]
    ranges: Annotated[Setting[tuple[str, ...]], ParadigmHeading.SCALES, _SCALE]
    works: Annotated[Setting[tuple[str, ...]], ParadigmHeading.SCALES, _SCALE]
    servant_skill: Annotated[Setting[int], ParadigmHeading.MAGIC, Whole(0, 99, unit="+ its level")]
    servant_dice: Annotated[Setting[str], ParadigmHeading.MAGIC, DiceShape(unit="damage")]
    stored_use_limit: Annotated[
        Setting[int | None], ParadigmHeading.RITE, Cap(1, 99, unit="a level")
    ]
    ritual_qi_per_minute: Annotated[
        Setting[int], ParadigmHeading.RITE, Whole(1, 1000, unit="Qi a minute")
    ]
    ritual_control: Annotated[Setting[int], ParadigmHeading.RITE, Whole(0, 99, unit="each")]
    ritual_minutes_per_bonus: Annotated[
        Setting[int], ParadigmHeading.RITE, Whole(1, 1440, unit="minutes")
    ]
    retry_penalty: Annotated[Setting[int], ParadigmHeading.RETRY, Whole(0, 99, unit="off the test")]
    retry_time: Annotated[Setting[int], ParadigmHeading.RETRY, Whole(1, 100, unit="times")]
    retry_takes_both: Annotated[Setting[bool], ParadigmHeading.RETRY, Switch()]
    named_skill: Annotated[Trait, ParadigmHeading.BEYOND, Only("points lowest highest")]
    rulebender: Annotated[Trait, ParadigmHeading.BEYOND, Only("points lowest highest ordinary")]
    attributes: Annotated[
        tuple[Trait, ...], ParadigmHeading.ATTRIBUTES, RuleList("attribute", needs_one=True)
    ]
    skills: Annotated[tuple[Trait, ...], ParadigmHeading.SKILLS, RuleList("skill")]
    factions: Annotated[tuple[Rule, ...], ParadigmHeading.FACTIONS, RuleList("faction")]
    distances: Annotated[
        tuple[Distance, ...], ParadigmHeading.DISTANCES, RuleList("distance", needs_one=True)
    ]
    deeds: Annotated[tuple[DeedExample, ...], ParadigmHeading.DEEDS, RuleList("deed")]
    weapons: Annotated[
        tuple[Weapon, ...], ParadigmHeading.WEAPONS, RuleList("weapon", needs_one=True)
    ]
    effects: Annotated[
        tuple[Effect, ...], ParadigmHeading.EFFECTS, RuleList("effect", needs_one=True)
    ]
    modifiers: Annotated[tuple[Modifier, ...], ParadigmHeading.MODIFIERS, RuleList("modifier")]

    @property
    def traits(self) -> tuple[Trait, ...]:
        return (*self.attributes, *self.skills, self.rulebender)
