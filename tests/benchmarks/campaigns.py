"""Large campaigns for the benchmarks, the same on every run."""

import gc
import shutil
from contextlib import contextmanager
from dataclasses import replace
from itertools import accumulate
from random import Random

from PySide6.QtWidgets import QApplication

from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.sample import create_sample
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.home import home
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.app import open_window

_SYLLABLES = [first + second for first in "bdfghklmnprstvz" for second in "aeiou"]
_KINDS = [Kind.CHARACTER, Kind.PLACE, Kind.FACTION, Kind.ITEM, *[Kind.NOTE] * 6]
WORDS = ["".join(Random(seed).choices(_SYLLABLES, k=2 + seed % 3)) for seed in range(8000)]
_COMMONNESS = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))


def prose(random, words):
    """Made-up words, as unevenly common as those of a real language."""
    return " ".join(random.choices(WORDS, cum_weights=_COMMONNESS, k=words))


def name_of(number):
    return f"{WORDS[number % 7993].title()} {WORDS[number // 3 % 7001].title()} {number}"


def large_campaign(entries):
    """A new copy of the sample plus entries of 200 words and 3 links. A tenth have sheets."""
    made = home() / f"{entries}.pdesk"
    if not made.exists():
        create_sample(made)
        with Campaign(made, writing=True) as campaign:
            campaign.apply(Edit("Fill", creating(*_records(campaign, entries))))
    copies = len(list(home().glob("*.pdesk")))
    return shutil.copy(made, home() / f"{entries} copy {copies}.pdesk")


def _records(campaign, entries):
    random, reader = Random(entries), campaign.read(Audience.NARRATOR)
    sheets = [
        dossier(reader, each.id) for each in reader.listing([Kind.CHARACTER]) if each.build_type
    ]
    for number in range(entries):
        links = " ".join(f"[[{name_of(random.randrange(entries))}]]" for _ in range(3))
        kind, text = _KINDS[number % 10], f"{prose(random, 200)}\n\n{links}"
        entry = Entry(kind=kind, name=name_of(number), text=text, secret=number % 17 == 0)
        yield entry
        if kind is Kind.CHARACTER:
            model = random.choice(sheets)
            yield from (replace(part, id=entry.id) for part in (model.build, model.play))


@contextmanager
def window_on(path):
    """A 1366×768 window, once its file has been checked and it has been painted."""
    window = open_window(path)
    gc.freeze()  # As the program does.
    window.resize(1366, 768)
    window.files.desk.campaign.start_check().result()
    painted()
    try:
        yield window
    finally:
        window.close()


def painted():
    """Let everything that is due happen: layout first, and the painting that it asks for."""
    for _ in range(3):
        QApplication.processEvents()
