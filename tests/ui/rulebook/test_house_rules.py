from PySide6.QtWidgets import QAbstractButton, QApplication

from paradox_desk.desk.entries import editing
from paradox_desk.ui.entry.card_preview import CardPreview
from tests.ui.dice.driver import listed, pick, seat, tabletop


def assert_everything_shows(person, qi, chance):
    designer = person.open("Firebolt")
    assert f"{qi} Qi" in person.texts(designer.rail.root)
    works = chance != "0%"
    rolls = person.all(QAbstractButton, "Roll Firebolt", designer)
    assert [each.text() for each in rolls] == ([chance] if works else [])
    badges = designer.findChild(CardPreview).card.badges
    assert [badge.value for badge in badges] == ([f"{qi}", chance] if works else [f"{qi}"])
    sheet = person.open("Ada")
    assert f"{qi} Qi" in person.texts(sheet.form.root)
    assert person.find(QAbstractButton, "Roll Firebolt", sheet).text() == (
        chance if works else "Cannot work"
    )
    if not tabletop(person).play.actors:
        editing.add(person.desk, editing.Sheet.ACTOR, name="Bystander")
        seat(person, "Ada", against=["Bystander"])
    pick(person, "Firebolt", "Ada")
    if person.all(QAbstractButton, "Approve It"):
        person.click("Approve It")
    assert listed(person)["Firebolt"] == (f"{qi} Qi · {chance}" if works else f"{qi} Qi")


def test_a_table_changes_three_rules_sees_what_follows_and_undoes_it(person, rules, rulebook):
    person.press("Ctrl+3")
    person.type("Ada")
    person.fill("Extra Qi", "20")
    person.click("Add an FX")
    person.click("Start Blank")
    person.type("Firebolt")
    person.choose("Add an effect", "Damage")
    person.fill("Level of Effect", "6")
    person.click("Reach: Ranged")
    person.click("Gestures")
    # 120 × 1 1/2 ÷ 1 3/4 = 103. WILL 3 and 2d6 − 7 never make 11.
    assert_everything_shows(person, 103, "0%")

    rules.change("Test dice", Value="3d6")
    rules.open("Cost method")
    person.click("Value: Percent")
    person.click("Keep and Change More")
    rules.open("Gestures")
    person.fill("Value", "⅓")
    person.click("See Consequences…")

    # 120 × (1 + 1/2 − 1/2 − 1/3) = 80. WILL 3 and 3d6 make 8 in 212 throws of 216, and always hit.
    preview = QApplication.activeModalWidget()
    assert rules.table(preview.differences) == [
        ("Test dice", "Value", "2d6−7", "3d6"),
        ("Cost method", "Value", "Ratio", "Percent"),
        ("Gestures", "Value", "1/4", "1/3"),
    ]
    assert rules.table(preview.consequences) == [
        ("Firebolt", "Ada", "Cost", "103 Qi", "80 Qi"),
        ("Any test", "Everyone", "Chance, when evenly matched", "58%", "100%"),
        ("Firebolt", "Ada", "Chance", "–", "98%"),
        ("Ada", "", "Points", "50 of 100", "48 of 100"),
    ]
    assert person.desk.rulebook == rulebook
    person.click("Apply")
    assert_everything_shows(person, 80, "98%")

    person.press("Ctrl+Z")
    assert person.desk.rulebook == rulebook
    assert_everything_shows(person, 103, "0%")
