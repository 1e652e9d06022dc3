"""What an FX's discounts demand of its caster."""

from dataclasses import dataclass

from paradox_desk.rules.characters.fx import FX, hand_picked
from paradox_desk.rules.rulebook.paradigm import ModifierBehaviour, ModifierSide
from paradox_desk.rules.rulebook.rulebook import Rulebook


@dataclass(frozen=True)
class Demands:
    """`questions` are what only the Operator can judge, in the player's own words."""

    hands: bool
    voice: bool
    constant_hands: bool
    constant_voice: bool
    full_turn: bool
    questions: tuple[str, ...]

    @property
    def constant(self) -> bool:
        return self.constant_hands or self.constant_voice


def demands_of(fx: FX, rulebook: Rulebook) -> Demands:
    return rulebook.once(_demands_of, fx)


def _demands_of(fx: FX, rulebook: Rulebook) -> Demands:
    picks = hand_picked(fx, rulebook)
    held = {modifier.behaviour for modifier, _ in picks}
    constant_hands = ModifierBehaviour.CONSTANT_GESTURES in held
    constant_voice = ModifierBehaviour.CONSTANT_INCANTATION in held
    questions = (
        f"{modifier.name}: {pick.detail.strip() or modifier.text}".rstrip(":. ")
        for modifier, pick in picks
        if modifier.side is ModifierSide.DISCOUNT
        and modifier.behaviour in (ModifierBehaviour.CIRCUMSTANCE, None)
    )
    return Demands(
        hands=constant_hands or ModifierBehaviour.GESTURES in held,
        voice=constant_voice or ModifierBehaviour.INCANTATION in held,
        constant_hands=constant_hands,
        constant_voice=constant_voice,
        full_turn=ModifierBehaviour.FULL_TURN in held,
        questions=tuple(questions),
    )
