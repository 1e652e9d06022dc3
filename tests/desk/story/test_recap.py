import pytest

from paradox_desk.desk.links.renaming import rename
from paradox_desk.desk.log.journal import LogFilter, read_journal
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.unrevealed import reveal, unrevealed
from paradox_desk.desk.story.recap import end_session
from paradox_desk.desk.story.recap_story import whole_text
from paradox_desk.rules.paradigm.fight.attacks import Attack
from paradox_desk.rules.paradigm.ritual.moves import GatherQi
from paradox_desk.rules.paradigm.ritual.moves import TestRitual as RollRitual
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn
from paradox_desk.rules.paradox.cool import EndSequence
from paradox_desk.rules.paradox.events import SequenceEnded
from paradox_desk.rules.paradox.stepping import TakeStep
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import CAMPAIGN
from paradox_desk.store.records.play import TableState
from paradox_desk.store.records.recaps import Retold
from paradox_desk.text import plain_links
from tests.desk.corrections.test_corrections import correct, step
from tests.desk.play.test_tabletop import FORCE, seat


@pytest.fixture
def players(sample_desk):
    return sample_desk.campaign.read(Audience.PLAYERS)


def id_of(tabletop, name):
    return tabletop.reader.follow(name, "").id


def told(tabletop, reader):
    return (
        plain_links(whole_text(reader, reader.entry(end_session(tabletop)))).strip().split("\n\n")
    )


def test_an_action_sequence_is_told_by_its_last_step(tabletop):
    jagger, thug = seat(tabletop, "Agent Jagger", "Thug")
    for who, dice in ((jagger, (6, 1, 1)), (thug, (1, 1, 1))):
        step(tabletop, who, FORCE, dice)
    tabletop.make(EndSequence())
    assert told(tabletop, tabletop.reader)[1:] == [
        "The action ended as Thug failed at Brute Force."
    ]


def test_a_ritual_and_a_fight_are_told_by_how_they_ended(tabletop):
    grey, agnes, rook = seat(tabletop, "Proctor Grey", "Sister Agnes", "Tamsin Rook")
    tabletop.make(GatherQi(rook, id_of(tabletop, "Voodoo Doll"), 4, (agnes,)))
    tabletop.make(RollRitual(), (6, 6))
    tabletop.make(BeginFight())
    tabletop.make(Attack(grey, rook, "weapon.pistol", 2), (6, 6, 6, 6, 5))
    tabletop.make(EndTurn())
    tabletop.make(Attack(grey, rook, "weapon.pistol", 2), (6, 6, 6, 6, 5))
    tabletop.make(EndTurn(last=True))
    assert told(tabletop, tabletop.reader)[1:3] == [
        "Tamsin Rook brought off the ritual of Voodoo Doll.",
        "The fight ended after 2 turns, with Tamsin Rook down.",
    ]


def test_an_ending_that_was_reworded_stays_so_through_a_correction(tabletop, players):
    [jagger] = seat(tabletop, "Agent Jagger")
    step(tabletop, jagger, FORCE, (6, 1, 1))
    tabletop.make(EndSequence())
    [before] = tabletop.reader.log(1, kinds=[SequenceEnded])
    tabletop.desk.apply(Edit("Reword", creating(Retold(id=before.event.key, words="Quiet fell."))))
    correct(tabletop, 0, (1, 1, 1))
    assert tabletop.reader.log(1, kinds=[SequenceEnded])[0].number > before.number
    assert told(tabletop, players)[1:] == ["Quiet fell."]


def test_players_get_a_revealed_clue_under_the_scenes_present_name(tabletop, players):
    scene = id_of(tabletop, "The Empty Bed")
    seating.start_planned(tabletop, scene)
    rename(tabletop.desk, scene, "Thursday")
    for words in ("The scene itself", "The blanket"):
        secrets = unrevealed(tabletop.reader, [scene])
        reveal(tabletop.desk, next(each for each in secrets if each.words.startswith(words)))
    story = "\n".join(told(tabletop, players))
    assert "Thursday: The blanket smells of coal gas" in story
    assert "Empty Bed" not in repr((players.log(99), story))


def test_players_are_not_told_that_a_secret_character_acted(tabletop, players):
    [halloran] = seat(tabletop, "Director Halloran")
    tabletop.make(TakeStep(halloran, FORCE, (), "Halloran strikes"))
    assert "Halloran" not in repr(players.log(99))
    assert read_journal(players, LogFilter()).lines == []


def test_players_are_not_told_which_actor_is_an_opponent(tabletop, players):
    seat(tabletop, "Sister Agnes", "Proctor Grey")
    agnes, grey = players.get(TableState, CAMPAIGN).table.scene.seats
    assert agnes.role == grey.role
