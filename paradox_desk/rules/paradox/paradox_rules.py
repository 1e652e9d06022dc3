"""The Paradox half of a rulebook."""

from dataclasses import dataclass
from enum import StrEnum

from paradox_desk.rules.rule import Option, Rule, Setting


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
    MILDER_TROUBLE = "milder_trouble"
    WORSE_TROUBLE = "worse_trouble"
    NEEDS_FOCUS = "needs_focus"
    ONCE_PER_SCENE = "once_per_scene"
    ONCE_PER_SESSION = "once_per_session"


@dataclass(frozen=True, kw_only=True)
class Condition(Rule):
    """`adjustments` are the facts offered for a notecard when the condition stands."""

    adjustments: tuple[str, ...] = ()
    behaviour: ConditionBehaviour | None = None


@dataclass(frozen=True, kw_only=True)
class Trouble(Rule):
    adjustments: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class SimpleStep(Rule):
    """A win brings one of `conditions`. A price of None means never."""

    group: str
    action: str
    target: int
    conditions: tuple[str, ...]
    success: str
    trouble: str
    failure: str
    pay_instead: int | None = None
    sidestep_price: int | None = None


@dataclass(frozen=True, kw_only=True)
class Duty(Rule):
    steps: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class TargetPrice(Rule):
    target: int
    cool: int


@dataclass(frozen=True, kw_only=True)
class Part(Option):
    """A boon or a drawback of the Explicit Step toolkit."""

    cool: int
    behaviour: PartBehaviour | None = None

    @property
    def is_drawback(self) -> bool:
        return self.cool < 0


@dataclass(frozen=True, kw_only=True)
class ParadoxRules:
    """`principles` are the rules with no figure to change. `troubles` run mild to severe."""

    principles: tuple[Rule, ...]
    cool_on_loss: Setting[bool]
    duty_advantage: Setting[int]
    most_powers: Setting[int]
    highest_aspect_rank: Setting[int]
    starting_awesome: Setting[int]
    step_base_cost: Setting[int]
    step_drawback_limit: Setting[int]
    step_trouble: Setting[str]
    exploit_target: Setting[int]
    exploit_advantage: Setting[int]
    edge_advantage: Setting[int]
    help_advantage: Setting[int]
    sidestep_surcharge: Setting[int]
    scene_cool: Setting[int]
    press_loss: Setting[int]
    awesome_price: Setting[int]
    awesome_burn: Setting[int]
    awesome_taps: Setting[tuple[int, ...]]
    conditions: tuple[Condition, ...]
    troubles: tuple[Trouble, ...]
    simple_steps: tuple[SimpleStep, ...]
    duties: tuple[Duty, ...]
    target_prices: tuple[TargetPrice, ...]
    parts: tuple[Part, ...]
