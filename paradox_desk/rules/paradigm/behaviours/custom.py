"""Custom: what the player's words say, at a price that they type."""

from paradox_desk.rules.paradigm.behaviours.described import Described


class Custom(Described):
    says = "it works on {whom}, *up to {measure}* or as many square metres"
    priced_by_hand = True


BEHAVIOUR = Custom()
