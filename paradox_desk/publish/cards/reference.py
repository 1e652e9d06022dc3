"""One page of each game's rules, from the campaign's own rulebook."""

from collections.abc import Iterable, Iterator

from paradox_desk.base.numbers import mixed, percent, signed
from paradox_desk.publish.content.blocks import (
    Block,
    Break,
    Card,
    CardShape,
    Chance,
    OddsStrip,
    ParagraphBlock,
    Text,
    TextRole,
)
from paradox_desk.publish.content.card_styles import PARADIGM_RULES, PARADOX_RULES
from paradox_desk.publish.content.tabulating import (
    LEGEND,
    named,
    principles,
    section,
    stated,
    table,
)
from paradox_desk.publish.content.terms import sidestep_price
from paradox_desk.publish.content.wording import aside, joined, with_fractions, words
from paradox_desk.rules.characters.step import from_simple
from paradox_desk.rules.paradox.odds import best_odds
from paradox_desk.rules.rolls.steps import WORST_ADVANTAGE
from paradox_desk.rules.rolls.tests import chance_at
from paradox_desk.rules.rulebook.paradigm import ModifierSide
from paradox_desk.rules.rulebook.paradox import HIGHEST_TARGET, LOWEST_TARGET
from paradox_desk.rules.rulebook.rule import Rule, on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook

_MARGINS = range(-4, 5)


def reference_pages(rulebook: Rulebook) -> list[Card]:
    return [
        Card(
            style=style,
            key=f"reference/{style.name}",
            heading=words(f"{style.name} at the table"),
            subheading=words(f"From this campaign's rulebook · {LEGEND}"),
            shape=CardShape.SHEET,
            blocks=tuple(blocks(rulebook)),
        )
        for style, blocks in ((PARADOX_RULES, _paradox), (PARADIGM_RULES, _paradigm))
    ]


def _paradox(rulebook: Rulebook) -> Iterator[Block]:
    rules = rulebook.paradox
    yield section("The roll")
    yield from principles(rulebook, "roll", "winning", "advantage", "disadvantage")
    yield stated(rules.cool_on_loss)
    levels = range(WORST_ADVANTAGE, 3)
    wins = [
        (f"{target}+", *(percent(best_odds(target, each, rulebook).win) for each in levels))
        for target in range(LOWEST_TARGET, HIGHEST_TARGET + 1)
    ]
    yield table(("<Advantage", *(f"^{signed(each)}" for each in levels)), wins, wide=None)
    yield section("Taking a step")
    yield from principles(
        rulebook, "taking_a_step", "swapping", "sidestep_price", "sidesteps", "spending_cool"
    )
    yield section("Cool and Awesome")
    economy = (rules.scene_cool, rules.press_loss, rules.awesome_price, rules.awesome_burn)
    yield from map(stated, economy)
    yield stated(rules.awesome_taps)
    yield from principles(rulebook, "playing_aspects")
    yield from map(stated, (rules.exploit_target, rules.duty_advantage))
    yield Break()
    yield section("Simple Steps")
    rows = []
    for rule in on_offer(rules.simple_steps):
        step = from_simple(rule, rulebook)
        trouble = step.trouble.name
        trouble += "" if step.pay_instead is None else f" ({step.pay_instead})"
        outcomes = (step.condition_names, trouble, sidestep_price(step))
        rows.append((named(rule, bold=False), f"{step.target}+", *outcomes))
    yield table(("<Step", "^Roll", "<Condition", "<Trouble", "<Sidestep"), rows)
    yield ParagraphBlock(
        aside("A figure after a trouble is the Cool that may be paid instead."), TextRole.SMALL
    )
    yield section("Conditions")
    yield from _defined(rules.conditions)
    yield section("Troubles, mild to severe")
    yield from _defined(rules.troubles)


def _paradigm(rulebook: Rulebook) -> Iterator[Block]:
    rules = rulebook.paradigm
    yield section("Tests")
    yield stated(rules.test_dice)
    odds = (Chance(signed(by), chance_at(by, rulebook), not by) for by in _MARGINS)
    yield OddsStrip("Ahead by", "Chance", tuple(odds))
    yield section("Combat")
    yield from principles(rulebook, "combat")
    yield _priced("Ranged difficulty", ((e, str(e.difficulty)) for e in on_offer(rules.distances)))
    yield _priced("Damage", ((each, each.dice) for each in on_offer(rules.weapons)))
    yield section("Casting")
    yield stated(rules.qi_per_difficulty)
    yield from principles(rulebook, "spending_qi", "hitting", "sensing", "revealing", "tethers")
    yield section("Rituals")
    yield from principles(rulebook, "ritual_master")
    gathering = (rules.ritual_qi_per_minute, rules.ritual_control, rules.ritual_minutes_per_bonus)
    yield from map(stated, (*gathering, rules.retry_penalty, rules.retry_time))
    yield stated(rules.retry_takes_both)
    yield from principles(rulebook, "stored_uses")
    yield section("Building an FX")
    effects = [(named(each), str(each.qi), each.text) for each in on_offer(rules.effects)]
    yield table(("<Effect", "^Qi a level", "<What it does"), effects, wide=2)
    for side in ModifierSide:
        modifiers = (each for each in on_offer(rules.modifiers) if each.side is side)
        yield _priced(
            f"{side.title()}s", ((each, with_fractions(mixed(each.value))) for each in modifiers)
        )
    yield stated(rules.cost_method)
    yield section("Wickedness and Righteousness")
    yield from principles(rulebook, "morality")
    deeds = [(named(each, bold=False), signed(each.score)) for each in on_offer(rules.deeds)]
    yield table(("<Deed", "^Score"), deeds)


def _defined(rules: Iterable[Rule]) -> Iterator[ParagraphBlock]:
    """A line each, set close."""
    for each in on_offer(rules):
        yield ParagraphBlock(joined((named(each), words(each.text)), " "), label="")


def _priced(heading: str, figures: Iterable[tuple[Rule, str]]) -> ParagraphBlock:
    items: list[Text] = [
        joined((named(rule, bold=False), words(figure, bold=True)), " ") for rule, figure in figures
    ]
    return ParagraphBlock(joined((words(heading, bold=True), joined(items)), ": "))
