from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from paradox_desk.ui.entry.library_card import LooseCard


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
    person.click("Take It")
    person.click("Write My Own")
    person.type("Handbrake")
    for field, text in (
        ("Action", "spin"),
        ("Success", "they overshoot"),
        ("Failure", "you stall"),
    ):
        person.fill(field, text, nth=1)
    person.choose("Condition", "Avoid", nth=1)
    person.click("Next")
    assert person.desk.current().count() == 0
    person.click("Create")
    made = person.view.dossier
    assert list(made.problems(rulebook)) == []
    assert (len(made.agent.powers), made.play.state.awesome) == (1, (0,))
    assert [each.entry.name for each in made.owned] == ["Handbrake", "It Will Fit"]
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
    person.type("thorn")
    person.click("Take It")
    for _ in range(2):
        person.click("Next")
    assert person.sees("Thorn: Say how it follows")
    assert not person.find(QAbstractButton, "Create").isEnabled()
    for _ in range(2):
        person.click("Back")
    person.fill("Tie to Belief", "Its railings are its thorns")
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


def test_the_card_follows_the_step_that_is_being_written(person):
    person.menu("guide_agent")
    for _ in range(4):
        person.click("Next")
    card = person.find(LooseCard, "Card of Load-Bearing")
    person.click("Write My Own")
    person.type("Last Orders")
    person.qtbot.waitUntil(lambda: card.card.title == "Last Orders")
    person.fill("Search the library", "mark")
    person.qtbot.waitUntil(lambda: card.card.title == "On My Mark")


def test_enter_turns_the_page_from_any_field_and_the_keyboard_follows(person):
    person.menu("guide_agent")
    person.fill("Concept", "A tired veteran")
    person.press("Return")
    person.press("Space")
    assert person.sees("Page 2 of 6")
    assert person.sees("Bruiser. ")
    person.click("Back")
    assert person.field("Concept").text() == "A tired veteran"
