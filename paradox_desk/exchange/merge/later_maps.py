"""The three-way merge of a player's copy of a map with a later one from the Narrator."""

from dataclasses import replace

from paradox_desk.store.records.entries import Map


def merged_map(last: Map | None, ours: Map | None, theirs: Map) -> Map | None:
    """`last` came in the file before. What was pinned, moved or concealed here stays so."""
    if theirs == last or ours is None:
        return ours if theirs == last else theirs
    if ours.picture not in (theirs.picture, last and last.picture):
        return ours
    was, now = set(last.pins if last else ()), set(theirs.pins)
    concealed = {pin.entry_id for pin in ours.pins if pin.secret}
    kept = [pin for pin in ours.pins if pin in now or pin not in was]
    new = (e for e in theirs.pins if not (e in was or e in kept or e.entry_id in concealed))
    return replace(ours, picture=theirs.picture, pins=(*kept, *new))
