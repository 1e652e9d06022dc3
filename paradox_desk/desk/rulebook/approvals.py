"""The Steps and FX that wait for the Narrator, and approving several at once."""

from collections.abc import Iterable
from dataclasses import dataclass

from paradox_desk.base.numbers import counted
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.rulebook.holdings import owner_name
from paradox_desk.rules.characters.toolkit import needs_approval
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.records.entries import Approval


@dataclass(frozen=True)
class Unapproved:
    """`approval` is of the mechanics as they were listed, so it covers nothing unseen."""

    approval: Approval
    name: str
    owner: str
    cost: str
    concerns: str


def unapproved(held: Iterable[Dossier], rulebook: Rulebook) -> list[Unapproved]:
    found = []
    for each in held:
        if each.step and needs_approval(each.step, rulebook) and not each.approved:
            cost, usual = "0 Cool", "It costs no Cool."
        elif each.fx and each.caster and not each.approved:
            cost = f"{price(each.fx, rulebook).qi} Qi"
            usual = "Changed since it was approved." if each.approval else "Not approved yet."
        else:
            continue
        others = [
            p.text for p in each.problems(rulebook) if p.rule not in ("approval", "free_step")
        ]
        approval, concerns = each.approval_as_it_stands(), " ".join([*others, usual])
        found.append(Unapproved(approval, each.entry.title, owner_name(each), cost, concerns))
    return found


def approve(desk: Desk, chosen: Iterable[Unapproved]) -> None:
    """They undo together."""
    reader, listed = desk.current(), list(chosen)
    changes = (Change(reader.get(Approval, each.approval.id), each.approval) for each in listed)
    what = listed[0].name if len(listed) == 1 else counted(len(listed), "Entry", "Entries")
    desk.apply(Edit(f"Approve {what}", tuple(changes)))
