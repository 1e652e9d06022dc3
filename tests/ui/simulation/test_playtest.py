import pytest

from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.rulebook import proposals
from paradox_desk.rules.analysis.playtest import running
from paradox_desk.store.reader import Audience
from tests.quick_playtest import changed, quick_checks


@pytest.fixture
def view(person):
    person.press("Ctrl+B")
    person.click("Playtest")
    return person.view or person.workspace.tabs.currentWidget()


def test_rules_that_wait_are_tested_and_each_example_opens(
    person, view, qtbot, monkeypatch, rulebook
):
    checks = quick_checks(1, 1, 1000)
    monkeypatch.setattr(running, "CHECKS", (*checks[:3], checks[-1]))
    loose = changed(rulebook, help_limit=99, step_base_cost=2)
    proposals.propose(person.desk, "Loosen", loose)
    person.menu("playtest")
    person.click("Test These Rules")
    qtbot.waitUntil(lambda: not view.job.busy, timeout=60_000)
    assert person.sees("A legal build beats three gunmen")
    for name in ("A Step at 4+", *["Min-maxer"] * 2):
        person.menu("playtest")
        person.click(f"Open the example {name}")
        assert person.view.dossier.entry.name == name
    ritualist = dossier(person.desk.current(), person.view.id)
    assert [each.approved for each in ritualist.owned] == [True] * 4
    assert person.desk.current().count() == 6
    assert person.desk.campaign.read(Audience.PLAYERS).count() == 0


def test_a_stopped_test_claims_nothing_that_it_has_not_tested(person, view):
    person.click("Test These Rules")
    person.click("Stop")
    assert not view.job.busy
    assert person.sees("Stopped before the end.")
    assert person.sees("Not tested", view.panels.shown[4])
