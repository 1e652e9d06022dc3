"""Ending a play session, which writes its recap: one for the Narrator and one for players."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from paradox_desk.desk.event_text.table import boxes_ticked
from paradox_desk.desk.event_text.wording import is_withheld
from paradox_desk.desk.play.chronicle import as_reveal, chronicle, is_known, since_the_last
from paradox_desk.desk.play.dated import Source, dates_this_session, fallen_due
from paradox_desk.desk.play.journal import last_standing, this_session
from paradox_desk.desk.play.people_met import PEOPLE_MET, people_met
from paradox_desk.desk.play.retelling import link, retell, retold_reveal
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.advancement import Awarded
from paradox_desk.rules.dates import WorldDate, stored_date
from paradox_desk.rules.events import (
    DateChanged,
    DeedRecorded,
    Event,
    FactChange,
    FactChanged,
    Jotted,
    Part,
    SceneBegan,
    SecretRevealed,
    SessionBegan,
    SessionEnded,
)
from paradox_desk.rules.numbers import signed
from paradox_desk.rules.play.scenes import EndSession, require_nothing_in_progress
from paradox_desk.rules.play.story import Narrate
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.log import END
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import HIDDEN

FOLDER = "Recaps"
_MOST_LISTED = 60
_BECAME = {
    FactChange.WRITTEN: "",
    FactChange.CONTESTED: " *(contested)*",
    FactChange.SETTLED: " *(settled as true)*",
    FactChange.STRUCK: " *(struck out)*",
}


def end_session(tabletop: Tabletop) -> str:
    """Returns the id of the Narrator's recap."""
    desk, group = tabletop.desk, object()
    if not tabletop.play.table.in_session and _has_a_story(desk.current()):
        require_nothing_in_progress(tabletop.play)
        tabletop.make(Narrate(), group=group)
    tabletop.make(EndSession(), group=group)
    table = tabletop.play.table
    present = [seat.who.id for seat in table.scene.seats]
    today, met = desk.campaign.clock(), people_met(desk.current(), table)
    recaps = [
        Entry(
            kind=Kind.NOTE,
            name=recap_name(table.session, audience),
            folder=FOLDER,
            text=f"Played on {today.day} {today:%B %Y}.{_in_the_world(desk.current())}\n\n"
            + recap(desk.campaign.read(audience), present, met),
            secret=audience is Audience.NARRATOR,
        )
        for audience in (Audience.NARRATOR, Audience.PLAYERS)
    ]
    desk.apply(Edit(EndSession.name, creating(*recaps)), group)
    return recaps[0].id


def recap_name(session: int, audience: Audience) -> str:
    return f"Session {session} recap" + " (Narrator)" * (audience is Audience.NARRATOR)


def recap(reader: Reader, present: Sequence[str], met: Sequence[str] = ()) -> str:
    """Markdown, with no heading over nothing."""
    events = [line.event for line in this_session(reader)]
    known = [event for event in events if not is_withheld(event)]
    involved = [*present, *(event.who.id for event in known if event.who)]
    reveals = _reveals(reader, known)
    sections = {
        "Who did what": "\n\n".join(_story(reader, events)) or "It was all talk.",
        PEOPLE_MET: _bullets(link(Ref(e.name, e.id)) for e in map(reader.listed, met) if e),
        "Clues found": _bullets(words for words, each in reveals.items() if each.is_clue),
        "Came to light": _bullets(words for words, each in reveals.items() if not each.is_clue),
        "Facts changed": "\n".join(_facts(known)),
        "Clocks": _bullets(_clocks(known)),
        "Fell due": _bullets(_due(reader)),
        "Deeds": "\n".join(_deeds(known)),
        "Awards": _bullets(_awards(known)),
        "Still contested": "\n".join(_contested(reader, [*involved, *_contested_earlier(reader)])),
    }
    return "\n\n".join(f"## {title}\n\n{text}" for title, text in sections.items() if text) + "\n"


def _has_a_story(reader: Reader) -> bool:
    """An evening of talk alone may have had no move to begin a session."""
    jots, reveals = (since_the_last(reader, [SessionEnded], e) for e in (Jotted, SecretRevealed))
    return bool(jots) or any(getattr(each, "told", False) for each in reveals)


def _dates(reader: Reader) -> list[WorldDate | None]:
    began = last_standing(reader, SessionBegan, END)
    return dates_this_session(reader, began[0].number if began else END)


def _in_the_world(reader: Reader) -> str:
    """Of the session that has just ended. A step back in time, as to another case, begins anew."""
    *earlier, end = (at for _, at in chronicle(reader, [SceneBegan, DateChanged, SessionEnded]))
    during = (at for at in earlier if at.in_session and at.session == end.session - 1)
    dates = [date for at in (*during, end) if (date := stored_date(at.date))]
    if not (dates and end.date):
        return ""
    first = next((now for was, now in pairwise(dates) if now.end <= was.start), dates[0])
    return f" In the world: {' to '.join(dict.fromkeys((str(first), end.date)))}."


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


def _bullets(lines: Iterable[str]) -> str:
    lines = list(lines)
    more = f"\n- And {len(lines) - _MOST_LISTED:,} more, in the log." * (len(lines) > _MOST_LISTED)
    return "\n".join(f"- {line}" for line in lines[:_MOST_LISTED]) + more


def _reveals(reader: Reader, events: Sequence[Event]) -> dict[str, SecretRevealed]:
    """By their words, the latest that still hold, with those of whole entries last."""
    found = (each for each in map(as_reveal, events) if each and is_known(reader, each))
    return {retold_reveal(e): e for e in sorted(found, key=lambda e: e.part is Part.ENTRY)}


def _clocks(events: Sequence[Event]) -> Iterator[str]:
    ticks = (e for e in events if isinstance(e, FactChanged) and e.change is FactChange.TICKED)
    for (who, fact), last in {(each.who, each.fact): each for each in ticks}.items():
        if who:
            yield f"{link(who)}: {_one_line(fact)} *({boxes_ticked(last.ticked, last.boxes)})*"


def _due(reader: Reader) -> Iterator[str]:
    for each in fallen_due(reader, _dates(reader)):
        if each.entry and each.source is not Source.PLANNED_SCENE:
            yield f"{each.date}: " + ": ".join(
                filter(None, (link(each.entry), _one_line(each.typed)))
            )


def _facts(events: Sequence[Event]) -> Iterator[str]:
    """Each fact once, with the last that became of it."""
    changes = (e for e in events if isinstance(e, FactChanged) and e.change in _BECAME)
    last = {(e.who, e.fact): e.change for e in changes if e.who}
    for (who, fact), change in last.items():
        yield f"- {link(who)}: {_one_line(fact)}{_BECAME[change]}"


def _deeds(events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, DeedRecorded) and event.who and event.score.label != HIDDEN:
            deed = f"{_one_line(event.deed.label)} ({signed(event.deed.amount)})"
            fate = f", and is {event.fate}" if event.fate else ""
            yield f"- {link(event.who)}: {deed}. Now stands at {signed(event.score.amount)}{fate}."


def _awards(events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, Awarded) and event.who and event.award.label != HIDDEN:
            amount = event.unit.of(event.award.amount) + " taken back" * event.withdrawn
            reason = _one_line(event.award.label)
            yield f"{link(event.who)}: {amount}" + f" ({reason})" * bool(reason)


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
