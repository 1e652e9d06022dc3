"""Read Mind: questions about what someone thinks and remembers. A Ward can stop it."""

from paradox_desk.rules.paradigm.behaviours.scry import Prying


class ReadMind(Prying):
    says = "read the mind of {whom} as far back as *{measure}*{ask}"
    asks = "How the thoughts come to the caster, in your own words"
    works_on_things = False


BEHAVIOUR = ReadMind()
