"""What an Actor can do, as tiles. All but the FX are in the same places for everyone."""

from enum import StrEnum

from paradox_desk.base.numbers import counted, signed
from paradox_desk.rules.characters.actor import ActorInPlay, NamedFX
from paradox_desk.rules.characters.fx import Casting
from paradox_desk.rules.paradigm.basics import equipment
from paradox_desk.rules.paradigm.basics.sight import can_see
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.paradigm.magic import cast
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.table.machine import Play
from paradox_desk.ui.kit.plain_text import rule_tip, tip
from paradox_desk.ui.kit.widgets.tiles import Tile


class Action(StrEnum):
    """Those that are neither a weapon nor an FX. Each is keyed by its rule."""

    GRAPPLE = "grappling"
    DISARM = "grab_penalty"
    COVER = "covering"
    DODGE = "dodge_bonus"
    LOOK = "effect.fade"
    TETHER = "tethers"
    TEST = "test_dice"


def is_grappled(play: Play, who: str) -> bool:
    return bool(play.table.fight and play.table.fight.holds_on(who))


def is_covering(play: Play, who: str) -> bool:
    return bool(play.table.fight and play.table.fight.stance(who).covering)


def action_tiles(play: Play, actor: ActorInPlay) -> list[Tile]:
    rulebook, me = play.rulebook, actor.ref.id
    at_hand = equipment.weapons_of(play, me)

    def tile(action: Action, name: str, figure: str = "", *, barred: bool = False) -> Tile:
        about = rule_tip(rulebook.rule(action))
        return Tile(action.value, name, figure, about, barred=barred, rule=action.value)

    weapons = [
        Tile(w.key, w.name, w.dice, rule_tip(w), barred=w not in at_hand, rule=w.key)
        for w in on_offer(rulebook.paradigm.weapons, (each.key for each in at_hand))
    ]
    unarmed = not any(weapon.ranged for weapon in at_hand)
    dodge = signed(rulebook.paradigm.dodge_bonus.value)
    return [
        *weapons,
        tile(Action.GRAPPLE, "Break Free" if is_grappled(play, me) else "Grapple"),
        tile(Action.DISARM, "Disarm"),
        tile(Action.COVER, "Fire" if is_covering(play, me) else "Cover", barred=unarmed),
        tile(Action.DODGE, "Dodge", dodge, barred=is_grappled(play, me)),
        tile(Action.LOOK, "Look", barred=all(can_see(play, me, id) for id in play.actors)),
        tile(Action.TETHER, "Tether"),
        tile(Action.TEST, "Any other test"),
        *(_fx_tile(play, actor, held) for held in actor.fx),
    ]


def _fx_tile(play: Play, actor: ActorInPlay, held: NamedFX) -> Tile:
    why_not, ref = cast.why_not_cast(play, actor, held), held.ref
    figure, rule = f"{price(held.fx, play.rulebook).qi} Qi", play.rulebook.paradigm.cost_method.key
    if held.fx.casting is Casting.RITUAL:
        figure, rule = counted(actor.uses_of(ref.id), "use"), "stored_uses"
    return Tile(ref.id, ref.name, figure, tip(why_not, held.fx.belief), "fx", bool(why_not), rule)
