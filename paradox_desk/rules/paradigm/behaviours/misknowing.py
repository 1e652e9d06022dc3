"""Misknowing: an illusion, which stands until Revealed. A Sense counts its levels too."""

from paradox_desk.rules.paradigm.behaviours.fade import Veil


class Misknowing(Veil):
    asks = "What seems to be there, in your own words"
    can_be_forced = differs_by_words = True


BEHAVIOUR = Misknowing()
