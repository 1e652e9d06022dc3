"""What is in the library: the campaign's own items, and the starter pack's."""

from collections.abc import Iterable
from dataclasses import dataclass

from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.desk.library.starter import starter
from paradox_desk.rules.characters.fx import modifiers_of
from paradox_desk.rules.characters.toolkit import step_cost
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.rulebook.rule import find
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.index.browsing import Filter
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import Entry, Label
from paradox_desk.store.records.fields import strings_in
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import readable
from paradox_desk.text.folding import folded

READY_MADE = "ready-made"
"""The tag that keeps a character in the library, to be copied into scenes."""
KINDS = (Kind.STEP, Kind.FX, Kind.CHARACTER)


@dataclass(frozen=True)
class LibraryItem:
    """One item of the library, as it is listed. `words` is all that a search looks through."""

    held: Dossier
    is_starter: bool
    about: str
    figure: str
    words: str

    @property
    def name(self) -> str:
        return readable(self.held.entry.title)


def other_tags(entry: Entry) -> tuple[Label, ...]:
    return tuple(tag for tag in entry.tags if folded(tag.text) != READY_MADE)


def is_ready_made(entry: Entry) -> bool:
    return entry.kind is Kind.CHARACTER and other_tags(entry) != entry.tags


def is_in_library(entry: Entry) -> bool:
    return is_ready_made(entry) or (entry.kind in (Kind.STEP, Kind.FX) and not entry.owner)


def look_up(reader: Reader, id: str) -> Dossier | None:
    """The campaign's entry, or else the starter pack's, whose opponents players may not read."""
    if reader.listed(id):
        return dossier(reader, id)
    found = starter().get(id)
    if found and reader.audience is Audience.PLAYERS and (found.owner or found).entry.secret:
        return None
    return found


def catalogue(reader: Reader, kinds: Iterable[Kind] = KINDS) -> list[LibraryItem]:
    """By kind, with the campaign's own first. One of those hides a starter item with its id."""
    items = []
    for kind in kinds:
        listed = (
            reader.browse.filtered(Filter((kind,), READY_MADE))
            if kind is Kind.CHARACTER
            else reader.listing([kind])
        )
        own = dict.fromkeys(each.id for each in listed)
        shipped = {id: None for id, each in starter().items() if each.entry.kind is kind}
        for id in own | shipped:
            held = look_up(reader, id)
            if held and held.build and is_in_library(held.entry):
                items.append(_item(held, id not in own, reader.rulebook))
    return items


def figure_of(held: Dossier, rulebook: Rulebook) -> str:
    """What it costs, in a word or two."""
    if held.step:
        return f"{step_cost(held.step, rulebook).cool} Cool"
    if held.fx:
        return f"{price(held.fx, rulebook).qi} Qi"
    if points := held.ledger(rulebook):
        return f"{points.spent} points"
    duty = find(rulebook.paradox.duties, held.agent.duty) if held.agent else None
    return duty.name if duty else ""


def _item(held: Dossier, is_starter: bool, rulebook: Rulebook) -> LibraryItem:
    about = ", ".join(readable(tag.text) for tag in other_tags(held.entry))
    keys = [pick.key for pick in held.fx.effects] if held.fx else []
    keys += [held.step.condition] if held.step else []
    rules = [rule.name for rule in map(rulebook.rule, keys) if rule]
    rules += [modifier.name for modifier, _ in modifiers_of(held.fx, rulebook)] if held.fx else []
    figure = figure_of(held, rulebook)
    words = " ".join((*strings_in((held.entry, held.build)), *rules, figure))
    return LibraryItem(held, is_starter, about, figure, words)
