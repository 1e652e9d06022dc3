"""Transform: its subject moves and senses as its new form does, and keeps its figures."""

from paradox_desk.rules.paradigm.behaviours.described import Described


class Transform(Described):
    asks = "What it turns into, in your own words"
    is_help = True


BEHAVIOUR = Transform()
