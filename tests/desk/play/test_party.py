from dataclasses import replace

from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.party import party
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.meeting import reveal_by_sight
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.play.scenes import Leave
from paradox_desk.rules.reasons import Words
from paradox_desk.rules.table.state import Game
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Fact, Label, Mention, SceneBuild
from paradox_desk.store.records.kinds import Kind


def table_of(desk):
    return Tabletop(desk, desk.current())


def planned(desk, *cast):
    id = editing.add(desk, Kind.SCENE)
    desk.revise("Cast", SceneBuild, id, lambda plan: replace(plan, cast=tuple(map(Mention, cast))))
    return id


def here(tabletop):
    return [ref.name for ref in tabletop.play.table.scene.present.values()]


def test_the_party_is_in_every_scene_of_its_game(desk):
    ada, bo = (editing.add(desk, Sheet.AGENT, name=name) for name in ("Ada", "Bo"))
    ann, foe = (editing.add(desk, Sheet.ACTOR, name=name) for name in ("Ann", "Foe"))
    dock, tabletop = editing.add(desk, Kind.PLACE, name="Dock"), table_of(desk)
    seating.set_party(tabletop, [ada, bo, ann])
    assert here(tabletop) == ["Ada", "Bo"]
    tabletop.make(Leave(bo))
    seating.start_planned(tabletop, planned(desk, dock))
    assert here(tabletop) == ["Ada", "Bo", "Dock"]
    seating.start_planned(tabletop, planned(desk, foe))
    assert (here(tabletop), tabletop.play.table.game) == (["Ann", "Foe"], Game.PARADIGM)
    for others_stay, left in ((True, ["Ann", "Foe"]), (False, ["Ann"])):
        seating.begin_scene(tabletop, Words(), Words(), others_stay=others_stay, group=object())
        assert here(tabletop) == left


def test_setting_the_party_is_one_undo(desk):
    ada, tabletop = editing.add(desk, Sheet.AGENT), table_of(desk)
    seating.set_party(tabletop, [ada])
    desk.undo()
    assert (tabletop.party, here(tabletop)) == ([], [])


def test_until_a_party_is_set_the_players_side_stays_for_a_planned_scene(desk):
    tabletop = table_of(desk)
    seating.add(tabletop, editing.add(desk, Sheet.AGENT, name="Ada"))
    seating.add_new(tabletop, "Thug")
    seating.start_planned(tabletop, planned(desk, editing.add_opponent(desk, Sheet.AGENT)))
    assert here(tabletop) == ["Ada", "New Opponent"]


def test_a_character_with_no_sheet_is_left_as_it_is_until_one_is_asked_for(desk):
    barman, tabletop = editing.add(desk, Kind.CHARACTER, name="Barman"), table_of(desk)
    seating.start_planned(tabletop, planned(desk, barman))
    assert (here(tabletop), tabletop.reader.build(barman)) == (["Barman"], None)
    seating.give_sheet(tabletop, barman)
    assert barman in tabletop.play.agents


def test_players_know_of_no_secret_member_or_thing_and_the_trash_has_no_card(desk):
    ada, mole = (
        editing.add(desk, Sheet.AGENT, name=n, secret=n == "Mole") for n in ("Ada", "Mole")
    )
    tabletop, players = table_of(desk), desk.campaign.read(Audience.PLAYERS)
    seating.set_party(tabletop, [ada, mole])
    seating.add(tabletop, key := editing.add(desk, Kind.ITEM, name="Key", secret=True))
    assert (party(players), here(Tabletop(desk, players))) == ([ada], ["Ada"])
    editing.delete(desk, [mole, key])
    assert (tabletop.party, here(tabletop)) == ([ada], ["Ada"])


def test_meeting_someone_secret_gives_players_the_name_and_nothing_else(desk):
    id = editing.add(desk, Sheet.AGENT, name="Vane", secret=True)
    told = {"text": "He did it. %%For gold.%%", "facts": (Fact("Guilty"),), "tags": (Label("foe"),)}
    desk.revise("Write", Entry, id, lambda entry: replace(entry, **told))
    reveal_by_sight(desk, id)
    players = desk.campaign.read(Audience.PLAYERS)
    assert players.entry(id) == Entry(id=id, kind=Kind.CHARACTER, name="Vane")
    assert players.build(id) is None
