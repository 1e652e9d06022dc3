"""Sessions, scenes and facts in words."""

from paradox_desk.desk.event_text.wording import EventText, describe, who
from paradox_desk.rules.events import (
    CastChanged,
    FactChange,
    FactChanged,
    SceneBegan,
    SessionBegan,
    SessionEnded,
)
from paradox_desk.text import HIDDEN


@describe.register
def _session_began(event: SessionBegan) -> EventText:
    return EventText(f"Session {event.number}")


@describe.register
def _session_ended(event: SessionEnded) -> EventText:
    return EventText(f"Session {event.number} ends")


@describe.register
def _scene_began(event: SceneBegan) -> EventText:
    title, agenda = (each.text.replace(HIDDEN, "") for each in (event.title, event.agenda))
    return EventText(f"Scene: {title}" if title else "A new scene", detail=agenda)


@describe.register
def _cast_changed(event: CastChanged) -> EventText:
    return EventText(f"{who(event)} {'enters' if event.entered else 'leaves'}")


@describe.register
def _fact_changed(event: FactChanged) -> EventText:
    if event.change is FactChange.WRITTEN:
        return EventText(f"Written on {who(event)}'s card", event.fact)
    return EventText(f"{event.change.capitalize()} on {who(event)}'s card", event.fact)
