"""Where there is much to price, the window answers meanwhile."""

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from paradox_desk.rules.characters.fx import FX, EffectPick
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry, FXBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.rulebook.pricing_bar import AT_ONCE, PricingBar

COUNT = AT_ONCE + 50


@pytest.fixture(autouse=True)
def wards(person):
    entries = [Entry(kind=Kind.FX, name=f"Ward {number}") for number in range(COUNT)]
    builds = [FXBuild(id=e.id, fx=FX(effects=(EffectPick("effect.ward"),))) for e in entries]
    person.desk.apply(Edit("Add", creating(*entries, *builds)))


def test_a_change_is_applied_only_once_all_its_consequences_are_listed(person, rules, qtbot):
    rules.change("Ward", Qi_a_level="33")
    person.view.changes.review()
    preview = QApplication.activeModalWidget()
    bar, apply = preview.findChild(PricingBar), preview.findChild(QPushButton, "apply")
    assert (bar.isVisible(), bar.value(), apply.isEnabled()) == (True, 0, False)
    qtbot.waitUntil(apply.isEnabled)
    costs = [row[3:] for row in rules.table(preview.consequences) if row[2] == "Cost"]
    assert (costs, bar.isVisible()) == ([("20 Qi", "22 Qi")] * COUNT, False)


def test_balance_lists_every_fx_in_the_end(person, qtbot):
    person.menu("balance")
    person.click("Show: FX")
    qtbot.waitUntil(person.view.findChild(PricingBar).isHidden)
    assert [each.cost for each in person.view.table.rows] == [20] * COUNT
