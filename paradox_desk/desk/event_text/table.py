"""Sessions, scenes, facts, jots and reveals in words."""

from paradox_desk.desk.event_text.wording import EventText, who
from paradox_desk.rules import events
from paradox_desk.rules.events import Event, FactChange, Part
from paradox_desk.text import HIDDEN, plain_words, readable, secret_spans

_LEADS = {
    Part.SHEET: "Its sheet or plan",
    Part.TAG: "Tagged",
    Part.ALIAS: "Also called",
    Part.MAP: "Its map",
    Part.COVERED: "More of its map",
    Part.PIN: "Its map shows",
}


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
        case events.FactChanged(change=FactChange.TICKED):
            cause = f"Ticked by {event.cause}" if event.cause else ""
            return EventText(readable(event.fact), boxes_ticked(event.ticked, event.boxes), cause)
        case events.FactChanged():
            return EventText(f"{event.change.capitalize()} on {who(event)}'s card", event.fact)
    return _of_the_story(event)


def _of_the_story(event: Event) -> EventText | None:
    match event:
        case events.Jotted():
            kept = (
                "Narrator only"
                if event.secret
                else "Partly secret" * bool(secret_spans(event.text))
            )
            return EventText(readable(event.text), detail=kept)
        case events.SecretRevealed():
            what = "Clue found" if event.is_clue else "Revealed"
            words = reveal_in_words(event)
            return EventText(f"{what}: {who(event)}" if event.who else what, detail=words)
        case events.DateChanged():
            return EventText(f"It is now {event.date}" if event.date else "The date is not known")
    return None


def boxes_ticked(ticked: int, boxes: int) -> str:
    return f"{ticked} of {boxes}" + ", full" * (ticked >= boxes)


def reveal_in_words(event: events.SecretRevealed) -> str:
    if event.retold:
        return readable(event.retold)
    return part_in_words(event.part, event.words, event.other.name if event.other else "")


def part_in_words(part: Part, words: str, other: str = "") -> str:
    """As it reads under its entry's name. The entry itself has no more to say."""
    if part is Part.PASSAGE:
        return " ".join(plain_words(words).split()) or "A picture"
    words = words or ("Tied to" if part is Part.RELATIONSHIP else "")
    return " ".join(f"{_LEADS.get(part, '')} {readable(words)} {other}".split())
