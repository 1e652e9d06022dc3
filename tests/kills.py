"""Kills a real process in mid-edit, again and again: `python -m tests.kills [TIMES]`."""

import os
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from paradox_desk.rules.events import SessionBegan
from paradox_desk.store.backups import copies
from paradox_desk.store.campaign import Campaign, create
from paradox_desk.store.edits import Change, Edit
from paradox_desk.store.inspection import check_in_full
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind

IDS = ("first", "second", "third")


def notes_after(number):
    """Every edit rewrites all the notes, at a new length, so half of one would show."""
    text = f"edit{number}x [[second]] " + "and so on " * (number * 37 % 900)
    return [Entry(id=id, kind=Kind.NOTE, name=id, text=text) for id in IDS]


def edit_for_ever(path):
    with Campaign(path, writing=True) as campaign:
        number = campaign.read(Audience.NARRATOR).log.last_number()
        print(number, flush=True)
        while True:
            changes = tuple(map(Change, notes_after(number), notes_after(number + 1)))
            number += 1
            edit = Edit("Edit", changes, (SessionBegan(number=number),))
            campaign.apply(edit, keep_history=number % 20 == 0)
            print(number, flush=True)


def kill_once(path, random):
    """Returns the last edit that was confirmed. One kill in five comes as the file is opened."""
    command = [sys.executable, "-m", "tests.kills", "--victim", path]
    with subprocess.Popen(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE) as child:
        try:
            said = [child.stdout.readline() for _ in range(1 if random.random() < 0.2 else 2)]
            time.sleep(random.uniform(0, 0.06))
            assert child.poll() is None, "It stopped by itself."
        finally:
            child.kill()
        return int([line for line in (*said, *child.stdout) if line.endswith(b"\n")][-1])


def require_whole(path, confirmed):
    with Campaign(path, writing=True) as campaign:
        assert not campaign.read_only
        reader = campaign.read(Audience.NARRATOR)
        number = reader.log.last_number()
        assert number in (confirmed, confirmed + 1)
        assert [reader.entry(id) for id in IDS] == notes_after(number)
        assert {each.id for each in reader.search(f"edit{number}x")} == set(IDS)
    check_in_full(path)
    for backup in copies.backups_of(path)[:1]:
        copies.check(backup)
    return number


def kill_repeatedly(folder, times):
    path, random, tally = folder / "Victim.pdesk", Random(times), Counter()
    create(path, notes_after(0))
    for _ in range(times):
        confirmed = kill_once(path, random)
        tally["kills that left a journal"] += Path(f"{path}-journal").exists()
        tally["edits stored"] = require_whole(path, confirmed)
        tally["whole reopenings"] += 1
    return tally


if __name__ == "__main__":
    if sys.argv[1:2] == ["--victim"]:
        edit_for_ever(Path(sys.argv[2]))
    with TemporaryDirectory() as scratch:
        os.environ["PARADOX_DESK_HOME"] = scratch
        for what, number in kill_repeatedly(Path(scratch), int([*sys.argv, 200][1])).items():
            print(number, what)
