import json
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.advancement.awards import award, withdraw
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries.editing import Sheet, add, set_approved, set_secret
from paradox_desk.desk.entries.pictures import set_portrait
from paradox_desk.desk.play.deeds import record_deed
from paradox_desk.exchange.json_file.document import write_document
from paradox_desk.exchange.report import Status
from paradox_desk.exchange.round_trip.sending import (
    for_a_player,
    for_the_narrator,
    players,
    send_to_players,
)
from paradox_desk.rules.advancement import Unit
from paradox_desk.rules.characters.actor import ActorState, Drawback
from paradox_desk.rules.rulebook.morality import Deed, Morality
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import (
    CAMPAIGN,
    ActorBuild,
    ActorPlay,
    Entry,
    Fact,
    FXBuild,
    TableRules,
)
from paradox_desk.store.records.kinds import Kind
from tests.exchange.files import records, take, told, without_stamps
from tests.exchange.round_trip.post import Side, two_sides
from tests.markers import MARK, OPEN_PICTURE, assert_unmarked, plant

FORMATS = Path(__file__).parents[2] / "formats"
WILL, BODY = "attribute.will", "attribute.body"


@pytest.fixture(params=[False, True], ids=["made by the Narrator", "made by the player"])
def both_ways(desk, another_desk, tmp_path, request):
    return two_sides(desk, another_desk(), tmp_path, made_by_the_player=request.param)


@pytest.fixture
def sides(desk, another_desk, tmp_path):
    return two_sides(desk, another_desk(), tmp_path)


def give(side, points, reason="Closed the case"):
    award(side.desk, [side.id], {Unit.POINT: points}, reason)


def set_budget(desk, points):
    def changed(rules):
        game = rules.rulebook.paradigm
        game = replace(game, actor_points=replace(game.actor_points, value=points))
        return replace(rules, rulebook=replace(rules.rulebook, paradigm=game))

    desk.revise("Edit", TableRules, CAMPAIGN, changed)


def statuses(report):
    return {each.status for each in report.outcomes}


def test_the_player_gets_approvals_deeds_awards_and_the_rulebook(both_ways):
    narrator, player = both_ways
    fx = add(narrator.desk, Kind.FX, narrator.id, "Spark")
    set_approved(narrator.desk, fx, True)
    record_deed(narrator.desk, narrator.id, Deed("Spared the thief", 2))
    give(narrator, 5)
    set_budget(narrator.desk, 120)
    said = told(player.take(narrator.send()))
    assert player.who.owned[0].approved
    assert player.who.actor.state.morality.score == 2
    assert player.who.ledger(player.desk.rulebook).budget == 125
    for words in ("Earned 5 points: Closed the case", "Spared the thief (+2)", "has approved it"):
        assert words in said


def test_unsent_changes_are_kept_and_come_back_cleanly_round_after_round(both_ways):
    narrator, player = both_ways
    for level in (3, 4, 5):
        player.set_level(WILL, level)
        player.write(text=f"{player.who.entry.text} Chapter {level} begins.")
        narrator.set_level(BODY, level + 1)
        narrator.write(facts=(Fact(f"Scar {level}"), Fact("Is watched", secret=True)))
        give(narrator, level)
        assert statuses(player.take(narrator.send())) == {Status.CHANGED}
        assert (player.level(WILL), player.level(BODY)) == (level, level + 1)
        report = narrator.take(player.send())
        assert (statuses(report), report.remarks) == ({Status.CHANGED}, ())
        assert narrator.who.build == player.who.build
        assert narrator.who.entry.text == player.who.entry.text
        assert player.who.entry.facts == (Fact(f"Scar {level}"),)
        assert narrator.who.entry.facts == (Fact(f"Scar {level}"), Fact("Is watched", secret=True))
    assert player.who.earned == 12


def test_a_file_taken_twice_changes_nothing_more(sides):
    for sender, taker in (sides, sides[::-1]):
        sender.set_level(WILL, sender.level(WILL) + 1)
        taker.take(file := sender.send())
        taker.set_level(WILL, 7)
        before = records(taker.desk)
        assert statuses(taker.take(file)) == {Status.SAME}
        assert records(taker.desk) == before


@pytest.mark.parametrize("together", [False, True])
def test_an_older_file_undoes_nothing(sides, together):
    narrator, player = sides
    add(narrator.desk, Kind.FX, narrator.id, "Spark")
    older = narrator.send()
    set_secret(narrator.desk, [narrator.who.owned[0].id], True)
    give(narrator, 5)
    set_budget(narrator.desk, 120)
    newer = narrator.send()
    if not together:
        player.take(newer)
    assert "this older one changes nothing" in told(player.take(newer, older))
    assert (player.who.owned, player.who.ledger(player.desk.rulebook).budget) == ((), 125)


