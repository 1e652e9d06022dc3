"""Jotting a line of the story in the log, for all or for the Narrator alone."""

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk
from paradox_desk.rules.events import Jotted
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.edits import Edit
from paradox_desk.store.log import LogLine
from paradox_desk.store.reader import Reader
from paradox_desk.text import linkable, links_in, without_secrets

LONGEST = 10_000


def jot(desk: Desk, text: str, *, secret: bool = False) -> None:
    desk.apply(jotting(desk.current(), text, secret=secret))


def jotting(reader: Reader, text: str, *, secret: bool = False) -> Edit:
    text = text.strip()
    if not text:
        raise Refusal("Type what happened first.")
    if len(text) > LONGEST:
        raise Refusal(f"A jot can have up to {LONGEST:,} characters. Put more than that in a note.")
    found = filter(None, (reader.follow(link.target, "") for link in links_in(text)))
    about = dict.fromkeys(Ref(linkable(without_secrets(each.name)), each.id) for each in found)
    return Edit("Jot", events=(Jotted(text=text, secret=secret, about=tuple(about)),))


def take_back(desk: Desk, line: LogLine) -> None:
    """It stays in the Narrator's log, struck out."""
    [line] = desk.current().log(1, before=line.number + 1)
    if line.struck or not isinstance(line.event, Jotted):
        raise Refusal("Only a jot that still stands can be taken back.")
    desk.apply(Edit("Take Back a Jot", strikes=(line.number,)))
