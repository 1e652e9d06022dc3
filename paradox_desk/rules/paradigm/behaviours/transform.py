"""Transform: what its words say, to a subject no heavier than its levels allow."""

from paradox_desk.rules.characters.fx import EffectPick
from paradox_desk.rules.paradigm.basics.effects import Landing
from paradox_desk.rules.paradigm.behaviours.described import Described
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.paradigm import Effect, TraitBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook


class Weighed(Described):
    says = "transform {whom}, weighing *up to {measure}*"
    needs_figure = True
    asks = "What it turns into, in your own words"

    def in_play(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        enough = self.enough_for(effect, pick, rulebook)
        return f"{enough} {super().in_play(effect, pick, rulebook)}"

    def enough_for(self, effect: Effect, pick: EffectPick, rulebook: Rulebook) -> str:
        body = effect.amount * pick.level // rulebook.paradigm.weight_per_body.value
        return f"Enough for an Actor of BODY {body}." if body else "Too little for an Actor."

    def why_not_on(self, subject: Ref, landing: Landing) -> str:
        play, most = landing.play, landing.effect.amount * landing.pick.level
        actor = play.actors.get(subject.id)
        body = actor.level(TraitBehaviour.BODY, play.rulebook) if actor else 0
        too_heavy = body * play.rulebook.paradigm.weight_per_body.value > most
        return f"They weigh more than {most} kg" if too_heavy else ""


BEHAVIOUR = Weighed()
