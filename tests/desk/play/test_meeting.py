from paradox_desk.desk.guard.carried import guarded_record
from paradox_desk.desk.play.meeting import reveal_by_sight
from paradox_desk.store.edits import Carried, Edit, creating
from paradox_desk.store.records.entries import (
    Entry,
    Fact,
    Map,
    Mention,
    Pin,
    Relationship,
    SceneBuild,
)
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from tests.exchange.files import PNG


def test_meeting_someone_opens_nothing_that_other_entries_say_of_them(desk, note, players):
    vane, ada, picture = note("Vane", secret=True), note("Ada"), Picture.of(PNG)
    both = (vane.id, ada.id)
    victim = note(
        "Victim",
        text="Killed by [[Vane]], found by [[Ada]].",
        facts=(Fact("Feared [[Vane|him]]"),),
        relationships=tuple(Relationship(id, "knew") for id in both),
    )
    scene = Entry(kind=Kind.SCENE, name="The Murder")
    plan = SceneBuild(id=scene.id, agenda="Stop [[Vane]]", cast=tuple(map(Mention, both)))
    town = Map(id=victim.id, picture=picture.id, pins=tuple(map(Pin, both)))
    desk.apply(Edit("Add", creating(picture, scene, plan, town)))
    reveal_by_sight(desk, vane.id)
    assert players.entry(vane.id).name == "Vane"
    assert (players.ties(vane.id), players.maps(vane.id)) == ([], [])
    assert players.entry(victim.id).text == "Killed by , found by [[Ada]]."
    assert players.build(scene.id) == SceneBuild(id=scene.id, agenda="Stop", cast=plan.cast[1:])
    assert (len(players.ties(ada.id)), len(players.maps(ada.id))) == (3, 1)
    carried_back = guarded_record(desk.current(), desk.current().build(scene.id), plan, Carried())
    assert carried_back.secret_cast == (vane.id,)
    desk.undo()
    assert (desk.current().entry(victim.id), desk.current().build(scene.id)) == (victim, plan)
