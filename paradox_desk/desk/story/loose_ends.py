"""What the story has left open, for the Narrator who prepares the next session."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property, partial

from paradox_desk.desk.event_text.table import boxes_ticked
from paradox_desk.desk.event_text.wording import listed, names
from paradox_desk.desk.log.chronicle import anchor_of, chronicle, learned, played_scenes
from paradox_desk.desk.play.clues import carried_into, given_away_by, ids_in, leads_of
from paradox_desk.desk.play.unrevealed import Secret, secrets_of
from paradox_desk.rules.events import CastChanged, Part
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.index.holding import Containing
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import CAMPAIGN, Clues, Entry, SceneBuild
from paradox_desk.store.records.kinds import OWNED_KINDS, Kind
from paradox_desk.store.records.play import TableState
from paradox_desk.store.records.secret_parts import EntryPart, gist
from paradox_desk.text import readable

_NO_MYSTERY = (Kind.NOTE, Kind.SCENE, *OWNED_KINDS)
"""Their secrets are the Narrator's own notes, unless a clue points to them."""


class LooseEndKind(StrEnum):
    """What sort of thing the story has left open."""

    MISSED = "Clues missed"
    NO_CLUE = "Secrets that no remaining clue leads to"
    CLOCKS = "Running clocks"
    CONTESTED = "Contested facts"
    UNPLAYED = "Scenes not yet played"
    KNOWN = "What the players know"


@dataclass(frozen=True)
class LooseEnd:
    """`carried_to` are the scenes still to be played that it has been carried into."""

    what: Secret
    words: str
    note: str
    carried_to: tuple[Ref, ...]


