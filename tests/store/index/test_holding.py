from dataclasses import replace

import pytest

from paradox_desk.store.index.holding import Containing
from paradox_desk.store.records.entries import Entry, Fact, Label


@pytest.mark.parametrize(
    ("what", "parts"),
    [
        (Containing.DATE, {"date": "1888"}),
        (Containing.DATE, {"facts": (Fact("Born", date="1888"),)}),
        (Containing.CLOCK, {"facts": (Fact("Flees", boxes=4),)}),
        (Containing.CONTESTED, {"facts": (Fact("Tall", contested=True),)}),
        (Containing.SECRET, {"tags": (Label("mole", secret=True),)}),
        (Containing.SECRET, {"text": "She %%lies%%."}),
    ],
)
def test_an_entry_is_found_for_as_long_as_it_holds_it(desk, narrator, note, what, parts):
    plain = note("Ada")
    assert narrator.holding(what) == []
    desk.revise("Write", Entry, plain.id, lambda entry: replace(entry, **parts))
    assert [each.id for each in narrator.holding(what)] == [plain.id]
    desk.undo()
    assert narrator.holding(what) == []
