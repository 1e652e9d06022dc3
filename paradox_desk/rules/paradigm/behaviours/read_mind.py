"""Read Mind: questions about what someone thinks and remembers."""

from paradox_desk.rules.paradigm.basics.questions import Enquiry


class ReadMind(Enquiry):
    asks = "How the thoughts come to the caster, in your own words"
    works_on_things = False


BEHAVIOUR = ReadMind()
