"""The rulebook in the order that it is read, and searched."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from paradox_desk.desk.rulebook.editing import can_reorder, is_reordered
from paradox_desk.desk.rulebook.sections import SECTIONS, Section, placed
from paradox_desk.desk.rulebook.wording import body, headline, name_of, particulars
from paradox_desk.rules.rule import Origin, Rule
from paradox_desk.rules.rulebook import Rulebook
from paradox_desk.store.index.search import folded

# A passage is a list's name, or a title and the keys under it.
_PLAN = {
    "paradox": {
        "The roll": [
            "Rolling: roll winning cool_on_loss",
            "Advantage: advantage disadvantage netting edge_advantage help_advantage",
        ],
        "Taking a step": [
            "The order of play: scenes taking_a_step no_debt denying",
            "Winning: spending_cool adjustments contention",
            "Losing: after_a_loss swapping paying",
            "Sidesteps: sidestep_price sidesteps sidestep_surcharge",
        ],
        "Simple Steps": ["simple_steps"],
        "Conditions": ["conditions"],
        "Troubles": ["troubles"],
        "Cool and Awesome": [
            "Cool: scene_cool press_loss playing_aspects awarding_cool",
            "Awesome: starting_awesome awesome_price awesome_burn awesome_taps tapping_limit",
        ],
        "Agents": [
            "Powers and Aspects: most_powers highest_aspect_rank",
            "Features: features exploit_target exploit_advantage",
            "principles",
        ],
        "Duties": ["Having a Duty: duties duty_advantage", "duties"],
        "Explicit Steps": [
            "Building one: toolkit step_base_cost step_drawback_limit step_trouble free_step",
            "target_prices",
            "parts",
        ],
    },
    "paradigm": {
        "Tests and combat": [
            "Tests: test_dice",
            "Combat and time: combat health_per_body turns_per_minute rest_minutes",
            "weapons",
            "distances",
        ],
        "Actors": [
            "Points: actor_points qi_per_will qi_per_point qi_per_fx_point drawback_values "
            "drawback_limit",
            "attributes",
            "skills",
            "Beyond the listed skills: named_skill rulebender",
            "factions",
            "principles",
        ],
        "Deeds": ["The score: morality right_and_wicked", "deeds"],
        "Building an FX": [
            "What an FX is: building_fx belief approval",
            "Its cost: cost_method round_up_from percent_floor one_circumstance",
            "Limits: levels_and_will bonus_limit discount_limit",
        ],
        "Effects": ["effects"],
        "Markups, discounts": ["modifiers"],
        "Casting": [
            "Casting and hitting: qi_per_difficulty spending_qi hitting usual_distance "
            "lasting_minutes",
            "Particular magic: sensing revealing waiting_bonus tethers guarding",
        ],
        "Rituals": [
            "The rite: ritual_master ritual_qi_per_minute ritual_control "
            "ritual_minutes_per_bonus stored_uses",
            "After a failure: retry_penalty retry_time retry_takes_both",
        ],
    },
}
_PLANNED = {
    key
    for game in _PLAN.values()
    for passages in game.values()
    for passage in passages
    for key in passage.partition(": ")[2].split()
}


@dataclass(frozen=True)
class Passage:
    """`section` is the list that it shows, if it is one."""

    title: str
    rules: tuple[tuple[Section, Rule], ...]
    section: Section | None = None


@dataclass(frozen=True)
class Chapter:
    game: str
    title: str
    passages: tuple[Passage, ...]

    def holds(self, key: str) -> bool:
        return any(rule.key == key for each in self.passages for _, rule in each.rules)


def chapters(rulebook: Rulebook) -> list[Chapter]:
    by_key = {rule.key: (section, rule) for section, rule in placed(rulebook)}
    return [
        Chapter(game, title, tuple(p for each in plan for p in _passages(game, each, by_key)))
        for game, titled in _PLAN.items()
        for title, plan in titled.items()
    ]


def _where(book: list[Chapter], wanted: Callable[[Section, Rule], bool]) -> list[Passage]:
    """The rules that are wanted, under their chapters' titles."""
    found = (
        Passage(
            f"{chapter.game.title()} · {chapter.title}",
            tuple(pair for each in chapter.passages for pair in each.rules if wanted(*pair)),
        )
        for chapter in book
    )
    return [passage for passage in found if passage.rules]


def our_changes(shown: Rulebook, in_force: Rulebook, original: Rulebook) -> list[Passage]:
    """What the table has changed or is about to, and the lists that it has put in another order."""

    def is_ours(_: Section, rule: Rule) -> bool:
        return rule.origin is Origin.TABLE or rule != in_force.rule(rule.key)

    moved = (s for s in SECTIONS.values() if can_reorder(s) and is_reordered(s, original, shown))
    return _where(chapters(shown), is_ours) + [Passage(each.title, (), each) for each in moved]


def search(rulebook: Rulebook, typed: str) -> list[Passage]:
    """The rules that hold every word. Those whose names do come first."""
    words, book = folded(typed).split(), chapters(rulebook)

    def is_named(_: Section, rule: Rule) -> bool:
        return all(word in folded(rule.name) for word in words)

    def is_mentioned(section: Section, rule: Rule) -> bool:
        texts = [rule.name, rule.origin.label, section.noun, body(rule, rulebook)]
        texts += headline(section, rule, rulebook)
        for each in particulars(section, rule, rulebook):
            texts += [each.words, *(name_of(key, rulebook) for key in each.keys)]
        text = folded(" ".join(texts))
        return all(word in text for word in words) and not is_named(section, rule)

    mentions = _where(book, is_mentioned)
    return _where(book, is_named) + [replace(p, title=f"Also in {p.title}") for p in mentions]


def _passages(game: str, plan: str, by_key: dict[str, tuple[Section, Any]]) -> Iterator[Passage]:
    title, _, keys = plan.partition(": ")
    if keys:
        yield Passage(title, tuple(by_key[key] for key in keys.split() if key in by_key))
        return
    section = SECTIONS[f"{game}.{plan}"]
    rules = [pair for key, pair in by_key.items() if pair[0] is section and key not in _PLANNED]
    if plan not in ("simple_steps", "modifiers"):
        yield Passage(section.title, tuple(rules), section)
        return

    def heading(pair: tuple[Section, Any]) -> str:
        return f"{pair[1].group} Steps" if plan == "simple_steps" else f"{pair[1].side.title()}s"

    headings = list(dict.fromkeys(map(heading, rules)))
    rules.sort(key=lambda pair: headings.index(heading(pair)))
    for title, grouped in groupby(rules, heading):
        yield Passage(title, tuple(grouped), section)
    if not rules:
        yield Passage(section.title, (), section)
