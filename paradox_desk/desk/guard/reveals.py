"""What follows from any edit to an entry or a map: reveals are logged, and marks follow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

from paradox_desk.base.likeness import most_like
from paradox_desk.desk.guard.fact_identity import with_facts_followed, with_lines_identified
from paradox_desk.pictures.covers import uncovers
from paradox_desk.rules.events import Part, SecretRevealed
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Build, Clues, Entry, Map, Mark, SceneBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Covers
from paradox_desk.store.records.secret_parts import (
    COMPARED,
    EntryPart,
    gist,
    items_of,
    parts_of,
    passages_of,
)
from paradox_desk.text import passages_in


def with_reveals(reader: Reader, edit: Edit) -> Edit:
    """`reader` is the campaign before the edit. One that logs its own reveal is left to do so."""
    return with_lines_identified(reader, _with_reveals(reader, with_facts_followed(reader, edit)))


def _with_reveals(reader: Reader, edit: Edit) -> Edit:
    on_maps = tuple(_on_maps(reader, edit))
    edit = replace(edit, events=(*edit.events, *on_maps))
    pairs = [
        (c.before, c.after)
        for c in edit.changes
        if isinstance(c.before, Entry) or (isinstance(c.before, Build) and c.before.secret)
    ]
    if not pairs:
        return edit
    clues = reader.many(Clues, {before.id for before, _ in pairs})
    given = {change.record.id for change in edit.changes if isinstance(change.record, Clues)}
    planned = {change.record.id for change in edit.changes if isinstance(change.record, Build)}
    events: list[SecretRevealed] = []
    changes = []
    for before, after in chain.from_iterable(reader.steps(pairs, "Checking")):
        held = clues.get(before.id)
        if isinstance(before, Entry) and isinstance(after, Entry):
            opened = list(_opened(reader, before, after))
            events += (revealed(reader, after, each, held) for each in opened)
            if held and held.id not in given:
                changes.append(Change(held, _following(held, before, after, opened)))
            if (
                after.kind is Kind.SCENE
                and after.secret > before.secret
                and after.id not in planned
            ):
                changes += _unannounced(reader, after.id)
        elif before.secret and isinstance(after, Build) and not after.secret:
            entry = reader.entry(after.id)
            events += [revealed(reader, entry, EntryPart(Part.SHEET), held)] if entry else []
    if any(isinstance(e, SecretRevealed) and e not in on_maps for e in edit.events):
        events = []
    return replace(edit, changes=(*edit.changes, *changes), events=(*edit.events, *events))


def revealed(reader: Reader, entry: Entry, part: EntryPart, clues: Clues | None) -> SecretRevealed:
    other = reader.entry(part.other) if part.other else None
    return SecretRevealed(
        who=entry.ref,
        part=part.part,
        words=part.words,
        other=other.ref if other else Ref("", part.other) if part.other else None,
        is_clue=bool(clues and any(e.is_clue and e.anchor == part.anchor for e in clues.marks)),
    )


def _on_maps(reader: Reader, edit: Edit) -> Iterator[SecretRevealed]:
    """Moving covers and pins on a map that players cannot see is preparation, and no reveal."""
    for before, after in ((each.before, each.after) for each in edit.changes):
        found: list[tuple[str, EntryPart]] = []
        if isinstance(before, Map) and isinstance(after, Map) and not after.secret:
            if before.secret:
                found.append((after.id, EntryPart(Part.MAP)))
            elif _is_seen(reader, after):
                pins = (e for e in after.pins if not e.secret and e not in before.pins)
                told = (e.entry_id for e in pins if replace(e, secret=True) in before.pins)
                found += ((after.id, EntryPart(Part.PIN, other=id)) for id in told)
        elif isinstance(before, Covers):
            maps = (each for each in reader.every(Map).values() if each.picture == before.id)
            seen = [each.id for each in maps if _is_seen(reader, each)]
            if seen and uncovers(before.covers, after.covers if isinstance(after, Covers) else ()):
                found += ((id, EntryPart(Part.COVERED)) for id in seen)
        for id, part in found:
            if entry := reader.entry(id):
                yield revealed(reader, entry, part, None)


def _is_seen(reader: Reader, map: Map) -> bool:
    listed, build = reader.listed(map.id), reader.build(map.id)
    return bool(listed and listed.public) and not (map.secret or (build and build.secret))


def _unannounced(reader: Reader, id: str) -> list[Change]:
    """A scene that is concealed takes its title with it."""
    plan = reader.get(SceneBuild, id)
    return [Change(plan, replace(plan, announced=False))] if plan and plan.announced else []


def _opened(reader: Reader, before: Entry, after: Entry) -> Iterator[EntryPart]:
    if before.secret and not after.secret:
        yield EntryPart(Part.ENTRY)
    if before.text != after.text and (was := _passages(reader, before, after)):
        kept = {each.words for each in passages_of(after.text)}
        if gone := [each for each in was if each.words not in kept]:
            old, new = gist(before.text), gist(after.text)
            # A rename takes a passage away too, and leaves no more of it in the open.
            yield from (e for e in gone if (w := gist(e.words)) and new.count(w) > old.count(w))
    if secrets := [each for each in items_of(before) if each.secret]:
        known = {each.anchor for each in items_of(before) if not each.secret}
        now = {each.anchor for each in items_of(after) if not each.secret} - known
        yield from (each for each in secrets if each.anchor in now and (each.words or each.other))


def _passages(reader: Reader, before: Entry, after: Entry) -> list[EntryPart]:
    """While its marks are rubbed out one by one a passage is in doubt, so look back past that."""
    text = before.text
    if after.text.count("%%") < text.count("%%") and _is_in_doubt(text):
        text = next((e for e in reader.earlier_texts(before.id) if not _is_in_doubt(e)), text)
    return list(passages_of(text))


def _is_in_doubt(text: str) -> bool:
    return any(each.stray is not None for each in passages_in(text))


def _following(clues: Clues, before: Entry, after: Entry, opened: Sequence[EntryPart]) -> Clues:
    """A mark whose part is gone stays as it is, since a part that was cut may be pasted back."""
    old, new = ({e.anchor: e for e in parts_of(entry, None)} for entry in (before, after))
    gone = old.keys() - new.keys() - {each.anchor for each in opened}
    come = [each for anchor, each in new.items() if anchor not in old]

    def followed(mark: Mark) -> Mark:
        if mark.anchor not in gone:
            return mark
        if mark.part is Part.FACT:
            id = before.facts[old[mark.anchor].place].id
            return next((replace(mark, words=e.text) for e in after.facts if e.id == id), mark)
        alike = [each for each in come if (each.part, each.other) == (mark.part, mark.other)]
        found = [e for e in alike if len(old) == len(new) and e.place == old[mark.anchor].place]
        by_words = {each.words[:COMPARED]: each for each in alike}
        if (closest := most_like(mark.words[:COMPARED], by_words)) is not None:
            found.append(by_words[closest])
        return replace(mark, words=found[0].words) if found else mark

    return replace(clues, marks=tuple(map(followed, clues.marks)))
