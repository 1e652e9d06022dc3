"""Ending a play session, which writes its recap: one for the Narrator and one for players."""

from collections.abc import Iterator, Sequence

from paradox_desk.desk.event_text.wording import is_withheld
from paradox_desk.desk.play.journal import this_session
from paradox_desk.desk.play.retelling import link, retell
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.events import DeedRecorded, Event, FactChange, FactChanged, SceneBegan
from paradox_desk.rules.numbers import signed
from paradox_desk.rules.play.scenes import EndSession
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import HIDDEN

FOLDER = "Recaps"
_BECAME = {
    FactChange.WRITTEN: "",
    FactChange.CONTESTED: " *(contested)*",
    FactChange.SETTLED: " *(settled as true)*",
    FactChange.STRUCK: " *(struck out)*",
    FactChange.REVEALED: " *(came to light)*",
}


def end_session(tabletop: Tabletop) -> str:
    """Returns the id of the Narrator's recap."""
    desk, group = tabletop.desk, object()
    tabletop.make(EndSession(), group=group)
    table = tabletop.play.table
    present = [seat.who.id for seat in table.scene.seats]
    title, today = f"Session {table.session} recap", desk.campaign.clock()
    recaps = [
        Entry(
            kind=Kind.NOTE,
            name=name,
            folder=FOLDER,
            text=f"Played on {today.day} {today:%B %Y}.\n\n"
            + recap(desk.campaign.read(audience), present),
            secret=audience is Audience.NARRATOR,
        )
        for audience, name in (
            (Audience.NARRATOR, f"{title} (Narrator)"),
            (Audience.PLAYERS, title),
        )
    ]
    desk.apply(Edit(EndSession.name, creating(*recaps)), group)
    return recaps[0].id


def recap(reader: Reader, present: Sequence[str]) -> str:
    """Markdown, with no heading over nothing."""
    events = [line.event for line in this_session(reader)]
    known = [event for event in events if not is_withheld(event)]
    involved = [*present, *(event.who.id for event in known if event.who)]
    sections = {
        "Who did what": "\n\n".join(_story(reader, events)) or "It was all talk.",
        "Facts changed": "\n".join(_facts(known)),
        "Deeds": "\n".join(_deeds(known)),
        "Still contested": "\n".join(_contested(reader, [*involved, *_contested_earlier(reader)])),
    }
    return "\n\n".join(f"## {title}\n\n{text}" for title, text in sections.items() if text) + "\n"


def _story(reader: Reader, events: Sequence[Event]) -> Iterator[str]:
    starts = [place for place, event in enumerate(events) if isinstance(event, SceneBegan)]
    yield from retell(events[: starts[0]] if starts else events)
    for number, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=False), 1):
        began = events[start]
        assert isinstance(began, SceneBegan)
        planned = reader.listed(began.title.sheet) if began.title.sheet else None
        title, agenda = (_one_line(e.text.replace(HIDDEN, "")) for e in (began.title, began.agenda))
        title = link(Ref(planned.name, planned.id)) if planned else title
        yield f"### {title or f'Scene {number}'}"
        if agenda:
            yield f"**Agenda:** {agenda}"
        yield from retell(events[start + 1 : end])


def _facts(events: Sequence[Event]) -> Iterator[str]:
    """Each fact once, with the last that became of it."""
    last = {(e.who, e.fact): e.change for e in events if isinstance(e, FactChanged) and e.who}
    for (who, fact), change in last.items():
        yield f"- {link(who)}: {_one_line(fact)}{_BECAME[change]}"


def _deeds(events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, DeedRecorded) and event.who and event.score.label != HIDDEN:
            deed = f"{_one_line(event.deed.label)} ({signed(event.deed.amount)})"
            fate = f", and is {event.fate}" if event.fate else ""
            yield f"- {link(event.who)}: {deed}. Now stands at {signed(event.score.amount)}{fate}."


def _contested_earlier(reader: Reader) -> list[str]:
    lines = reader.log(2000, kinds=[FactChanged])
    return [line.event.who.id for line in lines if line.event.who]


def _contested(reader: Reader, ids: Sequence[str]) -> Iterator[str]:
    for id in dict.fromkeys(ids):
        if reader.listed(id) and (entry := reader.entry(id)):
            for fact in entry.facts:
                if fact.contested:
                    yield f"- {link(entry.ref)}: {_one_line(fact.text)}"


def _one_line(text: str) -> str:
    return " ".join(text.split())
