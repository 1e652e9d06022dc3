"""The tests to hit someone, at a distance or by contact, with all that counts in them."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal, require_range
from paradox_desk.rules.characters.actor import ORDINARY_PERSON, ActorInPlay
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rolls.tests import Test
from paradox_desk.rules.rulebook.paradigm import TraitBehaviour
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook

LARGEST_CALL = 20


@dataclass(frozen=True, kw_only=True)
class Footing:
    """What the moment adds to a test to hit. The subject may be `aloft`, beyond any blow."""

    call: int = 0
    dodging: bool = False
    aloft: bool = False


EVEN_FOOTING = Footing()


def distance_line(metres: int, rulebook: Rulebook) -> Line:
    if metres < 0:
        raise Refusal(f"A distance is 0 m or more, not {metres}.")
    distances = on_offer(rulebook.paradigm.distances)
    for distance in distances:
        if metres <= distance.metres:
            return Line(distance.name, distance.difficulty, distance.key)
    raise Refusal(f"{metres} m is out of reach: the furthest is {distances[-1].metres} m.")


def call_lines(call: int) -> tuple[Line, ...]:
    require_range("The Operator's call", call, -LARGEST_CALL, LARGEST_CALL)
    return (Line("Operator's call", call, "aiming"),) if call else ()


def traits(who: ActorInPlay, rulebook: Rulebook, *kinds: TraitBehaviour) -> tuple[Line, ...]:
    return tuple(who.line(kind, rulebook) for kind in kinds)


def ranged_test(
    attacker: ActorInPlay, subject: ActorInPlay, metres: int, footing: Footing, rulebook: Rulebook
) -> Test:
    lines = traits(attacker, rulebook, TraitBehaviour.REFLEX, TraitBehaviour.RANGED)
    reflex = subject.line(TraitBehaviour.REFLEX, rulebook)
    against = (
        distance_line(metres, rulebook),
        replace(reflex, label=f"Target's {reflex.label}", rule="aiming"),
        Line(
            f"An ordinary {reflex.label}",
            -ORDINARY_PERSON.level(TraitBehaviour.REFLEX, rulebook),
            "aiming",
        ),
        *_dodge(footing, rulebook),
    )
    return Test("Ranged test", (*lines, *call_lines(footing.call)), against, best_wins=True)


def contact_test(
    attacker: ActorInPlay, subject: ActorInPlay, footing: Footing, rulebook: Rulebook
) -> Test:
    if footing.aloft:
        raise Refusal(f"{subject.ref.name} is flying, beyond the reach of blows.")
    kinds = (TraitBehaviour.REFLEX, TraitBehaviour.MELEE)
    lines = (*traits(attacker, rulebook, *kinds), *call_lines(footing.call))
    against = (*traits(subject, rulebook, *kinds), *_dodge(footing, rulebook))
    return Test("Contact test", lines, against, opposed=True)


def _dodge(footing: Footing, rulebook: Rulebook) -> tuple[Line, ...]:
    bonus = rulebook.paradigm.dodge_bonus
    return (Line("Dodge", bonus.value, bonus.key),) if footing.dodging else ()