def test_a_change_can_be_taken_back_though_files_have_crossed(sides):
    narrator, player = sides
    first = player.level(WILL)
    player.set_level(WILL, first + 1)
    in_the_post = player.send()
    give(narrator, 1)
    player.take(narrator.send())
    narrator.take(in_the_post)
    player.set_level(WILL, first)
    assert statuses(narrator.take(player.send())) == {Status.CHANGED}
    assert narrator.level(WILL) == first


def test_when_both_change_one_thing_the_player_loses_no_word(sides):
    narrator, player = sides
    narrator.write(text="She mends sails.")
    narrator.set_level(WILL, 5)
    player.write(text="She mends nets badly.")
    player.set_level(WILL, 6)
    assert statuses(player.take(narrator.send())) == {Status.BOTH}
    text = player.who.entry.text
    assert ("sails" in text, "badly" in text, "%%" in text) == (True, True, False)
    assert player.level(WILL) == 6


def test_the_last_fact_and_the_portrait_can_be_removed(sides):
    narrator, player = sides
    narrator.write(facts=(Fact("Wounded"),))
    set_portrait(narrator.desk, narrator.id, OPEN_PICTURE)
    player.take(narrator.send())
    assert player.who.entry.picture
    assert statuses(narrator.take(player.send())) == {Status.SAME}
    narrator.write(facts=(), picture=None, text="")
    player.take(narrator.send())
    assert (player.who.entry.facts, player.who.entry.picture, player.who.entry.text) == (
        (),
        None,
        "",
    )


def test_what_the_player_keeps_for_the_narrator_arrives_secret_and_stays(sides):
    narrator, player = sides
    player.write(text="She mends nets. %%She sank the ferry.%%")
    for _ in range(2):
        narrator.take(player.send())
        player.take(file := narrator.send())
        assert b"ferry" not in file.read_bytes()
        assert narrator.who.entry.text == player.who.entry.text
        assert player.who.entry.text == "She mends nets. %%She sank the ferry.%%"


def test_equipment_is_merged_from_both_sides(sides):
    narrator, player = sides
    keys = [each.key for each in narrator.desk.rulebook.paradigm.weapons][-2:]
    for side, key in zip(sides, keys, strict=True):
        side.build(lambda actor, key=key: actor.with_weapon(key, carried=True))
    player.take(narrator.send())
    narrator.take(player.send())
    assert set(narrator.who.actor.actor.weapons) == set(player.who.actor.actor.weapons) >= {*keys}


def test_an_approval_lapses_on_an_unsent_change_and_goes_when_withdrawn(sides):
    narrator, player = sides
    fx = add(narrator.desk, Kind.FX, narrator.id, "Spark")
    player.take(narrator.send())
    set_approved(narrator.desk, fx, True)
    player.desk.revise("Edit", FXBuild, fx, lambda e: replace(e, fx=replace(e.fx, effects=())))
    before = player.who.owned[0].build
    player.take(narrator.send())
    assert player.who.owned[0].build == before
    assert player.who.owned[0].approved == (before == narrator.who.owned[0].build)
    set_approved(narrator.desk, fx, False)
    player.take(narrator.send())
    assert player.who.owned[0].approval is None


def test_an_award_that_is_taken_back_goes_from_the_players_sheet(sides):
    narrator, player = sides
    give(narrator, 5)
    player.take(narrator.send())
    withdraw(narrator.desk, narrator.id, narrator.who.awards[0])
    assert "no such award" in told(player.take(narrator.send()))
    assert player.who.earned == 0


@pytest.mark.parametrize("posing", [False, True], ids=["as a player", "posing as the Narrator"])
def test_a_players_file_grants_nothing(both_ways, tmp_path, posing):
    narrator, player = both_ways
    fx = add(player.desk, Kind.FX, player.id, "Spark")
    set_approved(player.desk, fx, True)
    give(player, 50)
    record_deed(player.desk, player.id, Deed("Saved the world", 5))
    set_budget(player.desk, 500)
    write_document(for_a_player(player.desk.campaign, [player.id]), forged := tmp_path / "F.json")
    rulebook = narrator.desk.rulebook
    narrator.take(forged if posing else player.send(), everything=True)
    who = narrator.who
    assert (who.earned, who.owned[0].approved, who.actor.state.morality.score) == (0, False, 0)
    assert narrator.desk.rulebook == rulebook


def test_the_narrators_own_file_never_sets_the_table_back(sides):
    narrator, _ = sides
    file = narrator.send()
    give(narrator, 5)
    narrator.take(file, as_a_player=True)
    assert narrator.who.earned == 5


def test_one_undo_takes_the_narrators_file_back(sides):
    narrator, player = sides
    give(narrator, 5)
    set_budget(narrator.desk, 120)
    before, file = records(player.desk), narrator.send()
    player.take(file)
    player.desk.undo()
    assert records(player.desk) == before
    player.take(file)
    assert player.who.earned == 5


