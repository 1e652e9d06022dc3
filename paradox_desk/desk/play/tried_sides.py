"""Putting the sides of a trial fight into the scene that it was tried for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import existing
from paradox_desk.desk.library.opponents import fresh_opponents
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.play.scenes import Enter, GiveRole, Leave
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.state import Role, Seat
from paradox_desk.store.edits import Change, Edit, creating
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, Mention, Record, SceneBuild

_NAME = "Put the Tried Sides into the Scene"


@dataclass(frozen=True)
class TriedActor:
    """How many of an Actor were tried, and on which side. Those past the first are copies."""

    who: Ref
    count: int
    is_ally: bool
    was_ally: bool


def put_into_plan(tabletop: Tabletop, scene: str, tried: Sequence[TriedActor]) -> None:
    """A plan has no sides of its own, so only the opponents' numbers can change."""
    for each in tried:
        if (each.was_ally or each.is_ally) and (each.count != 1 or each.was_ally != each.is_ally):
            raise Refusal(
                f"A plan takes only the number of each opponent. Put {each.who.name} back as "
                "they were, or start the scene and try it at the Table."
            )
    reader = tabletop.desk.current()
    before = reader.get(SceneBuild, scene) or SceneBuild(id=scene)
    copies, records = _copies(reader, tried)
    gone = {each.who.id for each in tried if not each.count}
    cast = [each for each in before.cast if each.entry_id not in gone]
    after = replace(before, cast=(*cast, *(Mention(id) for id, _ in copies)))
    planned = Change(reader.get(SceneBuild, scene), after)
    tabletop.desk.apply(Edit(_NAME, (planned, *creating(*records))))


def put_on_table(tabletop: Tabletop, tried: Sequence[TriedActor]) -> None:
    """One Undo takes it all back."""
    reader, group = tabletop.desk.current(), object()
    copies, records = _copies(reader, tried)
    for each in tried:
        if not each.count:
            tabletop.make(Leave(each.who.id), group=group)
        elif each.is_ally != each.was_ally:
            tabletop.make(GiveRole(each.who.id, _role(each)), group=group)
    tabletop.desk.apply(Edit(_NAME, creating(*records)), group)
    for id, original in copies:
        seat = Seat(existing(reader, Entry, id).ref, _role(original))
        tabletop.make(Enter(seat), also=[id], group=group)


def _role(tried: TriedActor) -> Role:
    return Role.AGENT if tried.is_ally else Role.OPPONENT


def _copies(
    reader: Reader, tried: Sequence[TriedActor]
) -> tuple[list[tuple[str, TriedActor]], list[Record]]:
    """Each copy's id with its original, and what to store. Copies begin secret."""
    originals = [each for each in tried for _ in range(each.count - 1)]
    ids = [each.who.id for each in originals]
    made, records = fresh_opponents(reader, ids, secret=True, of_anyone=True)
    return list(zip(made, originals, strict=True)), records
