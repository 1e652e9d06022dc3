"""Misknowing: it stands as a Fade does, and a Sense counts its levels too."""

from paradox_desk.rules.paradigm.behaviours.fade import Veil


class Misknowing(Veil):
    says = "*disguise* {whom} as something else{result}"


BEHAVIOUR = Misknowing()
