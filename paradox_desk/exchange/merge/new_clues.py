"""Takes the clues that a file adds to an entry that is here already."""

from collections.abc import Callable
from dataclasses import replace

from paradox_desk.store.records.entries import Clues, Pointer


def with_new_clues(ours: Clues, theirs: Clues, held: Callable[[str], Clues | None]) -> Clues:
    """No mark is ever removed, so one that we lack is new, and an old file has none."""

    def is_new(pointer: Pointer) -> bool:
        marks = (held(pointer.entry_id) or Clues(id="")).marks
        return all(each.key != pointer.key for each in marks)

    def joined(here: tuple[Pointer, ...], there: tuple[Pointer, ...]) -> tuple[Pointer, ...]:
        return tuple(dict.fromkeys((*here, *filter(is_new, there))))

    marks = {each.key: each for each in ours.marks}
    keys = {each.anchor: each.key for each in ours.marks}
    for mark in theirs.marks:
        known = marks.get(mark.key) or marks.get(keys.get(mark.anchor, ""), mark)
        gives_away = joined(known.gives_away, mark.gives_away)
        marks[known.key] = replace(known, gives_away=gives_away)
    return replace(ours, marks=tuple(marks.values()), carried=joined(ours.carried, theirs.carried))
