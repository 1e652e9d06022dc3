"""Free rolls, for nobody, in either game, and the questions that any roll or test asks."""

from collections.abc import Collection, Iterator
from functools import partial

from paradox_desk.base.numbers import percent, signed
from paradox_desk.desk.acting.action import OWN, Action
from paradox_desk.desk.acting.asking import Alternative, Asking, OddsLine
from paradox_desk.desk.dice.ready_steps import ready_steps
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.event_text.dice import way_to_spend
from paradox_desk.rules.characters.step import Step
from paradox_desk.rules.paradox.advantage import LARGEST_CALL
from paradox_desk.rules.paradox.odds import odds_of_each_way
from paradox_desk.rules.play.free_rolls import FreeRoll, FreeTests, free_test
from paradox_desk.rules.reasons import Line, total
from paradox_desk.rules.rolls import tests
from paradox_desk.rules.rolls.steps import WORST_ADVANTAGE, Roll
from paradox_desk.rules.rulebook.paradox import HIGHEST_TARGET, LOWEST_TARGET, SimpleStep
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.machine import Move
from paradox_desk.rules.table.state import Game

MOST = 99


def free_rolls(
    rulebook: Rulebook, games: Collection[Game], shelved: Dossier | None = None
) -> Iterator[Action]:
    """Any roll, any test, and the Simple Steps. `shelved` is an Explicit Step that nobody holds."""
    if Game.PARADOX in games:
        yield Action("paradox", "Paradox roll", partial(_roll, rulebook, None), rule="roll")
    if Game.PARADIGM in games:
        yield Action("paradigm", "Paradigm test", partial(_test, rulebook), rule="test_dice")
    for each in ready_steps(shelved, rulebook) if shelved or Game.PARADOX in games else ():
        step, rule = each.step, rulebook.rule(each.step.key)
        group = rule.group if isinstance(rule, SimpleStep) else OWN
        fill = partial(_roll, rulebook, step)
        yield Action(
            step.key, step.ref.name, fill, group, "", each.chance, step.sentence, rule=step.key
        )


def ask_way(
    ask: Asking, target: int, lines: tuple[Line, ...], rulebook: Rulebook, *, splits: bool = True
) -> Roll:
    """How a Paradox roll's Advantage is spent. Unless it `splits`, it all goes on the target."""
    ways = odds_of_each_way(target, total(lines), rulebook)
    chosen = ways[-1]
    if splits:
        offered = [
            Alternative(
                str(place),
                f"{way_to_spend(each.roll)} · {percent(each.win)}",
                f"It yields {float(each.mean_cool):.2f} Cool, on average.",
            )
            for place, each in enumerate(ways)
        ]
        chosen = ways[int(ask.one(f"way {total(lines)}", "Spend", offered, offered[-1].value))]
    roll, ask.chance = chosen.roll, chosen.win
    ask.lines += (OddsLine(each.label, signed(each.amount), each.rule) for each in lines)
    if not roll.can_be_won:
        ask.say(f"This cannot be won: the red d6 cannot make {roll.target}+.")
    elif roll.red > 1:
        ask.say(f"{roll.red} dice are red, and each must make {roll.target}+.")
    return roll


def ask_test(ask: Asking, traits: list[Line]) -> tuple[int, int, bool]:
    """The bonus, what it is against, and whether that rolls too."""
    bonus = ask.number("bonus", "Bonuses" if traits else "Attribute + skill", -MOST, MOST)
    opposed = ask.tick("opposed", "Opposed: the other side rolls too", narrators=True)
    label = "Their total" if opposed else "Difficulty"
    return bonus, ask.number("against", label, -MOST, MOST, 6, narrators=True), opposed


def _roll(rulebook: Rulebook, step: Step | None, ask: Asking) -> Move:
    targets = (Alternative(str(n), f"{n}+") for n in range(LOWEST_TARGET, HIGHEST_TARGET + 1))
    target = step.target if step else int(ask.one("target", "To meet", targets, "4"))
    lines = step.advantage if step else ()
    if call := ask.number("call", "Advantage", WORST_ADVANTAGE, LARGEST_CALL):
        lines += (Line("Narrator's call", call, "advantage"),)
    return FreeRoll(None, step.ref if step else None, lines, ask_way(ask, target, lines, rulebook))


def _test(rulebook: Rulebook, ask: Asking) -> Move:
    bonus, against, opposed = ask_test(ask, [])
    test = free_test([], bonus, against, opposed=opposed)
    ask.chance = tests.chance(test, rulebook)
    return FreeTests(None, None, (test,))
