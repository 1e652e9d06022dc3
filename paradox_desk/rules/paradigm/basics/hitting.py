"""The tests to hit someone, at a distance or by contact, with all that counts in them."""

from dataclasses import dataclass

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
    """What the moment adds to a test to hit. `shelter` is the key of the subject's cover.

    `height` is how far one flies above the other. They are `locked` if one holds the other.
    """

    call: int = 0
    shelter: str = ""
    attacker_is_held: bool = False
    subject_is_held: bool = False
    dodging: bool = False
    height: int = 0
    locked: bool = False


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
    if footing.locked:
        metres = 0
    elif footing.height > metres:
        metres = min(footing.height, on_offer(rulebook.paradigm.distances)[-1].metres)
    against = [distance_line(metres, rulebook)]
    share, reflex = rulebook.paradigm.reflex_share, TraitBehaviour.REFLEX
    above = subject.level(reflex, rulebook) - ORDINARY_PERSON.level(reflex, rulebook)
    if footing.subject_is_held:
        above = min(above, 0)
    if quick := int(above * share.value.numerator / share.value.denominator):
        against.append(Line("Target's REFLEX", quick, share.key, subject.ref.id))
    for shelter in rulebook.paradigm.shelters:
        if shelter.key == footing.shelter and not footing.locked:
            against.append(Line(shelter.name, shelter.difficulty, shelter.key))
    return Test(
        "Ranged test",
        (*lines, *_attackers(footing, rulebook)),
        (*against, *_dodge(footing, rulebook)),
        best_wins=True,
    )


def contact_test(
    attacker: ActorInPlay, subject: ActorInPlay, footing: Footing, rulebook: Rulebook
) -> Test:
    if footing.height and not footing.locked:
        raise Refusal(
            f"{subject.ref.name} is out of reach, with {footing.height} m of air between."
        )
    kinds = (TraitBehaviour.REFLEX, TraitBehaviour.MELEE)
    lines = (*traits(attacker, rulebook, *kinds), *_attackers(footing, rulebook))
    against = (*traits(subject, rulebook, *kinds), *_dodge(footing, rulebook))
    return Test("Contact test", lines, against, opposed=True)


def _attackers(footing: Footing, rulebook: Rulebook) -> tuple[Line, ...]:
    penalty = rulebook.paradigm.held_penalty
    held = (Line("Held", -penalty.value, penalty.key),) if footing.attacker_is_held else ()
    return (*held, *call_lines(footing.call))


def _dodge(footing: Footing, rulebook: Rulebook) -> tuple[Line, ...]:
    bonus = rulebook.paradigm.dodge_bonus
    return (Line("Dodge", bonus.value, bonus.key),) if footing.dodging else ()
