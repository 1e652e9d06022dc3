"""The icons and words at the foot of an FX's card."""

from paradox_desk.base.numbers import counted, plain
from paradox_desk.publish.content.blocks import Terms, unstyled
from paradox_desk.publish.content.fx_sentence import area_of
from paradox_desk.publish.content.terms import term
from paradox_desk.publish.content.wording import words
from paradox_desk.rules.characters.fx import FX, is_lasting, lasting_turns
from paradox_desk.rules.paradigm.basics.demands import demands_of
from paradox_desk.rules.paradigm.basics.effects import behaviours_in
from paradox_desk.rules.paradigm.magic.casting import CastingPlan
from paradox_desk.rules.reasons import total
from paradox_desk.rules.rulebook.rulebook import Rulebook

_SPANS = ((24 * 60, "day"), (60, "hour"), (1, "minute"))


def fx_terms(fx: FX, plan: CastingPlan, rulebook: Rulebook) -> Terms:
    asks, area = demands_of(fx, rulebook), unstyled(words(area_of(fx, rulebook)))
    hands = "Constant" if asks.constant_hands else "Gestures" if asks.hands else ""
    voice = "Constant" if asks.constant_voice else "Words" if asks.voice else ""
    test = "To hit" if plan.hit else "Contest" if plan.contest else ""
    if plan.cast:
        test = f"{fx.casting.label} {plain(total(plan.cast.against))}"
    return Terms(
        (
            term("reach", "Reach", fx.reach.label),
            term("area", "Area", area),
            term("duration", "Lasts", duration(fx, rulebook)),
            term("dice", "Test", test),
            term("hand", "Hands", hands),
            term("voice", "Voice", voice),
        )
    )


def duration(fx: FX, rulebook: Rulebook) -> str:
    kinds = behaviours_in(fx, rulebook)
    if (turns := lasting_turns(fx, rulebook)) is None:
        return "Until ended"
    if is_lasting(fx, rulebook) and (minutes := turns // rulebook.paradigm.turns_per_minute.value):
        return next(counted(minutes // span, unit) for span, unit in _SPANS if not minutes % span)
    if any((each.stays or each.guards) and not each.names_a_test for each in kinds):
        return "This turn"
    return "One test" if any(each.names_a_test for each in kinds) else "Instant"
