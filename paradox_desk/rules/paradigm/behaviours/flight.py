"""Flight: its subject is beyond the reach of blows."""

from paradox_desk.rules.paradigm.basics.effects import Behaviour


class Flight(Behaviour):
    needs_figure = stays = flies = shelters = is_help = True


BEHAVIOUR = Flight()
