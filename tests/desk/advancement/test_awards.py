from dataclasses import replace

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.advancement.awards import award, is_award_due, withdraw
from paradox_desk.desk.advancement.ledger import ledger_rows, purse
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries import filing
from paradox_desk.desk.entries.editing import Sheet, add, delete, duplicate, set_secret
from paradox_desk.desk.event_text import describe
from paradox_desk.desk.links.renaming import Renaming
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.advancement import Awarded, Unit
from paradox_desk.rules.characters.agent import Feature
from paradox_desk.rules.play.scenes import BeginScene, EndSession
from paradox_desk.rules.reasons import Words
from paradox_desk.rules.table.state import Game
from paradox_desk.store.records.entries import ActorBuild, Advancement, AgentBuild
from paradox_desk.store.records.kinds import Kind

AMOUNTS = {Unit.ADVANCE: 1, Unit.POINT: 10}


@pytest.fixture
def actor(desk):
    return add(desk, Sheet.ACTOR, name="Mara")


@pytest.fixture
def agent(desk):
    return add(desk, Sheet.AGENT, name="Vale")


def held(desk, id):
    return purse(dossier(desk.current(), id), desk.rulebook)


def rows(reader, id):
    return [(each.label, each.figure) for each in ledger_rows(reader, dossier(reader, id))]


def play_a_session(desk, *, ending=True):
    tabletop = Tabletop(desk, desk.current())
    tabletop.make(BeginScene(Words(), Words(), tabletop.play.table.scene.seats, Game.PARADIGM))
    if ending:
        tabletop.make(EndSession())


def raise_will(desk, id):
    """Returns its level, and what a level costs."""
    will = desk.rulebook.rule("attribute.will")
    level = dossier(desk.current(), id).actor.actor.level(will) + 1
    desk.revise(
        "Raise", ActorBuild, id, lambda e: replace(e, actor=e.actor.with_level(will.key, level))
    )
    return level, will.points


def give_features(desk, id, count):
    features = tuple(Feature(f"Feature {each}") for each in range(count))
    desk.revise(
        "Add", AgentBuild, id, lambda e: replace(e, agent=replace(e.agent, features=features))
    )


def test_each_earns_what_their_game_gives_and_one_undo_takes_it_back(desk, narrator, actor, agent):
    before = held(desk, actor).left
    award(desk, [actor, agent], AMOUNTS, " Closed  the case ")
    assert (held(desk, actor).left, held(desk, agent).headline) == (
        before + 10,
        "1 advance to spend",
    )
    assert [describe(line.event).text for line in narrator.log(9, kinds=[Awarded])] == [
        "Mara earns 10 points · Closed the case",
        "Vale earns 1 advance · Closed the case",
    ]
    desk.undo()
    assert narrator.every(Advancement) == {}


def test_an_advance_buys_one_thing_beyond_the_budget(desk, narrator, agent):
    allowed = desk.rulebook.paradox.feature_budget.value

    def is_over():
        problems = dossier(narrator, agent).problems(desk.rulebook)
        return any("advance" in each.text for each in problems)

    give_features(desk, agent, allowed)
    award(desk, [agent], AMOUNTS, "Kept cool")
    give_features(desk, agent, allowed + 1)
    assert (held(desk, agent).headline, is_over()) == ("Nothing left to spend", False)
    assert rows(narrator, agent) == [
        ("Before play", "0 advances left"),
        ("Kept cool", "+1"),
        (f"Features, from {allowed} to {allowed + 1}", "−1"),
    ]
    give_features(desk, agent, allowed + 2)
    assert (held(desk, agent).headline, is_over()) == ("1 advance overspent", True)


def test_what_is_spent_counts_under_the_latest_session(desk, narrator, actor):
    unspent = held(desk, actor).left
    play_a_session(desk)
    award(desk, [actor], AMOUNTS, "First case")
    level, cost = raise_will(desk, actor)
    play_a_session(desk)
    play_a_session(desk, ending=False)
    raise_will(desk, actor)
    assert rows(narrator, actor) == [
        ("Session 3", f"{unspent + 10 - 2 * cost} points left"),
        (f"WILL, from {level} to {level + 1}", f"−{cost}"),
        ("Session 1", f"{unspent + 10 - cost} points left"),
        ("First case", "+10"),
        (f"WILL, from {level - 1} to {level}", f"−{cost}"),
        ("When first made", ""),
        ("Left unspent", f"+{unspent}"),
    ]
    assert held(desk, actor).left == unspent + 10 - 2 * cost


def test_undoing_the_start_of_a_session_undoes_its_tally(desk, narrator, actor):
    award(desk, [actor], AMOUNTS, "A head start")
    before = narrator.get(Advancement, actor)
    play_a_session(desk, ending=False)
    assert narrator.get(Advancement, actor) != before
    desk.undo()
    assert narrator.get(Advancement, actor) == before


def test_an_award_can_be_taken_back_once(desk, narrator, actor):
    award(desk, [actor], AMOUNTS, "A mistake")
    (given,) = dossier(narrator, actor).awards
    withdraw(desk, actor, given)
    assert held(desk, actor).earned == 0
    assert describe(narrator.log(1)[0].event).what == "Mara gives back 10 points"
    with pytest.raises(Refusal, match="already"):
        withdraw(desk, actor, given)


def test_a_bad_award_is_refused_whole(desk, narrator, actor, note):
    for ids, amounts, reason, said in (
        ([], AMOUNTS, "Why", "Choose who"),
        ([actor], AMOUNTS, " ", "what the award is for"),
        ([actor], {Unit.POINT: 0}, "Why", "from 1 to 999"),
        ([actor, note("Harbour").id], AMOUNTS, "Why", "Agent or an Actor sheet"),
    ):
        with pytest.raises(Refusal, match=said):
            award(desk, ids, amounts, reason)
    assert narrator.every(Advancement) == {}


def test_awards_are_copied_and_deleted_with_their_character(desk, narrator, actor):
    award(desk, [actor], AMOUNTS, "Why")
    copy = duplicate(desk, actor)
    delete(desk, [actor])
    filing.delete_for_good(desk, [actor])
    assert list(narrator.every(Advancement)) == [copy]


def test_players_read_no_secret_in_a_ledger(desk, narrator, players, actor, note):
    villain = note("The Mole", secret=True)
    award(desk, [actor], AMOUNTS, "Found [[The Mole]] %%by cheating%%")
    desk.set_draft(Renaming(desk.current(), villain.id).draft("Ada"))
    set_secret(desk, [add(desk, Kind.FX, actor, "Hidden Curse")], True)
    assert "Found [[Ada]]" in str(rows(narrator, actor))
    assert rows(players, actor)[1:2] == [("Found [hidden]", "+10")]
    assert "Curse" not in str(rows(players, actor))
    desk.revise("Hide", ActorBuild, actor, lambda build: replace(build, secret=True))
    assert players.get(Advancement, actor) is None
    assert describe(players.log(1)[0].event).text == "Mara earns an award"


def test_an_award_is_due_until_everyone_who_played_has_one(desk, narrator, actor):
    other, tabletop = add(desk, Sheet.ACTOR, name="Pip"), Tabletop(desk, desk.current())
    assert not is_award_due(narrator)
    seating.set_party(tabletop, [actor, other])
    play_a_session(desk)
    award(desk, [actor], AMOUNTS, "Why")
    assert is_award_due(narrator)
    award(desk, [other], AMOUNTS, "Why")
    assert not is_award_due(narrator)
