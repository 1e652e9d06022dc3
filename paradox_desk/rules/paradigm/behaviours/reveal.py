"""Reveal: a test against the result of a Fade or a Misknowing, to see through it."""

from dataclasses import replace

from paradox_desk.rules.paradigm.actor import ActorInPlay
from paradox_desk.rules.paradigm.effects import Behaviour, Landing
from paradox_desk.rules.paradigm.paradigm_rules import EffectBehaviour
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rulebook import Rulebook

_VEILS = (EffectBehaviour.FADE, EffectBehaviour.MISKNOWING)


class Reveal(Behaviour):
    sharpens = seeks = True

    def difficulty(self, subject: ActorInPlay, metres: int, rulebook: Rulebook) -> list[Line]:
        results = [veil.result for veil in subject.under(*_VEILS) if veil.result is not None]
        if not results:
            return []
        return [Line("Standing result", max(results), "revealing", subject.ref.id)]

    def play(self, landing: Landing) -> None:
        """The veil still stands against everyone else."""
        seer = landing.caster.ref
        for subject in landing.subjects:
            actor = landing.play.actors[subject.id]
            veils = actor.under(*_VEILS)
            magic = tuple(
                replace(each, others=(*each.others, seer))
                if each in veils and seer not in each.others
                else each
                for each in actor.state.magic
            )
            landing.play.set_actor(subject.id, magic=magic)
            landing.tell(subject, "seen as they are" if veils else "nothing is veiled")


BEHAVIOUR = Reveal()
