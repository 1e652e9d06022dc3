"""Reveal: a test against the result of a Fade or a Misknowing, to see through it."""

from paradox_desk.base.numbers import counted
from paradox_desk.rules.characters.actor import ORDINARY_PERSON, ActorInPlay
from paradox_desk.rules.characters.fx import EffectPick
from paradox_desk.rules.paradigm.basics.effects import Behaviour, Landing
from paradox_desk.rules.paradigm.basics.sight import see_through
from paradox_desk.rules.paradigm.basics.things import magic_on
from paradox_desk.rules.paradigm.basics.turns import are_opposed, turn_order
from paradox_desk.rules.reasons import Line, Ref
from paradox_desk.rules.rulebook.paradigm import Effect, EffectBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook

_VEILS = (EffectBehaviour.FADE, EffectBehaviour.MISKNOWING)
_USUAL = 10


class Reveal(Behaviour):
    seeks = True
    can_last = False

    def gives(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        allies = counted(pick.level - 1, "companion")
        sees = super().gives(effect, pick, rulebook)
        return f"{sees}, as can {allies}" if pick.level > 1 else sees

    def difficulty(self, subject: ActorInPlay, metres: int, rulebook: Rulebook) -> list[Line]:
        if subject is ORDINARY_PERSON:  # Printed odds, which have no veil to go by.
            return [Line(f"The veil's result, if that is {_USUAL}", _USUAL, "revealing")]
        results = [veil.standing_result for veil in subject.under(*_VEILS)]
        if not results:
            return []
        return [Line("Standing result", max(results), "revealing", subject.ref.id)]

    def play(self, landing: Landing) -> None:
        for subject in landing.subjects:
            self.play_on(subject, landing)

    def play_on(self, thing: Ref, landing: Landing) -> None:
        """Each level after the first shows the next companion in the order who has not yet seen."""
        play, seer = landing.play, landing.caster.ref
        veils = [each for each in magic_on(play, thing.id) if each.behaviour in _VEILS]
        allies = [
            ally.ref
            for ally in turn_order(play)
            if ally.ref.id not in (seer.id, thing.id)
            and not are_opposed(play, seer.id, ally.ref.id)
            and not all(ally.ref in veil.others for veil in veils)
        ]
        see_through(play, thing.id, veils, [seer, *allies[: landing.pick.level - 1]])
        landing.tell(thing, "seen as they are" if veils else "nothing is veiled")


BEHAVIOUR = Reveal()
