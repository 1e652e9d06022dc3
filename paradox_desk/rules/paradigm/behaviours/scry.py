"""Scry: questions about a person or a place that is seen and heard from afar."""

from paradox_desk.rules.paradigm.basics.questions import Enquiry


class Scry(Enquiry):
    asks = "What the caster looks into, in your own words"
    can_be_forced = True


BEHAVIOUR = Scry()
