"""Changes to the rules that have not been applied, kept so that closing the window loses none."""

from dataclasses import dataclass

from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.records.entries import CAMPAIGN, Record


@dataclass(frozen=True, kw_only=True)
class WaitingRules(Record):
    """Changes to the rules that have not been applied yet.

    `based_on` is the rulebook that was in force when they were made.
    """

    id: str = CAMPAIGN
    rulebook: Rulebook
    based_on: Rulebook
