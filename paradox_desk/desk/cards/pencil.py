"""What is kept in pencil: Cool, Awesome, Qi, Health and uses. A card has boxes for them."""

from dataclasses import replace

from paradox_desk.desk.cards.blocks import Boxes, Ticks
from paradox_desk.desk.entries.dossier import Dossier
from paradox_desk.rules.paradigm.actor import ActorInPlay, ActorState
from paradox_desk.rules.paradox.paradox_rules import PartBehaviour
from paradox_desk.rules.paradox.step import Step
from paradox_desk.rules.rulebook import Rulebook
from paradox_desk.store.records.entries import ActorPlay

_COOL_BOXES, _AWESOME_HELD, _USES, _MOST_BOXES = 10, 3, 5, 20
_LIMITS = {
    PartBehaviour.ONCE_PER_SCENE: "once per scene",
    PartBehaviour.ONCE_PER_SESSION: "once per play session",
}


def at_rest(held: Dossier) -> Dossier:
    """The dossier with no state in play but the deeds, which are all of it that is printed.

    So nothing else that happens at the table can change a card, or put one out of date.
    """
    if held.play is None and held.owner is None:
        return held
    play = None
    if isinstance(held.play, ActorPlay):
        play = ActorPlay(id=held.id, state=ActorState(morality=held.play.state.morality))
    return replace(held, play=play, owner=held.owner and at_rest(held.owner))


def agent_ticks(rulebook: Rulebook) -> Ticks:
    taps = tuple(map(str, rulebook.paradox.awesome_taps.value)) or ("",)
    awesome = Boxes("Awesome", taps * _AWESOME_HELD, run=len(taps))
    return Ticks((Boxes("Cool", ("",) * _COOL_BOXES), awesome))


def actor_ticks(who: ActorInPlay | None, rulebook: Rulebook) -> Ticks:
    if who is None:
        return Ticks(tuple(Boxes(name, ("",) * _MOST_BOXES) for name in ("Qi", "Health")))
    return Ticks((_pool("Qi", who.qi_pool(rulebook)), _pool("Health", who.full_health(rulebook))))


def step_ticks(step: Step) -> list[Ticks]:
    notes = [note for behaviour, note in _LIMITS.items() if behaviour in step.behaviours]
    return [Ticks((Boxes("Used", ("",) * _USES, note),)) for note in notes[-1:]]


def stored_uses() -> Ticks:
    return Ticks(tuple(Boxes(name, ("",) * _USES) for name in ("Uses stored", "Released")))


def _pool(name: str, full: int) -> Boxes:
    """Each box is worth a round number. What is left over is written in the last."""
    worth = 5
    while full > worth * _MOST_BOXES:
        worth *= 2
    whole, rest = divmod(max(full, 0), worth)
    return Boxes(name, ("",) * whole + ((str(rest),) if rest else ()), f"{worth} each")
