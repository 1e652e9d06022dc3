"""What players want to build, played by the Table's own moves."""

from dataclasses import replace

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.characters.actor import NamedFX
from paradox_desk.rules.characters.fx import FX, Casting, EffectPick, Reach
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.paradigm.basics.magic_events import (
    MagicCameToNothing,
    QuestionAnswered,
    Withstood,
)
from paradox_desk.rules.paradigm.basics.questions import Ask
from paradox_desk.rules.paradigm.behaviours.summon import RunErrand, SetServant
from paradox_desk.rules.paradigm.fight.attacks import Attack
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.magic.charms import HandItemOn, Imbue, UseCharm
from paradox_desk.rules.paradigm.magic.triggers import Spring
from paradox_desk.rules.paradigm.magic.withstanding import Withstand
from paradox_desk.rules.paradigm.passing_time import PassTime, Rest
from paradox_desk.rules.paradigm.ritual import moves as rite
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn
from paradox_desk.rules.play.scenes import BringIn, Leave
from paradox_desk.rules.reasons import Ref, total
from paradox_desk.rules.table.marks import CardMarked
from paradox_desk.rules.table.state import Role
from paradox_desk.rules.table.under_way import Destination

DOOR, AMULET = Ref("Door", "door"), Ref("Amulet", "amulet")


def fx(effect, level, reach="touch", words="", **modifiers):
    """Automatic, so that only the dice that a test is about are thrown."""
    picks = tuple(
        Pick(f"modifier.{key}", **{"detail" if isinstance(value, str) else "level": value})
        for key, value in modifiers.items()
    )
    effects = (EffectPick(f"effect.{effect}", level, words),)
    return FX(effects=effects, casting=Casting.AUTOMATIC, reach=Reach(reach), modifiers=picks)


@pytest.fixture
def stage(stage):
    stage.actor("Ada", will=10, reflex=5)
    stage.actor("Ben", reflex=4)
    stage.actor("Foe", Role.OPPONENT)
    for thing in (DOOR, AMULET):
        stage.do(BringIn(thing))
    return stage


def cast(stage, built, on, *dice, name="it", **aim):
    """On someone who does not resist, unless it says so."""
    stage.teach("Ada", **{name: built})
    target = {"thing": on} if isinstance(on, Ref) else {"subjects": (on,)}
    stage.do(Cast("Ada", name, **target, **{"unwilling": False} | aim), *dice)


def marks(stage):
    return [(e.who.name, e.fact.text, e.struck) for e in stage.events if isinstance(e, CardMarked)]


def test_a_ward_is_written_on_its_door_until_it_ends(stage):
    cast(stage, fx("ward", 2, words="No dead thing", lasting=2), DOOR)
    fact = "it: No dead thing (bars a way up to 4 m wide)"
    assert marks(stage) == [("Door", fact, False)]
    stage.do(PassTime(59))
    assert marks(stage) == []
    stage.do(PassTime(1))
    assert marks(stage) == [("Door", fact, True)]
    stage.refuses(Withstand("Foe", "door", "it", crossing=True), "no longer")


@pytest.mark.parametrize(("level", "crosses"), [(1, True), (2, True), (3, False)])
def test_each_level_of_a_ward_is_harder_to_cross(stage, level, crosses):
    cast(stage, fx("ward", level, lasting=1), DOOR)
    stage.do(Withstand("Foe", "door", "it", crossing=True), 5, 5)  # WILL 3 + 3, against 4, 6 or 8
    assert stage.last(Withstood).won is crosses


def test_whoever_is_barred_has_no_second_try_and_the_ward_outlasts_its_caster(stage):
    cast(stage, fx("ward", 3, lasting=1), DOOR)
    stage.do(Leave("Ada"))
    stage.do(Withstand("Foe", "door", "it", crossing=True), 1, 1)
    stage.refuses(Withstand("Foe", "door", "it", crossing=True), "no second try")
    stage.do(Withstand("Ben", "door", "it", crossing=True), 6, 6)
    assert stage.last(Withstood).won


@pytest.mark.parametrize(
    ("effect", "on", "id"), [("scry", DOOR, "door"), ("read_mind", "Foe", "Foe")]
)
def test_each_level_of_scrying_or_mind_reading_answers_a_question(stage, effect, on, id):
    cast(stage, fx(effect, 2, "ranged"), on)
    stage.do(Ask(id, "it", "Who is there?", "Two guards"))
    assert stage.last(QuestionAnswered).said[0].answer.text == "Two guards"
    stage.do(Ask(id, "it"))
    stage.refuses(Ask(id, "it"), "No question is left")


