from PySide6.QtWidgets import QApplication

from paradox_desk.ui.copies.item_shelf import ItemShelf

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
    shelf = QApplication.activeModalWidget().findChild(ItemShelf)
    for id, item in list(shelf.offered.items())[:7]:
        shelf.choose(id)
        person.click("Take It")
        person.type(f"The city grants {item.name}")
    for _ in range(2):
        person.click("Next")
    person.click("Create")
    assert {each.entry.name for each in person.view.dossier.owned} == set(NAMED)
