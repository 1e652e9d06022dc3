NAMED = [
    "Blessing",
    "Sense Magic",
    "Reveal",
    "Fade",
    "Misknowing",
    "Voodoo Doll",
    "Defend the Flock",
]


def test_a_new_actor_can_take_all_seven_fx_that_the_game_names(person):
    person.menu("guide_actor")
    person.type("Ada")
    person.fill("Belief System", "The city is alive")
    person.click("Next")
    for trait, level in (("WILL", "5"), ("Ritual", "3")):
        person.fill(trait, level)
    person.click("Next")
    for name in NAMED:
        person.fill("What should it do?", name)
        person.click(name)
        person.type(f"The city grants {name}")
        person.click("Done")
    for _ in range(2):
        person.click("Next")
    person.click("Create")
    assert {each.entry.name for each in person.view.dossier.owned} == set(NAMED)
