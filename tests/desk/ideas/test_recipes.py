from dataclasses import replace

import pytest

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.ideas.fitting import fitted_fx, fitted_step, is_legal
from paradox_desk.desk.ideas.matching import matching
from paradox_desk.desk.ideas.offering import ideas_for, kinds_for, of_a_kind
from paradox_desk.desk.ideas.recipes import recipes
from paradox_desk.desk.ideas.trying_fx import try_fx
from paradox_desk.desk.ideas.trying_steps import try_step
from paradox_desk.desk.library.creation import Creation
from paradox_desk.rules.characters.actor import Actor, ActorInPlay
from paradox_desk.rules.reasons import Ref

FXS = {each.name: each.fx for each in recipes() if each.fx}
STEPS = {each.name: each.step for each in recipes() if each.step}


def caster(rulebook, **levels):
    actor = Actor()
    for trait in rulebook.paradigm.traits:
        if (short := trait.key.rpartition(".")[2]) in levels:
            actor = actor.with_level(trait.key, levels[short])
    return ActorInPlay(Ref("Ada", "ada"), actor)


def blank(sheet, rulebook) -> Dossier:
    creation = Creation(sheet, rulebook)
    return replace(creation.blank_pick(creation.blank()), owner=creation.blank())


@pytest.mark.parametrize("levels", [{}, {"will": 5, "focus": 4}, {"will": 5, "ritual": 4}])
def test_every_fx_is_fitted_legally_and_plays(rulebook, levels):
    ada = caster(rulebook, **levels)
    for name, written in FXS.items():
        assert is_legal(written, None, rulebook), name
        fx = fitted_fx(written, ada, rulebook)
        assert fx, name
        assert is_legal(fx, ada, rulebook), name
        assert any(use.chance for use in try_fx(fx, ada, rulebook).uses), name


def test_every_step_is_legal_and_plays(rulebook):
    for name, step in STEPS.items():
        assert fitted_step(step, rulebook) == step, name
        assert any(use.chance for use in try_step(step, rulebook).uses), name


def test_every_effect_and_condition_has_several_recipes(rulebook):
    used = [pick.key for fx in FXS.values() for pick in fx.effects]
    used += [step.condition for step in STEPS.values()]
    rules = (*rulebook.paradigm.effects, *rulebook.paradox.conditions)
    assert [each.key for each in rules if used.count(each.key) < 2] == []


@pytest.mark.parametrize("sheet", Sheet)
def test_every_kind_gives_a_start_with_the_typed_words(rulebook, sheet):
    held = blank(sheet, rulebook)
    for key in kinds_for(held, rulebook):
        recipe = of_a_kind(key, "yodel", held, rulebook)
        assert "yodel" in repr(recipe.fx or recipe.step)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("turn into a wolf", "Turn into a Crow"),
        ("become invisible", "Invisibility"),
        ("turn him into a frog", "Turn Someone into a Toad"),
        ("talking to animals", "Speak with Animals"),
        ("breathe underwater", "Breathe Water"),
        ("a wall of ice", "Wall of Fire"),
        ("find my missing sister", "Find a Missing Child"),
        ("telekenesis", "Telekinesis"),
        ("curse my ex", "Lay a Curse"),
        ("swap places with someone", "Vanish and Reappear"),
        ("Hex a man so his luck turns sour for a day", "Lay a Curse"),
        ("Brew a tea that closes a friend's wounds", "Healing Draught"),
        ("Ring of salt that spirits cannot cross", "Circle of Salt"),
        ("See through the eyes of my crow", "Through a Hawk's Eyes"),
        ("Brambles burst from the ground and hold everyone in the yard", "Grasping Brambles"),
        ("Punch with my breath and hurl a foe across the room", "Hurling Blow"),
        ("Skin like an iron bell", "Iron Skin"),
        ("Run up walls and over water", "Run up Walls"),
        ("Calm an angry mob with one chant", "Calm a Crowd"),
        ("Touch a nerve and put the guard to sleep", "Put to Sleep"),
        ("Erase myself from every camera", "Hide from Machines"),
        ("Tell the lock I am its admin", "Open a Lock"),
        ("Fork a decoy copy of myself", "Mirror Double"),
        ("Delete the last five minutes from his memory", "Make Them Forget"),
        ("Roll back my last mistake and try again", "Second Try"),
        ("Shoot the gun out of his hand", "Disarm"),
        ("I know a guy who owes me a favor", "I Know a Guy"),
        ("Stare at a suspect until I know if he's lying", "Spot the Tell"),
        ("Dive in front of my partner and take the bullet", "Take the Bullet"),
        ("Vanish into the rain and the crowd", "Vanish"),
        ("fireb", "Fireball"),
        ("take a bullet for my partner", "Take the Bullet"),
        ("bribe the guard", "Grease a Palm"),
    ],
)
def test_a_phrase_finds_its_recipe(typed, name):
    assert matching(typed, steps=name in STEPS)[0].name == name


