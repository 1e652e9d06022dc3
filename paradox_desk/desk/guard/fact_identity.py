"""Keeps each fact's id through an edit, and gives the edit's lines the ids of what they name."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from paradox_desk.rules.events import Event
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, Fact, GoneFacts, new_id
from paradox_desk.store.records.secret_parts import fact_named, items_of, with_fact_id
from paradox_desk.text import secret_spans


def with_facts_followed(reader: Reader, edit: Edit) -> Edit:
    """A fact that comes back takes its old id, and one that leaves is kept as it last stood."""
    changes = list(edit.changes)
    cards: dict[str, tuple[Entry, Entry]] = {}
    for change in changes:
        if isinstance(change.before, Entry) and isinstance(change.after, Entry):
            first = cards.get(change.before.id, (change.before,))[0]
            cards[first.id] = first, change.after
    moved = {id: pair for id, pair in cards.items() if _ids(pair[0].facts) != _ids(pair[1].facts)}
    stored = reader.many(GoneFacts, moved)
    for place, change in enumerate(changes):
        before, after = change.before, change.after
        if isinstance(after, Entry) and (before is None or after.id in moved):
            had = moved[after.id][0].facts if after.id in moved else ()
            gone = stored[after.id].facts if after.id in stored else ()
            facts = tuple(_identified(after.facts, (*had, *gone)))
            if _ids(facts) != _ids(after.facts):
                changes[place] = Change(before, after := replace(after, facts=facts))
            if after.id in moved:
                moved[after.id] = moved[after.id][0], after
        elif isinstance(before, GoneFacts) and isinstance(after, GoneFacts):
            changes[place] = Change(before, _no_less_secret(before, after))
    given = {e.record.id: e.after for e in changes if isinstance(e.after, GoneFacts)}
    for id, (before, after) in moved.items():
        held = given.get(id) or stored.get(id)
        staying = set(_ids(after.facts))
        left = [each for each in before.facts if each.id not in staying]
        if left and (held or reader.log.may_name_a_fact_of(id) or edit.events):
            if _is_hidden(reader, id) or _conceals(before, after):
                left = [replace(each, secret=True) for each in left]
        else:
            left = []
        kept = (*(e for e in (held.facts if held else ()) if e.id not in staying), *left)
        if held or kept:
            changes.append(Change(held, GoneFacts(id=id, facts=kept) if kept else None))
    return replace(edit, changes=tuple(changes))


def with_lines_identified(reader: Reader, edit: Edit) -> Edit:
    """Each new line gets its key, and one about a fact gets that fact's id."""
    if not (edit.events or edit.past):
        return edit
    cards: dict[str, list[Fact]] = {}
    for change in edit.changes:
        for side in (change.after, change.before):
            if isinstance(side, Entry):
                cards.setdefault(side.id, []).extend(side.facts)

    def identified(event: Event, *, is_new: bool) -> Event:
        named = fact_named(event)
        if is_new and named and not named.id and event.who:
            entry = None if event.who.id in cards else reader.entry(event.who.id)
            facts = entry.facts if entry else cards.get(event.who.id, ())
            event = with_fact_id(event, facts)
        return event if event.key else replace(event, key=new_id())

    return replace(
        edit,
        events=tuple(identified(each, is_new=True) for each in edit.events),
        # A line that has been in a log before keeps what it says, even that its fact is unknown.
        past=tuple(
            replace(each, event=identified(each.event, is_new=not each.event.key))
            for each in edit.past
        ),
    )


def _ids(facts: Sequence[Fact]) -> list[str]:
    return [each.id for each in facts]


def _identified(facts: Sequence[Fact], earlier: Sequence[Fact]) -> Iterator[Fact]:
    known, present, taken = set(_ids(earlier)), set(_ids(facts)), set[str]()
    free = [each for each in earlier if each.id not in present and each.text]
    for fact in facts:
        id = fact.id
        if id not in known or id in taken:
            alike = (e.id for e in free if e.text == fact.text and e.id not in taken)
            id = next(alike, new_id() if id in taken else id)
        taken.add(id)
        yield fact if id == fact.id else replace(fact, id=id)


def _no_less_secret(before: GoneFacts, after: GoneFacts) -> GoneFacts:
    """What has gone cannot be revealed, so an older copy never replaces it."""
    facts = {each.id: each for each in (*after.facts, *before.facts)}
    secret = {each.id for each in after.facts if each.secret}
    kept = (replace(e, secret=True) if e.id in secret else e for e in facts.values())
    return replace(after, facts=tuple(kept))


def _is_hidden(reader: Reader, id: str) -> bool:
    listed = reader.listed(id)
    return not (listed and listed.public)


def _conceals(before: Entry, after: Entry) -> bool:
    """Whether anything on the card is newly secret, and so may hold the words that left."""

    def secrets(entry: Entry) -> set[str]:
        texts = (entry.text, *(each.text for each in entry.facts))
        passages = {text[slice(*span)] for text in texts for span in secret_spans(text)}
        return passages | {each.words for each in items_of(entry) if each.secret}

    return after.secret or not secrets(after) <= secrets(before)
