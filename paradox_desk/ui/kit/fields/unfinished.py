"""Keeps what is typed in a line that waits for Enter, so that it outlasts its widget."""

from paradox_desk.desk.desk import Typing
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.unfinished import UnfinishedLine
from paradox_desk.ui.kit.session import Session

_NAME = "An unfinished line"


def kept_line(session: Session, id: str) -> UnfinishedLine:
    """Players get an empty one."""
    if session.desk.draft and session.desk.draft.field == (_NAME, id):
        session.desk.store_draft()
    return session.reader.get(UnfinishedLine, id) or UnfinishedLine(id=id)


def keep_line(session: Session, id: str, text: str, *, secret: bool = False) -> None:
    line = UnfinishedLine(id=id, text=text, secret=secret) if text.strip() else None

    def edit(reader: Reader) -> Edit:
        return Edit(_NAME, (Change(reader.get(UnfinishedLine, id), line),))

    if session.editable:
        session.set_draft(Typing(_NAME, (_NAME, id), edit, is_aside=True))
