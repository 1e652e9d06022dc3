"""The story of a play session, drawn from the log for the reader's audience each time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from paradox_desk.desk.event_text.wording import is_withheld
from paradox_desk.desk.log.chronicle import as_reveal, chronicle, is_known
from paradox_desk.desk.log.journal import LogTopic, last_standing
from paradox_desk.desk.story.retelling import (
    as_typed,
    link,
    one_line,
    retold_award,
    retold_deed,
    retold_ending,
    retold_fact,
    retold_reveal,
)
from paradox_desk.rules.advancement import Awarded
from paradox_desk.rules.dates import stored_date
from paradox_desk.rules.events import (
    DateChanged,
    DeedRecorded,
    Event,
    FactChanged,
    Jotted,
    Part,
    SceneBegan,
    SecretRevealed,
    SessionBegan,
    SessionEnded,
)
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.log import END, LogLine, withdrawn_awards
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import Entry, Recap
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.recaps import Retold
from paradox_desk.text import HIDDEN, concealed, passages_in

PLAYED_ON, CLUE = "Played on ", "**Clue** · "
_MOST_LISTED = 60


@dataclass(frozen=True)
class RecapLine:
    """`text` is Markdown, and `words` the part of it that can be reworded.

    It tells the lines of the log with these `keys`, or that someone was `met`. Those that are
    `alike` tell of the same fact. It is `secret` if players do not get it, and `concealed` if
    the Narrator has concealed the line itself.
    """

    text: str
    words: str = ""
    keys: tuple[str, ...] = ()
    alike: tuple[str, ...] = ()
    met: str = ""
    holder: str = ""
    fact_id: str = ""
    is_item: bool = False
    secret: bool = False
    concealed: bool = False

    @property
    def is_drawn(self) -> bool:
        return bool(self.keys or self.met)

    @property
    def markdown(self) -> str:
        # A stray mark would pair up with one in the next line.
        is_in_doubt = any(each.stray is not None for each in passages_in(self.text))
        text = concealed(self.text) if self.secret or is_in_doubt else self.text
        return f"- {text}" if self.is_item else text


def whole_text(reader: Reader, entry: Entry) -> str:
    """An entry's notes as every output shows them: those of a recap go on to its story."""
    lines = story(reader, entry.id) if entry.kind is Kind.NOTE else []
    if not lines:
        return entry.text
    parts = [entry.text.rstrip()]
    for before, line in pairwise([RecapLine(""), *lines]):
        parts += ["\n" if before.is_item and line.is_item else "\n\n", line.markdown]
    return "".join(parts).lstrip("\n") + "\n"


def story(reader: Reader, id: str) -> list[RecapLine]:
    """Empty unless this entry is a recap, and its session is in the log."""
    recap = reader.get(Recap, id)
    if not (recap and recap.ended):
        return []
    ends = [each for each in reader.log(END, kinds=[SessionEnded]) if not each.struck]
    for place, end in enumerate(ends):
        if end.event.key == recap.ended:
            after = ends[place - 1].number if place else 0
            return _Telling(reader, recap, after, end).lines()
    return []


