"""What each setting of a rulebook may be, and the unit that it is in."""

from paradox_desk.desk.rulebook.shapes import (
    DiceShape,
    Key,
    OneOf,
    Several,
    Shape,
    Share,
    Switch,
    Whole,
)
from paradox_desk.rules.paradigm.paradigm_rules import CostMethod
from paradox_desk.rules.paradox.roll import HIGHEST_TARGET, LOWEST_TARGET

TARGET = Whole(LOWEST_TARGET, HIGHEST_TARGET)
METRES = Whole(1, 1_000_000)
_ADVANTAGE = Whole(0, 5, sign=True), "Advantage"
_COOL = Whole(0, 99), "Cool"

SETTINGS: dict[str, tuple[Shape, str]] = {
    "cool_on_loss": (Switch(), ""),
    "duty_advantage": _ADVANTAGE,
    "most_powers": (Whole(1, 20), "at most"),
    "highest_aspect_rank": (Whole(1, 20), "ranks"),
    "starting_awesome": (Whole(0, 20), "Awesome"),
    "step_base_cost": _COOL,
    "step_drawback_limit": _COOL,
    "step_trouble": (Key("troubles"), ""),
    "exploit_target": (TARGET, "or more"),
    "exploit_advantage": _ADVANTAGE,
    "edge_advantage": _ADVANTAGE,
    "help_advantage": _ADVANTAGE,
    "sidestep_surcharge": _COOL,
    "scene_cool": _COOL,
    "press_loss": _COOL,
    "awesome_price": (Whole(1, 99), "Cool"),
    "awesome_burn": (Whole(1, 99), "Cool"),
    "awesome_taps": (Several(Whole(1, 99), 1, 10), "Cool"),
    "test_dice": (DiceShape(for_tests=True), ""),
    "actor_points": (Whole(1, 10_000), "points"),
    "qi_per_will": (Whole(0, 1000), "Qi per WILL"),
    "qi_per_point": (Whole(1, 1000), "Qi a point"),
    "health_per_body": (Whole(1, 1000), "per BODY"),
    "qi_per_fx_point": (Whole(1, 1000), "Qi a point"),
    "drawback_values": (Several(Whole(1, 1000), 1, 10, rising=True), "points"),
    "drawback_limit": (Whole(0, 10_000), "points"),
    "cost_method": (OneOf(CostMethod), ""),
    "round_up_from": (Share(1), ""),
    "percent_floor": (Share(1), ""),
    "qi_per_difficulty": (Whole(1, 1000), "Qi a point"),
    "bonus_limit": (Whole(0, 99, sign=True), "at most"),
    "discount_limit": (Share(100), "at most"),
    "usual_distance": (METRES, "metres"),
    "turns_per_minute": (Whole(1, 60), "turns"),
    "lasting_minutes": (Several(Whole(1, 1_000_000), 1, 20, rising=True), "minutes"),
    "rest_minutes": (Whole(1, 10_080), "minutes"),
    "ritual_qi_per_minute": (Whole(1, 1000), "Qi a minute"),
    "ritual_control": (Whole(0, 99), "each"),
    "ritual_minutes_per_bonus": (Whole(1, 1440), "minutes"),
    "retry_penalty": (Whole(0, 99), "off the test"),
    "retry_time": (Whole(1, 100), "times"),
    "retry_takes_both": (Switch(), ""),
}
