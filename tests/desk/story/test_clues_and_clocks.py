from dataclasses import replace

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries import editing, filing
from paradox_desk.desk.entries.editing import duplicate
from paradox_desk.desk.entries.scene_plan import plan_for
from paradox_desk.desk.links.renaming import rename
from paradox_desk.desk.play import clues
from paradox_desk.desk.play.clocks import clocks_in_play, tick
from paradox_desk.desk.play.unrevealed import secrets_of
from paradox_desk.desk.story import sessions
from paradox_desk.desk.story.last_time import last_time
from paradox_desk.desk.story.loose_ends import LooseEndKind, LooseEnds
from paradox_desk.publish.cards.content import card_of
from paradox_desk.publish.content.blocks import Ticks
from paradox_desk.rules.events import FactChanged, Part
from paradox_desk.store.records.entries import Clues, Fact, Label, Relationship
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.secret_parts import OF_A_MAP
from paradox_desk.store.secrecy.log_lines import WITHHELD


def ends(case, sort):
    return [(each.words or each.what.about, each.note) for each in LooseEnds(case.reader).of(sort)]


def at_the_table(case):
    found = clues.secrets_in_play(case.reader, case.tabletop.play.table.scene)
    return [each.words for each in found]


def test_any_secret_can_be_a_clue_and_players_never_read_the_marks(case):
    ties = (Relationship(case.id("Ada"), "fears", True),)
    labels = (Label("Jenks", True),)
    editing.give_sheet(case.desk, case.id("Butler"), editing.Sheet.AGENT)
    build = case.reader.build(case.id("Butler"))
    case.desk.revise("Hide", type(build), build.id, lambda each: replace(each, secret=True))
    case.change("Butler", secret=True, tags=labels, aliases=labels, relationships=ties)
    for each in secrets_of(case.reader, build.id):
        clues.set_clue(case.desk, each, True)
    parts = [each for each in Part if each not in OF_A_MAP]
    assert [e.held.part for e in secrets_of(case.reader, build.id) if e.is_clue] == parts
    clues.carry(case.desk, case.secret("Butler", "Did it"), case.id("Cellar"))
    case.change("Cellar", secret=False)
    assert case.players.every(Clues) == {}


def test_a_clue_and_what_it_gives_away_follow_rewording_moving_and_a_rename(case):
    case.change("Butler", text="Stiff. %%Owes [[Ada]] a fortune.%%")
    clues.point(case.desk, case.secret("Butler", "Owes"), [case.secret("Butler", "Did it")])
    rename(case.desk, case.id("Ada"), "Eve")
    [did_it] = case.entry("Butler").facts
    case.change("Butler", facts=(Fact("Tall"), replace(did_it, text="Did it all")))
    text = case.entry("Butler").text
    case.change("Butler", text="Stiff.")
    case.change("Butler", text=f"%%New.%% {text}")
    clue = case.secret("Butler", "Owes Eve")
    assert clues.leads_of(case.reader, clue) == "Gives away: Butler: Did it all"
    assert not case.secret("Butler", "New").is_clue


def test_marks_go_with_their_entry_and_come_back_with_undo(case):
    id = case.id("Butler")
    editing.delete(case.desk, [id])
    filing.delete_for_good(case.desk, [id])
    assert clues.given_away_by(case.reader, case.secret("Hall", "Wet")) == []
    assert case.reader.get(Clues, id) is None
    case.desk.undo()
    case.desk.undo()
    assert clues.leads_of(case.reader, case.secret("Hall", "Wet")) == "Gives away: Butler: Did it"


def test_rows_stay_put_until_the_scene_is_over(case):
    case.start("Hall")
    before = at_the_table(case)
    for name, words in (("Hall", "Wet"), ("Butler", "Owes"), ("Hall", "The scene itself")):
        case.reveal(name, words)
        assert at_the_table(case) == before
    case.start("Hall")
    assert at_the_table(case) == ["A torn glove", "Did it"]