class _Telling:
    def __init__(self, reader: Reader, recap: Recap, after: int, end: LogLine) -> None:
        self._reader, self._recap, self._end = reader, recap, end
        began = max((e.number for e in last_standing(reader, SessionBegan, end.number)), default=0)
        # An award that is given after the end belongs to the session, until the next begins.
        later = reader.log(END, after=end.number, kinds=[SessionBegan, Awarded])
        awards = list(takewhile(lambda e: e.struck or not isinstance(e.event, SessionBegan), later))
        lines = [*reader.log(END, after=after, before=end.number), *awards]
        gone = withdrawn_awards(reader.log(END, kinds=[Awarded]))
        self._events = [
            line.event
            for line in lines
            if not (line.struck or line.number in gone) and _is_told(line.event)
            if line.number > began or isinstance(line.event, LogTopic.STORY.kinds)
        ]
        self._known = {each.key for each in self._events}
        self._retold = reader.many(Retold, self._known)
        if reader.audience is Audience.NARRATOR:
            theirs = reader.log.for_players(
                END, after=after, before=lines[-1].number + 1 if lines else 0
            )
            self._known = {each.event.key for each in theirs if _is_told(each.event)}
        self._reveals: dict[object, list[SecretRevealed]] = {}
        self._about: dict[object, list[str]] = {}
        for event in self._events:
            if fact := _fact_of(event):
                self._about.setdefault(fact, []).append(event.key)
            if (reveal := as_reveal(event)) and is_known(reader, reveal):
                self._reveals.setdefault(_subject(reveal), []).append(reveal)

    def lines(self) -> list[RecapLine]:
        lines = [RecapLine(self._dateline()), *self._scenes()]
        sections = {
            "People met": self._met(),
            "Came to light": self._came_to_light(),
            "Facts and clocks": self._facts(),
            "Deeds and awards": self._deeds_and_awards(),
        }
        for title, section in sections.items():
            if items := [replace(each, is_item=True) for each in section]:
                lines += [RecapLine(f"## {title}"), *items[:_MOST_LISTED]]
                if (more := len(items) - _MOST_LISTED) > 0:
                    lines.append(RecapLine(f"And {more:,} more, in the log.", is_item=True))
        return lines

    def _line(self, text: str, words: str, events: Sequence[Event]) -> RecapLine:
        last = events[-1]
        fact_id, retold = getattr(last, "fact_id", ""), self._retold.get(last.key)
        return RecapLine(
            text,
            words,
            keys=tuple(each.key for each in events),
            alike=tuple(self._about.get(_fact_of(last), ())),
            holder=last.who.id if last.who else "",
            fact_id=fact_id,
            secret=last.key not in self._known,
            concealed=bool(retold and retold.concealed),
        )

    def _reveal(self, alike: Sequence[SecretRevealed], lead: str = "") -> RecapLine:
        last = alike[-1]
        return self._line(lead + retold_reveal(last), last.retold or last.words, alike)

    def _dateline(self) -> str:
        """A step back in the world's time, as to another case, begins its dates anew."""
        at, session = self._end.at, self._recap.session
        played = f"{PLAYED_ON}{at.day} {at:%B %Y}."
        moments = chronicle(self._reader, [SceneBegan, DateChanged, SessionEnded])
        *earlier, end = (now for _, now in moments if now.line <= self._end.number)
        during = (now for now in earlier if now.in_session and now.session == session)
        dates = [date for now in (*during, end) if (date := stored_date(now.date))]
        if not (dates and end.date):
            return played
        first = next((now for was, now in pairwise(dates) if now.end <= was.start), dates[0])
        return f"{played} In the world: {' to '.join(dict.fromkeys((str(first), end.date)))}."

    def _scenes(self) -> Iterator[RecapLine]:
        clues = {each[-1].key: each for each in self._reveals.values() if each[-1].is_clue}
        number = 0
        for place, event in enumerate(self._events):
            if isinstance(event, SceneBegan):
                number += 1
                yield from self._heading(event, number)
            elif isinstance(event, Jotted):
                yield self._line(as_typed(event.text), event.text, [event])
            elif event.key in clues:
                yield self._reveal(clues[event.key], CLUE)
            elif words := retold_ending(self._events, place):
                yield self._line(words, words, [event])

    def _heading(self, began: SceneBegan, number: int) -> Iterator[RecapLine]:
        planned = self._reader.listed(began.title.sheet) if began.title.sheet else None
        title, agenda = (one_line(e.text.replace(HIDDEN, "")) for e in (began.title, began.agenda))
        title = link(Ref(planned.name, planned.id)) if planned else title
        yield RecapLine(f"## {title or f'Scene {number}'}")
        if agenda:
            yield RecapLine(
                f"**Agenda:** {as_typed(agenda)}", secret=bool(planned and not planned.public)
            )

    def _met(self) -> Iterator[RecapLine]:
        for each in self._recap.met:
            if who := self._reader.listed(each.entry_id):
                reveals = self._reveals.get((who.id, Part.ENTRY), ())
                yield RecapLine(
                    ": ".join(filter(None, (link(Ref(who.name, who.id)), one_line(each.words)))),
                    each.words,
                    alike=tuple(reveal.key for reveal in reveals),
                    met=who.id,
                    secret=each.secret or not who.public,
                    concealed=each.secret,
                )

    def _came_to_light(self) -> Iterator[RecapLine]:
        """Whole entries come last."""
        met = {(each.entry_id, Part.ENTRY) for each in self._recap.met}
        found = (e for about, e in self._reveals.items() if about not in met and not e[-1].is_clue)
        return map(self._reveal, sorted(found, key=lambda each: each[-1].part is Part.ENTRY))

    def _facts(self) -> Iterator[RecapLine]:
        """Each once, with the last that became of it."""
        facts: dict[object, list[FactChanged]] = {}
        for event in self._events:
            if isinstance(event, FactChanged) and not as_reveal(event):
                facts.setdefault(_fact_of(event) or (event.who, event.fact), []).append(event)
        return (self._line(retold_fact(e[-1]), e[-1].fact, e) for e in facts.values())

    def _deeds_and_awards(self) -> Iterator[RecapLine]:
        for event in self._events:
            if isinstance(event, DeedRecorded):
                yield self._line(retold_deed(event), event.deed.label, [event])
            elif isinstance(event, Awarded):
                yield self._line(retold_award(event), event.award.label, [event])


def _fact_of(event: Event) -> tuple[str, str] | None:
    """The ids of its card and its fact, since a duplicate's facts have the same ids."""
    id = getattr(event, "fact_id", "")
    return (event.who.id if event.who else "", id) if id else None


def _subject(reveal: SecretRevealed) -> object:
    whose = reveal.who.id if reveal.who else ""
    if reveal.part is Part.ENTRY:
        return whose, Part.ENTRY
    return _fact_of(reveal) or (whose, reveal.part, reveal.words, reveal.other)


def _is_told(event: Event) -> bool:
    if isinstance(event, DeedRecorded) and event.score.label == HIDDEN:
        return False
    return not (is_withheld(event) or (isinstance(event, Awarded) and event.award.label == HIDDEN))
