"""Events in words. The reader has already taken out whatever the audience may not know."""

from dataclasses import replace

from paradox_desk.desk.event_text import advancement, dice, magic, marks, paradigm, paradox, table
from paradox_desk.desk.event_text.dice import roll_outcome, roll_reason, way_to_spend
from paradox_desk.desk.event_text.wording import EventText
from paradox_desk.rules.events import Event, Rolled, SecretRevealed
from paradox_desk.text import readable

__all__ = ["EventText", "describe", "roll_outcome", "roll_reason", "way_to_spend"]


def describe(event: Event) -> EventText:
    if event.retold and not isinstance(event, SecretRevealed):
        return EventText(readable(event.retold))
    subjects = (
        dice.text_of,
        paradox.text_of,
        paradigm.text_of,
        magic.text_of,
        marks.text_of,
        table.text_of,
        advancement.text_of,
    )
    for text_of in subjects:
        if text := text_of(event):
            is_a_trial = isinstance(event, Rolled) and event.trial
            return replace(text, what=f"Trial: {text.what}") if is_a_trial else text
    raise TypeError(f"{type(event).__name__} has no wording.")
