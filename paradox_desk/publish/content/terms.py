"""The icons and words at the foot of an FX's card and of a Step's."""

from paradox_desk.base.numbers import counted, plain, signed
from paradox_desk.publish.content.blocks import Term, Terms, unstyled
from paradox_desk.publish.content.fx_sentence import area_of
from paradox_desk.publish.content.wording import words
from paradox_desk.rules.characters.fx import FX, lasting_turns
from paradox_desk.rules.characters.step import Step
from paradox_desk.rules.paradigm.basics.demands import demands_of
from paradox_desk.rules.paradigm.basics.effects import behaviours_in
from paradox_desk.rules.paradigm.magic.casting import CastingPlan
from paradox_desk.rules.reasons import total
from paradox_desk.rules.rulebook.paradox import PartBehaviour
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
            _term("reach", "Reach", fx.reach.label),
            _term("area", "Area", area),
            _term("duration", "Lasts", _duration(fx, rulebook)),
            _term("dice", "Test", test),
            _term("hand", "Hands", hands),
            _term("voice", "Voice", voice),
        )
    )


def step_terms(step: Step) -> Terms:
    has, own = step.behaviours, total(step.advantage)
    whom = (
        "Yourself" if step.conditions and all(c.is_own for c in step.conditions) else "One target"
    )
    uses = "1 a scene" if PartBehaviour.ONCE_PER_SCENE in has else ""
    uses = "1 a session" if PartBehaviour.ONCE_PER_SESSION in has else uses
    answer = "Pay +1 Cool" if PartBehaviour.COSTLY_SIDESTEP in has else ""
    answer = "No Sidestep" if PartBehaviour.NO_SIDESTEP in has else answer
    needs = "See above" if step.questions else ""
    needs = "The Focus" if PartBehaviour.NEEDS_FOCUS in has else needs
    return Terms(
        (
            _term("reach", "Affects", "A group" if PartBehaviour.GROUP in has else whom),
            _term("needs", "Needs", needs, "Nothing"),
            Term("uses", "Uses", uses or "No limit", bool(uses), box=bool(uses)),
            _term("dice", "Test", f"{step.target}+" + (f" at {signed(own)}" if own else "")),
            _term("sidestep", "Foes", answer, "Can Sidestep"),
            Term(
                "sidestep_with", "Sidestep", sidestep_price(step), step.sidestep_price is not None
            ),
        )
    )


def sidestep_price(step: Step) -> str:
    price = step.sidestep_price
    return "Never" if price is None else f"{price} Cool" if price else "Free"


def _term(icon: str, label: str, value: str, otherwise: str = "None") -> Term:
    return Term(icon, label, value or otherwise, bool(value))


def _duration(fx: FX, rulebook: Rulebook) -> str:
    kinds = behaviours_in(fx, rulebook)
    if minutes := lasting_turns(fx, rulebook) // rulebook.paradigm.turns_per_minute.value:
        return next(counted(minutes // span, unit) for span, unit in _SPANS if not minutes % span)
    if any(each.kept_up for each in kinds):
        return "While paid"
    if any(each.stays and not each.names_a_test for each in kinds):
        return "This turn"
    return "One test" if any(each.names_a_test for each in kinds) else "Instant"
