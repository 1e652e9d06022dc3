import pdfplumber

from paradox_desk.rules.characters.toolkit import step_cost


def write_an_agent_and_a_step(person):
    person.menu("guide_agent")
    person.type("Vesper\n")
    person.click("Pilot")
    person.click("Next")
    person.type("Reflex lace")
    person.fill("Telling Detail", "Her eyes arrive first")
    person.click("Next")
    person.type("Never brakes")
    person.click("Next")
    person.click("Start Blank")
    person.type("Handbrake")
    for field, text in (("Action", "spin"), ("Success", "they miss"), ("Failure", "you stall")):
        person.fill(field, text)
    person.choose("Condition", "Avoid")


def test_boons_and_drawbacks_are_ticked_in_the_real_builder(person, rulebook):
    write_an_agent_and_a_step(person)
    person.click("A second condition")
    person.choose("Second Condition", "Harm")
    person.click("Narrow trigger")
    person.type("in the rain")
    person.click("Done")
    person.click("Next")
    person.click("Create")
    (step,) = (each.step for each in person.view.dossier.owned)
    said = sorted((rulebook.rule(each.key).name, each.detail) for each in step.parts)
    assert said == [("A second condition", ""), ("Narrow trigger", "in the rain")]
    assert rulebook.rule(step.second_condition).name == "Harm"
    assert person.sees(f"{step_cost(step, rulebook).cool} Cool")


def test_it_ends_with_the_new_characters_cards_ready_to_print(player, tmp_path):
    write_an_agent_and_a_step(player)
    player.click("Done")
    player.click("Next")
    player.click("Create and Print…")
    player.click("Save as PDF…")
    player.give_file(tmp_path / "cards.pdf")
    with pdfplumber.open(tmp_path / "cards.pdf") as pdf:
        words = " ".join(page.extract_text() for page in pdf.pages)
    assert ("Vesper" in words, "stall" in words, "Jagger" in words) == (True, True, False)
