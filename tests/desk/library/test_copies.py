from dataclasses import replace

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries import editing
from paradox_desk.desk.library.catalogue import catalogue
from paradox_desk.desk.library.copying import adopt, give, put_in_library
from paradox_desk.desk.library.updates import Answer, differences, settle
from paradox_desk.desk.origins import provenance_of
from paradox_desk.desk.play.staging import add_to_cast, bring_to_table
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.characters.fx import EffectPick, Reach
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import ActorPlay, Entry
from paradox_desk.store.records.kinds import Kind
from tests.exchange.files import send

THORN, WARDEN = "starter.thorn", "starter.warden-of-the-old-road"
STRONGER = (EffectPick("effect.damage", 3),)


@pytest.fixture
def thorn(desk, ada):
    adopt(desk, THORN)
    return give(desk, [THORN], ada)[0]


def test_a_copy_awaits_its_own_tie_and_approval(thorn, narrator, rulebook, line):
    assert {e.rule for e in dossier(narrator, thorn).problems(rulebook)} == {"belief", "approval"}
    assert (line(thorn).is_customised, line(thorn).is_behind) == (False, False)


def test_a_step_cannot_go_on_an_actor_and_nothing_else_goes_with_it(desk, ada, narrator):
    with pytest.raises(Refusal, match="“Ada” is not an Agent"):
        give(desk, [THORN, "starter.it-will-fit"], ada)
    assert narrator.owned_by(ada) == []


@pytest.mark.parametrize(
    ("answer", "level", "reach"),
    [
        (Answer.BLEND, 3, Reach.TOUCH),
        (Answer.REPLACE, 3, Reach.RANGED),
        (Answer.KEEP, 2, Reach.TOUCH),
    ],
)
def test_each_answer_settles_it_and_keeps_the_tie(
    answer, level, reach, thorn, desk, narrator, rebuild, line
):
    rebuild(thorn, reach=Reach.TOUCH, belief="Mine")
    rebuild(THORN, effects=STRONGER, belief="Theirs")
    assert differences(narrator, line(thorn)) == [
        ("Effect", "Damage 2", "Damage 3", "Damage 2", True, False),
        ("Reach", "Ranged", "Ranged", "Touch", False, True),
    ]
    settle(desk, thorn, answer)
    fx = narrator.build(thorn).fx
    assert (fx.effects[0].level, fx.reach, fx.belief) == (level, reach, "Mine")
    assert not line(thorn).asks
    desk.undo()
    assert line(thorn).asks


def test_a_kept_copy_is_asked_again_only_after_a_further_change(thorn, desk, rebuild, line):
    rebuild(THORN, effects=STRONGER)
    settle(desk, thorn, Answer.KEEP)
    assert line(thorn).is_behind
    rebuild(THORN, reach=Reach.TOUCH)
    assert line(thorn).asks


def test_lists_blend_item_by_item(thorn, desk, narrator, rebuild):
    rebuild(thorn, modifiers=(Pick("modifier.gestures"),))
    rebuild(THORN, modifiers=(*narrator.build(THORN).fx.modifiers, Pick("modifier.area")))
    settle(desk, thorn, Answer.BLEND)
    assert narrator.build(thorn).fx.modifiers == (Pick("modifier.gestures"), Pick("modifier.area"))


def test_what_is_put_in_the_library_is_followed_by_its_original(desk, ada, narrator, rebuild, line):
    own = editing.add(desk, Kind.FX, ada, "Spark")
    shelved = put_in_library(desk, own)
    assert catalogue(narrator, [Kind.FX])[0].held.id == shelved
    assert narrator.entry(own).owner == ada
    rebuild(shelved, effects=STRONGER)
    assert line(own).asks
    editing.delete(desk, [shelved])
    assert line(own) is None


def test_what_leaves_a_secret_sheet_stays_secret(desk, ada, players):
    own = editing.add(desk, Kind.FX, editing.add_opponent(desk, editing.Sheet.ACTOR), "Spark")
    shelved = put_in_library(desk, own)
    assert [players.entry(id) for id in (shelved, *give(desk, [shelved], ada))] == [None, None]


def test_players_learn_nothing_from_an_origin_that_is_made_secret(thorn, desk, players, tmp_path):
    desk.revise("Hide", Entry, THORN, lambda it: replace(it, secret=True, text="xyzzy"))
    for answer in (Answer.KEEP, Answer.REPLACE):
        settle(desk, thorn, answer)
        assert provenance_of(players, thorn) is None
        assert (
            b"xyzzy"
            not in send(desk, tmp_path / f"{answer.name}.json", Audience.PLAYERS).read_bytes()
        )


def test_a_secret_scene_gets_fresh_numbered_secret_copies(desk, narrator, players):
    scene = editing.add(desk, Kind.SCENE)
    adopt(desk, WARDEN)
    desk.revise(
        "Hurt", ActorPlay, WARDEN, lambda it: replace(it, state=replace(it.state, damage=9))
    )
    add_to_cast(desk, [WARDEN, WARDEN], scene)
    cast = [dossier(narrator, each.entry_id) for each in narrator.build(scene).cast]
    assert [e.entry.name for e in cast] == ["Warden of the Old Road", "Warden of the Old Road 2"]
    assert all(each.build.secret and each.play.state.damage == 0 for each in cast)
    assert players.count() == 0
    desk.undo()
    assert [each.id for each in narrator.listing([Kind.CHARACTER])] == [WARDEN]


def test_at_the_table_players_get_only_an_opponents_name(desk, narrator, players):
    bring_to_table(Tabletop(desk, narrator), WARDEN)
    [met] = players.listing()
    seen = dossier(players, met.id)
    assert (seen.build, seen.owned, seen.entry.text, seen.entry.tags) == (None, (), "", ())
    desk.undo()
    assert narrator.count() == 0


def test_an_opponents_copy_gains_and_loses_fx_with_its_origin(desk, narrator, line):
    adopt(desk, WARDEN)
    [copy] = give(desk, [WARDEN], editing.add(desk, Kind.CHARACTER, name="Bo"))
    editing.delete(desk, [f"{WARDEN}.flint"])
    give(desk, [THORN], WARDEN)
    give(desk, ["starter.vigil"], copy)
    settle(desk, copy, Answer.REPLACE)
    assert [e.name for e in narrator.owned_by(copy)] == ["The Long Way Round", "Thorn", "Vigil"]
    assert (line(copy).is_customised, line(copy).is_behind) == (False, False)
