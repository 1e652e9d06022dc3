from fractions import Fraction

from PySide6.QtWidgets import QCheckBox

from paradox_desk.ui.step_builder.odds_chart import OddsChart
from paradox_desk.ui.step_builder.trouble_choice import TroubleChoice


def test_parts_that_exclude_each_other_are_never_both_picked(person):
    person.press("Ctrl+2")
    person.click("Start Blank")
    person.click("Once per scene")
    person.click("Once per play session")
    assert not person.find(QCheckBox, "Once per scene").isChecked()
    assert [pick.key for pick in person.view.step.parts] == ["part.once_per_session"]


def test_the_chart_runs_from_5_disadvantage_to_3_advantage_beside_a_simple_step(person):
    person.press("Ctrl+2")
    person.click("Start Blank")
    person.choose("Condition", "Harm")
    person.click("Target: 3+")
    person.choose("Simple Step to compare with", "Audacious Stunt")
    chart = person.view.findChild(OddsChart)
    wins = [[chance * 480 for chance in each] for each in (chart.own, chart.other)]
    assert wins[0] == [48, 105, 192, 240, 320, 400, 400, 400, 400]
    assert wins[1] == [0, 0, 15, 48, 80, 160, 240, 320, 400]
    assert chart.own[5] == Fraction(5, 6)


def test_a_free_step_is_flagged_until_approved(person):
    person.press("Ctrl+2")
    person.click("Start Blank")
    person.click("Target: 6+")
    assert person.sees("the Narrator must approve it")
    person.click("Approved by the Narrator")
    assert not person.sees("the Narrator must approve it")


def test_the_trouble_is_picked_and_a_part_asks_for_a_second_condition(person):
    person.press("Ctrl+2")
    person.click("Start Blank")
    person.choose("Trouble", "Peril (−1 Cool)")
    assert person.sees("Trouble: Peril")
    person.click("A second condition")
    person.choose("Second Condition", "Edge")
    assert person.view.step.second_condition == "condition.edge"


def test_a_step_in_the_library_can_be_rolled(person):
    person.press("Ctrl+2")
    person.click("Start Blank")
    person.choose("Condition", "Harm")
    person.click("Target: 2+")
    person.click("Roll New Explicit Step")
    assert person.logged[0].event.result.roll.target == 2


def test_the_builder_points_out_an_allowance_until_it_is_spent(person):
    person.press("Ctrl+2")
    person.click("Start Blank")
    person.choose("Condition", "Harm")
    assert person.sees("1 Cool of its allowance is unspent")
    person.click("Target: 3+")
    assert not person.sees("allowance")
    assert person.sees("1 Cool")
    assert person.sees("83%")
    person.choose("Condition", "Harm")
    assert person.sees("Harm lands as “Incapacitated”. One more Cool makes it “Killed”.")


def test_a_part_that_could_do_nothing_cannot_be_picked_and_says_why(person):
    person.press("Ctrl+2")
    person.click("Start Blank")
    person.choose("Condition", "Avoid")
    person.click("Affects a group")
    assert not person.find(QCheckBox, "Sidestepping it costs 1 more Cool").isEnabled()
    assert person.sees("nobody would Sidestep it")
    person.choose("Condition", "Harm")
    assert person.find(QCheckBox, "Sidestepping it costs 1 more Cool").isEnabled()


def test_a_trouble_that_would_be_a_discount_for_nothing_is_barred_and_says_why(person):
    def barred():
        model = person.view.findChild(TroubleChoice).model()
        rows = (model.index(row, 0) for row in range(model.rowCount()))
        return [each.data() for each in rows if not each.flags()]

    person.press("Ctrl+2")
    person.click("Start Blank")
    person.click("Once per scene")
    assert barred() == ["Harm: past the limit on drawbacks"]
    person.click("Once per scene")
    assert barred() == []
    person.click("Usable as a Sidestep")
    assert barred() == [f"{name}: not with “Usable as a Sidestep”" for name in ("Peril", "Harm")]
