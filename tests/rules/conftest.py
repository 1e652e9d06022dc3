import pytest

from paradox_desk.rules.characters.actor import Actor, ActorInPlay, ActorState, Level
from paradox_desk.rules.characters.fx import FX, Casting, EffectPick, Reach
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.morality import Morality
from tests.rules.stage import Stage


@pytest.fixture(scope="session")
def fx():
    """A modifier's value is its level or its detail."""

    def build(effect, level, casting="automatic", reach="self", **modifiers):
        picks = tuple(
            Pick(f"modifier.{key}", **{"detail" if isinstance(value, str) else "level": value})
            for key, value in modifiers.items()
        )
        return FX(
            belief="By faith",
            effects=(EffectPick(f"effect.{effect}", level),),
            casting=Casting(casting),
            reach=Reach(reach),
            modifiers=picks,
        )

    return build


@pytest.fixture(scope="session")
def named_fx(fx):
    return {
        "Blessing": fx("bonus", 2, "automatic", "touch", incantation=1),
        "Sense Magic": fx("sense", 1, "focus", "ranged"),
        "Reveal": fx("reveal", 1, "focus", "ranged"),
        "Fade": fx("fade", 2, "focus", lasting=1),
        "Misknowing": fx("misknowing", 3, "focus", lasting=1),
        "Voodoo Doll": fx("damage", 4, "ritual", "tether"),
        "Defend the Flock": fx("guard", 3, area=1, righteousness=1, moral_contest=1),
    }


@pytest.fixture(scope="session")
def actor(rulebook):
    keys = {trait.name.lower(): trait.key for trait in rulebook.paradigm.traits}

    def build(score=0, **levels):
        held = tuple(Level(keys[name], level) for name, level in levels.items())
        state = ActorState(morality=Morality(score))
        return ActorInPlay(Ref("Ada", "ada"), Actor(belief="Faith", levels=held), state)

    return build


@pytest.fixture
def stage(rulebook):
    return Stage(rulebook)
