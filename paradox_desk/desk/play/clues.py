"""Marking a clue, pointing it at what it gives away, and carrying loose ends into a scene."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk, existing
from paradox_desk.desk.event_text.wording import shortened
from paradox_desk.desk.log.chronicle import anchor_of, since_the_last
from paradox_desk.desk.play.unrevealed import Anchor, Secret, pointed_to, secrets_of, unrevealed
from paradox_desk.rules.events import Part, SceneBegan, SecretRevealed, SessionEnded
from paradox_desk.rules.table.state import Scene
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.index.holding import Containing
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Clues, Entry, Fact, Mark, Pointer, SceneBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.secret_parts import EntryPart
from paradox_desk.text.folding import matches, words_of

_MOST_SOUGHT = 100


def set_clue(desk: Desk, secret: Secret, is_clue: bool) -> None:
    """It remembers what it gives away, in case it is marked again."""
    with _marking(desk, "Mark as a Clue" if is_clue else "Unmark a Clue") as marks:
        marks.change(secret, is_clue=is_clue)


def add_clue(desk: Desk, id: str, words: str) -> None:
    """As a secret fact on that entry."""
    entry, fact = existing(desk.current(), Entry, id), Fact(words.strip(), secret=True)
    if any(each.text == fact.text for each in entry.facts):
        raise Refusal(f"That is already a fact on {entry.title}'s card.")
    added = Change(entry, replace(entry, facts=(*entry.facts, fact)))
    with _marking(desk, "Add a Clue", added) as marks:
        marks.change(Secret(entry, EntryPart(Part.FACT, fact.text)), is_clue=True)


def point(desk: Desk, clue: Secret, gives_away: Sequence[Secret]) -> None:
    if any(each.key == clue.key for each in gives_away):
        raise Refusal("A clue cannot give itself away. Choose another secret.")
    with _marking(desk, "Change What a Clue Gives Away") as marks:
        pointers = tuple(dict.fromkeys(marks.change(each) for each in gives_away))
        marks.change(clue, is_clue=True, gives_away=pointers)


def given_away_by(reader: Reader, clue: Secret) -> list[Secret]:
    return pointed_to(reader, clue.mark.gives_away) if clue.mark and clue.is_clue else []


def leads_of(reader: Reader, clue: Secret) -> str:
    targets = given_away_by(reader, clue)
    return "Gives away: " * bool(targets) + "; ".join(shortened(e.in_full, 120) for e in targets)


def note_on(reader: Reader, secret: Secret) -> str:
    found = "Found" * (secret.is_clue and not secret.is_hidden)
    return " · ".join(filter(None, (found, leads_of(reader, secret))))


def to_point_at(reader: Reader, clue: Secret, typed: str) -> Iterator[Secret]:
    """The other secrets that have these words. Those of the clue's own cast come first."""
    plan = reader.get(SceneBuild, clue.entry.id)
    ids = [each.entry_id for each in plan.cast] if plan else [clue.entry.id]
    if typed.strip():
        # A secret is listed with words that its entry lacks, as in "That Crale exists".
        named = partial(reader.browse.named, limit=_MOST_SOUGHT, forgiving=False)
        found = chain(reader.search(typed, _MOST_SOUGHT), *map(named, words_of(typed)))
        ids += (each.id for each in found)
    else:
        held = reader.holding(Containing.SECRET)
        ids += (e.id for e in sorted(held, key=lambda e: e.kind in (Kind.SCENE, Kind.NOTE)))
    for each in unrevealed(reader, ids):
        is_the_scene = each.entry.kind is Kind.SCENE and each.held.part is Part.ENTRY
        is_other = each.key != clue.key and each.held.part is not Part.SHEET and not is_the_scene
        if is_other and matches(typed, each.in_full):
            yield each


def carry(
    desk: Desk, what: Secret, scene_id: str, *, carried: bool = True, group: object = None
) -> None:
    """It stays on its own entry, and is listed with the scene's own."""
    scene = existing(desk.current(), Entry, scene_id)
    if scene.kind is not Kind.SCENE:
        raise Refusal("A loose end can only be carried into a scene.")
    name = f"{'Carry into' if carried else 'Take out of'} {scene.title}"
    with _marking(desk, name, group=group) as marks:
        pointer = marks.change(what)
        others = tuple(each for each in marks.of(scene_id).carried if each != pointer)
        marks.changed[scene_id] = replace(marks.of(scene_id), carried=others + (pointer,) * carried)


def carried_into(reader: Reader, scene_id: str) -> list[Secret]:
    clues = reader.get(Clues, scene_id)
    return pointed_to(reader, clues.carried) if clues else []


def ids_in(reader: Reader, scene: Scene) -> list[str]:
    """The scene's own entry, all who are there, and the rest of its planned cast."""
    plan = reader.get(SceneBuild, scene.title.sheet)
    planned = [each.entry_id for each in plan.cast] if plan else []
    return list(filter(None, dict.fromkeys([scene.title.sheet, *planned, *scene.present])))


def secrets_in_play(reader: Reader, scene: Scene) -> list[Secret]:
    """Those that were revealed in this scene keep their places, and earlier clues are gone."""
    lately: dict[str, set[Anchor]] = defaultdict(set)
    for event in since_the_last(reader, [SceneBegan, SessionEnded], SecretRevealed):
        lately[event.who.id if event.who else ""].add(anchor_of(event))
    own = (
        each
        for id in ids_in(reader, scene)
        for each in secrets_of(reader, id, lately[id])
        if each.is_hidden or each.held.anchor in lately[id]
    )
    return _once([*own, *carried_into(reader, scene.title.sheet)])


def _once(secrets: Iterable[Secret]) -> list[Secret]:
    return list({each.key: each for each in secrets}.values())


class _Marks:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.changed: dict[str, Clues] = {}

    def of(self, id: str) -> Clues:
        existing(self._reader, Entry, id)
        return self.changed.get(id) or self._reader.get(Clues, id) or Clues(id=id)

    def change(self, secret: Secret, **changes: Any) -> Pointer:
        """The part is given a mark if it has none."""
        clues, held = self.of(secret.entry.id), secret.held
        marks = {each.anchor: each for each in clues.marks}
        mark = marks.get(held.anchor) or Mark(part=held.part, words=held.words, other=held.other)
        marks[held.anchor] = replace(mark, **changes)
        self.changed[clues.id] = replace(clues, marks=tuple(marks.values()))
        return Pointer(clues.id, mark.key)


@contextmanager
def _marking(desk: Desk, name: str, *also: Change, group: object = None) -> Iterator[_Marks]:
    reader = desk.current()
    marks = _Marks(reader)
    yield marks
    changes = (Change(reader.get(Clues, id), after) for id, after in marks.changed.items())
    desk.apply(Edit(name, (*also, *changes)), group)
