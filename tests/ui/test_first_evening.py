import pdfplumber
from PySide6.QtGui import QAction


def build_agent(person):
    person.press("Ctrl+1")
    person.type("Agent Quill")
    person.choose("Duty", "Ghost")
    person.fill("Concept", "A forger gone straight")
    person.click("Add a Power")
    person.type("Borrowed faces")
    person.fill("Telling Detail", "None of them smile")
    person.click("Add an Aspect")
    person.type("Signs her work")
    assert not person.sees("to settle")

    person.click("Add an Explicit Step")
    person.click("Start Blank")
    person.type("Wrong Door")
    person.fill("Action", "walk in as if the office were yours")
    person.click("Target: 3+")
    person.choose("Condition", "Access")
    person.fill("Success", "everyone lets you pass")
    person.fill("Failure", "they keep your badge")
    person.click("Affects a group")
    person.click("Once per scene")
    assert person.sees("1 Cool", person.view)


def build_actor(person):
    person.press("Ctrl+3")
    person.type("Brother Ash")
    person.fill("Belief System", "Fire remembers")
    person.fill("WILL", "5")
    person.fill("Focus", "4")
    person.click("Add an FX")
    person.click("Start Blank")
    person.type("Smoke Coat")
    person.fill("Belief", "Smoke hides what fire loves")
    person.choose("Add an effect", "Fade")
    person.click("Raise Level of Effect")
    person.click("Lasting")
    person.click("Approved by the Operator")
    assert person.sees("50 Qi", person.view)
    assert person.sees("Difficulty 5", person.view)
    assert not person.sees("to settle")


def test_a_player_builds_rolls_prints_quits_and_finds_it_all_again(start, tmp_path):
    person = start()
    assert person.sees("What would you like to do first?")
    person.new_campaign(tmp_path / "Thursdays")

    build_agent(person)
    person.click("Agent Quill")
    person.click("Roll Wrong Door")
    person.press("Return")
    build_actor(person)
    person.click("Brother Ash")
    person.click("Roll Smoke Coat")
    person.press("Return")
    rolled = person.told
    assert [each.what for each in rolled] == [
        "Trial: Brother Ash: Smoke Coat",
        "Trial: Agent Quill: Wrong Door",
    ]

    person.press("Ctrl+P")
    person.choose("Which cards", "The whole campaign")
    person.choose("Paper", "Card stock")
    person.click("Save as PDF…")
    person.give_file(tmp_path / "cards.pdf")
    with pdfplumber.open(tmp_path / "cards.pdf") as pdf:
        assert [(page.width, page.height) for page in pdf.pages] == [(360, 216)] * 4
        words = " ".join(" ".join(page.extract_text() for page in pdf.pages).split())
    for wanted in ("Agent Quill", "the office were yours", "Brother Ash", "Smoke Coat"):
        assert wanted in words

    person.open("Brother Ash")
    person.fill("Player", "half a na")
    person.window.findChild(QAction, "quit").trigger()
    assert not person.window.isVisible()

    again = start()
    assert again.sees("Thursdays")
    assert again.told == rolled
    again.open("Brother Ash")
    assert again.field("Player").text() == "half a na"
    assert again.sees("50 Qi")
    again.open("Wrong Door")
    assert again.field("Success").text() == "everyone lets you pass"
    assert again.sees("1 Cool", again.view)
