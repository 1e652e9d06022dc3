import pytest

from paradox_desk.desk.links.renaming import rename
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.journal import Filter, read_journal
from paradox_desk.desk.play.recap import recap
from paradox_desk.desk.play.unrevealed import reveal, unrevealed
from paradox_desk.rules.paradigm.attacks import Attack
from paradox_desk.rules.paradigm.cast import Cast
from paradox_desk.rules.paradigm.fights import EndTurn
from paradox_desk.rules.paradigm.rite import GatherQi, RestartRitual
from paradox_desk.rules.paradigm.rite import TestRitual as RollRitual
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import Deny, Sidestep, TakeStep
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import CAMPAIGN
from paradox_desk.store.records.play import TableState
from paradox_desk.text import plain_links
from tests.desk.play.test_tabletop import FORCE, seat


@pytest.fixture
def players(sample_desk):
    return sample_desk.campaign.read(Audience.PLAYERS)


def id_of(tabletop, name):
    return tabletop.reader.follow(name, "").id


def told(reader):
    return plain_links(recap(reader, [])).split("\n\n")[1:]


def test_a_step_is_one_paragraph(tabletop):
    jagger, thug = seat(tabletop, "Agent Jagger", "Thug")
    tabletop.make(TakeStep(thug, FORCE, (jagger,), "a gun in the alley"))
    tabletop.make(RollDice(), (6, 1, 1))
    tabletop.make(Deny(jagger, "step.audacious_stunt", "point blank"))
    tabletop.make(Sidestep("step.run_tactical"))
    tabletop.make(RollDice(), (1, 1, 1))
    assert told(tabletop.reader)[0].strip() == (
        "A gun in the alley. Thug succeeded at Brute Force. Agent Jagger was denied Audacious "
        "Stunt (point blank) and failed to sidestep with Run Tactical. "
        "Thug won Harm against Agent Jagger."
    )


def test_a_ritual_and_a_fight_are_retold_in_order(tabletop):
    grey, agnes, rook = seat(tabletop, "Proctor Grey", "Sister Agnes", "Tamsin Rook")
    tabletop.make(
        GatherQi(rook, id_of(tabletop, "Voodoo Doll"), 4, (agnes,), victim=tabletop.play.ref(grey))
    )
    tabletop.make(RollRitual(), (1, 1))
    tabletop.make(RestartRitual())
    tabletop.make(RollRitual(), (6, 6))
    tabletop.make(Cast(agnes, id_of(tabletop, "Defend the Flock"), (rook,)))
    tabletop.make(Attack(grey, rook, "weapon.pistol", 2), (6, 6, 6, 6, 5))
    tabletop.make(EndTurn(last=True), (1, 1, 6, 6))
    assert [each.strip() for each in told(tabletop.reader)] == [
        "Tamsin Rook led the ritual of Voodoo Doll with Sister Agnes for 3 min, failed the Ritual "
        "test, began again for 30 min and brought it off.",
        "A fight broke out.",
        "Sister Agnes cast Defend the Flock on Tamsin Rook.",
        "Proctor Grey attacked Tamsin Rook (Pistol) and hit. "
        "Tamsin Rook had 17 damage held by Sister Agnes.",
        "Sister Agnes failed the test for Defend the Flock and turned aside none of the 17 damage. "
        "Tamsin Rook took 17 damage.",
        "The fight ended.",
    ]


def test_players_get_a_revealed_clue_under_the_scenes_present_name(tabletop, players):
    scene = id_of(tabletop, "The Empty Bed")
    seating.start_planned(tabletop, scene)
    rename(tabletop.desk, scene, "Thursday")
    for words in ("The scene itself", "The blanket"):
        secrets = unrevealed(tabletop.reader, [scene])
        reveal(tabletop.desk, next(each for each in secrets if each.words.startswith(words)))
    assert "- Thursday: The blanket smells of coal gas\n" in "\n".join([*told(players), ""])
    assert "Empty Bed" not in repr((players.log(99), told(players)))


def test_players_are_not_told_that_a_secret_character_acted(tabletop, players):
    [halloran] = seat(tabletop, "Director Halloran")
    tabletop.make(TakeStep(halloran, FORCE, (), "Halloran strikes"))
    assert "Halloran" not in repr(players.log(99))
    assert read_journal(players, Filter()).lines == []


def test_players_are_not_told_which_actor_is_an_opponent(tabletop, players):
    seat(tabletop, "Sister Agnes", "Proctor Grey")
    agnes, grey = players.get(TableState, CAMPAIGN).table.scene.seats
    assert agnes.role == grey.role


def test_those_who_arrive_together_share_a_sentence(tabletop):
    (jagger,) = seat(tabletop, "Agent Jagger")
    tabletop.make(TakeStep(jagger, FORCE))
    tabletop.make(RollDice(), (6, 1, 1))
    seat(tabletop, "Agent Okoro", "Agent Reyes")
    assert told(tabletop.reader)[1].strip() == "Agent Okoro and Agent Reyes arrived."
