from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QCheckBox, QListWidget, QWidget

from paradox_desk.desk.rulebook.chapters import chapters
from paradox_desk.desk.rulebook.sections import SECTIONS
from paradox_desk.store.records.entries import CAMPAIGN, TableRules
from tests.ui.simple_steps import simple_step


def test_a_changed_rule_is_not_called_published_until_it_is_reset(person, rules, rulebook):
    rules.change("Brute Force", Target="3+")
    rules.apply()
    assert "Changed by this table" in person.texts(rules.row("Brute Force"))
    assert person.sees("At the start: 4+", rules.row("Brute Force"))
    person.press("Ctrl+1")
    tip = simple_step(person, "Brute Force").tip
    assert "Changed by this table" in tip
    assert "published" not in tip.lower()
    rules.look_up("Brute Force")
    person.click("Reset Brute Force")
    rules.apply()
    assert "Published" in person.texts(rules.row("Brute Force"))
    assert person.desk.rulebook == rulebook


def test_undo_works_straight_after_applying(person, rules, rulebook):
    rules.change("Test dice", Value="3d6")
    rules.apply()
    person.press("Ctrl+Z")
    assert person.desk.rulebook == rulebook
    person.click("Discard")
    assert not person.sees("not applied yet")


def test_a_bad_value_is_explained_and_the_typing_is_kept(person, rules):
    rules.change("Qi Pool", Wording="More %%for the spy%%", Value="lots")
    assert person.sees("Value: It must be a whole number from 0 to 1000, not “lots”.")
    person.fill("Value", "40")
    assert person.sees("Wording: Players can read every rule")
    assert person.field("Wording").text() == "More %%for the spy%%"


def test_an_added_discount_can_be_picked_and_stays_when_retired(person, rules):
    person.press("Ctrl+3")
    person.click("Add an FX")
    person.click("Start Blank")
    person.choose("Add an effect", "Ward")
    person.workspace.session.rule_requested.emit("modifier.gestures")
    person.click("Add to Discounts")
    person.type("<b>Salt</b> & iron")
    person.fill("Value", "1 1/2")
    ticks = person.find(object, "Excludes")
    ticks.findItems("Gestures", Qt.MatchFlag.MatchExactly)[0].setCheckState(
        0, Qt.CheckState.Checked
    )
    person.click("See Consequences…")
    person.click("Apply")
    assert person.sees("Added by this table")
    assert person.sees("&lt;b&gt;Salt&lt;/b&gt; &amp; iron", rules.row("Gestures"))

    person.open("New FX")
    person.click("Gestures")
    person.click("<b>Salt</b> && iron")
    assert not person.find(QCheckBox, "Gestures").isChecked()
    rules.look_up("salt")
    rules.pick("<b>Salt</b> & iron", "Retire")
    rules.apply()
    designer = person.open("New FX")
    assert "10 Qi" in person.texts(designer.rail.root)
    assert person.sees("iron has been retired from the rulebook.")


def test_the_order_of_troubles_can_be_changed_and_reset(person, rules, rulebook):
    person.workspace.session.rule_requested.emit("trouble.harm")
    rules.pick("Harm", "Move Up")
    rules.apply()
    assert [each.name for each in person.desk.rulebook.paradox.troubles[-2:]] == ["Harm", "Peril"]
    assert person.sees("Order changed by this table")
    person.click("Reset the order")
    rules.apply()
    assert person.desk.rulebook == rulebook


def test_a_change_that_the_game_cannot_bear_names_the_rule(person, rules):
    person.workspace.session.rule_requested.emit("attribute.will")
    rules.pick("WILL", "Retire")
    assert person.message().startswith("WILL: Other rules draw on WILL.")


def test_every_kind_of_rule_can_be_opened_and_kept_unchanged(person, rulebook):
    person.press("Ctrl+B")
    for section in SECTIONS.values():
        person.view.changes.edit(section.rules(rulebook)[-1])
        person.click("Keep and Change More")
        assert QApplication.activeModalWidget() is None, section.path
    assert person.desk.undo_name is None


def test_each_chapter_shows_its_rules(person, rulebook):
    person.press("Ctrl+B")
    contents, shown = person.find(QListWidget, "Chapters"), []
    contents.setFocus()
    for _ in chapters(rulebook):
        shown += [row.rule.key for row in person.view.rows]
        person.press("Down")
    assert sorted(shown) == sorted(rule.key for rule in rulebook.rules())
    assert person.sees("This table plays the rules as they came.")


def test_waiting_changes_outlast_the_window_and_are_kept_from_players(start, person, rules):
    rules.change("Test dice", Value="1d10")
    path = person.desk.campaign.path
    person.window.close()
    person = start(path)
    person.workspace.session.rule_requested.emit("test_dice")
    assert person.sees("Not applied yet. In force: 2d6−7.")
    person.menu("players_view")
    person.workspace.session.rule_requested.emit("test_dice")
    assert person.sees("2d6−7", person.view)
    assert not person.sees("1d10")
    assert not person.all(QAbstractButton, "Change Test dice")


def test_a_file_goes_out_and_comes_in_through_the_preview(person, rules, tmp_path):
    path = tmp_path / "ours.toml"
    person.export("The rulebook")
    person.give_file(path)
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace('"2d6-7"', '"2d"'), encoding="utf-8")
    person.import_path(path)
    assert "test_dice, value: “2d” is not dice" in person.message()
    path.write_text(text.replace('"2d6-7"', '"1d10"'), encoding="utf-8")
    person.import_path(path)
    assert person.sees("1 rule would change")
    person.click("Apply")
    assert person.desk.rulebook.paradigm.test_dice.value == "1d10"


def test_a_newer_default_is_offered(person, rules, rulebook):
    section = SECTIONS["paradox.scene_cool"]
    older = section.filled(rulebook, [replace(rulebook.paradox.scene_cool, value=1)])
    aged = TableRules(rulebook=older, started_from=older)
    person.desk.revise("Age", TableRules, CAMPAIGN, lambda _: aged)
    person.press("Ctrl+B")
    person.click("See the Differences…")
    differences = rules.table(QApplication.activeModalWidget().differences)
    assert differences == [("Cool at the start of a scene", "Value", "1", "2")]
    person.click("Apply")
    assert person.desk.rulebook == rulebook
    assert not person.sees("newer default rules")


def test_a_hidden_rulebook_catches_up_without_taking_the_keyboard(person, rules):
    rules.change("Brute Force", Target="3+")
    rules.apply()
    view, tabs = person.view, person.workspace.tabs
    person.menu("balance")
    person.desk.undo()
    tabs.bar.setFocus()
    tabs.setCurrentWidget(view)
    assert person.sees("1 change not applied yet")
    assert not view.form(QWidget, "pane").hasFocus()
