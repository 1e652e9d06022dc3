from paradox_desk.rules.characters.actor import Actor
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import ActorBuild, Entry
from paradox_desk.store.records.kinds import Kind


def test_the_dice_turn_to_the_game_of_a_players_first_character(person):
    assert person.dice.game.value == "paradox"
    person.press("Ctrl+3")
    assert person.dice.game.value == "paradigm"


def test_a_file_with_only_an_actor_opens_on_paradigms_dice(desk, empty_file, start):
    entry = Entry(kind=Kind.CHARACTER, name="Wren")
    desk.apply(Edit("Add", creating(entry, ActorBuild(id=entry.id, actor=Actor()))))
    desk.campaign.close()
    dice = start(empty_file).dice
    assert (dice.paradigm.isVisible(), dice.paradox.isVisible()) == (True, False)
