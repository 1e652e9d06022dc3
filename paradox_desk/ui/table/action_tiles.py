"""What an Actor can do, as tiles."""

from paradox_desk.rules.numbers import counted
from paradox_desk.rules.paradigm import cast
from paradox_desk.rules.paradigm.actor import ActorInPlay
from paradox_desk.rules.paradigm.fx import Casting
from paradox_desk.rules.paradigm.pricing import price
from paradox_desk.rules.play.machine import Play
from paradox_desk.rules.rule import on_offer
from paradox_desk.ui.plain_text import rule_tip, tip
from paradox_desk.ui.table.tiles import Tile

TETHER, TEST = "tether", "test"


def action_tiles(play: Play, actor: ActorInPlay) -> list[Tile]:
    rulebook, tiles = play.rulebook, []
    for held in actor.fx:
        why_not = cast.why_not_cast(play, actor, held)
        figure = f"{price(held.fx, rulebook).qi} Qi"
        if held.fx.casting is Casting.RITUAL:
            figure = counted(actor.uses_of(held.ref.id), "use")
        tiles.append(
            Tile(
                held.ref.id,
                held.ref.name,
                figure,
                tip(why_not, held.fx.belief),
                "fx",
                bool(why_not),
                "stored_uses"
                if held.fx.casting is Casting.RITUAL
                else rulebook.paradigm.cost_method.key,
            )
        )
    tiles += [
        Tile(w.key, w.name, w.dice, rule_tip(w), rule=w.key)
        for w in on_offer(rulebook.paradigm.weapons)
    ]
    tiles.append(
        Tile(TETHER, "Take a Tether", "", rule_tip(rulebook.rule("tethers")), rule="tethers")
    )
    dice = rulebook.paradigm.test_dice
    return [*tiles, Tile(TEST, "Any other test", "", rule_tip(dice), rule=dice.key)]
