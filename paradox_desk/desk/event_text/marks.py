"""What a move left on a card, in words."""

from paradox_desk.desk.event_text.wording import EventText, who
from paradox_desk.rules.events import Event
from paradox_desk.rules.table.marks import CardMarked


def text_of(event: Event) -> EventText | None:
    if not isinstance(event, CardMarked):
        return None
    verb = "Struck from" if event.struck else "Written on"
    return EventText(f"{verb} the card of {who(event)}", detail=event.fact.text)
