from dataclasses import replace

from paradox_desk.desk.corrections.correction_preview import differences
from paradox_desk.desk.entries import editing
from paradox_desk.desk.event_text import describe
from paradox_desk.desk.links.renaming import rename
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.clocks import ticking
from paradox_desk.desk.play.jots import jot
from paradox_desk.desk.play.meeting import announce
from paradox_desk.desk.screen.stage import StageReader
from paradox_desk.desk.story import timeline
from paradox_desk.rules.table.state import Game
from paradox_desk.rules.table.world_time import SetDate
from paradox_desk.store.edits import Change
from paradox_desk.store.records.entries import CAMPAIGN, SceneBuild
from paradox_desk.store.records.play import TableState


def announced_hall(case):
    case.add("Ghost", secret=True)
    id, agenda = case.id("Hall"), "Find [[Ghost]]%% xyzzy%%"
    case.change("Hall", text="xyzzy")
    rename(case.desk, id, "Hall%% xyzzy%%")
    case.desk.revise("Plan", SceneBuild, id, lambda plan: replace(plan, agenda=agenda))
    seating.start_planned(case.tabletop, id)
    announce(case.desk, id, True)
    return id


def test_an_announced_scene_gives_players_its_title_and_agenda_and_nothing_else(case):
    id = announced_hall(case)
    stage = StageReader(case.desk)()
    assert (stage.title, stage.agenda, stage.is_secret) == ("Hall", "Find [hidden]", False)
    assert (case.players.entry(id), case.players.build(id)) == (None, None)
    seen = repr((case.players.log(99), case.players.get(TableState, CAMPAIGN)))
    recap = case.end()[1]
    assert "## Hall\n" in recap
    assert not any(each in seen + recap for each in ("xyzzy", "Ghost", id))


def test_an_announced_title_goes_when_it_is_hidden_concealed_or_deleted(case):
    id, desk = announced_hall(case), case.desk

    def is_told():
        return "Hall" in repr((case.players.log(99), StageReader(desk)()))

    announce(desk, id, False)
    assert not is_told()
    desk.undo()
    assert is_told()
    editing.delete(desk, [id])
    assert not is_told()
    desk.undo()
    case.change("Hall", secret=False)
    case.change("Hall", secret=True)
    assert not is_told()


def test_a_copy_of_an_announced_scene_keeps_its_title_secret(case):
    seating.start_planned(case.tabletop, editing.duplicate(case.desk, announced_hall(case)))
    assert StageReader(case.desk)().title == ""


def test_revealing_a_scene_says_that_its_notes_go_too(case):
    case.change("Hall", text="He will bolt.")
    assert case.secret("Hall", "itself").words == "The scene itself, with its notes"


def test_changing_the_game_brings_in_its_part_of_the_party(case):
    ruth = editing.add(case.desk, editing.Sheet.ACTOR, name="Ruth")
    seating.set_party(case.tabletop, [case.id("Ada"), ruth])
    case.start("Hall")
    assert ruth not in case.tabletop.play.table.scene.present
    seating.choose_game(case.tabletop, Game.PARADIGM)
    assert ruth in case.tabletop.play.table.scene.present
    case.desk.undo()
    table = case.tabletop.play.table
    assert (table.game, ruth in table.scene.present) == (Game.PARADOX, False)


def test_an_event_that_is_named_keeps_no_alias(case):
    id = timeline.add_event(case.desk, "1888")
    rename(case.desk, id, "The ship sails")
    assert case.reader.entry(id).aliases == ()


def test_what_shares_a_date_stands_in_the_order_of_play(case):
    case.tabletop.make(SetDate("4 May 1888"))
    case.start("Hall")
    jot(case.desk, "He was in bed. %%A lie.%%")
    case.reveal("Hall", "Wet boots")
    jot(case.desk, "They go down.")
    [row] = timeline.side_by_side(timeline.happened(case.reader), timeline.known(case.players))
    assert [tuple(each and each.words for each in pair) for pair in row.pairs()][1:] == [
        ("He was in bed. A lie.", "He was in bed."),
        (None, "Wet boots"),
        ("They go down.", "They go down."),
    ]


def test_only_the_narrator_is_told_that_a_jot_is_partly_secret(case):
    jot(case.desk, "In bed. %%A lie.%%")
    told = [describe(each.log(1)[0].event).detail for each in (case.reader, case.players)]
    assert told == ["Partly secret", ""]


def test_a_correction_says_where_a_clock_goes_back_to(case):
    case.start("Hall")
    manor, table = case.entry("Manor"), case.reader.get(TableState, CAMPAIGN)
    case.desk.apply(ticking(case.reader, manor.id, manor.facts[0], 2))
    changes = [Change(table, table), Change(case.entry("Manor"), manor)]
    assert differences(case.tabletop, changes) == ["“The police arrive”: 2 → 0 of 3."]
