"""How a note or a row writes a fact's boxes and date: "(clock 2/4) (dated 4 May 1888) Words"."""

import re
from contextlib import suppress
from dataclasses import replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.rules.typed_dates import read_date
from paradox_desk.store.records.entries import MOST_BOXES, Fact

DATE_KEY = "world date"
"""An entry's. A plain "date" in other people's notes is most often the day they were written."""
_CLOCK = re.compile(r"\(clock (\d\d?)/(\d\d?)\) ?")
_DATED = re.compile(r"\(dated ([^()]{1,80})\) ?")


def with_marks(fact: Fact) -> str:
    clock = f"(clock {fact.ticked}/{fact.boxes}) " * bool(fact.boxes)
    return clock + f"(dated {fact.date}) " * bool(fact.date) + fact.text


def read_marks(fact: Fact) -> Fact:
    """A mark that makes no sense stays among the words."""
    if clock := _CLOCK.match(fact.text):
        ticked, boxes = map(int, clock.groups())
        if ticked <= boxes and 0 < boxes <= MOST_BOXES:
            fact = replace(fact, text=fact.text[clock.end() :], boxes=boxes, ticked=ticked)
    if dated := _DATED.match(fact.text):
        with suppress(Refusal):
            return replace(fact, text=fact.text[dated.end() :], date=str(read_date(dated[1])))
    return fact
