"""Reveal: a test against the result of a Fade or a Misknowing, to see through it."""

from paradox_desk.base.numbers import counted
from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.characters.fx import EffectPick
from paradox_desk.rules.paradigm.basics.effects import Behaviour, Landing
from paradox_desk.rules.paradigm.basics.sight import see_through
from paradox_desk.rules.paradigm.basics.turns import are_opposed, turn_order
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rulebook.paradigm import Effect, EffectBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook

_VEILS = (EffectBehaviour.FADE, EffectBehaviour.MISKNOWING)


class Reveal(Behaviour):
    says = "*see through* a Fade or a Misknowing{allies}"
    seeks = True
    can_last = works_on_things = False

    def gives(self, effect: Effect, pick: EffectPick) -> str:
        allies = counted(pick.level - 1, "ally", "allies")
        return effect.text.rstrip(".") + (f", and so can {allies}" if pick.level > 1 else "")

    def difficulty(self, subject: ActorInPlay, metres: int, rulebook: Rulebook) -> list[Line]:
        results = [veil.result for veil in subject.under(*_VEILS) if veil.result is not None]
        if not results:
            return []
        return [Line("Standing result", max(results), "revealing", subject.ref.id)]

    def play(self, landing: Landing) -> None:
        """Each level after the first shows the next ally in the order, who has not yet seen."""
        play, seer = landing.play, landing.caster.ref
        for subject in landing.subjects:
            veils = play.actors[subject.id].under(*_VEILS)
            allies = [
                ally.ref
                for ally in turn_order(play)
                if ally.ref.id not in (seer.id, subject.id)
                and not are_opposed(play, seer.id, ally.ref.id)
                and not all(ally.ref in veil.others for veil in veils)
            ]
            see_through(play, subject.id, veils, [seer, *allies[: landing.pick.level - 1]])
            landing.tell(subject, "seen as they are" if veils else "nothing is veiled")


BEHAVIOUR = Reveal()
