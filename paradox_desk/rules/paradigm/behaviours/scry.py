"""Scry: questions about what can be seen and heard far off. A Ward of as many levels stops it."""

from paradox_desk.rules.characters.fx import Reach
from paradox_desk.rules.paradigm.basics.effects import Landing
from paradox_desk.rules.paradigm.basics.questions import Enquiry
from paradox_desk.rules.paradigm.basics.things import magic_on
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.rulebook.paradigm import EffectBehaviour


class Prying(Enquiry):
    def why_not_on(self, subject: Ref, landing: Landing) -> str:
        warded = any(
            magic.behaviour is EffectBehaviour.WARD and magic.levels >= landing.pick.level
            for magic in magic_on(landing.play, subject.id)
        )
        return "A Ward stops it" if warded else ""


class Scry(Prying):
    says = "see and hear a person or a place *up to {measure} away*{ask}"
    asks = "What the caster looks into, in your own words"
    reaches = (Reach.RANGED, Reach.TETHER)


BEHAVIOUR = Scry()
