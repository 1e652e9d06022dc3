"""Custom: what the player's words say, at a price that they type."""

from paradox_desk.rules.paradigm.behaviours.described import Described


class Custom(Described):
    priced_by_hand = at_once = True
    stays = False


BEHAVIOUR = Custom()
