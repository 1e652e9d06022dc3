import pytest

from paradox_desk.publish.deck import Dealing, Output, deck
from paradox_desk.publish.selection import By, Selection
from paradox_desk.rules.characters.agent import Agent
from paradox_desk.rules.characters.fx import FX, Casting
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import (
    ActorBuild,
    ActorPlay,
    AgentBuild,
    Entry,
    FXBuild,
    Label,
    Mention,
    SceneBuild,
    StepBuild,
)
from paradox_desk.store.records.kinds import Kind


@pytest.fixture
def chosen(desk):
    records = (
        Entry(id="ada", kind=Kind.CHARACTER, name="Ada", tags=(Label("Crew"),)),
        AgentBuild(id="ada", agent=Agent(duty="duty.ghost")),
        *(Entry(id="draw", kind=Kind.STEP, name="Draw", owner="ada"), StepBuild(id="draw")),
        Entry(id="bo", kind=Kind.CHARACTER, name="Bo", tags=(Label("karbon", secret=True),)),
        *(ActorBuild(id="bo"), ActorPlay(id="bo")),
        Entry(id="doll", kind=Kind.FX, name="Doll", owner="bo"),
        FXBuild(id="doll", fx=FX(casting=Casting.RITUAL)),
        Entry(id="pier", kind=Kind.PLACE, name="Pier"),
        Entry(id="raid", kind=Kind.SCENE, name="Raid", text="At [[Pier]]. %%[[Bo]] did it.%%"),
        SceneBuild(id="raid", cast=(Mention("ada"),)),
    )
    desk.apply(Edit("Add", creating(*records)))

    def keys(by, *values, audience=Audience.PLAYERS):
        dealt = deck(desk.campaign, audience, Selection(by, values))
        return [card.key for card in dealt.cards], dealt.held_back

    return keys


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("agent", ["ada"]),
        ("actor", ["bo"]),
        ("character", ["ada", "bo"]),
        ("step", ["draw"]),
        ("fx", ["doll"]),
        ("ritual", ["doll/ritual"]),
        ("place", ["pier"]),
    ],
)
def test_by_kind(chosen, kind, keys):
    assert chosen(By.KIND, kind) == (keys, 0)


def test_there_are_thirty_simple_steps(chosen):
    assert len(chosen(By.KIND, "simple-step")[0]) == 30


def test_character_brings_its_steps_and_the_four_of_its_duty(chosen):
    keys, _ = chosen(By.CHARACTER, "ada")
    assert (keys[:2], len(keys)) == (["ada", "draw"], 6)
    assert {"step.run_silent", "step.work_shadows"} < set(keys)


def test_tag_is_matched_in_any_case(chosen):
    assert chosen(By.TAG, "crew") == (["ada", "draw"], 0)


def test_secret_tag_chooses_nobody_for_players(chosen):
    assert chosen(By.TAG, "karbon") == ([], 3)
    assert chosen(By.TAG, "karbon", audience=Audience.NARRATOR)[0] == ["bo", "doll", "doll/ritual"]


def test_scene_brings_its_cast_and_what_it_openly_links_to(chosen):
    assert chosen(By.SCENE, "raid") == (["raid", "ada", "draw", "pier"], 3)


def test_players_asking_for_themselves_are_not_told_how_much_is_secret(chosen, players):
    dealing = Dealing(players, players, Selection(By.TAG, ("karbon",)), Output.CARDS)
    assert (any(dealing), dealing.held_back) == (False, 0)


def test_long_listing_loses_no_entry(desk):
    notes = [Entry(kind=Kind.NOTE, name=f"{number:03}") for number in range(130)]
    desk.apply(Edit("Add", creating(*notes)))
    assert [card.key for card in deck(desk.campaign, Audience.PLAYERS).cards] == [
        each.id for each in notes
    ]
