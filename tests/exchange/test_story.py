"""Clocks, dates and clues in exports, and in their merge."""

from dataclasses import replace

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.play import clues
from paradox_desk.desk.play.unrevealed import reveal, secrets_of
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Fact
from tests.desk.story.case import Case, prepared
from tests.exchange.files import change, records, send, take, told, words, write

FACTS = (
    Fact("Alarm: rings", boxes=4, ticked=1, date="15 March 44 BC"),
    Fact("Burns", secret=True, contested=True, date="4 May 1888, 21:30"),
)


@pytest.fixture
def ours(desk):
    case = prepared(desk)
    case.change("Manor", date="1888", facts=FACTS)
    return case


@pytest.fixture
def theirs(ours, another_desk, tmp_path):
    other = Case(another_desk())
    take(other.desk, send(ours.desk, tmp_path / "first.json"))
    return other


def with_alarm(case, **parts):
    alarm, *rest = case.entry("Manor").facts
    case.change("Manor", facts=(replace(alarm, **parts), *rest))


@pytest.mark.parametrize("name", ["all.json", "all.csv", "notes"])
def test_clocks_and_dates_survive_every_format_and_an_old_export_undoes_nothing(
    ours, another_desk, tmp_path, name
):
    other, file = Case(another_desk()), send(ours.desk, tmp_path / name)
    take(other.desk, file)
    assert (other.entry("Manor").date, other.entry("Manor").facts) == ("1888", FACTS)
    with_alarm(ours, ticked=3, date=None)
    ours.change("Manor", date=None)
    before = ours.entry("Manor")
    take(ours.desk, file)
    assert ours.entry("Manor") == before


def test_each_side_keeps_what_it_changed_of_one_fact(ours, theirs, tmp_path):
    with_alarm(ours, ticked=3)
    with_alarm(theirs, date="1900", text="Alarm: rings twice")
    theirs.change("Manor", date="1890")
    take(ours.desk, send(theirs.desk, tmp_path / "back.json"))
    manor = ours.entry("Manor")
    assert manor.date == "1890"
    assert manor.facts[0] == Fact("Alarm: rings twice", boxes=4, ticked=3, date="1900")


def test_a_clock_that_both_ticked_stays_ours_and_is_reported(ours, theirs, tmp_path):
    with_alarm(ours, ticked=3)
    with_alarm(theirs, ticked=2)
    report = take(ours.desk, send(theirs.desk, tmp_path / "back.json"))
    assert ours.entry("Manor").facts[0].ticked == 3
    assert "2 of 4" in told(report)


def test_a_players_notes_do_not_wind_a_clock_back(ours, tmp_path):
    notes = send(ours.desk, tmp_path / "notes", Audience.PLAYERS)
    with_alarm(ours, ticked=3)
    change(notes / "Manor.md", "rings", "rings loud")
    take(ours.desk, notes)
    assert {each.ticked for each in ours.entry("Manor").facts if each.boxes} == {3}


def test_a_new_clue_arrives_and_one_that_was_unmarked_here_stays_so(ours, theirs, tmp_path):
    clues.point(theirs.desk, theirs.secret("Butler", "Owes"), [theirs.secret("Manor", "Burns")])
    clues.set_clue(ours.desk, ours.secret("Hall", "Wet"), False)
    take(ours.desk, file := send(theirs.desk, tmp_path / "back.json"))
    assert clues.leads_of(ours.reader, ours.secret("Butler", "Owes")) == "Gives away: Manor: Burns"
    assert not ours.secret("Hall", "Wet").is_clue
    before = records(ours.desk)
    take(ours.desk, file)
    assert records(ours.desk) == before


def test_a_spreadsheets_world_dates_are_read_as_typed_or_kept_as_facts(desk, tmp_path):
    rows = 'Name,World date,Date\nFire,"Sept 2, 1666",2024-01-01\nFlood,4/10/1888,\n'
    report, read = take(desk, write(tmp_path / "events.csv", rows)), Case(desk)
    assert read.entry("Fire").date == "2 September 1666"
    assert [each.text for each in read.entry("Fire").facts] == ["Date: 2024-01-01"]
    assert [each.text for each in read.entry("Flood").facts] == ["World date: 4/10/1888"]
    assert "4 October or 10 April" in told(report)


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [('"15 March 44 BC"', '"the Ides"', "the Ides"), ('"boxes": 4', '"boxes": 400', "clock")],
)
def test_a_spoilt_date_or_clock_is_refused_by_name(ours, another_desk, tmp_path, old, new, why):
    change(file := send(ours.desk, tmp_path / "all.json"), old, new)
    with pytest.raises(Refusal, match=f"Manor.*{why}"):
        take(another_desk(), file)


@pytest.mark.parametrize(("secret", "read"), [(None, []), (False, ["tram"])])
def test_a_secret_entrys_told_fact_is_reworded_for_players_only_with_leave(
    desk, note, players, tmp_path, secret, read
):
    mole = note("Mole", secret=True, facts=(Fact("Takes the last ferry home", secret=True),))
    [fact] = (e for e in secrets_of(desk.current(), mole.id) if "ferry" in e.held.words)
    reveal(desk, fact)
    take(desk, change(send(desk, tmp_path / "all.json"), "last ferry", "last tram"), secret=secret)
    assert words(desk.current().entry(mole.id).facts) == ["Takes the last tram home"]
    heard = repr(players.log(9))
    assert [each for each in ("ferry", "tram", "Mole") if each in heard] == read
