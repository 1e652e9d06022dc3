"""Sessions, scenes and facts in words."""

from paradox_desk.desk.event_text.wording import EventText, who
from paradox_desk.rules import events
from paradox_desk.rules.events import Event, FactChange
from paradox_desk.text import HIDDEN


def text_of(event: Event) -> EventText | None:
    match event:
        case events.SessionBegan():
            return EventText(f"Session {event.number}")
        case events.SessionEnded():
            return EventText(f"Session {event.number} ends")
        case events.SceneBegan():
            title, agenda = (each.text.replace(HIDDEN, "") for each in (event.title, event.agenda))
            return EventText(f"Scene: {title}" if title else "A new scene", detail=agenda)
        case events.CastChanged():
            return EventText(f"{who(event)} {'enters' if event.entered else 'leaves'}")
        case events.FactChanged():
            if event.change is FactChange.WRITTEN:
                return EventText(f"Written on {who(event)}'s card", event.fact)
            return EventText(f"{event.change.capitalize()} on {who(event)}'s card", event.fact)
    return None
