"""Recording a deed, which is the only way that an Actor's score moves."""

from dataclasses import replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk, existing
from paradox_desk.rules.events import DeedRecorded
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rulebook.morality import Deed
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.records.entries import ActorPlay, Entry


def record_deed(desk: Desk, actor_id: str, deed: Deed) -> None:
    if not deed.what.strip():
        raise Refusal("Say what the deed was.")
    reader = desk.current()
    who, play = existing(reader, Entry, actor_id).ref, existing(reader, ActorPlay, actor_id)
    morality = play.state.morality.after(deed, who.name)
    event = DeedRecorded(
        who=who,
        deed=Line(deed.what, deed.score, "morality", actor_id),
        score=Line("Score", morality.score, "morality", actor_id),
        fate=morality.fate,
    )
    change = Change(play, replace(play, state=replace(play.state, morality=morality)))
    desk.apply(Edit(f"Record Deed of {who.name}", (change,), (event,)))
