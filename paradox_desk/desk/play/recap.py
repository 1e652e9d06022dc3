"""Ending a play session, which writes its recap: one for the Narrator and one for players."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from typing import Any

from paradox_desk.desk.accounts import account
from paradox_desk.desk.play.journal import this_session
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.events import (
    CastChanged,
    DeedRecorded,
    Event,
    FactChanged,
    Purpose,
    SceneBegan,
    StepRolled,
    TestRolled,
)
from paradox_desk.rules.paradigm import events as paradigm
from paradox_desk.rules.paradox import events as paradox
from paradox_desk.rules.play.scenes import EndSession
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.markup import HIDDEN, linkable, without_secrets
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records import Entry, Kind

FOLDER = "Recaps"
_RETOLD = (
    CastChanged,
    StepRolled,
    TestRolled,
    paradox.ConditionLanded,
    paradox.TroubleLanded,
    paradigm.FXCast,
    paradigm.Attacked,
    paradigm.HealthChanged,
    paradigm.DamageCancelled,
    paradigm.MagicFailed,
    paradigm.TetherTaken,
    paradigm.RitualGathered,
    paradigm.RitualEnded,
)


def end_session(tabletop: Tabletop) -> str:
    """Returns the id of the Narrator's recap."""
    desk, group = tabletop.desk, object()
    tabletop.make(EndSession(), group=group)
    table = tabletop.play.table
    present = [seat.who.id for seat in table.scene.seats]
    title = f"Session {table.session} recap"
    recaps = [
        Entry(
            kind=Kind.NOTE,
            name=name,
            folder=FOLDER,
            text=f"Played on {desk.campaign.clock():%Y-%m-%d}.\n\n"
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
    """Markdown. Names are links, so they follow a rename and vanish if they are made secret."""
    events = [line.event for line in this_session(reader)]
    events = [
        e
        for e in events
        if not (e.who and e.who.name == HIDDEN) and getattr(e, "fact", "") != HIDDEN
    ]
    involved = dict.fromkeys([*present, *(event.who.id for event in events if event.who)])
    sections = {
        "Who did what": list(_story(events)),
        "Facts changed": [_bullet(event) for event in events if isinstance(event, FactChanged)],
        "Deeds": [_bullet(event) for event in events if isinstance(event, DeedRecorded)],
        "Still contested": list(_contested(reader, [*involved, *_contested_earlier(reader)])),
    }
    written = (
        f"## {title}\n\n" + ("\n".join(lines).strip() or "Nothing.")
        for title, lines in sections.items()
    )
    return "\n\n".join(written) + "\n"


def _story(events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, SceneBegan):
            title = _link(event.title.text) if event.title.sheet else event.title.text
            yield f"\n### {_one_line(title) if title and title != HIDDEN else 'A new scene'}\n"
        elif isinstance(event, _RETOLD) and event.who and not _is_exploit(event):
            yield _bullet(event)


def _is_exploit(event: Event) -> bool:
    return isinstance(event, StepRolled) and event.purpose is Purpose.EXPLOIT


def _contested_earlier(reader: Reader) -> list[str]:
    lines = reader.log(2000, kinds=[FactChanged])
    return [line.event.who.id for line in lines if line.event.who]


def _contested(reader: Reader, ids: Sequence[str]) -> Iterator[str]:
    for id in dict.fromkeys(ids):
        if reader.listed(id) and (entry := reader.entry(id)):
            for fact in entry.facts:
                if fact.contested:
                    yield f"- {_link(entry.title)}: {_one_line(fact.text)}"


def _bullet(event: Event) -> str:
    parts = {part.name: _linked(getattr(event, part.name)) for part in fields(event)}
    told = account(replace(event, **parts))
    detail = told.detail if isinstance(event, DeedRecorded) else ""
    return "- " + _one_line(" · ".join(filter(None, (told.what, detail, told.outcome))))


def _linked(value: Any) -> Any:
    if isinstance(value, tuple):
        return tuple(map(_linked, value))
    return replace(value, name=_link(value.name)) if isinstance(value, Ref) and value.id else value


def _link(name: str) -> str:
    return f"[[{linkable(without_secrets(name))}]]"


def _one_line(text: str) -> str:
    return " ".join(text.split())
