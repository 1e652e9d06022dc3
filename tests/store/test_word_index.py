from dataclasses import replace

import pytest

from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.records.entries import Entry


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
