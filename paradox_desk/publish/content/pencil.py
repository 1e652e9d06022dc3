"""What is kept in pencil: Cool, Awesome, Qi, Health and uses. A card has boxes for them."""

from dataclasses import replace

from paradox_desk.desk.dossier import Dossier
from paradox_desk.publish.content.blocks import CROSSED, Boxes, ClockTicks, Count, Counts, Ticks
from paradox_desk.rules.characters.actor import ActorInPlay, ActorState
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.records.entries import MOST_BOXES, ActorPlay, Fact

_COOL_BOXES, _AWESOME_HELD, _USES = 10, 3, 5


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


def actor_counts(who: ActorInPlay | None, rulebook: Rulebook) -> Counts:
    qi, health = (who.qi_pool(rulebook), who.full_health(rulebook)) if who else (None, None)
    return Counts((Count("Qi", qi), Count("Health", health)))


def clock_of(fact: Fact) -> tuple[ClockTicks, ...]:
    """Nothing, for a fact with no boxes."""
    marks = tuple(CROSSED * (box < fact.ticked) for box in range(min(fact.boxes, MOST_BOXES)))
    return (ClockTicks((Boxes("Clock", marks, run=MOST_BOXES),)),) if marks else ()


def stored_uses(master: ActorInPlay | None, rulebook: Rulebook) -> tuple[Ticks, ...]:
    """A box for each use that the Master can hold. Nothing, for one who can hold none."""
    from paradox_desk.rules.paradigm.ritual.moves import most_uses

    most = most_uses(master, rulebook) if master else None
    if most is None:
        return (Ticks((Boxes("Uses stored", ("",) * _USES),)),)
    boxes = Boxes("Uses stored", ("",) * min(most, MOST_BOXES), f"{most} of all FX together")
    return (Ticks((boxes,)),) if most else ()
