"""Misknowing: it stands as a Fade does, and a Sense counts its levels too."""

from paradox_desk.rules.paradigm.behaviours.fade import Veil

BEHAVIOUR = Veil()
