"""How much of an Actor's Qi is in magic, and so does not return with a rest."""

from collections.abc import Mapping

from paradox_desk.rules.characters.actor import ActorState, Magic, StoredUse
from paradox_desk.rules.table.state import Table
from paradox_desk.rules.table.waiting import Waiting

ELSEWHERE = "Magic elsewhere"
"""What a player's own file calls all that holds their Qi at the Narrator's Table."""


def qi_in_magic(who: str, table: Table, states: Mapping[str, ActorState]) -> int:
    """In force, waiting or stored. `states` are by id: the Actor's, and those of any bearers."""
    holders: list[Magic | Waiting | StoredUse] = [*table.magic, *table.waiting]
    for state in states.values():
        holders += [*state.magic, *state.stored]
    outlays = {each.outlay for each in holders if each.outlay}
    here = sum(share.qi for each in outlays for share in each.shares if share.who.id == who)
    return here + states[who].qi_held_elsewhere
