from PySide6.QtWidgets import QAbstractButton

from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Mention, SceneBuild
from paradox_desk.store.records.kinds import Kind


def test_the_buttons_say_what_players_can_see(person):
    def said():
        return [person.find(QAbstractButton, name).text() for name in ("Secrecy", "Secret Sheet")]

    person.press("Ctrl+1")
    assert said() == ["Players see this", "Sheet"]
    person.click("Secrecy")
    assert said() == ["Secret", "Sheet"]
    person.click("Secret Sheet")
    person.click("Secrecy")
    assert said() == ["Players see this", "Secret sheet"]


def test_a_place_in_a_cast_can_be_revealed_and_concealed(person):
    vane, scene = Entry(kind=Kind.NOTE, name="Vane"), Entry(kind=Kind.SCENE, name="Murder")
    plan = SceneBuild(id=scene.id, cast=(Mention(vane.id),), secret_cast=(vane.id,))
    person.desk.apply(Edit("Add", creating(vane, scene, plan)))
    person.workspace.open_entry(scene.id)
    for cast in (plan.cast, ()):
        person.click("Secrecy of the place in the cast")
        players = person.desk.campaign.read(Audience.PLAYERS)
        assert (players.build(scene.id).cast, len(players.ties(vane.id))) == (cast, len(cast))
