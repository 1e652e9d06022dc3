"""Each game's rules of play on one sheet, from the campaign's own rulebook.

What belongs to one effect, markup, discount, boon or drawback is on its card instead.
"""

from collections.abc import Iterator

from paradox_desk.base.numbers import percent, plain, signed
from paradox_desk.publish.content.blocks import (
    Block,
    Card,
    CardShape,
    ParagraphBlock,
    Span,
    TableBlock,
    Text,
    TextRole,
)
from paradox_desk.publish.content.card_styles import PARADIGM_RULES, PARADOX_RULES
from paradox_desk.publish.content.rule_sentences import rule_sentence
from paradox_desk.publish.content.tabulating import LEGEND, legend_for, mark, named, section, table
from paradox_desk.publish.content.wording import aside, joined, words
from paradox_desk.rules.characters.actor import ORDINARY_PERSON
from paradox_desk.rules.characters.step import from_simple
from paradox_desk.rules.paradox.odds import best_odds
from paradox_desk.rules.rolls.steps import WORST_ADVANTAGE
from paradox_desk.rules.rolls.tests import chance_at
from paradox_desk.rules.rulebook.paradigm import TraitBehaviour
from paradox_desk.rules.rulebook.paradox import HIGHEST_TARGET, LOWEST_TARGET, SimpleStep
from paradox_desk.rules.rulebook.rule import Rule, on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.state import Game
from paradox_desk.store.default_rulebook import default_rulebook

_THE_ROLL = "roll winning cool_on_loss"
_MARGINS, _REFLEXES = range(-3, 4), range(1, 10)


def reference_pages(rulebook: Rulebook) -> list[Card]:
    games = (
        (PARADOX_RULES, _paradox, rulebook.paradox.principles),
        (PARADIGM_RULES, _paradigm, rulebook.paradigm.principles),
    )
    return [
        Card(
            style=style,
            key=f"reference/{style.name}",
            heading=words(f"{style.name} at the table"),
            subheading=words(f"From this campaign's rulebook · {LEGEND}"),
            shape=CardShape.REFERENCE,
            blocks=(*blocks(rulebook), *_added(principles)),
        )
        for style, blocks, principles in games
    ]


def how_to_roll(game: Game, rulebook: Rulebook) -> list[ParagraphBlock]:
    """The few rules that a player needs for any roll, and what their marks mean."""
    keys = _THE_ROLL if game is Game.PARADOX else "test_dice qi_per_difficulty"
    legend = legend_for(filter(None, map(rulebook.rule, keys.split())))
    told = (
        *(_told(rulebook, "", key) for key in keys.split()),
        ParagraphBlock(legend, TextRole.SMALL),
    )
    return [each for each in told if each.text]


def _paradox(rulebook: Rulebook) -> Iterator[Block]:
    rules = rulebook.paradox
    yield from _part(rulebook, "The roll", ("", _THE_ROLL))
    levels = range(WORST_ADVANTAGE, 3)
    wins = [
        (f"{target}+", *(percent(best_odds(target, each, rulebook).win) for each in levels))
        for target in range(LOWEST_TARGET, HIGHEST_TARGET + 1)
    ]
    yield table(("<Advantage", *(f"^{signed(each)}" for each in levels)), wins, wide=None)
    yield from _part(
        rulebook,
        "Taking a step",
        ("", "scenes"),
        ("The seven stages.", "taking_a_step"),
        ("", "denying no_debt"),
    )
    yield from _part(
        rulebook,
        "Advantage",
        ("", "advantage"),
        ("", "disadvantage"),
        ("", "netting"),
        ("Duty and Powers.", "duty_advantage step_advantage most_powers"),
        ("Features.", "features exploit_target exploit_advantage spotlight_advantage"),
        ("Edge and Help.", "edge_advantage help_advantage"),
    )
    yield from _part(rulebook, "Sidesteps", ("", "sidestep_price sidesteps"))
    yield from _part(
        rulebook,
        "A win brings a condition",
        ("", "step_degrees spending_cool"),
        ("", "adjustments contention"),
    )
    for each in on_offer(rules.conditions):
        things = each.thing_adjustments
        degrees = _degrees(each.adjustments) + (f". Things: {_degrees(things)}" if things else "")
        yield _entry(each, words(each.text), words(degrees, italic=True))
    yield from _part(
        rulebook, "A loss brings trouble, mild to severe", ("", "after_a_loss swapping paying")
    )
    for trouble in on_offer(rules.troubles):
        facts = words(" or ".join(trouble.adjustments), italic=True)
        yield _entry(trouble, words(trouble.text), facts)
    yield from _part(
        rulebook,
        "Cool and Awesome",
        ("Cool.", "scene_cool press_loss playing_aspects awarding_cool"),
        ("Awesome.", "starting_awesome awesome_price awesome_taps awesome_burn tapping_limit"),
    )
    yield section("Simple Steps")
    yield ParagraphBlock(aside("Its target, when to take it, and what a win / a loss brings."))
    yield from (_simple_step(step, rulebook) for step in on_offer(rules.simple_steps))


def _degrees(facts: tuple[str, ...]) -> str:
    return " › ".join(facts)


def _simple_step(rule: SimpleStep, rulebook: Rulebook) -> ParagraphBlock:
    step = from_simple(rule, rulebook)
    outcomes = f"{step.condition_names} / {step.trouble.name}"
    if step.pay_instead is not None:
        outcomes += f", or pay {step.pay_instead} Cool"
    if step.sidestep_price is not None:
        outcomes += f". Sidestep: {step.sidestep_price} Cool"
    target = words(f"{step.target}+", bold=True)
    trigger = words(f"{step.action.rstrip('.')}.")
    return _entry(rule, target, trigger, words(outcomes, italic=True), words(rule.text))


