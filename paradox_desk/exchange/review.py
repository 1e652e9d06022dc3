"""What the Narrator is told about an entry or a build before accepting it."""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, fields
from typing import Any

from paradox_desk.base.numbers import counted, signed
from paradox_desk.desk.advancement.ledger import purse, unit_of
from paradox_desk.desk.differences import changes, field_label, in_full, quoted
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.merging.merging import Conflict
from paradox_desk.desk.pieces import sentences
from paradox_desk.rules.characters.toolkit import step_cost
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.records.entries import Build, Entry, Mention
from paradox_desk.text import readable, replace_pictures

_CHANGE, _CONFLICT = ("Now", "After the import"), ("Here", "In the file")
_ENTRY_LABELS = {"secret": "Narrator only", "trashed": "In the trash"}


@dataclass(frozen=True)
class Sides:
    """Two versions of some words, to be read side by side, each under its heading."""

    headings: tuple[str, str]
    left: str
    right: str

    def differences(self) -> Iterator[str]:
        """Of each side, only the sentences that the other lacks."""
        left, right = sentences(self.left), sentences(self.right)
        for own, other in ((left, right), (right, left)):
            shared = {each.key for each in other}
            yield "\n".join(each.text for each in own if each.key not in shared)


@dataclass(frozen=True)
class Detail:
    text: str
    warning: bool = False
    sides: Sides | None = None

    def lines(self) -> Iterator[str]:
        yield self.text
        if self.sides:
            for heading, words in zip(self.sides.headings, self.sides.differences(), strict=True):
                if words:
                    yield f"  {heading}: {quoted(replace_pictures(words, lambda _: '(picture)'))}"


def price_of(held: Dossier, rulebook: Rulebook) -> int | None:
    """A Step's Cool, an FX's Qi or an Actor's points."""
    if held.step:
        return step_cost(held.step, rulebook).cool
    if held.fx:
        return price(held.fx, rulebook).qi
    points = held.ledger(rulebook)
    return points.spent if points else None


def build_review(before: Dossier | None, after: Dossier, rulebook: Rulebook) -> Iterator[Detail]:
    if before and before.build and after.build:
        yield from map(Detail, changes("", before.build, after.build, rulebook))
    elif before and after.build:
        yield Detail("Gets a sheet.")
    cost, earlier = price_of(after, rulebook), price_of(before, rulebook) if before else None
    if cost is not None:
        here = _priced(after, cost)
        if earlier is None:
            yield Detail(f"Costs {here}.")
        elif earlier != cost:
            yield Detail(f"Cost: {_priced(after, earlier)} → {here}")
    if after.earned and (held := purse(after, rulebook)).left >= 0:
        yield Detail(f"{held.summary}.")
    if before and before.approved and not after.approved and after.approval == before.approval:
        yield Detail("Its mechanics have changed, so your approval no longer holds.", True)
    owned = {f"{each.entry.title}: " for each in after.owned}
    for problem in after.problems(rulebook):
        if not problem.text.startswith(tuple(owned)):
            yield Detail(problem.text, True)


def table_review(before: Dossier | None, after: Dossier) -> Iterator[Detail]:
    """For a player: what the Narrator's file says has happened at the table."""
    before = before or Dossier(after.entry)
    for given in (Counter(after.awards) - Counter(before.awards)).elements():
        yield Detail(f"Earned {unit_of(after).of(given.amount)}: {readable(given.reason)}")
    for given in (Counter(before.awards) - Counter(after.awards)).elements():
        yield Detail(f"The Narrator has no such award: {readable(given.reason)}", True)
    was, now = (each.actor.state.morality.deeds if each.actor else () for each in (before, after))
    for deed in (Counter(now) - Counter(was)).elements():
        yield Detail(f"Deed: {readable(deed.what)} ({signed(deed.score)})")
    if before.play and before.play != after.play:
        pools = "Cool and Awesome" if after.agent else "Qi, Health and the score"
        yield Detail(f"{pools} become what they are at the table.")
    if after.approval != before.approval:
        yield Detail("The Narrator has approved it." if after.approved else "It is not approved.")


def price_review(held: Dossier, sent_price: int | None, rulebook: Rulebook) -> Iterator[Detail]:
    cost = price_of(held, rulebook)
    if cost is not None and sent_price is not None and cost != sent_price:
        here, sent = _priced(held, cost), _priced(held, sent_price)
        yield Detail(f"Priced differently: {here} at this table, {sent} in the file.", True)


def new_build(build: Build, rulebook: Rulebook) -> Iterator[Detail]:
    """What it holds, as far as that differs from a blank one."""
    for said in changes("", type(build)(id=build.id), build, rulebook):
        yield Detail(re.sub(r"^([\w ]+: )(added |nothing → |−?\w+ → )", r"\1", said))


def entry_review(
    before: Entry, after: Entry, rulebook: Rulebook, told: Container[str] = ()
) -> Iterator[Detail]:
    """`told` has the paths of the fields whose conflicts say it all."""
    for name in (part.name for part in fields(Entry) if f".{part.name}" not in told):
        old, new = getattr(before, name), getattr(after, name)
        if old != new and name == "text":
            yield Detail("Takes the file's changes to its notes.", sides=Sides(_CHANGE, old, new))
        elif old != new and name in ("picture", "relationships"):
            yield Detail(f"Takes the file's {name}.")
        else:
            label = _ENTRY_LABELS.get(name, field_label(name))
            yield from map(Detail, changes(label, old, new, rulebook))


def conflict_review(
    conflict: Conflict, rulebook: Rulebook, name_of: Callable[[str], str]
) -> Detail:
    def side(value: Any) -> str:
        if isinstance(value, tuple):
            return "\n".join(map(side, value))
        if isinstance(value, Mention):
            return f"{getattr(value, 'label', '')} {name_of(value.entry_id)}".strip()
        if conflict.path == ".picture":
            return "One picture" if value is conflict.ours else "Another"
        return in_full(value, rulebook)

    *item, name = conflict.path.rsplit(".", 1)
    called = item[0].partition("/")[2].rpartition("\n")[0]
    rule = rulebook.rule(called)
    label = "notes" if conflict.path == ".text" else name.replace("_", " ")
    label = ", ".join(filter(None, (rule.name if rule else called, label)))
    kept = "Both are kept." if conflict.both_kept else "Yours stays."
    if conflict.path == ".name":
        kept = "Yours stays, and the file's becomes a secret alias."
    said = f"{label[0].upper()}{label[1:]}: changed here and in the file. {kept}"
    return Detail(said, True, Sides(_CONFLICT, side(conflict.ours), side(conflict.theirs)))


def _priced(held: Dossier, amount: int) -> str:
    return (
        f"{amount} Cool" if held.step else f"{amount} Qi" if held.fx else counted(amount, "point")
    )
