"""A Step ready to take, whether Simple or Explicit."""

from dataclasses import dataclass

from paradox_desk.rules.characters.picks import picked
from paradox_desk.rules.characters.toolkit import (
    ExplicitStep,
    behaviours,
    conditions_of,
    degrees_of,
    step_cost,
    trouble_of,
)
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rulebook.paradox import Condition, PartBehaviour, SimpleStep, Trouble
from paradox_desk.rules.rulebook.rule import find, require
from paradox_desk.rules.rulebook.rulebook import Rulebook


@dataclass(frozen=True, kw_only=True)
class Step:
    """`key` is a Simple Step's rule key or an Explicit Step's entry id.

    A Simple Step's win brings one of its conditions, and an Explicit Step's brings them all.
    A price of None means never. What only a person can judge is put as `questions` before the
    roll, or as `reminders` after a win.
    """

    key: str
    ref: Ref
    action: str
    target: int
    success: str
    failure: str
    conditions: tuple[Condition, ...]
    trouble: Trouble
    cost: int = 0
    pay_instead: int | None = None
    sidestep_price: int | None = None
    behaviours: frozenset[PartBehaviour] = frozenset()
    advantage: tuple[Line, ...] = ()
    degrees: int = 1
    questions: tuple[str, ...] = ()
    reminders: tuple[str, ...] = ()

    @property
    def is_explicit(self) -> bool:
        return bool(self.ref.id)

    @property
    def sentence(self) -> str:
        action = _clause(self.action, "when you ")
        success = _clause(self.success, "if you succeed, ")
        failure = _clause(self.failure, "otherwise ")
        return (
            f"When you {action}, roll {self.target}+. "
            f"If you succeed, {success}, otherwise {failure}."
        )

    @property
    def condition_names(self) -> str:
        joint = " and " if self.is_explicit else " or "
        return joint.join(condition.name for condition in self.conditions)


def _clause(words: str, lead_in: str) -> str:
    """Players often retype the sentence's own words and stops; it reads the same either way."""
    words = words.strip().rstrip(".,")
    if words.lower().startswith(lead_in):
        words = words[len(lead_in) :]
    return words or "…"


def _conditions(keys: tuple[str, ...], rulebook: Rulebook) -> tuple[Condition, ...]:
    found = (find(rulebook.paradox.conditions, key) for key in dict.fromkeys(keys))
    return tuple(condition for condition in found if condition)


def from_simple(step: SimpleStep, rulebook: Rulebook) -> Step:
    return Step(
        key=step.key,
        ref=Ref(step.name),
        action=step.action,
        target=step.target,
        success=step.success,
        failure=step.failure,
        conditions=_conditions(step.conditions, rulebook),
        trouble=require(rulebook.paradox.troubles, step.trouble),
        pay_instead=step.pay_instead,
        sidestep_price=step.sidestep_price,
    )


def from_explicit(
    ref: Ref, step: ExplicitStep, rulebook: Rulebook, *, approved: bool = True
) -> Step:
    cost, held = step_cost(step, rulebook).cool, behaviours(step, rulebook)
    rules, questions, reminders = rulebook.paradox, [], []
    for part, pick in picked(step.parts, rules.parts):
        said = pick.detail.strip().rstrip(".?")
        if part.is_drawback and not part.behaviour:
            said = said or f"when you {_clause(step.action, 'when you ')}"
            questions.append(f"{part.name}: “{said}”. Is that so now?")
        elif not part.behaviour:
            reminders.append(f"{part.name}: {said or part.text}".removesuffix(": "))
    if not (cost or approved):
        questions.append("It costs no Cool, and is not approved. Does the Narrator allow it?")
    bonus = rules.step_advantage
    return Step(
        key=ref.id,
        ref=ref,
        action=step.action,
        target=step.target,
        success=step.success,
        failure=step.failure,
        conditions=conditions_of(step, rulebook),
        trouble=trouble_of(step, rulebook),
        cost=cost,
        sidestep_price=cost if PartBehaviour.SIDESTEP in held else None,
        behaviours=held,
        advantage=(Line("An Explicit Step", bonus.value, bonus.key, ref.id),)
        if bonus.value
        else (),
        degrees=degrees_of(step, rulebook),
        questions=tuple(questions),
        reminders=tuple(reminders),
    )