@pytest.mark.parametrize(("level", "stopped"), [(2, True), (3, False)])
def test_a_ward_stops_scrying_of_no_more_levels(stage, level, stopped):
    cast(stage, fx("ward", 2, lasting=1), DOOR, name="ward")
    cast(stage, fx("scry", level, "ranged"), DOOR)
    assert any(isinstance(each, MagicCameToNothing) for each in stage.events) is stopped


def test_a_door_has_no_mind_to_read(stage):
    stage.teach("Ada", it=fx("read_mind", 1))
    stage.refuses(Cast("Ada", "it", thing=DOOR), "cannot be aimed at a place")


def test_a_flier_is_out_of_arms_reach_and_further_to_shoot(stage):
    def difficulty(who, at):
        return total(Attack(who, at, "weapon.pistol", 2).tests(stage.play)[0].against)

    before = difficulty("Foe", "Ada"), difficulty("Ada", "Foe")
    cast(stage, fx("flight", 2, "self", lasting=1), "Ada")
    # 20 m up is in the band of 50 m, which is 6 where 2 m is 2.
    assert (difficulty("Foe", "Ada"), difficulty("Ada", "Foe")) == (before[0] + 4, before[1] + 4)
    for who, at in (("Foe", "Ada"), ("Ada", "Foe")):
        with pytest.raises(Refusal, match="20 m"):
            Attack(who, at, "weapon.blade").tests(stage.play)


def test_a_servant_strikes_its_foe_as_each_turn_ends_until_it_is_called_off(stage):
    cast(stage, fx("summon", 2, "self", lasting=1), "Ada")
    stage.do(SetServant("Ada", "Foe"))
    stage.do(BeginFight())
    stage.do(EndTurn(), 2, 2, 3, 4, 5)  # 6 − 3 meets REFLEX 3 + 0, and the blow is 5
    assert stage.health("Foe") == 25
    stage.do(SetServant("Ada"))
    stage.do(EndTurn())
    assert stage.health("Foe") == 25


@pytest.mark.parametrize(("level", "skill"), [(1, 4), (3, 8)])
def test_a_servant_runs_an_errand_at_its_strength(stage, level, skill):
    stage.refuses(RunErrand("Ada", "Fetch the key", 5), "no servant")
    cast(stage, fx("summon", level, "self"), "Ada")
    assert RunErrand("Ada", "Fetch the key", 5).tests(stage.play)[0].lead == skill - 5


def test_a_curse_waits_for_its_trigger_even_when_its_caster_has_gone(stage):
    cast(stage, fx("damage", 2, trigger="he lies"), "Foe")
    stage.do(Rest())
    stage.do(Leave("Ada"))
    stage.play.actors = {id: each for id, each in stage.play.actors.items() if id != "Ada"}
    assert stage.health("Foe") == 30
    stage.do(Spring("Foe", "it"), 4, 5)
    assert stage.health("Foe") == 21
    stage.refuses(Spring("Foe", "it"), "no longer waiting")


def test_casting_a_curse_again_ends_the_earlier_one(stage):
    cast(stage, fx("damage", 1, trigger="he lies"), "Foe")
    stage.do(Cast("Ada", "it", ("Ben",), unwilling=False))
    assert [each.on.name for each in stage.play.table.waiting] == ["Ben"]


@pytest.mark.parametrize(("dice", "health"), [((6, 6), 30), ((1, 1, 6), 24)])
def test_a_trap_on_a_thing_can_be_dodged(stage, dice, health):
    stage.actor("Cat", Role.OPPONENT, reflex=5)
    cast(stage, fx("damage", 1, trigger="When it is opened."), DOOR)
    assert marks(stage) == [("Door", "it waits here until it is opened: 1d6 damage", False)]
    stage.do(Spring("door", "it", ("Cat",)), *dice)
    assert (stage.health("Cat"), marks(stage)[0][2]) == (health, True)


def test_a_trigger_on_a_thing_can_work_on_the_thing_itself(stage):
    cast(stage, fx("transform", 1, words="It is stone", trigger="dusk"), DOOR)
    stage.do(Spring("door", "it"))
    assert marks(stage)[-1] == ("Door", "it: It is stone (changes up to 25 kg)", False)
    cast(stage, fx("penalty", 1, words="Melee", trigger="dusk"), DOOR, name="hex")
    stage.refuses(Spring("door", "hex"), "who sets it off")


