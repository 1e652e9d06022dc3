"""The Paradox half of a rulebook."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from paradox_desk.rules.rulebook.rule import Option, Rule, Setting
from paradox_desk.rules.rulebook.schema import MOST_ITEMS, RulebookHeading, RuleList
from paradox_desk.rules.rulebook.shapes import Cap, Key, OneOf, Several, Switch, TextShape, Whole

LOWEST_TARGET, HIGHEST_TARGET = 2, 6

_TARGET = Whole(LOWEST_TARGET, HIGHEST_TARGET, unit="or more")
_ADVANTAGE = Whole(0, 5, sign=True, unit="Advantage")
_COOL = Whole(0, 99, unit="Cool")
_COOL_CHANGE = Whole(-20, 20, sign=True, unit="Cool")
_PRICE = Whole(0, 99, may_be_never=True)
_FACTS = Several(TextShape(80), 0, 10)


class ConditionBehaviour(StrEnum):
    EDGE = "edge"
    HELP = "help"
    FOR_THE_WINNER = "for_the_winner"


class PartBehaviour(StrEnum):
    SECOND_CONDITION = "second_condition"
    GROUP = "group"
    COSTLY_SIDESTEP = "costly_sidestep"
    NO_SIDESTEP = "no_sidestep"
    SIDESTEP = "sidestep"
    FOR_A_FRIEND = "for_a_friend"
    MILDER_TROUBLE = "milder_trouble"
    WORSE_TROUBLE = "worse_trouble"
    NEEDS_FOCUS = "needs_focus"
    ONCE_PER_SCENE = "once_per_scene"
    ONCE_PER_SESSION = "once_per_session"


@dataclass(frozen=True, kw_only=True)
class Condition(Rule):
    """`adjustments` are its degrees, least first, each worded as the fact to offer for a card."""

    adjustments: Annotated[tuple[str, ...], "Degrees", _FACTS] = ()
    thing_adjustments: Annotated[tuple[str, ...], "Degrees for a place or an item", _FACTS] = ()
    behaviour: Annotated[
        ConditionBehaviour | None, "Works as", OneOf(ConditionBehaviour, needed=False)
    ] = None

    @property
    def is_own(self) -> bool:
        """It falls on the winner, whomever it was won against."""
        return self.behaviour in (ConditionBehaviour.EDGE, ConditionBehaviour.FOR_THE_WINNER)

    def degrees(self, *, for_a_thing: bool = False) -> tuple[str, ...]:
        return (self.thing_adjustments if for_a_thing else ()) or self.adjustments


@dataclass(frozen=True, kw_only=True)
class Trouble(Rule):
    adjustments: Annotated[tuple[str, ...], "Facts on offer", _FACTS] = ()


@dataclass(frozen=True, kw_only=True)
class SimpleStep(Rule):
    """A win brings one of `conditions`. A price of None means never."""

    group: Annotated[str, "Group", TextShape(30)]
    action: Annotated[str, "When you", TextShape(300)]
    target: Annotated[int, "Target", _TARGET]
    success: Annotated[str, "If you succeed", TextShape(300)]
    conditions: Annotated[tuple[str, ...], "Conditions", Several(Key("conditions"), 1, 10)]
    failure: Annotated[str, "Otherwise", TextShape(300)]
    trouble: Annotated[str, "Trouble", Key("troubles")]
    pay_instead: Annotated[int | None, "Cool in place of trouble", _PRICE] = None
    sidestep_price: Annotated[int | None, "Cool as a Sidestep", _PRICE] = None

    @property
    def subheading(self) -> str:
        return f"{self.group} Steps"


@dataclass(frozen=True, kw_only=True)
class Duty(Rule):
    steps: Annotated[tuple[str, ...], "Steps", Several(Key("simple_steps"), 1, 30)]


@dataclass(frozen=True, kw_only=True)
class TargetPrice(Rule):
    target: Annotated[int, "Target", _TARGET]
    cool: Annotated[int, "Cool", _COOL_CHANGE]


@dataclass(frozen=True, kw_only=True)
class ToolkitPart(Option):
    """A boon or a drawback of the Explicit Step toolkit."""

    cool: Annotated[int, "Cool", _COOL_CHANGE]
    behaviour: Annotated[PartBehaviour | None, "Works as", OneOf(PartBehaviour, needed=False)] = (
        None
    )
    excludes: Annotated[tuple[str, ...], "Excludes", Several(Key("parts"), 0, MOST_ITEMS)] = ()

    @property
    def is_drawback(self) -> bool:
        return self.cool < 0


class ParadoxHeading(RulebookHeading):
    """The headings of Paradox's rules, in the order that they are read."""

    ROLLING = "The roll", "Rolling", "roll winning"
    ADVANTAGE = "The roll", "Advantage", "advantage disadvantage netting"
    ORDER = "Taking a step", "The order of play", "scenes taking_a_step no_debt denying"
    WINNING = "Taking a step", "Winning", "spending_cool adjustments contention"
    LOSING = "Taking a step", "Losing", "after_a_loss swapping paying"
    SIDESTEPS = "Taking a step", "Sidesteps", "sidestep_price sidesteps"
    STEPS = "Simple Steps", "Simple Steps"
    CONDITIONS = "Conditions", "Conditions"
    TROUBLES = "Troubles", "Troubles, mild to severe"
    COOL = "Cool and Awesome", "Cool", "", "playing_aspects awarding_cool"
    AWESOME = "Cool and Awesome", "Awesome", "", "tapping_limit"
    BUDGET = "Agents", "What an Agent starts with"
    POWERS = "Agents", "Powers and Aspects"
    FEATURES = "Agents", "Features", "features"
    OTHER = "Agents", "Other rules"
    A_DUTY = "Duties", "Having a Duty", "duties"
    DUTIES = "Duties", "Duties"
    TOOLKIT = "Explicit Steps", "Building one", "toolkit", "free_step"
    TARGETS = "Explicit Steps", "The price of a target"
    PARTS = "Explicit Steps", "Boons and drawbacks"


