"""The icons and words at the foot of a Step's card."""

from paradox_desk.base.numbers import signed
from paradox_desk.publish.content.blocks import Term, Terms
from paradox_desk.rules.characters.step import Step
from paradox_desk.rules.reasons import total
from paradox_desk.rules.rulebook.paradox import PartBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook


def step_terms(step: Step, rulebook: Rulebook) -> Terms:
    has, own = step.behaviours, total(step.advantage)
    is_own = bool(step.conditions) and all(each.is_own for each in step.conditions)
    whom = "Yourself" if is_own else "One target"
    uses = "1 a scene" if PartBehaviour.ONCE_PER_SCENE in has else ""
    uses = "1 a session" if PartBehaviour.ONCE_PER_SESSION in has else uses
    surcharge = rulebook.paradox.sidestep_surcharge.value
    answer = f"Pay +{surcharge} Cool" if PartBehaviour.COSTLY_SIDESTEP in has else ""
    if PartBehaviour.NO_SIDESTEP in has or (is_own and PartBehaviour.GROUP in has):
        answer = "No Sidestep"
    needs = "See above" if step.questions else ""
    needs = "The Focus" if PartBehaviour.NEEDS_FOCUS in has else needs
    return Terms(
        (
            term("reach", "Affects", "A group" if PartBehaviour.GROUP in has else whom),
            term("needs", "Needs", needs, "Nothing"),
            Term("uses", "Uses", uses or "No limit", bool(uses), box=bool(uses)),
            term("dice", "Test", f"{step.target}+" + (f" at {signed(own)}" if own else "")),
            term("sidestep", "Foes", answer, "If aimed at" if is_own else "Can Sidestep"),
            Term(
                "sidestep_with", "Sidestep", sidestep_price(step), step.sidestep_price is not None
            ),
        )
    )


def sidestep_price(step: Step) -> str:
    price = step.sidestep_price
    return "Never" if price is None else f"{price} Cool" if price else "Free"


def term(icon: str, label: str, value: str, otherwise: str = "None") -> Term:
    return Term(icon, label, value or otherwise, bool(value))
