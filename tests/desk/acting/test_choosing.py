"""What the choice in hand starts as, and what it remembers."""

from dataclasses import replace

import pytest

from paradox_desk.desk.acting.asking import AIM, YES
from paradox_desk.desk.acting.choosing import Choosing
from paradox_desk.desk.entries.editing import Sheet, add, set_approved
from paradox_desk.desk.event_text import describe
from paradox_desk.desk.ideas.catches import casters_catches
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.purpose import set_purpose
from paradox_desk.rules.characters.actor import ActorState, Level, Magic
from paradox_desk.rules.characters.fx import FX, Casting, EffectPick, Reach
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.paradigm.basics.magic_events import HelpSlept
from paradox_desk.rules.paradigm.basics.things import THE_SCENE
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn
from paradox_desk.rules.play.gauges import Adjust, Gauge
from paradox_desk.rules.play.scenes import GiveRole, Leave
from paradox_desk.rules.reasons import Ref, Words
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour
from paradox_desk.rules.table.state import Game, Role
from paradox_desk.store.records.entries import ActorBuild, ActorPlay, Entry, FXBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.purpose import Purpose


def seated(desk, sheet):
    """Ada and Ben against Grey, with the choice turned to Ada."""
    tabletop = Tabletop(desk, desk.current())
    ids = [add(desk, sheet, name=name) for name in ("Ada", "Ben", "Grey")]
    for id in ids:
        seating.add(tabletop, id)
    tabletop.make(GiveRole(ids[2], Role.OPPONENT))
    choosing = Choosing(tabletop)
    choosing.turn_to(ids[0])
    return choosing, *ids


def rebuild(choosing, who, **parts):
    desk = choosing.tabletop.desk
    desk.revise("Build", ActorBuild, who, lambda e: replace(e, actor=replace(e.actor, **parts)))
    choosing.catch_up()


def learn(choosing, who, effect, *modifiers):
    desk = choosing.tabletop.desk
    rebuild(choosing, who, levels=(Level("attribute.will", 8), Level("skill.focus", 5)))
    id, picks = add(desk, Kind.FX, who), (EffectPick(f"effect.{effect}", 1, "so"),)
    fx = FX(effects=picks, casting=Casting.FOCUS, reach=Reach.TOUCH, modifiers=modifiers)
    desk.revise("Design", FXBuild, id, lambda e: replace(e, fx=fx))
    set_approved(desk, id=id, approved=True)
    choosing.turn_to(who, id)
    return id


@pytest.mark.parametrize(
    ("effect", "usual"),
    [("heal", "friend"), ("sense", "foe"), ("scry", "foe"), ("ward", "scene"), ("move", "scene")],
)
def test_an_fx_is_first_aimed_at_what_it_is_for(desk, effect, usual):
    choosing, ada, ben, grey = seated(desk, Sheet.ACTOR)
    for who, by in ((ben, -2), (grey, -5)):
        choosing.tabletop.make(Adjust(who, Gauge.HEALTH, by))
    learn(choosing, ada, effect)
    [aim] = (need.given for need in choosing.ready().needs if need.key == AIM)
    assert aim == ({"friend": ben, "foe": grey, "scene": THE_SCENE.id}[usual],)


def test_a_hostile_step_is_first_aimed_at_an_opponent(desk):
    choosing, ada, _, grey = seated(desk, Sheet.AGENT)
    aims = set()
    for action in choosing.actions:
        choosing.turn_to(ada, action.key)
        aims.add(choosing.ready().aimed)
    assert aims == {(), (grey,)}


def test_a_circumstance_is_remembered_until_the_scene_ends(desk):
    choosing, ada, *_ = seated(desk, Sheet.ACTOR)
    fx = learn(
        choosing, ada, "heal", Pick("modifier.only_in_common_circumstance", detail="near iron")
    )
    choosing.answer(choosing.ready().awaited, (YES,))
    choosing.make(choosing.ready())
    choosing.turn_to(ada, fx)
    assert choosing.ready().move
    seating.begin_scene(choosing.tabletop, Words("Next"), Words(), others_stay=True, group=object())
    choosing.turn_to(ada, fx)
    assert "must agree" in choosing.ready().why_not


