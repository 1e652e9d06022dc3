"""Whom an action is aimed at: what a person chose, or else the likeliest subject."""

from collections.abc import Sequence

from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.characters.fx import Reach
from paradox_desk.rules.paradigm.basics import areas
from paradox_desk.rules.paradigm.basics.aiming import why_not_aim
from paradox_desk.rules.paradigm.basics.sight import can_see
from paradox_desk.rules.paradigm.basics.turns import are_opposed, turn_order
from paradox_desk.rules.table.machine import Play
from paradox_desk.ui.kit.widgets.choice import Item
from paradox_desk.ui.table.paradigm.action_choices import Asks, fx_for
from paradox_desk.ui.table.paradigm.action_tiles import Action


def aimable(play: Play, who: str, asks: Asks) -> list[Item]:
    """Actors who are still in the game, and then whatever else has a card."""
    people = [
        Item(id, each.ref.name + " (out)" * (not each.health(play.rulebook)))
        for id, each in play.actors.items()
        if asks.people and (asks.oneself or id != who) and not each.state.morality.fate
    ]
    present = play.table.scene.present if asks.things else {}
    return people + [Item(id, ref.name) for id, ref in present.items() if id not in play.actors]


class ActionAim:
    def __init__(self) -> None:
        self._chosen: tuple[str, ...] = ()
        self._were_standing: set[str] = set()
        self._ticked_for = ""
        self._last_foe: dict[str, str] = {}

    def choose(self, play: Play, aimed: Sequence[str], ticked_for: str = "") -> None:
        """Ticks for an Area are its whole list. A click on a card gives only its centre."""
        self._chosen, self._ticked_for = tuple(aimed), ticked_for
        self._were_standing = {each.ref.id for each in turn_order(play)}

    def done(self, play: Play, who: str, foe: str) -> None:
        """Whoever an Actor has attacked is its foe, and it theirs, even on the same side."""
        if foe not in ("", who):
            self._last_foe[who] = foe
            self._last_foe.setdefault(foe, who)
        self.choose(play, ())

    def subjects(
        self, play: Play, actor: ActorInPlay, action: str, asks: Asks, metres: int
    ) -> tuple[str, ...]:
        me, held = actor.ref.id, fx_for(actor, action)
        standing = [each.ref.id for each in turn_order(play)]
        offered = {item.value for item in aimable(play, me, asks)}
        offered -= self._were_standing - set(standing)
        chosen = tuple(id for id in self._chosen if id in offered)
        if chosen and chosen[0] not in play.actors:
            return chosen[:1]
        if held and asks.many and self._ticked_for == action:
            return areas.with_caster(play, me, held.fx, chosen, metres)
        if held and asks.many:
            return areas.taken_in(play, me, held.fx, chosen, metres)
        if chosen or not asks.people:
            return chosen[:1]
        foes = [id for id in standing if are_opposed(play, me, id)]
        foes = foes or [id for id in standing if id == self._last_foe.get(me)]
        unseen = [id for id in standing if not can_see(play, me, id)]
        if action == Action.LOOK:
            return tuple(unseen[:1])
        if held and held.fx.reach is Reach.TETHER:
            tethered = [each.id for each in actor.state.tethers if each.id in standing]
            foes = tethered or foes
        else:
            foes.sort(key=lambda f: (bool(why_not_aim(play, me, f)), f != self._last_foe.get(me)))
        return tuple(foes[:1]) if asks.hostile else ()