def test_a_ritual_charm_is_stored_and_then_cast_into_its_item(stage):
    stage.actor("Eve", ritual=5, will=5)
    stage.teach("Eve", it=replace(fx("bonus", 2, charm=1), casting=Casting.RITUAL))
    stage.do(rite.GatherQi("Eve", "it", 24))
    stage.do(rite.TestRitual(), 4, 4)
    stage.do(Cast("Eve", "it", thing=AMULET))
    stage.do(UseCharm("amulet", "it", Destination(subjects=("Ben",), test="Melee")))
    assert stage.play.actors["Ben"].state.magic[0].test == "Melee"


def test_only_one_of_a_casters_triggers_springs_in_a_turn(stage):
    for name in ("one", "two"):
        cast(stage, fx("damage", 1, trigger="I say so"), "Foe", name=name)
    stage.do(BeginFight())
    stage.do(Spring("Foe", "one"))
    stage.refuses(Spring("Foe", "two"), "Only one")
    stage.do(EndTurn())
    stage.do(Spring("Foe", "two"))
    assert not stage.play.table.waiting


def test_the_worst_penalty_comes_off_its_test_and_is_used_up(stage):
    shot = Attack("Foe", "Ben", "weapon.pistol", 10)
    before = shot.tests(stage.play)[0].lead
    cast(stage, fx("penalty", 1, words="Ranged"), "Foe", name="slight")
    cast(stage, fx("penalty", 3, words="Ranged"), "Foe")
    assert shot.tests(stage.play)[0].lead == before - 3
    stage.do(shot, 1, 1)
    assert stage.magic("Foe") == ["slight"]


@pytest.mark.parametrize(("level", "left"), [(1, 1), (2, 0)])
@pytest.mark.parametrize("on", [DOOR, "Ben"])
@pytest.mark.parametrize("held", [{"lasting": 1}, {"trigger": "dawn"}])
def test_a_dispel_ends_magic_of_twice_its_levels(stage, level, left, on, held):
    cast(stage, fx("ward", 3, **held), on, name="ward")
    cast(stage, fx("dispel", level), on)
    table = stage.play.table
    assert len((*table.magic, *table.waiting, *stage.magic("Ben"))) == left
    assert [struck for *_, struck in marks(stage)] == [True] * (on is DOOR and not left)


def test_a_charm_in_an_amulet_is_used_once_by_whoever_bears_it(stage):
    built = replace(fx("protect", 2, "self", charm=1, lasting=1), casting=Casting.FOCUS)
    stage.teach("Ada", it=built)
    stage.refuses(Cast("Ada", "it"), "Choose the item")
    stage.do(Cast("Ada", "it", thing=AMULET), 4, 4)
    assert marks(stage)[0][1].startswith("Holds it: ")
    assert stage.magic("Ada") == []
    stage.do(HandItemOn("amulet", "Ben"))
    stage.do(UseCharm("amulet", "it", Destination()))
    assert (stage.magic("Ben"), stage.qi("Ben"), marks(stage)[0][2]) == (["it"], 90, True)
    stage.refuses(UseCharm("amulet", "it", Destination()), "no longer")


def test_a_relic_has_the_uses_that_the_operator_gave_it_and_its_bearer_must_hit(stage):
    stage.do(Imbue(NamedFX(Ref("Spark", "spark"), fx("damage", 1, "ranged")), "amulet", 2))
    use = UseCharm("amulet", "spark", Destination(subjects=("Foe",), metres=10))
    stage.refuses(use, "Nobody here bears")
    stage.do(HandItemOn("amulet", "Ben"))
    stage.do(use, 1, 1)
    stage.do(use, 6, 6, 4)
    assert (stage.health("Foe"), stage.play.table.waiting) == (26, ())


@pytest.mark.parametrize(("level", "ends"), [(1, True), (2, False)])
def test_each_level_of_influence_is_harder_to_throw_off(stage, level, ends):
    cast(stage, fx("influence", level, words="Go home", lasting=1), "Foe")
    stage.do(Withstand("Foe", "Foe", "it"), 4, 4)
    assert stage.magic("Foe") == ([] if ends else ["it"])


@pytest.mark.parametrize(("effect", "enough"), [("move", 2), ("transform", 3)])
def test_moving_or_changing_someone_takes_levels_enough_for_their_weight(stage, effect, enough):
    cast(stage, fx(effect, enough - 1, lasting=1), "Foe", name="weak")
    assert "weigh more" in stage.last(MagicCameToNothing).why.text
    stage.do(Rest())
    cast(stage, fx(effect, enough, lasting=1), "Foe")
    assert stage.magic("Foe") == ["it"]


def test_a_foe_who_is_moved_loses_their_action(stage):
    stage.do(BeginFight())
    cast(stage, fx("move", 2), "Foe")
    assert stage.play.table.fight.acted == ("Ada", "Foe")
