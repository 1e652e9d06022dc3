"""Ward: it keeps what its words name in or out, unless that pays the Price."""

from paradox_desk.rules.paradigm.basics.effects import Behaviour


class Ward(Behaviour):
    asks = "What it keeps in or out, in your own words"
    stays = bars = can_be_forced = differs_by_words = True


BEHAVIOUR = Ward()
