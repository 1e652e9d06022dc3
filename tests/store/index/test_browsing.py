import pytest

from paradox_desk.store.index.browsing import Filter
from paradox_desk.store.index.search import snippet
from paradox_desk.store.records.entries import Label
from paradox_desk.store.records.kinds import Kind


def names(listed):
    return [each.name for each in listed]


@pytest.mark.parametrize("typed", ["mirlea", "Mirella voss", "mrela", "locksmiht", "VOSS"])
def test_a_slip_in_a_name_is_forgiven(narrator, note, typed):
    note("Mirela Voß", aliases=(Label("The Locksmith"),))
    note("Marla")
    assert names(narrator.search(typed)) == ["Mirela Voß"]


def test_a_slip_never_leads_players_to_a_secret_name(players, note):
    note("Vale", aliases=(Label("Karbon", secret=True),))
    assert players.search("karbin") == []


def test_a_tag_takes_in_those_under_it_and_may_be_secret(narrator, players, note):
    note("Ada", tags=(Label("NPC/ally"), Label("karbon", secret=True)))
    note("Eve", tags=(Label("npcs"),))
    note("Mole", tags=(Label("npc"),), secret=True)
    assert names(narrator.browse.filtered(Filter(tag="npc"))) == ["Ada", "Mole"]
    assert names(narrator.browse.filtered(Filter((Kind.NOTE,), public=False))) == ["Mole"]
    assert names(narrator.browse.search("a", 9, Filter(tag="karbon"))) == ["Ada"]
    assert players.browse.tags() == ["NPC/ally", "npcs"]
    assert players.browse.filtered(Filter(tag="karbon")) == []


def test_a_snippet_shows_the_word_as_it_was_written():
    text = f"{'Straße ' * 200}the Café is shut {'x ' * 200}"
    assert "the Café is shut" in snippet([text], "cafe")
    assert "没有時間" in snippet(["我" * 300 + "没有時間了"], "時間")
