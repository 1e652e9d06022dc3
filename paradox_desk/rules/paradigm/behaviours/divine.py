"""Divine: questions for cards, gods or the dead."""

from paradox_desk.rules.paradigm.basics.questions import Enquiry


class Divine(Enquiry):
    asks = "Who or what is asked, in your own words"
    stays_with_caster = True


BEHAVIOUR = Divine()