def _paradigm(rulebook: Rulebook) -> Iterator[Block]:
    rules = rulebook.paradigm
    yield from _part(rulebook, "Tests", ("", "test_dice"))
    odds = ("Chance", *(percent(chance_at(by, rulebook)) for by in _MARGINS))
    yield table(("<Ahead by", *(f"^{signed(by)}" for by in _MARGINS)), [odds], wide=None)
    yield from _part(
        rulebook,
        "Fights",
        ("", "combat turns_per_minute"),
        ("Health and rest.", "health_per_body qi_per_will rest_minutes"),
        ("Shoot or strike.", "aiming"),
    )
    yield _shots(rulebook)
    yield _told(rulebook, "Dodge.", "dodge_bonus")
    yield _told(rulebook, "Cover.", "covering")
    yield _told(rulebook, "Grapple or Disarm.", "grappling grab_penalty")
    yield section("Weapons")
    weapons = [
        (named(each, bold=False), "Shoot" if each.ranged else "Strike", each.dice)
        for each in on_offer(rules.weapons)
    ]
    yield table(("<Weapon", "<Attack", "^Damage"), weapons, wide=None)
    yield _told(rulebook, "", "equipment")
    yield from _part(
        rulebook,
        "Casting",
        ("", "belief approval"),
        ("Pay and test.", "spending_qi qi_per_difficulty rulebender"),
        ("Hit.", "hitting"),
        ("The result.", "result"),
        ("Tethers.", "tethers"),
        ("Sense and Reveal.", "sensing revealing"),
        ("Bonus and Guard.", "waiting_bonus guarding"),
    )
    yield from _part(
        rulebook,
        "Rituals",
        ("", "ritual_master"),
        ("Gather.", "ritual_qi_per_minute ritual_control ritual_minutes_per_bonus"),
    )
    rate = rules.ritual_qi_per_minute.value
    example = (
        f"For {6 * rate} Qi, the Master gives {2 * rate} in 2 minutes, and then a helper with "
        f"Ritual 2 gives {4 * rate} in 2 more."
    )
    yield ParagraphBlock(words(example, italic=True))
    yield from _paragraphs(
        rulebook,
        ("After a win.", "stored_uses stored_use_limit"),
        ("After a loss.", "retry_penalty retry_time retry_takes_both"),
    )
    yield from _part(
        rulebook,
        "The five limits",
        ("1. Magic holds its Qi.", "held_qi"),
        ("2. One action.", "one_action"),
        ("3. Levels of help.", "help_limit"),
        ("4. No harm from hiding.", "no_harm_from_hiding"),
        ("5. Freedom has a Price.", "price_of_freedom"),
    )
    scales = (rules.sizes, rules.ranges, rules.works)
    yield section("The scales")
    yield from (_told(rulebook, f"{each.name}.", each.key) for each in scales)
    rows = [
        (str(level + 1), *(each.value[min(level, len(each.value) - 1)] for each in scales))
        for level in range(max(len(each.value) for each in scales))
    ]
    yield table(("^Level", *(f"<{each.name}{mark(each)}" for each in scales)), rows, wide=None)
    yield from _part(rulebook, "Deeds", ("", "morality right_and_wicked"))
    deeds = [(named(each, bold=False), signed(each.score)) for each in on_offer(rules.deeds)]
    yield table(("<Deed", "^Score"), deeds)


def _shots(rulebook: Rulebook) -> TableBlock:
    """The whole difficulty of a shot, by its distance and the target's REFLEX."""
    ordinary = ORDINARY_PERSON.level(TraitBehaviour.REFLEX, rulebook)
    rows = [
        (
            named(each, bold=False),
            *(words(plain(each.difficulty + r - ordinary), bold=r == ordinary) for r in _REFLEXES),
        )
        for each in on_offer(rulebook.paradigm.distances)
    ]
    return table(("<To shoot REFLEX", *(f"^{each}" for each in _REFLEXES)), rows, wide=None)


def _added(principles: tuple[Rule, ...]) -> Iterator[ParagraphBlock]:
    """The rules that a table wrote for itself."""
    if own := [each for each in on_offer(principles) if not default_rulebook().rule(each.key)]:
        yield section("This table's own rules")
        yield from (_entry(each, words(each.text)) for each in own)


def _part(rulebook: Rulebook, heading: str, *paragraphs: tuple[str, str]) -> Iterator[Block]:
    yield section(heading)
    yield from _paragraphs(rulebook, *paragraphs)


def _paragraphs(rulebook: Rulebook, *paragraphs: tuple[str, str]) -> Iterator[Block]:
    return (_told(rulebook, *each) for each in paragraphs)


def _told(rulebook: Rulebook, lead: str, keys: str) -> ParagraphBlock:
    """The rules with these keys as one paragraph, after a few words in bold."""
    found = on_offer(filter(None, map(rulebook.rule, keys.split())))
    said = joined((_sentence(each, rulebook) for each in found), " ")
    return ParagraphBlock(joined((words(lead, bold=True), said), " ") if said else ())


def _sentence(rule: Rule, rulebook: Rulebook) -> Text:
    """RuleBender's wording does not name it."""
    name = (*words(rule.name), Span(": ")) if rule is rulebook.paradigm.rulebender else ()
    return (*name, *rule_sentence(rule))


def _entry(rule: Rule, *said: Text) -> ParagraphBlock:
    """One of a list that is set close."""
    return ParagraphBlock(joined((named(rule), *said), " "), label="")