@pytest.mark.parametrize(
    ("typed", "said"), [("into an owl", "an owl"), ("into a teapot", "teapot")]
)
def test_the_card_has_the_players_words_and_not_the_recipes(rulebook, typed, said):
    first = ideas_for(f"turn {typed}", blank(Sheet.ACTOR, rulebook), rulebook)[0].recipe
    assert said in first.name.lower()
    assert first.fx.effects[0].key == "effect.transform"
    assert said in first.fx.effects[0].detail


@pytest.mark.parametrize(
    ("typed", "reach", "modifiers"),
    [
        ("Touch a nerve and put the guard to sleep", "touch", {}),
        ("put everyone to sleep for a day", "ranged", {"area": 1, "lasting": 3}),
        ("make my friend invisible", "touch", {}),
        ("open a lock from afar", "ranged", {}),
    ],
)
def test_words_set_reach_area_and_lasting(rulebook, typed, reach, modifiers):
    fx = ideas_for(typed, blank(Sheet.ACTOR, rulebook), rulebook)[0].recipe.fx
    assert fx.reach == reach
    assert modifiers.items() <= {each.key[9:]: each.level for each in fx.modifiers}.items()


def test_an_offer_keeps_the_typed_words_and_says_its_catches(rulebook):
    typed = "Run up walls and over the harbour"
    first, *others = ideas_for(typed, blank(Sheet.ACTOR, rulebook), rulebook)
    assert typed in first.recipe.fx.effects[0].detail
    assert "holds its Qi" in first.caveat
    assert "cannot attack" in first.caveat
    assert first.recipe.happens not in [each.recipe.happens for each in others]


def test_a_drain_is_told_that_its_victim_is_healed_too(rulebook):
    drain = FXS["Draining Touch"]
    drain = replace(drain, effects=(*drain.effects, replace(drain.effects[0], key="effect.heal")))
    limits = try_fx(drain, caster(rulebook, will=5, focus=4), rulebook).limits
    assert any("a foe gets its Heal too" in each for each in limits)


def test_an_abandoned_step_is_none_of_its_agents(rulebook):
    held = blank(Sheet.AGENT, rulebook)
    assert replace(Creation(Sheet.AGENT, rulebook).blank(), owned=(held,)).begun == ()


def test_a_poor_shot_is_blamed_on_the_test_to_hit_and_mended(rulebook):
    ada = caster(rulebook, will=5, focus=4, reflex=1, ranged=0)
    verdict = try_fx(FXS["Lightning Bolt"], ada, rulebook)
    assert "Ranged 0" in verdict.fault
    assert not try_fx(verdict.mends[0].build, ada, rulebook).fault


def test_a_retired_modifier_is_left_out_and_a_retired_effect_is_not_offered(rulebook):
    def retiring(table, key):
        return tuple(replace(each, retired=each.key == key) for each in table)

    rules = replace(
        rulebook.paradigm,
        modifiers=retiring(rulebook.paradigm.modifiers, "modifier.gestures"),
        effects=retiring(rulebook.paradigm.effects, "effect.transform"),
    )
    changed, ada = replace(rulebook, paradigm=rules), caster(rulebook, will=5, focus=4)
    assert [each.key for each in fitted_fx(FXS["Fly"], ada, changed).modifiers] == [
        "modifier.lasting"
    ]
    assert fitted_fx(FXS["Shrink"], ada, changed) is None
