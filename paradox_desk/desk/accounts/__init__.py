"""Events in words. The reader has already taken out whatever the audience may not know."""

from paradox_desk.desk.accounts import paradigm, paradox, table
from paradox_desk.desk.accounts.dice import itemised, roll_outcome, roll_reason, way_to_spend
from paradox_desk.desk.accounts.wording import Account, account

__all__ = [
    "Account",
    "account",
    "itemised",
    "paradigm",
    "paradox",
    "roll_outcome",
    "roll_reason",
    "table",
    "way_to_spend",
]
