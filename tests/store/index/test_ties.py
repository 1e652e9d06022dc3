from paradox_desk.desk.entries.editing import delete
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.records.entries import Entry, Mention, Relationship, SceneBuild
from paradox_desk.store.records.kinds import Kind


def test_ties_are_links_relationships_and_casts_as_each_audience_knows_them(
    desk, narrator, players, note
):
    guild, mole, gone = note("Guild"), note("Mole", secret=True), note("Gone")
    relationships = (
        Relationship(guild.id, "owes %%a fortune%%"),
        Relationship(guild.id, "betrays", secret=True),
        Relationship(mole.id, "hunts"),
        Relationship(gone.id, "misses"),
        Relationship("nobody", "knows"),
    )
    ada = note("Ada", text="[[Guild]] [[guild]] [[Mole]] [[Ada]]", relationships=relationships)
    scene = Entry(kind=Kind.SCENE, name="Raid")
    build = SceneBuild(id=scene.id, cast=(Mention(ada.id), Mention(mole.id)))
    desk.apply(Edit("Plan", creating(scene, build)))
    delete(desk, [gone.id])

    assert len(narrator.ties()) == 7
    assert {tie[:4] for tie in players.ties()} == {
        (ada.id, guild.id, "", "link"),
        (ada.id, guild.id, "owes", "relationship"),
        (scene.id, ada.id, "", "cast"),
    }
    assert {tie.label for tie in narrator.ties(mole.id)} == {"", "hunts"}
    assert players.ties(mole.id) == []