@dataclass(frozen=True, kw_only=True)
class ParadoxRules:
    """`principles` are the rules with no figure to change. `troubles` run mild to severe."""

    principles: Annotated[tuple[Rule, ...], ParadoxHeading.OTHER, RuleList("rule")]
    cool_on_loss: Annotated[Setting[bool], ParadoxHeading.ROLLING, Switch()]
    duty_advantage: Annotated[Setting[int], ParadoxHeading.A_DUTY, _ADVANTAGE]
    power_budget: Annotated[
        Setting[int | None], ParadoxHeading.BUDGET, Cap(1, 99, unit="Advantage")
    ]
    feature_budget: Annotated[
        Setting[int | None], ParadoxHeading.BUDGET, Cap(0, 99, unit="Features")
    ]
    aspect_budget: Annotated[Setting[int | None], ParadoxHeading.BUDGET, Cap(1, 99, unit="ranks")]
    step_budget: Annotated[Setting[int | None], ParadoxHeading.BUDGET, Cap(0, 99, unit="Steps")]
    most_powers: Annotated[Setting[int], ParadoxHeading.POWERS, Whole(1, 20, unit="at most")]
    highest_aspect_rank: Annotated[Setting[int], ParadoxHeading.POWERS, Whole(1, 20, unit="ranks")]
    starting_awesome: Annotated[Setting[int], ParadoxHeading.AWESOME, Whole(0, 20, unit="Awesome")]
    step_advantage: Annotated[Setting[int], ParadoxHeading.TOOLKIT, _ADVANTAGE]
    step_degrees: Annotated[Setting[int], ParadoxHeading.TOOLKIT, Whole(1, 10, unit="degrees")]
    step_base_cost: Annotated[Setting[int], ParadoxHeading.TOOLKIT, _COOL]
    step_least_cost: Annotated[Setting[int], ParadoxHeading.TOOLKIT, _COOL]
    step_free_at: Annotated[
        Setting[int], ParadoxHeading.TOOLKIT, Whole(-99, 0, unit="Cool or less")
    ]
    step_drawback_limit: Annotated[Setting[int], ParadoxHeading.TOOLKIT, _COOL]
    step_target_is_drawback: Annotated[Setting[bool], ParadoxHeading.TOOLKIT, Switch()]
    step_limit_is_firm: Annotated[Setting[bool], ParadoxHeading.TOOLKIT, Switch()]
    step_trouble: Annotated[Setting[str], ParadoxHeading.TOOLKIT, Key("troubles")]
    step_trouble_reach: Annotated[Setting[int], ParadoxHeading.TOOLKIT, Whole(0, 99, unit="places")]
    exploit_target: Annotated[Setting[int], ParadoxHeading.FEATURES, _TARGET]
    exploit_advantage: Annotated[Setting[int], ParadoxHeading.FEATURES, _ADVANTAGE]
    spotlight_advantage: Annotated[Setting[int], ParadoxHeading.FEATURES, _ADVANTAGE]
    edge_advantage: Annotated[Setting[int], ParadoxHeading.ADVANTAGE, _ADVANTAGE]
    help_advantage: Annotated[Setting[int], ParadoxHeading.ADVANTAGE, _ADVANTAGE]
    sidestep_surcharge: Annotated[Setting[int], ParadoxHeading.SIDESTEPS, _COOL]
    scene_cool: Annotated[Setting[int], ParadoxHeading.COOL, _COOL]
    press_loss: Annotated[Setting[int], ParadoxHeading.COOL, _COOL]
    awesome_price: Annotated[Setting[int], ParadoxHeading.AWESOME, Whole(1, 99, unit="Cool")]
    awesome_burn: Annotated[Setting[int], ParadoxHeading.AWESOME, Whole(1, 99, unit="Cool")]
    awesome_taps: Annotated[
        Setting[tuple[int, ...]], ParadoxHeading.AWESOME, Several(Whole(1, 99), 1, 10, unit="Cool")
    ]
    conditions: Annotated[
        tuple[Condition, ...], ParadoxHeading.CONDITIONS, RuleList("condition", needs_one=True)
    ]
    troubles: Annotated[
        tuple[Trouble, ...], ParadoxHeading.TROUBLES, RuleList("trouble", needs_one=True)
    ]
    simple_steps: Annotated[
        tuple[SimpleStep, ...], ParadoxHeading.STEPS, RuleList("Step", needs_one=True)
    ]
    duties: Annotated[tuple[Duty, ...], ParadoxHeading.DUTIES, RuleList("Duty", needs_one=True)]
    target_prices: Annotated[tuple[TargetPrice, ...], ParadoxHeading.TARGETS, RuleList()]
    parts: Annotated[tuple[ToolkitPart, ...], ParadoxHeading.PARTS, RuleList("part")]
