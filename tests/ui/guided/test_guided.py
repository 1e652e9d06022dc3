from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from paradox_desk.desk.entries import editing


def test_a_legal_agent_is_made_in_one_undo(person, rulebook):
    person.menu("guide_agent")
    person.type("Vesper")
    person.click("Next")
    assert "House rule" in person.texts()
    person.click("Pilot")
    person.click("Next")
    person.type("Reflex lace")
    person.fill("Telling Detail", "Her eyes arrive first")
    person.click("Add a Power")
    person.click("Next")
    person.type("Never brakes")
    person.click("Next")
    person.type("getaway driver\n")
    person.click("Done")
    person.click("Start Blank")
    person.type("Handbrake")
    for field, text in (("Action", "spin"), ("Success", "they miss"), ("Failure", "you stall")):
        person.fill(field, text)
    person.choose("Condition", "Avoid")
    person.click("Done")
    person.click("Next")
    assert person.desk.current().count() == 0
    person.click("Create")
    made = person.view.dossier
    assert list(made.problems(rulebook)) == []
    assert (len(made.agent.powers), made.play.state.awesome) == (1, (0,))
    assert [each.entry.name for each in made.owned] == ["Handbrake", "Handbrake Turn"]
    person.press("Ctrl+Z")
    assert person.desk.current().count() == 0


def test_an_actor_is_not_finished_until_each_fx_is_tied_to_its_own_belief(person, rulebook):
    person.menu("guide_actor")
    person.type("Ada")
    person.fill("Belief System", "The city is alive")
    person.click("Next")
    person.fill("WILL", "5")
    assert person.sees("52 of 100 points")
    person.click("Next")
    person.type("thorn bolt\n")
    person.click("Done")
    for _ in range(2):
        person.click("Next")
    assert person.sees("Thorn Bolt: Say how it follows")
    assert person.sees("points unspent")
    assert not person.find(QAbstractButton, "Create").isEnabled()
    for _ in range(2):
        person.click("Back")
    person.click("Thorn Bolt")
    person.type("Its railings are its thorns")
    person.click("Done")
    for _ in range(2):
        person.click("Next")
    person.click("Approved")
    person.click("Create")
    made = person.view.dossier
    assert list(made.problems(rulebook)) == []
    assert made.owned[0].fx.belief == "Its railings are its thorns"


def test_a_ready_made_sheet_is_a_start_and_is_not_secret(person):
    person.menu("guide_agent")
    person.type("Moss")
    person.choose("Start from", "The sheet of Wire Jackal")
    for _ in range(5):
        person.click("Next")
    person.click("Create")
    made = person.view.dossier
    assert (made.entry.name, made.agent.duty) == ("Moss", "duty.hacker")
    assert (made.build.secret, made.owned[0].entry.secret) == (False, False)


def test_cancelling_asks_before_it_loses_what_was_typed(person):
    person.menu("guide_actor")
    guide = QApplication.activeModalWidget()
    person.type("<b>Ada</b>")
    person.click("Cancel")
    assert "Discard it?" in person.message()
    assert guide.isVisible()
    assert guide.form(QLabel, "heading").text() == "Who you are"
    person.click("Cancel")
    person.click("Discard")
    assert QApplication.activeModalWidget() is None
    assert person.desk.current().count() == 0


def test_a_ready_made_actor_keeps_its_ties_and_can_be_finished(person):
    person.menu("guide_actor")
    person.type("Moss")
    person.choose("Start from", "The sheet of")
    for _ in range(4):
        person.click("Next")
    person.click("Create")
    assert all(each.fx.belief for each in person.view.dossier.owned)


def test_enter_turns_the_page_from_any_field_and_the_keyboard_follows(person):
    person.menu("guide_agent")
    person.fill("Concept", "A tired veteran")
    person.press("Return")
    person.press("Space")
    assert person.sees("Page 2 of 6")
    assert person.sees("Bruiser. ")
    person.click("Back")
    assert person.field("Concept").text() == "A tired veteran"


def test_the_campaigns_own_library_is_offered_unless_it_is_secret(person):
    for name in ("Yodel", "Ululate"):
        person.press("Ctrl+2")
        person.type(name)
        person.click("Changes a mind")
    editing.set_secret(person.desk, [person.view.id], True)
    person.menu("guide_agent")
    for _ in range(4):
        person.click("Next")
    assert (person.sees("Yodel"), person.sees("Ululate")) == (True, False)
