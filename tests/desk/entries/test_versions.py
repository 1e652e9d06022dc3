from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.versions import bring_back, differences
from paradox_desk.desk.entries.word_changes import Side, word_changes
from paradox_desk.desk.links.renaming import rename
from paradox_desk.desk.play.meeting import reveal_by_sight
from paradox_desk.rules.characters.agent import Agent
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import AgentBuild, Entry, Fact, Label
from paradox_desk.store.records.fields import strings_in


def change(desk, id, kind=Entry, **parts):
    desk.revise("Change", kind, id, lambda record: replace(record, **parts))


def go_back(desk, earlier):
    bring_back(desk, earlier, differences(desk.current(), earlier))


def test_only_the_chosen_parts_come_back_and_undo_reverses_it(desk, note, narrator):
    ada = note("Ada", text="old")
    change(desk, ada.id, text="new", name="Eve", folder="Crew")
    name, text = differences(narrator, ada)
    assert (name.label, text.label, text.then, text.now) == ("Name", "Notes", "old", "new")
    bring_back(desk, ada, [text])
    assert narrator.entry(ada.id) == replace(ada, name="Eve", folder="Crew")
    desk.undo()
    assert narrator.entry(ada.id).text == "new"


def test_only_a_clock_reads_with_its_boxes(desk, note, narrator):
    ada = note("Ada", facts=(Fact("Tall"), Fact("Flees", boxes=4, ticked=1, date="1888")))
    change(desk, ada.id, facts=())
    assert [each.then for each in differences(narrator, ada)] == ["Tall\nFlees (1 of 4, 1888)"]


def test_links_follow_a_name_that_is_brought_back(desk, note, narrator):
    ada, eve = note("Ada"), note("Eve", text="[[Ada]]")
    rename(desk, ada.id, "Fay")
    go_back(desk, ada)
    assert narrator.entry(eve.id).text == "[[Ada]]"


def test_a_sheet_comes_back_and_stays_as_secret_as_it_is(desk, narrator):
    id = editing.add(desk, editing.Sheet.AGENT)
    change(desk, id, AgentBuild, agent=Agent(concept="Sniper", duty="duty.soldier"))
    change(desk, id, AgentBuild, agent=Agent(concept="Cook"), secret=True)
    history = desk.campaign.history(Audience.NARRATOR)
    earlier = history.before(history.moments(id)[0])
    assert [part.then for part in differences(narrator, earlier)] == ["Sniper", "Soldier"]
    go_back(desk, earlier)
    assert narrator.build(id) == replace(earlier, secret=True)


@pytest.mark.parametrize(
    ("then", "now"),
    [
        ({"text": "He is a karbon. Old."}, {"text": "He is %%a karbon%%. New."}),
        ({"text": "Old\n\nkarbon"}, {"text": "New\n\n> [!secret]\n> karbon\n> too"}),
        ({"text": "Old [[Karbon Queen]]"}, {"text": "New"}),
        ({"tags": (Label("old"), Label("karbon"))}, {"tags": (Label("karbon", True),)}),
        ({"facts": (Fact("karbon"), Fact("old"))}, {"facts": (Fact("A karbon", True),)}),
    ],
)
def test_what_has_been_concealed_since_stays_concealed(desk, note, narrator, players, then, now):
    ada = note("Ada", **then)
    change(desk, ada.id, **now)
    go_back(desk, ada)
    seen, whole = (" ".join(strings_in(each.entry(ada.id))).lower() for each in (players, narrator))
    assert ("old" in seen, "karbon" in seen, "karbon" in whole) == (True, False, True)


def test_changes_are_shown_word_by_word_and_long_sameness_is_skipped():
    assert list(word_changes("the red door", "the blue door")) == [
        (Side.BOTH, "the "),
        (Side.THEN, "red "),
        (Side.NOW, "blue "),
        (Side.BOTH, "door"),
    ]
    assert Side.SKIPPED in dict(word_changes("same " * 200, "same " * 200 + "more"))


@given(*[st.text("ab 時.\n", max_size=30)] * 2)
def test_a_comparison_drops_no_word_of_either_text(then, now):
    for text, other in ((then, Side.NOW), (now, Side.THEN)):
        shown = "".join(words for side, words in word_changes(then, now) if side is not other)
        assert shown.replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize(("then", "now"), [("1888", "1900"), ("1888", None), (None, "1900")])
def test_an_entrys_own_date_comes_back(desk, note, narrator, then, now):
    ada = note("Ada", date=then, text="%%1888%%")
    change(desk, ada.id, date=now)
    [part] = differences(narrator, ada)
    assert (part.label, part.then, part.now) == ("Date", then or "", now or "")
    go_back(desk, ada)
    assert narrator.entry(ada.id) == ada


def test_a_date_that_was_kept_from_players_does_not_come_back_in_the_open(desk, note, players):
    ada = note("Ada", date="1888", secret=True)
    reveal_by_sight(desk, ada.id)
    go_back(desk, ada)
    assert "1888" not in repr(replace(players.entry(ada.id), id=""))