def test_a_secret_drawback_is_not_told_by_the_ledger(sides):
    narrator, _ = sides
    narrator.build(lambda actor: replace(actor, drawbacks=(Drawback("%%Cursed%%", 10),)))
    give(narrator, 5)
    (sent,) = json.loads(narrator.send().read_bytes())["records"]["Advancement"]
    assert not any(each["cost"] < 0 for each in sent["tallies"][0]["holdings"])


@pytest.mark.parametrize("seed", range(2))
def test_no_players_file_holds_a_secret(desk, another_desk, tmp_path, seed):
    plant(desk, Random(seed))
    reader = desk.current()
    ids = [each.id for each in reader.listing([Kind.CHARACTER]) if each.build_type]
    everyone, _ = players(desk.campaign, ids)
    paths = send_to_players(desk.campaign, everyone, tmp_path)
    assert paths
    for path in paths:
        assert_unmarked(path.name + path.read_text("utf-8"), path.name)
    take(player := another_desk(), *paths, secret=None)
    assert dossier(player.current(), everyone[0].ids[0]).earned == 2
    sent, marks = [id for each in everyone for id in each.ids], str(records(desk)).count(MARK)
    for id in sent:
        player.revise("Edit", Entry, id, lambda e: replace(e, text=f"New words. {e.text} More."))
    write_document(for_the_narrator(player.campaign, sent), back := tmp_path / "Back.json")
    take(desk, back, secret=None)
    assert str(records(desk)).count(MARK) == marks
    assert all("New words." in reader.entry(id).text for id in sent)
    for path in send_to_players(desk.campaign, everyone, tmp_path):
        assert_unmarked(path.read_text("utf-8"), path.name)


def test_each_player_gets_one_file_with_only_their_own(desk, tmp_path):
    ids = [add(desk, Sheet.ACTOR, name=name) for name in ("Mara", "Pip", "Odo/..", "Mole")]
    for id, name in zip(ids, ("Tom", " tom", "Kim", "Sam"), strict=True):
        desk.revise(
            "Edit", ActorBuild, id, lambda e, n=name: replace(e, actor=replace(e.actor, player=n))
        )
    set_secret(desk, ids[-1:], True)
    everyone, secret = players(desk.campaign)
    assert ([each.characters for each in everyone], secret) == (
        ["Mara and Pip", "Odo/.."],
        ["Mole"],
    )
    first, second = send_to_players(desk.campaign, everyone, tmp_path)
    assert b"Odo" not in without_stamps(first).read_bytes()
    assert second.parent == tmp_path
    assert not {first, second} & {*send_to_players(desk.campaign, everyone, tmp_path)}
    with pytest.raises(Refusal, match="secret"):
        for_a_player(desk.campaign, ids[-1:])


def test_the_samples_characters_come_back_with_only_what_the_player_added(
    sample_desk, another_desk, tmp_path
):
    ids = [id for each in players(sample_desk.campaign)[0] for id in each.ids]
    assert len(ids) >= 4
    for id in ids[::2]:
        narrator = Side(sample_desk, id, tmp_path, f"Out {id}", for_a_player)
        player = Side(another_desk(), id, tmp_path, f"Back {id}", for_the_narrator)
        before = narrator.who
        player.take(narrator.send())
        assert statuses(narrator.take(player.send())) == {Status.SAME}
        assert statuses(player.take(narrator.send())) == {Status.SAME}
        player.write(facts=(*player.who.entry.facts, Fact("Hums")))
        narrator.take(player.send())
        after = narrator.who
        assert {*after.entry.facts} == {*before.entry.facts, Fact("Hums")}
        assert replace(after, entry=replace(after.entry, facts=before.entry.facts)) == before


def test_a_released_campaigns_rules_reach_the_player_as_they_are(another_desk, tmp_path):
    old = shutil.copy(next(FORMATS.glob("*-1.pdesk")), tmp_path / "Old.pdesk")
    with Campaign(old, writing=True) as campaign:
        id = add(Desk(campaign), Sheet.AGENT, name="Quill")
        write_document(for_a_player(campaign, [id]), file := tmp_path / "Quill.json")
        take(player := another_desk(), file, secret=None)
        assert player.rulebook == campaign.read(Audience.PLAYERS).rulebook
        assert player.rulebook.paradox.feature_budget.value is None


def test_a_starting_score_is_asked_for_by_a_player_and_given_by_the_narrator(sides, tmp_path):
    def start_at(side, score):
        state = ActorState(morality=Morality(score))
        side.desk.revise("Edit", ActorPlay, side.id, lambda play: replace(play, state=state))

    id = add(sides[1].desk, Sheet.ACTOR, name="Pip")
    narrator = Side(sides[0].desk, id, tmp_path, "Out", for_a_player)
    player = Side(sides[1].desk, id, tmp_path, "Back", for_the_narrator)
    start_at(player, 9)
    assert "Asks for a starting score of +9" in told(narrator.take(player.send()))
    assert narrator.who.actor.state.morality.score == 0
    start_at(narrator, 2)
    player.take(narrator.send())
    assert player.who.actor.state.morality.score == 2
