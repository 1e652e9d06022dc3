"""A player sends back a whole campaign, in which the other sheets have grown old."""

import pytest

from paradox_desk.desk.entries.editing import Sheet, add, delete
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import ActorBuild
from paradox_desk.store.records.kinds import Kind
from tests.exchange.files import find, send, take, told, write
from tests.exchange.test_review import design, revise


@pytest.fixture(params=Audience)
def sent_back(request, desk, another_desk, tmp_path):
    """The player has changed Ivy's Belief, and nothing else."""
    ivy, rex = (add(desk, Sheet.ACTOR, name=name) for name in ("Ivy", "Rex"))
    revise(desk, ActorBuild, rex, "actor", belief="Old %%and false%%")
    for name in ("Spark", "Old Trick"):
        design(desk, add(desk, Kind.FX, rex, name), 20)
    take(player := another_desk(), send(desk, tmp_path / "out.json", Audience.PLAYERS))
    revise(player, ActorBuild, ivy, "actor", belief="Fire is owed")
    return send(player, tmp_path / "in.json", request.param)


def test_what_was_done_here_since_to_another_character_stays(desk, sent_back):
    rex = find(desk, "Rex").id
    revise(desk, ActorBuild, rex, "actor", belief="New")
    design(desk, find(desk, "Spark").id, 30)
    delete(desk, [find(desk, "Old Trick").id])
    add(desk, Kind.FX, rex, "Nova")
    since = find(desk, "Rex")
    assert "Rex" not in told(take(desk, sent_back))
    assert find(desk, "Rex") == since
    assert find(desk, "Ivy").actor.actor.belief == "Fire is owed"


def test_an_import_that_was_undone_can_be_made_again(desk, sent_back):
    take(desk, sent_back)
    desk.undo()
    take(desk, sent_back)
    assert find(desk, "Ivy").actor.actor.belief == "Fire is owed"


def test_a_note_that_was_imported_anew_since_stays(desk, tmp_path):
    take(desk, write(tmp_path / "Bay.md", "Calm."))
    old = send(desk, tmp_path / "old.json", Audience.PLAYERS)
    take(desk, write(tmp_path / "Bay.md", "Stormy."))
    take(desk, old)
    assert find(desk, "Bay").entry.text == "Stormy."
