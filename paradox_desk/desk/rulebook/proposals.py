"""Changes to the rules wait, stored but not in force, until they are applied as one edit."""

from dataclasses import dataclass, replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk, existing
from paradox_desk.desk.rulebook.merging import merged
from paradox_desk.desk.rulebook.origins import attributed
from paradox_desk.desk.rulebook.retiring import kept_levels
from paradox_desk.desk.rulebook.validation import checked_rulebook
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.default_rulebook import default_rulebook
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import CAMPAIGN, TableRules
from paradox_desk.store.records.waiting_rules import WaitingRules


@dataclass(frozen=True)
class Proposal:
    """`name` is that of the edit. One that `ends_waiting` is made of the changes that wait."""

    name: str
    before: TableRules
    after: TableRules
    ends_waiting: bool = False


def table_rules(reader: Reader) -> TableRules:
    return existing(reader, TableRules, CAMPAIGN)


def as_proposed(reader: Reader) -> Rulebook:
    """The rulebook with the changes that wait. Players know only the one in force."""
    waiting = reader.get(WaitingRules, CAMPAIGN) if reader.audience is Audience.NARRATOR else None
    if waiting is None:
        return reader.rulebook
    if waiting.based_on == reader.rulebook:
        return waiting.rulebook
    caught_up = merged(waiting.rulebook, waiting.based_on, reader.rulebook)
    return attributed(caught_up, table_rules(reader).started_from)


def propose(desk: Desk, name: str, rulebook: Rulebook) -> None:
    """Check a rulebook, and keep it waiting. Nothing is repriced yet."""
    reader = desk.current()
    table = table_rules(reader)
    checked = checked_rulebook(rulebook, table)
    waiting = WaitingRules(rulebook=checked, based_on=table.rulebook)
    after = None if checked == table.rulebook else waiting
    desk.apply(Edit(name, (Change(reader.get(WaitingRules, CAMPAIGN), after),)))


def discard(desk: Desk) -> None:
    waiting = desk.current().get(WaitingRules, CAMPAIGN)
    desk.apply(Edit("Discard Changes to the Rules", (Change(waiting, None),)))


def of_waiting(reader: Reader) -> Proposal:
    return replace(of_rulebook(reader, "Change the Rules", as_proposed(reader)), ends_waiting=True)


def of_rulebook(reader: Reader, name: str, rulebook: Rulebook) -> Proposal:
    table = table_rules(reader)
    return Proposal(name, table, replace(table, rulebook=checked_rulebook(rulebook, table)))


def has_update(table: TableRules) -> bool:
    """Whether this release ships other rules than those that the campaign started from."""
    return table.started_from != default_rulebook()


def of_update(reader: Reader) -> Proposal:
    table, shipped = table_rules(reader), default_rulebook()
    rulebook = attributed(merged(table.rulebook, table.started_from, shipped), shipped)
    return Proposal("Update the Rules", table, TableRules(rulebook=rulebook, started_from=shipped))


def apply(desk: Desk, proposal: Proposal) -> None:
    reader = desk.current()
    if table_rules(reader) != proposal.before:
        raise Refusal("The rules have changed since this preview. Look at it again.")
    changes = [Change(proposal.before, proposal.after)]
    changes += kept_levels(reader, proposal.before.rulebook, proposal.after.rulebook)
    if proposal.ends_waiting:
        changes.append(Change(reader.get(WaitingRules, CAMPAIGN), None))
    desk.apply(Edit(proposal.name, tuple(changes)))
