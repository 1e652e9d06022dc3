"""The card that a Ritual Master holds: how the ritual goes, its odds, and the uses stored."""

from dataclasses import replace
from math import ceil

from paradox_desk.base.numbers import counted, plain
from paradox_desk.desk.dossier import Dossier
from paradox_desk.publish.cards.paradigm import told_test
from paradox_desk.publish.content.blocks import (
    Card,
    Chance,
    Figure,
    OddsStrip,
    ParagraphBlock,
    Text,
    TextRole,
)
from paradox_desk.publish.content.card_styles import RITUAL
from paradox_desk.publish.content.fx_sentence import fx_sentences
from paradox_desk.publish.content.pencil import stored_uses
from paradox_desk.publish.content.rule_sentences import rule_sentence
from paradox_desk.publish.content.tabulating import legend_for, mark
from paradox_desk.publish.content.wording import joined, labelled, noted, words
from paradox_desk.rules.characters.actor import ORDINARY_PERSON
from paradox_desk.rules.characters.fx import FX
from paradox_desk.rules.paradigm.building.fx_problems import unmet_requirements
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic.casting import plan_casting
from paradox_desk.rules.reasons import total
from paradox_desk.rules.rolls.tests import Test, chance_at
from paradox_desk.rules.rulebook.rule import Rule
from paradox_desk.rules.rulebook.rulebook import Rulebook

RITUAL_KEY = "/ritual"
"""Follows an FX's id in the key of its ritual card."""
_BONUSES_CHARTED = 8


def ritual_card(card: Card, held: Dossier, fx: FX, rulebook: Rulebook) -> Card:
    rules, master, qi = rulebook.paradigm, held.caster, price(fx, rulebook).qi
    test = plan_casting(fx, master or ORDINARY_PERSON, rulebook).tests[0]
    rate = rules.ritual_qi_per_minute
    alone = f"Alone: {counted(ceil(qi / rate.value), 'minute')}."
    can_alone = master is None or master.qi_pool(rulebook) >= qi
    unmet = unmet_requirements(fx, master, rulebook) if master else ()
    gather, longer = (rate, rules.ritual_control), rules.ritual_minutes_per_bonus
    restart = (rules.retry_penalty, rules.retry_time, rules.retry_takes_both)
    return replace(
        card,
        style=RITUAL,
        key=held.id + RITUAL_KEY,
        picture=None,
        badges=(
            Figure(str(qi), f"Qi{mark(rules.cost_method)}"),
            Figure(plain(total(test.against)), "Difficulty"),
        ),
        blocks=(
            ParagraphBlock(fx_sentences(fx, rulebook), TextRole.LEAD),
            *labelled("Not yet", *(words(problem.text, bold=True) for problem in unmet)),
            *labelled("Gather", noted(_said(*gather), alone if can_alone else "")),
            *labelled("Test", joined((told_test(test, bool(master), rulebook), _said(longer)))),
            *labelled("If won", words("One use, to release now or later with no more Qi.")),
            *labelled("If lost", _said(*restart)),
        ),
        origin=legend_for((rules.cost_method, *gather, longer, *restart)),
        strips=(*stored_uses(master, rulebook), *([_odds(test, rulebook)] if master else [])),
    )


def _said(*rules: Rule) -> Text:
    return joined(map(rule_sentence, rules), " ")


def _odds(test: Test, rulebook: Rulebook) -> OddsStrip:
    """From no extra time or, for a hard ritual, around the time that makes it an even chance."""

    def win(bonus: int) -> Chance:
        return Chance(str(bonus * minutes), chance_at(test.lead + bonus, rulebook), not bonus)

    minutes = rulebook.paradigm.ritual_minutes_per_bonus.value
    first = max(-test.lead - _BONUSES_CHARTED // 2, 0)
    return OddsStrip(
        "Extra min", "Chance", tuple(map(win, range(first, first + _BONUSES_CHARTED))), "Min"
    )
