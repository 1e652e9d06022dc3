"""Awards in words."""

from paradox_desk.desk.event_text.wording import EventText, who
from paradox_desk.rules.advancement import Awarded
from paradox_desk.rules.events import Event
from paradox_desk.text import HIDDEN


def text_of(event: Event) -> EventText | None:
    if not isinstance(event, Awarded):
        return None
    award = event.award
    amount = event.unit.of(award.amount) if award.amount else "an award"
    what = f"{who(event)} {'gives back' if event.withdrawn else 'earns'} {amount}"
    return EventText(what, detail=award.label.replace(HIDDEN, "").strip())
