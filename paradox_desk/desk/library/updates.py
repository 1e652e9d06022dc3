"""How a copy stands to its origin, and the owner's choice when that has changed."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.differences import field_label, in_full
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.library.catalogue import look_up
from paradox_desk.desk.library.copying import found, opponents_own, remembering
from paradox_desk.desk.library.editions import Place, as_edition, blended, edition_of, parts
from paradox_desk.desk.links.relinking import Relinking
from paradox_desk.desk.origins import provenance_of
from paradox_desk.store.edits import Carried, Change, Edit, creating
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.provenance import Edition, Provenance

_NAMES = {
    "text": "Notes",
    "parts": "Toolkit",
    "modifiers": "Markup or discount",
    "holds": "Step or FX",
    "extra_qi": "Bought Qi",
    "named_skills": "Skill",
}


class Answer(StrEnum):
    BLEND = "Update, and keep my changes"
    REPLACE = "Take the library's"
    KEEP = "Keep mine"


class CopyDifference(NamedTuple):
    """One thing in which a copy differs from its origin."""

    what: str
    taken: str
    theirs: str
    ours: str
    they_changed: bool
    we_changed: bool


@dataclass(frozen=True)
class CopyAndOrigin:
    """A copy, beside the library item that it came from.

    `theirs` is the origin as it stands, and `ours` the copy.
    """

    copy: Dossier
    origin: Dossier
    provenance: Provenance
    theirs: Edition
    ours: Edition

    @property
    def is_customised(self) -> bool:
        return parts(self.ours) not in (parts(self.provenance.taken), parts(self.theirs))

    @property
    def is_behind(self) -> bool:
        """Whether the origin has changed in some way that the copy has not."""
        taken, theirs, ours = map(parts, (self.provenance.taken, self.theirs, self.ours))
        return any(theirs.get(at) not in (taken.get(at), ours.get(at)) for at in taken | theirs)

    @property
    def asks(self) -> bool:
        return self.is_behind and self.theirs != self.provenance.declined

    def after(self, answer: Answer) -> Dossier:
        """The copy as an answer would leave it, apart from what it owns."""
        if answer is Answer.KEEP:
            return self.copy
        copy = as_edition(self.copy, self.edition(answer))
        # Words written in an origin that has since been made secret must not reach players.
        is_newly_secret = self.origin.entry.secret and not self.provenance.origin_was_secret
        if is_newly_secret and copy.entry.owner:
            return replace(copy, entry=replace(copy.entry, secret=True))
        return copy

    def edition(self, answer: Answer) -> Edition:
        if answer is Answer.BLEND:
            return blended(self.provenance.taken, self.theirs, self.ours)
        return self.theirs if answer is Answer.REPLACE else self.ours


def lineage(reader: Reader, copy: Dossier) -> CopyAndOrigin | None:
    """None if it is no copy, or its origin has gone."""
    provenance = provenance_of(reader, copy.id)
    origin = look_up(reader, provenance.origin) if provenance else None
    if not (provenance and origin and copy.build and type(origin.build) is type(copy.build)):
        return None
    theirs = edition_of(origin)
    known = {*provenance.taken.holds, *theirs.holds}
    holds = tuple(sorted(known.intersection(_by_origin(reader, copy))))
    return CopyAndOrigin(copy, origin, provenance, theirs, replace(edition_of(copy), holds=holds))


def differences(reader: Reader, line: CopyAndOrigin) -> list[CopyDifference]:
    """Every part that either side has changed."""
    editions = taken, theirs, ours = [
        parts(each) for each in (line.provenance.taken, line.theirs, line.ours)
    ]
    return [
        CopyDifference(
            _what(at),
            _said(reader, at, taken.get(at)),
            _said(reader, at, theirs.get(at)),
            _said(reader, at, ours.get(at)),
            theirs.get(at) != taken.get(at),
            ours.get(at) != taken.get(at),
        )
        for at in taken | theirs | ours
        if len({each.get(at) for each in editions}) > 1
    ]


def settle(desk: Desk, id: str, answer: Answer) -> None:
    reader = desk.current()
    line = lineage(reader, found(reader, id))
    if line is None:
        raise Refusal("What this was copied from is no longer in the library.")
    name, before = line.copy.entry.title, line.provenance
    if answer is Answer.KEEP:
        desk.apply(Edit(f"Keep {name}", (Change(before, replace(before, declined=line.theirs)),)))
        return
    after, holds = line.after(answer), line.edition(answer).holds
    from paradox_desk.desk.guard.carried import guarded_record  # It would slow the start.

    wanted = {id: guarded_record(reader, line.copy.entry, after.entry, Carried())}
    for origin, own in _by_origin(reader, line.copy).items():
        if origin in line.ours.holds and origin not in holds:
            wanted[own.id] = replace(own.entry, trashed=True)
    # Links follow a new name. Where that rewrites this build too, the update has the last word.
    changes = {each.key: each for each in Relinking().changes(reader, wanted)}
    for change in (
        Change(line.copy.build, after.build),
        Change(before, remembering(id, line.origin)),
    ):
        changes[change.key] = change
    gained = (e for e in line.origin.owned if e.id in holds and e.id not in line.ours.holds)
    added = creating(*(record for each in gained for record in opponents_own(id, each)))
    desk.apply(Edit(f"Update {name}", (*changes.values(), *added), carried=Carried()))


def _by_origin(reader: Reader, copy: Dossier) -> dict[str, Dossier]:
    return {known.origin: e for e in copy.owned if (known := provenance_of(reader, e.id))}


def _what(at: Place) -> str:
    is_item = isinstance(at[-1], tuple)
    name: str = at[-2] if is_item else at[-1]
    return _NAMES.get(name) or field_label(name.removesuffix("s") if is_item else name)


def _said(reader: Reader, at: Place, value: Any) -> str:
    if value is None or value == "":
        return "none"
    if at[0] == "holds":
        held = look_up(reader, value)
        return held.entry.title if held else "one that is deleted"
    return f"{value}+" if at[-1] == "target" else in_full(value, reader.rulebook)
