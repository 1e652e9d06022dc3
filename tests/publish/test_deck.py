import pytest

from paradox_desk.desk.entries import editing
from paradox_desk.publish.deck import deck
from paradox_desk.publish.selection import By, Selection
from paradox_desk.rules.characters.actor import Actor, ActorState, Drawback, NamedSkill
from paradox_desk.rules.characters.agent import Agent, Aspect, Feature, Power
from paradox_desk.rules.characters.fx import FX, EffectPick
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.characters.toolkit import ExplicitStep
from paradox_desk.rules.rulebook.morality import Deed, Morality
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import (
    ActorBuild,
    ActorPlay,
    AgentBuild,
    AgentPlay,
    Entry,
    Fact,
    FXBuild,
    Label,
    StepBuild,
)
from paradox_desk.store.records.kinds import Kind


def store(desk, *records):
    desk.apply(Edit("Add", creating(*records)))


def titles(dealt):
    return [card.title for card in dealt.cards]


@pytest.fixture
def campaign(desk):
    store(
        desk,
        *(Entry(id="ada", kind=Kind.CHARACTER, name="Ada"), AgentBuild(id="ada")),
        *(Entry(id="draw", kind=Kind.STEP, name="Draw", owner="ada"), StepBuild(id="draw")),
        *(Entry(id="bo", kind=Kind.CHARACTER, name="Bo", secret=True), AgentBuild(id="bo")),
        *(Entry(id="bite", kind=Kind.STEP, name="Bite", owner="bo"), StepBuild(id="bite")),
        Entry(id="pier", kind=Kind.PLACE, name="Pier", text="Home of [[Bo]]."),
    )
    return desk.campaign


def test_character_brings_its_steps_after_it(campaign):
    dealt = deck(campaign, Audience.NARRATOR)
    assert (titles(dealt), dealt.held_back) == (["Ada", "Draw", "Bo", "Bite", "Pier"], 0)


def test_cards_that_tell_or_link_to_a_secret_are_flagged(campaign):
    cards = deck(campaign, Audience.NARRATOR).cards
    assert [card.title for card in cards if card.secret] == ["Bo", "Bite", "Pier"]


def test_players_get_no_secret_card_and_a_count_of_them(campaign):
    dealt = deck(campaign, Audience.PLAYERS)
    assert (titles(dealt), dealt.held_back) == (["Ada", "Draw", "Pier"], 2)
    assert "Home of [hidden]." in dealt.cards[-1].texts()


def test_chosen_entries_come_once_each_in_the_order_given(campaign):
    dealt = deck(
        campaign, Audience.PLAYERS, Selection(By.ENTRIES, ("pier", "ada", "draw", "bite", "gone"))
    )
    assert (titles(dealt), dealt.held_back) == (["Pier", "Ada", "Draw"], 1)
    assert deck(campaign, Audience.PLAYERS, Selection(By.ENTRIES)).cards == ()


def test_trash_is_neither_printed_nor_counted(campaign, desk):
    editing.delete(desk, ["ada", "bo"])
    for ids in (Selection(), Selection(By.ENTRIES, ("ada", "draw", "pier"))):
        dealt = deck(campaign, Audience.PLAYERS, ids)
        assert (titles(dealt), dealt.held_back) == (["Pier"], 0)


def test_secret_passage_in_any_field_reaches_only_the_narrators_cards(desk):
    typed = []

    def t():
        typed.append(f"karbon{len(typed)}x")
        return f"open %%{typed[-1]}%%"

    def entry(id, kind, owner=None):
        labels = {"aliases": (Label(t()),), "tags": (Label(t()),), "facts": (Fact(t()),)}
        return Entry(id=id, kind=kind, owner=owner, name=t(), text=t(), **labels)

    agent = Agent(
        player=t(),
        concept=t(),
        powers=(Power(t(), t()),),
        features=(Feature(t()),),
        aspects=(Aspect(t()),),
    )
    actor = Actor(
        player=t(),
        belief=t(),
        faction=t(),
        named_skills=(NamedSkill(t()),),
        drawbacks=(Drawback(t()),),
    )
    fx = FX(
        belief=t(),
        effects=(EffectPick("effect.custom", detail=t()), EffectPick("effect.damage", detail=t())),
        modifiers=(Pick("modifier.special_defense", detail=t()),),
    )
    store(
        desk,
        *(entry("a", Kind.CHARACTER), AgentBuild(id="a", agent=agent), AgentPlay(id="a")),
        *(entry("b", Kind.CHARACTER), ActorBuild(id="b", actor=actor)),
        ActorPlay(id="b", state=ActorState(morality=Morality(0, (Deed(t(), 1),)))),
        *(entry("f", Kind.FX, "b"), FXBuild(id="f", fx=fx), entry("s", Kind.STEP, "a")),
        StepBuild(id="s", step=ExplicitStep(action=t(), success=t(), failure=t())),
    )
    players, narrators = (
        deck(desk.campaign, each) for each in (Audience.PLAYERS, Audience.NARRATOR)
    )
    assert len(players.cards) == 4
    assert "karbon" not in repr(players)
    marked = [word for word in typed if f"text='{word}'" in repr(narrators)]
    assert marked == typed
    assert "%%" not in repr(narrators)
