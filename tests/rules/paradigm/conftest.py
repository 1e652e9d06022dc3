from dataclasses import replace

import pytest

from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.state import Role


@pytest.fixture
def trio(stage):
    """Ann, Bo and Foe act in that order. Ann has 300 Qi, and each has 30 Health."""
    stage.actor("Ann", score=2, will=10, focus=4, ritual=2, reflex=5)
    stage.actor("Bo", reflex=4, ranged=1)
    stage.actor("Foe", Role.OPPONENT, score=-4, will=5)
    stage.play.set_scene(things=(Ref("Door", "Door"),))
    return stage


@pytest.fixture
def cast(trio):
    """Teaches an FX, as "fx0", "fx1" and so on, and gives the move that casts it."""
    taught = []

    def move(build, *subjects, who="Ann", words="", **aim):
        taught.append(f"fx{len(taught)}")
        effects = tuple(replace(each, detail=words) for each in build.effects)
        trio.teach(who, **{taught[-1]: replace(build, effects=effects)})
        return Cast(who, taught[-1], subjects, **aim)

    return move
