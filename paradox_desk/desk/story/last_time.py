"""What a player needs to hear before the next session. It is made from any reader."""

from dataclasses import dataclass
from datetime import datetime

from paradox_desk.desk.log.chronicle import chronicle, learned
from paradox_desk.desk.play.clocks import all_clocks
from paradox_desk.desk.story.retelling import as_typed, link, retold_reveal
from paradox_desk.rules.events import SessionEnded
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.index.holding import Containing
from paradox_desk.store.log import END
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, Recap


@dataclass(frozen=True)
class LastTime:
    """`recap` is the session's note as it now reads, unless it was deleted or concealed.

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
    recap = recaps(reader).get(session)
    people = recap.met if recap else ()
    met = reader.browse.many(each.entry_id for each in people)
    return LastTime(
        session,
        ended.at,
        ended.date,
        reader.entry(recap.id) if recap else None,
        clues=tuple(retold_reveal(each) for each in new if each.is_clue),
        revealed=tuple(retold_reveal(each) for each in new if not each.is_clue),
        met=tuple(Ref(met[e.entry_id].name, e.entry_id) for e in people if e.entry_id in met),
        questions=tuple(open_questions(reader)),
    )


def recaps(reader: Reader) -> dict[int, Recap]:
    """By session. Where one has two, the Narrator gets the one that is secret."""
    found = reader.every(Recap)
    listed = reader.browse.many(found)
    ends = {each.event.key for each in reader.log(END, kinds=[SessionEnded]) if not each.struck}
    ours = (e for e in found.values() if e.id in listed and (not e.ended or e.ended in ends))
    return {e.session: e for e in sorted(ours, key=lambda e: (e.ended, not listed[e.id].public))}


def open_questions(reader: Reader) -> list[str]:
    """The facts that are contested, and the clocks that have begun to run."""
    concealed = reader.log.concealed_facts()
    contested = (
        f"{link(entry.ref)}: {as_typed(fact.text)} *(contested)*"
        for entry in reader.holding(Containing.CONTESTED)
        for fact in entry.facts
        if fact.contested and fact.id not in concealed
    )
    running = (
        f"{link(each.holder)}: {as_typed(each.fact.text)} "
        f"*({each.fact.ticked} of {each.fact.boxes})*"
        for each in all_clocks(reader)
        if each.fact.ticked and each.fact.is_running and each.fact.id not in concealed
    )
    return [" ".join(each.split()) for each in (*contested, *running)]