def test_loose_ends_follow_an_evening_and_a_missed_clue_can_be_carried_on(case):
    case.change("Ada", facts=(Fact("Was in bed", contested=True),))
    case.start("Hall")
    case.reveal("Hall", "Wet boots")
    assert ends(case, LooseEndKind.MISSED) == []
    assert ends(case, LooseEndKind.NO_CLUE) == [("Owes a fortune.", "No clue points to it.")]
    case.end()
    assert ends(case, LooseEndKind.KNOWN) == [("Wet boots", "Clue · Session 1 · Hall")]
    assert ends(case, LooseEndKind.MISSED) == [("A torn glove", "Gives away: Butler: Did it")]
    assert ends(case, LooseEndKind.NO_CLUE)[0] == (
        "Did it",
        "Its clues are spent: 1 found and 1 missed.",
    )
    assert ends(case, LooseEndKind.CLOCKS) == [("The police arrive", "0 of 3")]
    assert ends(case, LooseEndKind.CONTESTED) == [("Was in bed", "")]
    assert ends(case, LooseEndKind.UNPLAYED) == [("Cellar", "")]

    clues.carry(case.desk, case.secret("Hall", "glove"), case.id("Cellar"))
    assert "Did it" not in dict(ends(case, LooseEndKind.NO_CLUE))
    case.start("Cellar")
    assert "A torn glove" in at_the_table(case)
    case.end()
    assert ends(case, LooseEndKind.MISSED)[0][1].startswith("Missed in Hall and Cellar.")


def test_every_sort_of_loose_end_can_be_carried_into_a_new_scene(case):
    case.change("Ada", facts=(Fact("Was in bed", contested=True),))
    case.start("Hall")
    case.reveal("Butler", "Owes")
    case.end()
    for sort in LooseEndKind:
        end = next(LooseEnds(case.reader).of(sort))
        scene = sessions.add_scene_for(case.desk, end.what)
        assert [each.key for each in clues.carried_into(case.reader, scene)] == [end.what.key]
        case.desk.undo()
        assert case.reader.entry(scene) is None


def test_the_plan_is_by_session_with_what_was_played_first(case):
    def plan():
        found = sessions.by_session(case.reader)
        return [(each.listed.name, each.session, bool(each.played)) for each in found]

    case.add("Roof", Kind.SCENE)
    for name in ("Cellar", "Hall"):
        plan_for(case.desk, case.id(name), 2)
    case.start("Hall")
    assert plan() == [("Hall", 1, True), ("Cellar", 2, False), ("Roof", 0, False)]
    sessions.move(case.desk, case.id("Roof"), -1)
    assert plan()[1:] == [("Cellar", 2, False), ("Roof", 2, False)]
    sessions.move(case.desk, case.id("Roof"), -1)
    assert [name for name, *_ in plan()] == ["Hall", "Roof", "Cellar"]


def test_a_clock_is_ticked_logged_recapped_printed_and_undone(case):
    id = case.id("Manor")
    case.start("Hall")
    tick(case.desk, id, case.entry("Manor").facts[0], 2)
    card = card_of(dossier(case.players, id), case.players)
    assert [e.counters[0].marks for e in card.blocks if isinstance(e, Ticks)] == [("X", "X", "")]
    with pytest.raises(Refusal, match="from 0 to 3"):
        tick(case.desk, id, case.entry("Manor").facts[0], 4)
    assert "## Facts and clocks\n\n- Manor: The police arrive *(2 of 3)*" in case.end()[1]
    case.desk.undo()
    case.desk.undo()
    assert case.entry("Manor").facts[0].ticked == 0


@pytest.mark.parametrize("clock", [Fact("He flees", True, boxes=7), Fact("%%He flees%%", boxes=7)])
def test_players_learn_nothing_of_a_secret_clock_not_even_its_boxes(case, clock):
    case.change("Butler", facts=(clock,))
    case.start("Hall")
    tick(case.desk, case.id("Butler"), clock, 5)
    table = case.tabletop.play.table
    assert len(clocks_in_play(case.reader, table)) == 2
    assert [e.fact.text for e in clocks_in_play(case.players, table)] == ["The police arrive"]
    [line] = case.players.log(9, kinds=[FactChanged])
    assert line.event == WITHHELD


def test_last_time_gives_players_the_recap_new_clues_people_met_and_open_questions(case):
    assert last_time(case.players) is None
    case.change("Butler", facts=(Fact("Was in bed", contested=True),))
    case.start("Hall")
    case.reveal("Hall", "Wet boots")
    case.end()
    first = last_time(case.players)
    assert (first.session, first.recap.name) == (1, "Session 1 recap")
    assert first.clues == ("Wet boots",)
    assert [each.name for each in first.met] == ["Butler"]
    assert first.questions == ("[[Butler]]: Was in bed *(contested)*",)
    case.start("Hall")
    case.end()
    second = last_time(case.players)
    assert (second.session, second.clues, second.met) == (2, (), ())


def test_a_duplicate_has_the_same_clues(case):
    copy = duplicate(case.desk, case.id("Hall"))
    found = [each for each in secrets_of(case.reader, copy) if each.is_clue]
    assert [each.words for each in found] == ["Wet boots", "A torn glove"]
    assert clues.leads_of(case.reader, found[0]).startswith("Gives away: Butler: Did it")
