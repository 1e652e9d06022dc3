"""Ending a play session, which makes its recap, and rewording or concealing the recap's lines."""

from dataclasses import replace

from paradox_desk.desk.desk import existing
from paradox_desk.desk.log.chronicle import since_the_last
from paradox_desk.desk.log.journal import last_standing
from paradox_desk.desk.play.jots import jotting
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.story.people_met import people_met
from paradox_desk.desk.story.recap_story import RecapLine
from paradox_desk.rules.events import Jotted, SecretRevealed, SessionEnded
from paradox_desk.rules.play.scenes import EndSession, require_nothing_in_progress
from paradox_desk.rules.play.story import Narrate
from paradox_desk.store.edits import Change, Edit, creating
from paradox_desk.store.log import END
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, Met, Recap
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.recaps import Retold
from paradox_desk.store.records.secret_parts import fact_today, gist

FOLDER = "Recaps"
REWORD = "Reword a Line"


def end_session(tabletop: Tabletop) -> str:
    """Returns the id of the recap."""
    desk, group = tabletop.desk, object()
    if not tabletop.play.table.in_session and _has_a_story(desk.current()):
        require_nothing_in_progress(tabletop.play)
        tabletop.make(Narrate(), group=group)
    tabletop.make(EndSession(), group=group)
    reader, table = desk.current(), tabletop.play.table
    [ended] = last_standing(reader, SessionEnded, END)
    note = Entry(kind=Kind.NOTE, name=f"Session {table.session} recap", folder=FOLDER)
    met = tuple(Met(id) for id in people_met(reader, table))
    recap = Recap(id=note.id, session=table.session, ended=ended.event.key, met=met)
    desk.apply(Edit(EndSession.name, creating(note, recap)), group)
    return note.id


def rewording(reader: Reader, id: str, line: RecapLine, words: str) -> Edit:
    """Gives a line of that recap other words. With none, it has its own again."""
    words = words.strip()
    if line.met:
        recap = existing(reader, Recap, id)
        met = (replace(e, words=words) if e.entry_id == line.met else e for e in recap.met)
        return Edit(REWORD, (Change(recap, replace(recap, met=tuple(met))),))
    jots = jotting(reader, words).events if words else ()
    about = tuple(ref for each in jots if isinstance(each, Jotted) for ref in each.about)
    fact = fact_today(reader.get, line.holder, line.fact_id)
    instead_of, held = gist(fact.text) if fact else "", reader.many(Retold, line.keys)
    reworded = (
        replace(held.get(key, Retold(id=key)), words=words, about=about, instead_of=instead_of)
        for key in line.keys
    )
    return Edit(REWORD, tuple(Change(held.get(each.id), each) for each in reworded))


def concealing(reader: Reader, id: str, line: RecapLine, concealed: bool) -> Edit:
    """Conceals a line of that recap, with the session's other lines about it, or reveals them."""
    keys = dict.fromkeys((*line.keys, *line.alike))
    held = reader.many(Retold, keys)
    changes = [
        Change(
            held.get(key),
            replace(held.get(key, Retold(id=key)), concealed=concealed, fact_id=line.fact_id),
        )
        for key in keys
    ]
    if line.met:
        recap = existing(reader, Recap, id)
        met = (replace(e, secret=concealed) if e.entry_id == line.met else e for e in recap.met)
        changes.append(Change(recap, replace(recap, met=tuple(met))))
    return Edit("Conceal a Line" if concealed else "Reveal a Line", tuple(changes))


def _has_a_story(reader: Reader) -> bool:
    """An evening of talk alone may have had no move to begin a session."""
    jots, reveals = (since_the_last(reader, [SessionEnded], e) for e in (Jotted, SecretRevealed))
    return bool(jots) or any(getattr(each, "told", False) for each in reveals)
