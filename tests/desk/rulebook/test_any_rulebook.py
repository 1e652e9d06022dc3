"""Whatever passes validation, the sample can be priced, previewed and printed by it."""

from contextlib import suppress
from itertools import chain
from random import Random

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.dice.ready_steps import ready_steps
from paradox_desk.desk.rulebook import editing, proposals
from paradox_desk.desk.rulebook.balance import compared_steps, weighed
from paradox_desk.desk.rulebook.chapters import search
from paradox_desk.desk.rulebook.consequence import ConsequenceKind
from paradox_desk.desk.rulebook.consequences import consequences
from paradox_desk.desk.rulebook.differences import differences
from paradox_desk.desk.rulebook.holdings import Holdings
from paradox_desk.desk.rulebook.sections import SECTIONS, listed_in
from paradox_desk.desk.rulebook.toml_file import read_rulebook, write_rulebook
from paradox_desk.desk.rulebook.validation import checked_rulebook
from paradox_desk.printing.cards.layout import lay_out
from paradox_desk.publish.deck import deck
from paradox_desk.rules.paradigm.building.budget import suggestions
from paradox_desk.rules.rulebook.shapes import DiceShape, OneOf, Several, Share, Switch, Whole
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.kinds import Kind


def any_value(random, shape, keys):
    """Most are at the ends of what is allowed."""
    match shape:
        case Several():
            count = random.choice([shape.fewest, 2, min(shape.most, 20)])
            values = [any_value(random, shape.each, keys) for _ in range(count)]
            return sorted(set(values)) if shape.rising else values
        case Whole():
            return random.choice([shape.lowest, shape.highest, random.randint(0, 9)])
        case Share():
            return random.choice([0, shape.highest, "1/3", "1/9973", "0,25"])
        case DiceShape():
            return random.choice(["1d2", "3d6", "2d100", "10d20-9999", "20d100+9999", ""])
        case OneOf():
            return random.choice([*shape.choices, None])
        case Switch():
            return random.random() < 0.5
    return random.choice(keys) if keys else f"<b>Ω & {random.random():.4f}"


def any_edit(random, rulebook, original):
    lists = [each for each in SECTIONS.values() if each.is_list]
    section = random.choice(random.choice([lists, list(SECTIONS.values())]))
    rule, other = random.choices(section.rules(rulebook), k=2)
    typed = {}
    for field in section.fields:
        among = listed_in(field.shape, section.game)
        keys = [each.key for each in among.rules(rulebook)] if among else []
        typed[field.name] = any_value(random, field.shape, keys)
    match random.randrange(6) if section.noun else 5:
        case 0:
            return editing.revised(rulebook, section, f"own.{random.random()}", typed)
        case 1:
            return editing.with_retired(rulebook, rule.key, not rule.retired, original)
        case 2:
            return editing.swapped(rulebook, rule.key, other.key)
    name = random.choice(section.figures or section.fields).name
    return editing.revised(rulebook, section, rule.key, {name: typed[name]})


def edited(random, rulebook, edits):
    original = rulebook
    for _ in range(edits):
        with suppress(Refusal):
            rulebook = checked_rulebook(any_edit(random, rulebook, original))
    return rulebook


@pytest.mark.parametrize("seed", range(6))
def test_the_sample_is_priced_and_printed_by_any_rulebook(
    seed, sample_desk, rulebook, tmp_path, qapp
):
    ours, reader = edited(Random(seed), rulebook, 120), sample_desk.current()
    assert len(differences(rulebook, ours)) > 30
    write_rulebook(ours, tmp_path / "rules.toml")
    assert read_rulebook(tmp_path / "rules.toml") == ours
    assert search(ours, "e")
    held = list(Holdings(reader, Kind.CHARACTER))
    assert any(consequences(held, rulebook, ours))
    proposals.apply(sample_desk, proposals.of_rulebook(reader, "Change", ours))
    for each in compared_steps([weighed(e, ours) for e in held if e.fx or e.step], ours):
        assert each.chance is None or 0 <= each.chance <= 1
        assert each.cost >= 0
    for each in held:
        assert all(0 <= ready.chance <= 1 for ready in ready_steps(each, ours))
        if each.fx:
            assert all(way.qi <= 30 for way in suggestions(each.fx, 30, each.caster, ours))
    assert all(lay_out(card) for card in deck(sample_desk.campaign, Audience.NARRATOR).cards)


def test_the_preview_misses_no_fx_that_moves(sample_desk, rulebook):
    held, random, seen = list(Holdings(sample_desk.current(), Kind.CHARACTER)), Random(1), set()
    before = [weighed(each, rulebook) for each in held if each.fx]
    for _ in range(80):
        ours = edited(random, rulebook, 3)
        listed = {(each.topic, each.name) for each in chain(*consequences(held, rulebook, ours))}
        for old, new in zip(before, (weighed(e, ours) for e in held if e.fx), strict=True):
            assert ((ConsequenceKind.COST, old.name) in listed) == (old.cost != new.cost)
            assert ((ConsequenceKind.CHANCE, old.name) in listed) == (old.chance != new.chance)
            assert (ConsequenceKind.FLAG, old.name) in listed or len(new.flags) <= len(old.flags)
        seen |= {topic for topic, _ in listed}
    assert seen == set(ConsequenceKind)
