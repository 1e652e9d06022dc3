from random import Random

import pytest

from paradox_desk.desk.play import seating
from paradox_desk.desk.play.clocks import all_clocks
from paradox_desk.desk.play.jots import jot
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.story import timeline
from paradox_desk.desk.story.dated import coming, dates_this_session, fallen_due
from paradox_desk.desk.story.last_time import last_time
from paradox_desk.desk.story.loose_ends import LooseEndKind, LooseEnds
from paradox_desk.desk.story.sessions import by_session
from paradox_desk.rules.paradigm.passing_time import PassTime, Rest
from paradox_desk.rules.paradigm.ritual.moves import GatherQi
from paradox_desk.rules.table.world_time import SetDate
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Fact
from tests.markers import MARK, assert_unmarked, plant


def texts(happenings):
    return [f"{each.date} {each.text}" for each in happenings]


def due(case):
    return [each.text for each in fallen_due(case.reader, dates_this_session(case.reader))]


@pytest.mark.parametrize(
    ("was", "moves", "now"),
    [
        ("4 May 1888, 23:30", [PassTime(45)], "5 May 1888, 00:15"),
        ("4 May 1888, 22:00", [Rest()], "5 May 1888, 06:00"),
        ("4 May 1888, 14:00", [Rest()], "5 May 1888, 07:00"),
        ("31 December 1 BC", [Rest(), Rest()], "2 January AD 1"),
        ("4 May 1888", [PassTime(1000), Rest()], "5 May 1888"),
        ("4 May 1888", [PassTime(1000)], "4 May 1888"),
        ("4 May 1888", [PassTime(1000)] * 2, "5 May 1888"),
        ("1888", [Rest()], "1888"),
        ("", [Rest()], ""),
    ],
)
def test_waiting_and_resting_move_the_date_on_and_undo_moves_it_back(case, was, moves, now):
    for move in (SetDate(was), *moves):
        case.tabletop.make(move)
    assert case.tabletop.play.table.date == now
    for _ in moves:
        case.desk.undo()
    assert case.tabletop.play.table.date == was


def test_a_ritual_takes_its_time_in_the_world(sample_desk):
    reader = sample_desk.current()
    tabletop = Tabletop(sample_desk, reader)
    scene, rook, doll = (
        reader.follow(e, "").id for e in ("Pins and Thread", "Tamsin Rook", "Voodoo Doll")
    )
    seating.start_planned(tabletop, scene)
    assert tabletop.play.table.date == "15 October 2026, 13:00"
    agnes = reader.follow("Sister Agnes", "")
    tabletop.make(GatherQi(rook, doll, 4, (agnes.id,)))
    minutes = tabletop.play.table.ritual.minutes
    assert tabletop.play.table.date == f"15 October 2026, {13 + minutes // 60}:{minutes % 60:02}"


def test_what_falls_due_is_said_until_the_session_ends(case):
    facts = Fact("Flees", True, date="5 May 1888, 02:00"), Fact("Is hanged", date="June 1888")
    case.change("Butler", facts=(Fact("Born", date="1840"), *facts))
    case.change("Hall", date="4 May 1888, 22:00")
    case.start("Hall")
    assert due(case) == []
    assert [each.words for each in coming(case.reader)] == ["Flees", "Is hanged"]
    case.tabletop.make(Rest())
    case.tabletop.make(PassTime(10))
    assert due(case) == ["Butler: Flees"]
    _, theirs = case.end()
    assert "In the world: 4 May 1888, 22:00 to 5 May 1888, 06:10." in theirs
    assert "Flees" not in theirs
    assert due(case) == []
    case.tabletop.make(SetDate("2 June 1888"))
    assert due(case) == ["Butler: Is hanged"]
    case.tabletop.make(SetDate("1700"))
    assert due(case) == []


def test_plan_and_play_truth_and_knowledge_stand_side_by_side(case):
    lie = Fact("Was in bed", date="3 May 1888")
    case.change("Butler", facts=(lie, Fact("Hid it in the [[Manor]]", True, date="3 May 1888")))
    case.change("Hall", date="4 May 1888")
    case.change("Cellar", date="9 May 1888")
    case.tabletop.make(SetDate("6 May 1888"))
    case.start("Hall")
    jot(case.desk, "Rain")
    scenes = [(str(e.date), e.note) for e in timeline.plan(case.reader) if not e.words]
    assert scenes == [("4 May 1888", "Played in session 1"), ("9 May 1888", "Not played")]
    assert texts(timeline.played(case.reader)) == ["6 May 1888 Hall", "6 May 1888 Rain"]

    def compared(of=""):
        sides = timeline.happened(case.reader), timeline.known(case.players)
        pairs = timeline.side_by_side(*sides, of)[0].pairs()
        return [tuple(each and each.words for each in pair) for pair in pairs]

    assert compared() == [("Was in bed", "Was in bed"), ("Hid it in the Manor", None)]
    assert compared(case.id("Manor")) == [("Hid it in the Manor", None)]
    case.reveal("Butler", "Hid it")
    assert compared(case.id("Manor")) == [("Hid it in the Manor",) * 2]
    assert timeline.known(case.players)[1].note == "Learned in session 1"


def the_story(reader):
    found = [each(reader) for each in (timeline.plan, timeline.happened, timeline.known)]
    found += [last_time(reader), coming(reader), all_clocks(reader), by_session(reader)]
    return repr([*found, *(list(LooseEnds(reader).of(sort)) for sort in LooseEndKind)])


@pytest.mark.parametrize("seed", range(3))
def test_no_marker_or_secret_date_is_in_the_players_story(desk, narrator, players, seed):
    plant(desk, Random(seed))
    seen = the_story(players)
    assert all(words in seen for words in ("open clue", "open sign", "open clock", "year=1887"))
    assert_unmarked(seen)
    assert "424241" not in seen
    assert all(words in the_story(narrator) for words in (MARK, "424241"))


def test_each_of_the_samples_cases_has_clues_clocks_and_dates_that_players_partly_know(sample_desk):
    reader, players = sample_desk.current(), sample_desk.campaign.read(Audience.PLAYERS)
    for year, folder in ((2212, "Paradox case"), (2026, "Paradigm case")):
        real, known = (
            [each for each in timeline.happened(r) if each.date.year == year]
            for r in (reader, players)
        )
        assert 0 < len(known) < len(real)
        clocks = [e.fact for e in all_clocks(reader) if reader.entry(e.holder.id).folder == folder]
        assert {each.secret for each in clocks} == {True, False}
    tabletop = Tabletop(sample_desk, reader)
    for scene in reader.plan():
        seating.start_planned(tabletop, scene.id)
    assert len(list(LooseEnds(reader).of(LooseEndKind.MISSED))) >= 14


def test_a_scene_of_the_other_game_takes_its_own_date_and_reminders(sample_desk):
    reader = sample_desk.current()
    tabletop = Tabletop(sample_desk, reader)
    for name in ("Pins and Thread", "The Drowned Platform", "Pins and Thread"):
        scene = reader.entry(reader.follow(name, "").id)
        seating.start_planned(tabletop, scene.id)
        assert tabletop.play.table.date == scene.date
        due = fallen_due(reader, dates_this_session(reader))
        assert {str(each.date) for each in due} <= {scene.date}
