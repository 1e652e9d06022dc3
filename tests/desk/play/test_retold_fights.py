from paradox_desk.desk.play.retelling import retell
from paradox_desk.rules.paradigm.attacks import Attack
from paradox_desk.rules.paradigm.cast import Cast
from paradox_desk.rules.paradigm.grappling import Disarm
from paradox_desk.rules.paradigm.manoeuvres import Dodge
from paradox_desk.rules.play.table import Role
from tests.rules.play.stage import Stage


def test_a_disarm_a_dodge_and_a_blow_from_a_fade_are_retold(rulebook):
    stage, events = Stage(rulebook), []
    stage.actor("Ann", reflex=5)
    stage.actor("Bo", reflex=4, will=6)
    stage.actor("Foe", Role.OPPONENT)
    stage.do(Cast("Bo", "dim"), 6, 6)
    for move, dice in (
        (Disarm("Ann", "Foe", "weapon.pistol"), (6, 6, 1, 1)),
        (Attack("Bo", "Foe", "weapon.fist"), (1, 1, 6, 6)),
        (Dodge("Foe"), ()),
    ):
        stage.do(move, *dice)
        events += stage.events
    assert list(retell(events))[1:] == [
        "[[Ann]] attacked [[Foe]] (Disarm), hit and took their Pistol.",
        "[[Bo]] attacked [[Foe]] (Fist) and missed.",
        "[[Foe]] dodged.",
    ]
