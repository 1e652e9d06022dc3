"""One search of everything that an audience may know: entries, rolls, rules and the log."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from paradox_desk.base.numbers import percent
from paradox_desk.desk.dice.ready_steps import ready_steps
from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.desk.event_text import describe
from paradox_desk.desk.purpose import games_of
from paradox_desk.rules.characters.step import from_simple
from paradox_desk.rules.rulebook.paradox import SimpleStep
from paradox_desk.rules.table.state import Game
from paradox_desk.store.index.search import place_of, snippet
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.store.records.entries import AgentBuild
from paradox_desk.store.records.fields import strings_in
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import plain_words, readable
from paradox_desk.text.folding import folded, matches, words_of

MOST_ENTRIES, MOST_OTHERS = 20, 5
_EXCERPT = 400


class FoundKind(StrEnum):
    """What sort of thing a search has found."""

    COMMAND = "command"
    ENTRY = "entry"
    STEP_ROLL = "step roll"
    FX_ROLL = "fx roll"
    TABLE_ROLL = "table roll"
    CREATE = "create"
    RULE = "rule"
    LOG = "log"


@dataclass(frozen=True)
class Found:
    """`key` is an entry's id, or a Step's or a rule's key. `who` rolls, or rolled.

    A random table is at `key` in the text of `who`. What is created is of the kind `key`, if any.
    """

    sort: FoundKind
    title: str
    label: str
    snippet: str = ""
    key: str = ""
    who: str = ""
    listed: Listed | None = None


def closeness(found: Found, typed: str) -> int:
    """For sorting: the very title, then a title with the words, then the rest, then the log."""
    if found.sort is FoundKind.LOG:
        return 3
    if words_of(found.title) == words_of(typed):
        return 0
    is_roll = found.sort in (FoundKind.STEP_ROLL, FoundKind.FX_ROLL, FoundKind.TABLE_ROLL)
    return 1 if matches(typed, f"{found.title} {found.label if is_roll else ''}") else 2


def find(reader: Reader, typed: str, in_view: str = "") -> list[Found]:
    """A Simple Step is rolled for an Agent who is named in the words, or else the one in view."""
    if not words_of(typed):
        return []
    entries = reader.search(typed, MOST_ENTRIES)
    found = [entry_found(reader, each, typed) for each in entries]
    found += islice(_rolls(reader, typed, in_view), MOST_OTHERS)
    found += sorted(_rules(reader, typed), key=lambda each: closeness(each, typed))[:MOST_OTHERS]
    found += _logged(reader, typed)
    return sorted(found, key=lambda each: closeness(each, typed))


def entry_found(reader: Reader, listed: Listed, typed: str = "") -> Found:
    entry, owner = reader.entry(listed.id), reader.listed(listed.owner or "")
    labels = (*entry.facts, *entry.aliases, *entry.tags) if entry else ()
    fields = map(readable, strings_in((reader.build(listed.id), *labels)))
    label = " · ".join(filter(None, (listed.kind.label, owner.name if owner else listed.folder)))
    words = snippet([_excerpt(entry.text, typed) if entry else "", *fields], typed)
    return Found(FoundKind.ENTRY, listed.name, label, words, listed.id, listed=listed)


def _excerpt(text: str, typed: str) -> str:
    """The plain words around what was typed. To parse the whole of every hit would be slow."""
    text = readable(text)
    at = place_of(text, typed) or 0
    start = text.rfind("\n", 0, max(at - _EXCERPT, 0)) + 1
    return plain_words(text[start : at + _EXCERPT])


def _rolls(reader: Reader, typed: str, in_view: str) -> Iterator[Found]:
    words = [word for word in words_of(typed) if word != "roll"]
    near = [each for word in words[:4] for each in reader.browse.named(word, 6, forgiving=False)]
    agents = [each.id for each in near if each.build_type == AgentBuild.__name__]
    owned = [each for each in near if each.kind in (Kind.STEP, Kind.FX)]
    simple = " ".join(step.name for step in reader.rulebook.paradox.simple_steps)
    if not (owned or any(matches(word, simple) for word in words)):
        return
    seen = reader.listed(in_view)
    usual = seen.id if seen and seen.build_type == AgentBuild.__name__ else ""
    wanted = " ".join(words)
    for id in dict.fromkeys([usual, *agents[:3], *(each.owner or each.id for each in owned)]):
        who = dossier(reader, id)
        name = who.entry.title if who and who.entry.kind is Kind.CHARACTER else ""
        is_asked = id == usual or any(matches(word, name) for word in words)
        for roll in _rolls_of(who, reader, simple=is_asked):
            step = roll.title.removeprefix("Roll ")
            if matches(wanted, f"{step} {name}") and any(matches(word, step) for word in words):
                yield roll


def _rolls_of(who: Dossier | None, reader: Reader, *, simple: bool) -> Iterator[Found]:
    rulebook = reader.rulebook
    if who and who.actor and not who.actor.state.morality.fate:
        for fx in (each.entry for each in who.owned if each.fx):
            yield Found(FoundKind.FX_ROLL, f"Roll {fx.title}", who.entry.title, "", fx.id, who.id)
    if not who and Game.PARADOX not in games_of(reader):
        return
    id, name = (who.id, who.entry.title) if who and who.agent else ("", "Anyone")
    steps = [each for each in ready_steps(who, rulebook) if simple or each.step.is_explicit]
    if who and not who.agent:
        steps = [each for each in steps if each.step.key == who.id]
    for ready in steps:
        step, label = ready.step, f"{name} · {percent(ready.chance)}"
        yield Found(
            FoundKind.STEP_ROLL, f"Roll {step.ref.name}", label, step.sentence, step.key, id
        )


def _rules(reader: Reader, typed: str) -> Iterator[Found]:
    first = words_of(typed)[0]
    for rule in reader.rulebook.rules(games_of(reader)):
        text = f"{rule.name} {rule.text} {rule.note}"
        if not rule.retired and first in folded(text) and matches(typed, text):
            said = rule.text
            if isinstance(rule, SimpleStep):
                said = from_simple(rule, reader.rulebook).sentence
            words = snippet((said, rule.note), "" if matches(typed, rule.name) else typed)
            yield Found(FoundKind.RULE, rule.name, f"Rule · {rule.origin.label}", words, rule.key)


def _logged(reader: Reader, typed: str) -> Iterator[Found]:
    for line in reversed(reader.log.search(typed, MOST_OTHERS)):
        told, who = describe(line.event), getattr(line.event, "who", None)
        label = f"Log · {line.at:%d %b %Y, %H:%M}" + (", undone" if line.struck else "")
        words = " · ".join(filter(None, (told.outcome, told.detail)))
        yield Found(FoundKind.LOG, told.what, label, words, who=getattr(who, "id", ""))
