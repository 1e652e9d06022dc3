"""Putting the cast on the scene's map."""

from dataclasses import replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk, existing
from paradox_desk.desk.maps.reading import cast_for, table_of
from paradox_desk.pictures.covers import Point
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.tokens import Token, Tokens, tokens_id


def place_token(desk: Desk, id: str, who: str, at: Point) -> None:
    """Put one of the cast on this map. A token that they have already moves, and stays secret."""
    reader = desk.current()
    name = existing(reader, Entry, who).title
    if all(each.id != who for each in cast_for(reader, id)):
        raise Refusal(f"“{name}” is not in a scene on this map.")
    old = next((each for each in reader.tokens(id) if each.entry_id == who), Token(who))
    change_token(desk, f"Place {name}", id, who, replace(old, at=at))


def change_token(desk: Desk, name: str, id: str, who: str, *new: Token) -> None:
    """Replace someone's token on this map, or with no `new` one remove it."""
    reader = desk.current()
    key = tokens_id(table_of(reader), id)
    before = reader.get(Tokens, key)
    others = (each for each in (before.pins if before else ()) if each.entry_id != who)
    desk.apply(Edit(name, (Change(before, Tokens(id=key, pins=(*others, *new))),)))