def test_out_of_turn_is_said_before_a_circumstance(desk):
    choosing, _, ben, _ = seated(desk, Sheet.ACTOR)
    choosing.tabletop.make(BeginFight())
    learn(choosing, ben, "heal", Pick("modifier.only_in_common_circumstance", detail="near iron"))
    assert "Ada acts first" in choosing.ready().why_not


def test_the_first_action_is_the_best_and_typing_finds_its_aim(desk):
    choosing, ada, ben, _ = seated(desk, Sheet.ACTOR)
    rebuild(choosing, ada, weapons=("weapon.pistol",), levels=(Level("skill.ranged", 5),))
    assert choosing.action.name == "Pistol"
    assert choosing.read("pist be") == ("pist", "be")
    assert choosing.read("pist zed") == ("pist zed", "")
    choosing.aim_at("be")
    assert choosing.ready().aimed == (ben,)


def test_free_rolls_are_those_of_the_campaigns_games(desk):
    set_purpose(desk, Purpose(games=(Game.PARADIGM,)))
    choosing = Choosing(Tabletop(desk, desk.current()))
    choosing.turn_to("")
    assert [each.name for each in choosing.actions] == ["Paradigm test"]


def test_an_opponent_who_joins_the_party_changes_side_and_folder(desk):
    choosing, _, _, grey = seated(desk, Sheet.ACTOR)
    desk.revise("File", Entry, grey, lambda e: replace(e, folder="Opponents"))
    seating.set_party(choosing.tabletop, [grey])
    assert choosing.tabletop.play.table.scene.role_of(grey) is Role.AGENT
    assert desk.current().entry(grey).folder == ""


def test_cover_starts_on_fire_and_play_then_goes_back_to_whoever_is_due(desk):
    choosing, ada, ben, _ = seated(desk, Sheet.ACTOR)
    rebuild(choosing, ada, weapons=("weapon.pistol",))
    choosing.choose("cover")
    choosing.make(choosing.ready(), (6, 6))
    choosing.turn_to(ada)
    assert choosing.action.name == "Fire"
    choosing.make(choosing.ready(), (1, 1, 1))
    choosing.catch_up()
    assert choosing.who == ben


def test_the_last_action_is_passed_over_when_it_would_be_refused(desk):
    choosing, ada, *_ = seated(desk, Sheet.ACTOR)
    rebuild(choosing, ada, weapons=("weapon.pistol",))
    choosing.choose("weapon.pistol")
    choosing.make(choosing.ready(), (1, 1))
    choosing.tabletop.make(EndTurn(last=True))
    for id in [each for each in choosing.tabletop.play.actors if each != ada]:
        choosing.tabletop.make(Leave(id))
    choosing.turn_to(ada)
    assert choosing.action.name == "Any test"


def test_a_step_that_mends_or_gets_on_is_first_aimed_at_nobody(desk):
    choosing, ada, *_ = seated(desk, Sheet.AGENT)
    mild = {"condition.restore", "condition.progress"}
    steps = [e.key for e in desk.rulebook.paradox.simple_steps if e.conditions[0] in mild]
    assert steps
    for key in steps:
        choosing.turn_to(ada, key)
        readied = choosing.ready()
        assert readied.aimed == ()
        assert [each.key for each in readied.needs if each.aside] == ["moment"]


def test_help_that_a_fight_puts_to_sleep_is_logged_once(desk):
    choosing, ada, *_ = seated(desk, Sheet.ACTOR)
    levels = desk.rulebook.paradigm.help_limit.value + 1
    magic = Magic(
        fx=Ref("Bless"), sheet="", summary="", behaviour=EffectBehaviour.BONUS, levels=levels
    )
    desk.revise("Bless", ActorPlay, ada, lambda e: replace(e, state=ActorState(magic=(magic,))))
    events = choosing.tabletop.make(BeginFight()) + choosing.tabletop.make(EndTurn(last=True))
    assert [describe(each).what for each in events if isinstance(each, HelpSlept)] == [
        "Part of Bless sleeps on Ada"
    ]


@pytest.mark.parametrize(("effect", "holds"), [("bonus", True), ("penalty", True), ("heal", False)])
def test_magic_that_waits_for_a_test_says_that_it_holds_its_qi(desk, effect, holds):
    fx = FX(effects=(EffectPick(f"effect.{effect}", 1),))
    assert ("holds its Qi" in " ".join(casters_catches(fx, desk.rulebook))) is holds