class LooseEnds:
    """Of the campaign as it now stands. Each sort is worked out only as far as it is read."""

    def __init__(self, reader: Reader) -> None:
        self._reader, self._secrets_of = reader, cache(partial(secrets_of, reader))
        self._played = played_scenes(reader)
        self._table = (reader.get(TableState, CAMPAIGN) or TableState()).table
        self.unplayed = [
            Ref(readable(each.name), each.id)
            for each in reader.plan()
            if each.id not in self._played
        ]

    def of(self, sort: LooseEndKind) -> Iterator[LooseEnd]:
        found = {
            LooseEndKind.MISSED: self._missed,
            LooseEndKind.NO_CLUE: self._with_no_clue,
            LooseEndKind.CLOCKS: self._clocks,
            LooseEndKind.CONTESTED: self._contested,
            LooseEndKind.UNPLAYED: self._scenes,
            LooseEndKind.KNOWN: self._known,
        }[sort]()
        for what, note in found:
            words = (
                "" if what.held.part is Part.ENTRY and sort is LooseEndKind.UNPLAYED else what.words
            )
            carried = (each for each in self.unplayed if what.key in self._carried(each.id))
            yield LooseEnd(what, words, note, tuple(carried))

    def _missed(self) -> Iterator[tuple[Secret, str]]:
        for clue in self._clues:
            if clue.is_hidden and (scenes := self._missed_in(clue)):
                notes = [f"Missed in {listed(scenes)}."] * (scenes != [clue.about])
                if again := [e for e in self.unplayed if clue.entry.id in self._cast(e.id)]:
                    notes.append(f"Comes up again in {names(again)}.")
                yield clue, " ".join([*notes, leads_of(self._reader, clue)]).strip()

    def _with_no_clue(self) -> Iterator[tuple[Secret, str]]:
        """First those whose clues are spent, then those of anyone in a scene, then the rest."""
        leading: dict[object, list[Secret]] = defaultdict(list)
        targets = {}
        for clue in self._clues:
            for target in given_away_by(self._reader, clue):
                leading[target.key].append(clue)
                targets[target.key] = target
        for key, target in targets.items():
            if target.is_hidden and not any(map(self._remains, [*leading[key], target])):
                missed = sum(each.is_hidden for each in leading[key])
                counts = {"found": len(leading[key]) - missed, "missed": missed}
                spent = listed(f"{count} {how}" for how, count in counts.items() if count)
                yield target, f"Its clues are spent: {spent}."
        for secret in self._mysteries():
            if secret.is_hidden and not secret.is_clue and secret.key not in targets:
                yield secret, "No clue points to it."

    def _mysteries(self) -> Iterator[Secret]:
        """An entry that is secret, and is in no scene, is one secret however many it holds."""
        cast = dict.fromkeys(id for each in self._reader.plan() for id in self._cast(each.id))
        for id in cast:
            yield from filter(_is_a_mystery, self._secrets_of(id))
        for entry in self._reader.holding(Containing.SECRET):
            if entry.id not in cast and entry.kind not in _NO_MYSTERY:
                secrets = self._secrets_of(entry.id)
                yield from filter(_is_a_mystery, secrets[:1] if entry.secret else secrets)

    def _clocks(self) -> Iterator[tuple[Secret, str]]:
        for each in _facts(self._reader.holding(Containing.CLOCK)):
            if each.fact and each.fact.is_running:
                yield each, boxes_ticked(each.fact.ticked, each.fact.boxes)

    def _contested(self) -> Iterator[tuple[Secret, str]]:
        for each in _facts(self._reader.holding(Containing.CONTESTED)):
            if each.fact and each.fact.contested:
                yield each, ""

    def _scenes(self) -> Iterator[tuple[Secret, str]]:
        for scene in self.unplayed:
            if entry := self._reader.entry(scene.id):
                plan = self._reader.get(SceneBuild, scene.id) or SceneBuild(id=scene.id)
                notes = (plan.session and f"Planned for session {plan.session}", plan.agenda)
                note = " · ".join(readable(each) for each in notes if each)
                yield Secret(entry, EntryPart(Part.ENTRY, secret=entry.secret)), note

    def _known(self) -> Iterator[tuple[Secret, str]]:
        """The latest first."""
        for event, occasion in reversed(learned(self._reader)):
            part, words, other = anchor = anchor_of(event)
            parts = secrets_of(self._reader, event.who.id, [anchor]) if event.who else []
            sought = part, gist(words), other
            for each in parts:
                if (each.held.part, gist(each.held.words), each.held.other) == sought:
                    yield each, "Clue · " * each.is_clue + str(occasion)
                    break

    def _remains(self, clue: Secret) -> bool:
        """Whether players can still come upon it."""
        if not (clue.is_hidden and clue.is_clue):
            return False
        ahead = [*(each.id for each in self.unplayed), self._table.scene.title.sheet]
        return not self._missed_in(clue) or any(self._offers(id, clue) for id in ahead)

    def _missed_in(self, clue: Secret) -> list[str]:
        """Nothing has been missed while it is on the Table."""
        now = self._table.scene
        if self._table.in_session and (
            clue.entry.id in ids_in(self._reader, now) or self._offers(now.title.sheet, clue)
        ):
            return []
        over = (at.scene for id, at in self._played.items() if self._offers(id, clue))
        return list(dict.fromkeys([*(e.name for e in over if e), *self._entered[clue.entry.id]]))

    def _offers(self, scene_id: str, clue: Secret) -> bool:
        is_there = clue.entry.id == scene_id or clue.entry.id in self._cast(scene_id)
        return is_there or clue.key in self._carried(scene_id)

    @cached_property
    def _clues(self) -> list[Secret]:
        """Those of scenes come first, in the order of the plan."""
        marked = self._reader.every(Clues)
        ids = dict.fromkeys([*(e.id for e in self._reader.plan() if e.id in marked), *marked])
        return [each for id in ids for each in self._secrets_of(id) if each.is_clue]

    @cached_property
    def _entered(self) -> dict[str, list[str]]:
        """By id, the scenes that each came into after they had begun."""
        found = defaultdict(list)
        for event, at in chronicle(self._reader, [CastChanged]):
            if event.who:
                found[event.who.id].append(at.scene.name if at.scene else f"session {at.session}")
        return found

    def _cast(self, scene_id: str) -> list[str]:
        return self._plans[scene_id][0] if scene_id in self._plans else []

    def _carried(self, scene_id: str) -> set[object]:
        return self._plans[scene_id][1] if scene_id in self._plans else set()

    @cached_property
    def _plans(self) -> dict[str, tuple[list[str], set[object]]]:
        reader, plans = self._reader, self._reader.every(SceneBuild)
        return {
            scene.id: (
                [each.entry_id for each in plans[scene.id].cast] if scene.id in plans else [],
                {each.key for each in carried_into(reader, scene.id)},
            )
            for scene in reader.plan()
        }


def _is_a_mystery(secret: Secret) -> bool:
    is_clock = secret.fact and secret.fact.boxes
    is_bookkeeping = secret.held.part in (Part.SHEET, Part.TAG) or is_clock
    return not is_bookkeeping and secret.entry.kind not in _NO_MYSTERY


def _facts(entries: Iterable[Entry]) -> Iterator[Secret]:
    for entry in entries:
        for place, fact in enumerate(entry.facts):
            yield Secret(entry, EntryPart(Part.FACT, fact.text, "", fact.secret, place))
