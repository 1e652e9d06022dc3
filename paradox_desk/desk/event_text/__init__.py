"""Events in words. The reader has already taken out whatever the audience may not know."""

from paradox_desk.desk.event_text import paradigm, paradox, table
from paradox_desk.desk.event_text.dice import itemised, roll_outcome, roll_reason, way_to_spend
from paradox_desk.desk.event_text.wording import EventText, describe

__all__ = [
    "EventText",
    "describe",
    "itemised",
    "paradigm",
    "paradox",
    "roll_outcome",
    "roll_reason",
    "table",
    "way_to_spend",
]
account = describe
