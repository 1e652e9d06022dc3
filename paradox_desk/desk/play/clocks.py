"""Clocks: facts with boxes, which fill as something draws near."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal, require_range
from paradox_desk.desk.desk import Desk, existing
from paradox_desk.desk.log.chronicle import since_the_last
from paradox_desk.desk.play.clues import carried_into, ids_in
from paradox_desk.rules.events import FactChange, FactChanged
from paradox_desk.rules.paradox.events import StepTaken
from paradox_desk.rules.reasons import Ref
from paradox_desk.rules.table.sequence import StepInProgress
from paradox_desk.rules.table.state import Table
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.index.holding import Containing
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import MOST_BOXES, Entry, Fact
from paradox_desk.store.records.kinds import Kind

PROGRESS = "condition.progress"


@dataclass(frozen=True)
class Clock:
    holder: Ref
    fact: Fact


def all_clocks(reader: Reader) -> list[Clock]:
    entries = reader.holding(Containing.CLOCK)
    return [Clock(each.ref, fact) for each in entries for fact in each.facts if fact.boxes > 0]


def clocks_in_play(reader: Reader, table: Table) -> list[Clock]:
    """Those of the scene and all in it, and any other that has begun to run and is not full."""
    here, carried = set(ids_in(reader, table.scene)), _carried(reader, table.scene.title.sheet)
    return [
        each
        for each in all_clocks(reader)
        if each.holder.id in here
        or (each.holder.id, each.fact.text) in carried
        or (each.fact.is_running and each.fact.ticked and not _is_scene(reader, each.holder.id))
    ]


def tick(desk: Desk, id: str, fact: Fact, ticked: int) -> None:
    desk.apply(ticking(desk.current(), id, fact, ticked))


def ticking(reader: Reader, id: str, fact: Fact, ticked: int, cause: str = "") -> Edit:
    """`ticked` is how many boxes are filled afterwards."""
    entry = existing(reader, Entry, id)
    if fact not in entry.facts or not fact.boxes:
        raise Refusal("That clock is no longer on the card.")
    require_range("The ticked boxes", ticked, 0, fact.boxes)
    event = FactChanged(
        who=entry.ref,
        fact=fact.text,
        change=FactChange.TICKED,
        secret=fact.secret,
        boxes=fact.boxes,
        ticked=ticked,
        cause=cause,
    )
    change = Change(entry, _with(entry, fact, replace(fact, ticked=ticked)))
    return Edit("Tick a Clock", (change,), (event,) * (ticked != fact.ticked))


def with_boxes(fact: Fact, boxes: int) -> Fact:
    """With none, it is an ordinary fact again."""
    require_range("A clock's boxes", boxes, 0, MOST_BOXES)
    return replace(fact, boxes=boxes, ticked=min(fact.ticked, boxes))


def earned_by(step: StepInProgress) -> tuple[str, int] | None:
    """What in a step's fallout may tick a clock, and how many boxes: one more for each degree."""
    if not step.stands:
        return None
    if not step.won:
        return step.trouble.name, 1
    progress = next((each for each in step.conditions if each.key == PROGRESS), None)
    return (progress.name, 1 + step.degrees) if progress else None


def ticks_spent(reader: Reader) -> int:
    """How many boxes the step in hand has ticked."""
    return sum(bool(each.cause) for each in since_the_last(reader, [StepTaken], FactChanged))


def _with(entry: Entry, old: Fact, new: Fact) -> Entry:
    place = entry.facts.index(old)
    return replace(entry, facts=(*entry.facts[:place], new, *entry.facts[place + 1 :]))


def _is_scene(reader: Reader, id: str) -> bool:
    listed = reader.listed(id)
    return bool(listed and listed.kind is Kind.SCENE)


def _carried(reader: Reader, scene_id: str) -> set[tuple[str, str]]:
    return {(each.entry.id, each.held.words) for each in carried_into(reader, scene_id)}
