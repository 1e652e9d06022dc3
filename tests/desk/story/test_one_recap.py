"""What is concealed stays so in the log and the recap, and every output shows the same lines."""

from dataclasses import replace

import pytest

from paradox_desk.desk.advancement.awards import award, withdraw
from paradox_desk.desk.links.renaming import rename
from paradox_desk.desk.play.clocks import tick
from paradox_desk.desk.play.facts import write_fact
from paradox_desk.desk.play.jots import jot
from paradox_desk.desk.play.meeting import reveal_by_sight
from paradox_desk.desk.story.last_time import last_time
from paradox_desk.desk.story.recap import concealing, rewording
from paradox_desk.desk.story.recap_story import story
from paradox_desk.exchange.exporting import Format, export, select
from paradox_desk.rules.advancement import Unit
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Advancement, Fact, GoneFacts


def theirs(case):
    told = case.told(case.players), last_time(case.players)
    return repr((*told, case.players.log(99), case.players.log.search("xyzzy", 9)))


def line_with(case, words):
    return next(e for e in story(case.reader, case.recap) if e.is_drawn and words in e.text)


@pytest.fixture
def written(case):
    case.start("Hall")
    write_fact(case.tabletop, case.id("Ada"), Fact("Has the xyzzy", boxes=4))
    [fact] = case.entry("Ada").facts
    tick(case.desk, case.id("Ada"), fact, 1)
    case.end()
    assert "xyzzy" in theirs(case)
    return fact


@pytest.mark.parametrize("then", [["Limps"], []])
def test_a_concealed_fact_stays_hidden_once_it_is_reworded_or_deleted(case, written, then):
    fact = replace(written, secret=True)
    case.change("Ada", facts=(fact,))
    case.change("Ada", facts=tuple(replace(fact, text=each) for each in then))
    assert "xyzzy" not in theirs(case)
    assert "Limps" not in theirs(case)
    assert case.players.get(GoneFacts, case.id("Ada")) is None


def test_a_fact_that_went_in_the_open_is_still_told_and_comes_back_as_itself(case, written):
    case.change("Ada", facts=())
    assert "Has the xyzzy" in case.told(case.players)
    case.change("Ada", facts=(Fact("Has the xyzzy", secret=True),))
    assert case.entry("Ada").facts[0].id == written.id
    assert "xyzzy" not in theirs(case)


def test_a_fact_that_is_swapped_for_a_secret_is_secret(case, written):
    case.change("Ada", facts=(), text="%%She has the xyzzy.%%")
    assert "xyzzy" not in theirs(case)


def test_meeting_someone_by_sight_tells_nothing_that_was_on_their_card(case, written):
    case.change("Ada", facts=())
    case.change("Ada", secret=True)
    reveal_by_sight(case.desk, case.id("Ada"))
    assert "xyzzy" not in theirs(case)


def test_a_rewording_lapses_once_some_of_its_fact_is_concealed(case, written):
    case.desk.apply(rewording(case.reader, case.recap, line_with(case, "xyzzy"), "Hid the xyzzy"))
    assert "Ada: Hid the xyzzy" in case.told(case.players)
    case.change("Ada", facts=(replace(written, text="Has the %%xyzzy%%"),))
    assert "xyzzy" not in theirs(case)


def test_a_concealed_clock_leaves_the_open_questions_too_until_that_is_undone(case, written):
    case.desk.apply(concealing(case.reader, case.recap, line_with(case, "xyzzy"), True))
    assert "xyzzy" not in theirs(case)
    assert "%%Ada: Has the xyzzy" in case.told(case.reader)
    case.desk.undo()
    assert last_time(case.players).questions == ("[[Ada]]: Has the xyzzy *(1 of 4)*",)


@pytest.mark.parametrize("form", [Format.JSON, Format.CSV, Format.SITE])
def test_exports_follow_what_is_reworded_and_concealed(case, tmp_path, form):
    case.start("Hall")
    jot(case.desk, "Ada finds the xyzzy.")
    case.reveal("Hall", "Wet boots")
    case.reveal("Hall", "A torn glove")
    case.end()
    for old, new in (("xyzzy", "Ada finds a key."), ("Wet boots", "Muddy shoes")):
        case.desk.apply(rewording(case.reader, case.recap, line_with(case, old), new))
    case.desk.apply(concealing(case.reader, case.recap, line_with(case, "torn glove"), True))
    export(select(case.desk.campaign, Audience.PLAYERS), out := tmp_path / f"out{form}", form)
    text = out.read_text(encoding="utf-8")
    assert len(case.players.log.search("muddy", 9)) == 1
    wanted = ["Ada finds a key.", "Muddy shoes"]
    assert [e for e in (*wanted, "xyzzy", "Wet boots", "torn glove") if e in text] == wanted


def test_a_reworded_line_is_as_secret_as_its_source(case):
    jot(case.desk, "He lies.", secret=True)
    case.end()
    case.desk.apply(rewording(case.reader, case.recap, line_with(case, "lies"), "He says xyzzy."))
    assert "%%He says xyzzy.%%" in case.told(case.reader)
    assert "xyzzy" not in theirs(case)


def test_someone_met_can_be_concealed(case):
    case.start("Hall")
    case.end()
    case.desk.apply(concealing(case.reader, case.recap, line_with(case, "Butler"), True))
    assert (last_time(case.players).met, "Butler" in case.told(case.players)) == ((), False)


def test_an_award_after_the_end_is_told_until_it_is_taken_back(case):
    case.start("Hall")
    case.end()
    ada = case.id("Ada")
    award(case.desk, [ada], {Unit.ADVANCE: 1}, "xyzzy")
    assert "Ada: 1 advance (xyzzy)" in case.told(case.players)
    withdraw(case.desk, ada, *case.reader.get(Advancement, ada).awards)
    assert "xyzzy" not in theirs(case)


def test_players_pages_of_the_log_skip_what_was_undone(case):
    for words in ("One", "Two", "Three"):
        jot(case.desk, words)
    case.desk.undo()
    assert [each.event.text for each in case.players.log(2)] == ["One", "Two"]


def test_a_renamed_recap_is_still_last_time(case, written):
    rename(case.desk, case.recap, "The night of the storm")
    assert last_time(case.players).recap.name == "The night of the storm"
