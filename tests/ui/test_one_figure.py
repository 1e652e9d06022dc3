"""A roll shows the same chance wherever it is offered."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QAbstractButton

from paradox_desk.base.numbers import percent
from paradox_desk.desk.dossier import dossier
from paradox_desk.rules.characters.actor import Actor, ActorState, Level, Magic
from paradox_desk.rules.characters.fx import FX, EffectPick
from paradox_desk.rules.paradox.odds import CHARTED_ADVANTAGE
from paradox_desk.rules.reasons import Ref, total
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import ActorBuild, ActorPlay, Entry, FXBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.step_builder.odds_chart import OddsChart
from tests.ui.dice.driver import answer, pick, seat
from tests.ui.simple_steps import simple_step


@pytest.fixture
def blessed(person):
    """WILL 3 + Focus 2 against 40 Qi ÷ 10 wins 26 throws in 36, and with +2 it wins 33."""
    ada = Entry(kind=Kind.CHARACTER, name="Ada")
    ward = Entry(kind=Kind.FX, name="Ward", owner=ada.id)
    bonus = Magic(
        fx=Ref("Blessing"), sheet="", summary="+2 to Focus", behaviour=EffectBehaviour.BONUS
    )
    records = creating(
        ada,
        ActorBuild(id=ada.id, actor=Actor(levels=(Level("skill.focus", 2),))),
        ActorPlay(id=ada.id, state=ActorState(magic=(replace(bonus, amount=2, test="Focus"),))),
        ward,
        FXBuild(id=ward.id, fx=FX(effects=(EffectPick("effect.ward", 2),))),
    )
    person.desk.apply(Edit("Add", records))
    return ada.id


def test_a_waiting_bonus_counts_on_the_sheet_the_panel_and_the_table(person, blessed):
    for name in ("Ward", "Ada"):
        person.open(name)
        assert person.find(QAbstractButton, "Roll Ward").text() == "92%"
    person.click("Roll Ward")
    assert person.sees("92%", person.dice)
    person.press("Return")
    assert total(person.logged[0].event.result.test.lines) == 3 + 2 + 2
    seat(person, "Ada")
    pick(person, "Ward", "Ada")
    person.click("Approve It")
    assert person.sees("92%", person.dice)


def test_a_free_test_counts_a_bonus_and_spends_nothing(person, blessed):
    before = dossier(person.desk.current(), blessed).play
    pick(person, "Any test", "Ada")
    answer(person, "Attribute", "WILL 3")
    person.choose("Skill", "Focus")
    person.fill("Real dice", "3 3\n")
    assert person.sees("Won · 6 against 6")
    assert dossier(person.desk.current(), blessed).play == before


def test_the_step_builder_compares_with_the_duty_as_the_sheet_does(player):
    player.open("Agent Jagger")
    on_sheet = simple_step(player, "Brute Force").figure.removeprefix("4+ · ")
    player.open(player.view.dossier.owned[0].entry.name)
    player.choose("Simple Step to compare with", "Brute Force 4+, Duty +1")
    compared = player.view.findChild(OddsChart).other[CHARTED_ADVANTAGE.index(0)]
    assert percent(compared) == on_sheet == "67%"
