"""What a player needs to hear before the next session. It is made from any reader."""

from dataclasses import dataclass
from datetime import datetime

from paradox_desk.desk.play.chronicle import chronicle, learned
from paradox_desk.desk.play.clocks import all_clocks
from paradox_desk.desk.play.people_met import PEOPLE_MET
from paradox_desk.desk.play.recap import recap_name
from paradox_desk.desk.play.retelling import link, retold_reveal
from paradox_desk.rules.events import SessionEnded
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.index.holding import Holding
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import Entry
from paradox_desk.text import links_in


@dataclass(frozen=True)
class LastTime:
    """`recap` is the session's note as it now reads, unless it was deleted, renamed or concealed.

    Each clue, reveal and question is a line of Markdown, with links. `date` is the world's.
    """

    session: int
    played_on: datetime
    date: str
    recap: Entry | None
    clues: tuple[str, ...]
    revealed: tuple[str, ...]
    met: tuple[Ref, ...]
    questions: tuple[str, ...]


def last_time(reader: Reader) -> LastTime | None:
    """Of the last session that has ended, if any has."""
    ends = [
        (e.number, at) for e, at in chronicle(reader, [SessionEnded]) if isinstance(e, SessionEnded)
    ]
    if not ends:
        return None
    session, ended = ends[-1]
    new = [event for event, at in learned(reader) if at.session == session]
    names = (recap_name(session, each) for each in (reader.audience, Audience.PLAYERS))
    note = next(filter(None, (reader.follow(name, "") for name in names)), None)
    recap = reader.entry(note.id) if note else None
    return LastTime(
        session,
        ended.at,
        ended.date,
        recap,
        clues=tuple(retold_reveal(each) for each in new if each.is_clue),
        revealed=tuple(retold_reveal(each) for each in new if not each.is_clue),
        met=_met(reader, recap),
        questions=tuple(open_questions(reader)),
    )


def open_questions(reader: Reader) -> list[str]:
    """The facts that are contested, and the clocks that have begun to run."""
    contested = (
        f"{link(entry.ref)}: {fact.text} *(contested)*"
        for entry in reader.holding(Holding.CONTESTED)
        for fact in entry.facts
        if fact.contested
    )
    running = (
        f"{link(each.holder)}: {each.fact.text} *({each.fact.ticked} of {each.fact.boxes})*"
        for each in all_clocks(reader)
        if each.fact.ticked and each.fact.is_running
    )
    return [" ".join(each.split()) for each in (*contested, *running)]


def _met(reader: Reader, recap: Entry | None) -> tuple[Ref, ...]:
    """As the recap lists them, so the Narrator can put that right."""
    if recap is None:
        return ()
    listed = recap.text.partition(f"## {PEOPLE_MET}\n")[2].partition("\n#")[0]
    found = filter(None, (reader.follow(each.target, recap.id) for each in links_in(listed)))
    return tuple(dict.fromkeys(Ref(each.name, each.id) for each in found))
