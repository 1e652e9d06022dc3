from dataclasses import replace

import pytest

from paradox_desk.desk.entries.editing import delete
from paradox_desk.rules.events import CastWithoutTest
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.edits import Edit
from paradox_desk.store.records.entries import Entry, Fact


def names(listed):
    return [each.name for each in listed]


def test_a_listing_ignores_case_and_accents(narrator, note):
    for name in ("zed", "Émile", "", "Ada", "Fay"):
        note(name)
    assert names(narrator.listing()) == ["Unnamed", "Ada", "Émile", "Fay", "zed"]
    assert len(narrator.listing(limit=2)) == 2


@pytest.mark.parametrize(
    "typed",
    ["liar's", "a-b", "GOMEZ", "góm", "時間", "мария", "किताब", "NOT", '"liar', "cold iron*"],
)
def test_search_finds_words_as_people_type_them(narrator, note, typed):
    text = "The liar's a-b test is not for Gómez, Мария or किताब. 我没有時間了"
    note("Found", text=text, facts=(Fact("Fears cold iron"),))
    note("Other", text="時 and 間")
    assert names(narrator.search(typed)) == ["Found"]


@pytest.mark.parametrize(
    "typed", ["", "*", '"', "(", "names:", "\0", "\udcff", "x " * 9999], ids=range(8)
)
def test_search_takes_any_input(narrator, note, typed):
    note("Ada")
    assert narrator.search(typed) == []


def test_a_match_in_a_name_comes_first(narrator, note):
    note("Diary", text="heron heron heron")
    note("The Glass Heron", text="A club with a long history.")
    assert names(narrator.search("heron")) == ["The Glass Heron", "Diary"]


def test_search_follows_edits_the_trash_and_undo(desk, narrator, note):
    ada = note("Ada", text="before")
    desk.revise("Edit", Entry, ada.id, lambda entry: replace(entry, text="after"))
    assert (names(narrator.search("before")), names(narrator.search("after"))) == ([], ["Ada"])
    delete(desk, [ada.id])
    assert narrator.search("after") == []
    desk.undo()
    assert names(narrator.search("after")) == ["Ada"]


def test_history_keeps_each_version_for_the_narrator_alone(desk, narrator, players, note):
    ada = note("Ada", text="one")
    desk.revise("Second", Entry, ada.id, lambda entry: replace(entry, text="two"))
    desk.revise("Third", Entry, ada.id, lambda entry: replace(entry, text="three"))
    versions = [
        (edit, each.text)
        for edit, each in desk.campaign.history(narrator.audience).versions(Entry, ada.id)
    ]
    assert versions == [("Third", "two"), ("Second", "one")]
    assert desk.campaign.history(players.audience).versions(Entry, ada.id) == []


def test_the_log_gives_its_last_lines_oldest_first(desk, narrator):
    events = tuple(CastWithoutTest(fx=Ref(name)) for name in "abc")
    desk.apply(Edit("Cast", events=events))
    assert tuple(line.event for line in narrator.log(2)) == events[1:]
    assert [line.number for line in narrator.log(9, after=2)] == [3]


def test_a_correction_strikes_a_line_and_keeps_it(desk, narrator):
    desk.apply(Edit("Cast", events=(CastWithoutTest(fx=Ref("a")),)))
    desk.apply(Edit("Strike", strikes=(1,)))
    assert [(line.event.fx.name, line.struck) for line in narrator.log(9)] == [("a", True)]
