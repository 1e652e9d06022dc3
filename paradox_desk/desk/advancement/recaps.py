"""An award that is given as a play session ends belongs in that session's recaps."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.play.people_met import people_met
from paradox_desk.desk.play.recap import recap
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import CAMPAIGN, Entry
from paradox_desk.store.records.play import TableState


def write_again(desk: Desk, recaps: Sequence[Entry], group: Hashable) -> None:
    """Below its first paragraph. One that anyone has changed since is left as it is."""
    reader, changes = desk.current(), []
    table = (reader.get(TableState, CAMPAIGN) or TableState()).table
    present, met = [seat.who.id for seat in table.scene.seats], people_met(reader, table)
    for entry in (each for each in recaps if reader.entry(each.id) == each):
        audience = Audience.NARRATOR if entry.secret else Audience.PLAYERS
        story = recap(desk.campaign.read(audience), present, met)
        played_on, gap, _ = entry.text.partition("\n\n")
        changes.append(Change(entry, replace(entry, text=played_on + gap + story)))
    desk.apply(Edit("Add Awards to the Recap", tuple(changes)), group)
