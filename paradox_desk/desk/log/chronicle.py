"""When things happened in play: in which session and scene, and on what date in the world."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TypeVar

from paradox_desk.desk.event_text.wording import is_withheld
from paradox_desk.desk.log.journal import last_standing
from paradox_desk.rules.events import (
    DateChanged,
    Event,
    FactChange,
    FactChanged,
    Part,
    SceneBegan,
    SecretRevealed,
    SessionBegan,
    SessionEnded,
)
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.log import END
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.secret_parts import is_still_revealed
from paradox_desk.text import HIDDEN, readable

E = TypeVar("E", bound=Event)
_LANDMARKS = (SessionBegan, SessionEnded, SceneBegan, DateChanged)


@dataclass(frozen=True)
class Occasion:
    """Between two sessions, `session` is the one to come. `date` is the world's, and `at` ours."""

    at: datetime
    session: int = 1
    in_session: bool = False
    scene: Ref | None = None
    date: str = ""
    line: int = 0

    def __str__(self) -> str:
        session = f"{'Session' if self.in_session else 'Before session'} {self.session}"
        return " · ".join(filter(None, (session, self.scene.name if self.scene else "", self.date)))


def chronicle(reader: Reader, kinds: Sequence[type[Event]]) -> Iterator[tuple[Event, Occasion]]:
    """Every line of these kinds that still stands, oldest first."""
    now = None
    for line in reader.log(END, kinds=[*_LANDMARKS, *kinds]):
        if line.struck:
            continue
        now, event = replace(now or Occasion(line.at), at=line.at, line=line.number), line.event
        match event:
            case SessionBegan():
                now = replace(now, session=event.number, in_session=True)
            case SessionEnded():
                now = Occasion(line.at, event.number + 1, date=now.date, line=line.number)
            case SceneBegan():
                now = replace(now, scene=_scene(reader, event))
            case DateChanged():
                now = replace(now, date=event.date)
        if isinstance(event, tuple(kinds)) and not is_withheld(event):
            yield event, now


def played_scenes(reader: Reader) -> dict[str, Occasion]:
    """By id, in the order of play, when each scene was last begun."""
    played: dict[str, Occasion] = {}
    for _, now in chronicle(reader, [SceneBegan]):
        if now.scene and now.scene.id:
            played.pop(now.scene.id, None)
            played[now.scene.id] = now
    return played


def learned(reader: Reader) -> list[tuple[SecretRevealed, Occasion]]:
    """What players know by a reveal, oldest first, each as it was last revealed."""
    found: dict[object, tuple[SecretRevealed, Occasion]] = {}
    for logged, now in chronicle(reader, [SecretRevealed, FactChanged]):
        if event := as_reveal(logged):
            key = event.who and event.who.id, event.fact_id or anchor_of(event)
            found.pop(key, None)
            found[key] = event, now
    return [(event, now) for event, now in found.values() if is_known(reader, event)]


def as_reveal(event: Event) -> SecretRevealed | None:
    if isinstance(event, FactChanged) and event.change is FactChange.REVEALED:
        return SecretRevealed(
            who=event.who, part=Part.FACT, words=event.fact, key=event.key, fact_id=event.fact_id
        )
    return event if isinstance(event, SecretRevealed) else None


def is_known(reader: Reader, event: SecretRevealed) -> bool:
    """Whether it is still in the open. The players' reader gives no other."""
    if reader.audience is Audience.PLAYERS or event.who is None:
        return not is_withheld(event)
    listed, entry = reader.listed(event.who.id), reader.entry(event.who.id)
    if not (listed and entry and (listed.public or event.told)):
        return False
    if event.other and not _is_public(reader, event.other.id):
        return False
    return is_still_revealed(reader.get, entry, reader.build(entry.id), event)


def anchor_of(event: SecretRevealed) -> tuple[Part, str, str]:
    return event.part, event.words, event.other.id if event.other else ""


def since_the_last(reader: Reader, marks: Sequence[type[Event]], kind: type[E]) -> list[E]:
    """The lines of a kind that stand, after the last of any of these marks."""
    last = (line.number for mark in marks for line in last_standing(reader, mark, END))
    lines = reader.log(END, after=max(last, default=0), kinds=[kind])
    return [line.event for line in lines if not line.struck and isinstance(line.event, kind)]


def _scene(reader: Reader, began: SceneBegan) -> Ref | None:
    if planned := reader.listed(began.title.sheet) if began.title.sheet else None:
        return Ref(readable(planned.name), planned.id)
    title = readable(began.title.text.replace(HIDDEN, ""))
    return Ref(title) if title else None


def _is_public(reader: Reader, id: str) -> bool:
    return bool((listed := reader.listed(id)) and listed.public)
