"""Bringing what is dragged or picked into a planned scene, or to the Table."""

from collections.abc import Sequence
from dataclasses import replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.library.copying import found
from paradox_desk.desk.library.opponents import fresh_opponents
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.play.scenes import Enter
from paradox_desk.rules.table.state import Role, Seat
from paradox_desk.store.edits import Change, Edit, creating
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Mention, SceneBuild
from paradox_desk.store.records.kinds import Kind


def add_to_cast(desk: Desk, ids: Sequence[str], scene: str) -> None:
    reader = desk.current()
    _require_no_builds(reader, ids)
    others, secret = [id for id in ids if id != scene], found(reader, scene).entry.secret
    members, records = fresh_opponents(reader, others, secret=secret)
    before = reader.get(SceneBuild, scene)
    plan = before or SceneBuild(id=scene)
    after = replace(plan, cast=tuple(dict.fromkeys((*plan.cast, *map(Mention, members)))))
    desk.apply(Edit("Add to Cast", (Change(before, after), *creating(*records))))


def bring_to_table(tabletop: Tabletop, id: str) -> None:
    desk, reader = tabletop.desk, tabletop.desk.current()
    _require_no_builds(reader, [id])
    [member], records = fresh_opponents(reader, [id], secret=False)
    if not records:
        seating.add(tabletop, id)
        return
    group = object()
    desk.apply(Edit(Enter.name, creating(*records)), group)
    seat = Seat(found(reader, member).entry.ref, Role.OPPONENT)
    tabletop.make(Enter(seat), also=[member], group=group)


def _require_no_builds(reader: Reader, ids: Sequence[str]) -> None:
    for entry in (found(reader, id).entry for id in ids):
        if entry.kind in (Kind.STEP, Kind.FX):
            raise Refusal(f"“{entry.title}” goes on a sheet. Drop it on someone in the cast.")
