from dataclasses import replace

import pytest
from sqlmodel import select

from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.file.models import UnindexedRow
from paradox_desk.store.index.browsing import Filter
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind


@pytest.mark.parametrize("padding", ["", "tide " * 10_000], ids=["short", "long"])
def test_words_that_are_gone_are_not_found(desk, note, narrator, players, padding):
    id = note("Bay", text=f"{padding}calm\0gull %%wreck%%").id
    assert [len(each.search("gull wreck")) for each in (narrator, players)] == [1, 0]
    desk.revise("Edit", Entry, id, lambda entry: replace(entry, text=f"{padding}%%calm%% storm"))
    found = [
        [len(each.search(w)) for w in ("calm", "gull", "storm")] for each in (narrator, players)
    ]
    assert found == [[1, 0, 1], [0, 0, 1]]
    desk.apply(Edit("Remove", (Change(narrator.entry(id), None),)))
    note("Heir to its number")
    assert narrator.search("storm") == players.search("bay") == []


def test_a_long_note_that_is_being_typed_in_is_found_just_as_it_will_be_later(desk, note):
    def rewrite(id, text):
        desk.revise("Edit", Entry, id, lambda entry: replace(entry, text="tide " * 5000 + text))

    def found():
        return [
            [each.name for each in desk.campaign.read(audience).browse.search(typed, 50, only)]
            for typed in (
                "old",
                "cafe GULL",
                "gul",
                "gu",
                "ox",
                "ull",
                "時間",
                "間時",
                "wreck",
                "b_c",
            )
            for audience in Audience
            for only in (Filter(), Filter((Kind.PLACE,)))
        ]

    id, other = note("Log").id, note("Other").id
    rewrite(id, "old")
    rewrite(id, "Café, gulls, an ox: 時間 b-c %%wreck%%")
    assert desk.campaign._rows.all(select(UnindexedRow.number))
    while_typing = found()
    rewrite(other, "")
    assert not desk.campaign._rows.all(select(UnindexedRow.number))
    assert while_typing == found()
    assert while_typing.count(["Log"]) == 11


def test_words_of_a_long_note_go_with_it(desk, note, narrator):
    id = note("Log", text="tide " * 5000).id
    for more in ("gull", "storm"):
        desk.revise("Edit", Entry, id, lambda e, more=more: replace(e, text=f"{e.text} {more}"))
    desk.apply(Edit("Remove", (Change(narrator.entry(id), None),)))
    note("Heir to its number")
    assert narrator.search("tide") == narrator.search("storm") == []
