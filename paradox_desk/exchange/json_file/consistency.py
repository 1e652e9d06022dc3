"""Whether records from outside fit together as a campaign's own do."""

from collections import Counter
from collections.abc import Iterator, Sequence

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.dates import stored_date
from paradox_desk.store.records.entries import (
    ENTRY_PARTS,
    MOST_BOXES,
    ActorBuild,
    AgentBuild,
    Build,
    Entry,
    FXBuild,
    Map,
    Record,
    SceneBuild,
    StepBuild,
)
from paradox_desk.store.records.fields import found_in
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture

LARGEST_NUMBER = 1_000_000
KIND_OF_BUILD: dict[type[Record], Kind] = {
    AgentBuild: Kind.CHARACTER,
    ActorBuild: Kind.CHARACTER,
    StepBuild: Kind.STEP,
    FXBuild: Kind.FX,
    SceneBuild: Kind.SCENE,
}


def require_sound(where: str, records: Sequence[Record], *, lone: bool = False) -> None:
    """A `lone` entry's picture is elsewhere."""
    entries = {each.id: each for each in records if isinstance(each, Entry)}
    pictures = {None, *(each.id for each in records if isinstance(each, Picture))}
    counts = Counter(
        (Build if isinstance(each, Build) else type(each), each.id) for each in records
    )
    for record in records:
        entry, kind = entries.get(record.id), type(record)
        faults = list(_faults(record, entry, entries))
        if counts[Build if isinstance(record, Build) else kind, record.id] > 1:
            faults.append("is there twice")
        if isinstance(record, Entry | Map) and not lone and record.picture not in pictures:
            faults.append("has a picture that is not in the file")
        if faults:
            name = entry.title if entry else record.id
            raise Refusal(f"{where}: “{name[:80]}” ({kind.__name__}) {faults[0]}.")


def _faults(record: Record, entry: Entry | None, entries: dict[str, Entry]) -> Iterator[str]:
    if not record.id:
        yield "has no id"
    if isinstance(record, Entry) and record.owner:
        owner = entries.get(record.owner)
        if record.kind not in (Kind.STEP, Kind.FX):
            yield "has an owner, as only a Step or an FX can"
        if owner and owner.kind is not Kind.CHARACTER:
            yield "is owned by something that is not a character"
    if isinstance(record, Entry):
        dates = (record.date, *(each.date for each in record.facts))
        if odd := next((each for each in dates if each and not stored_date(each)), None):
            yield f"has the date “{odd[:40]}”, which is not written like “4 October 1888, 21:30”"
        if not all(0 <= each.ticked <= each.boxes <= MOST_BOXES for each in record.facts):
            yield f"has a clock with more than {MOST_BOXES} boxes, or more ticks than boxes"
    if isinstance(record, ENTRY_PARTS):
        if entry is None:
            yield "belongs to no entry in the file"
        elif KIND_OF_BUILD.get(type(record), entry.kind) is not entry.kind:
            yield f"does not fit its entry, whose kind is “{entry.kind}”"
        if any(abs(number) > LARGEST_NUMBER for number in found_in(record, int)):
            yield f"holds a number beyond {LARGEST_NUMBER:,}"
