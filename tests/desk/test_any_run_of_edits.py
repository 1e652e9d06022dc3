"""Edits, typing, undo, redo, failures and reopening, against a dictionary and two lists."""

import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from paradox_desk.desk.desk import Desk, Typing, revision
from paradox_desk.desk.entries import editing, filing
from paradox_desk.desk.links.renaming import rename
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.file.connection import Unusable
from paradox_desk.store.inspection import check_in_full
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Label
from paradox_desk.store.records.kinds import Kind

WORDS = ["ash", "birch", "cedar"]
words, places = st.sampled_from(WORDS), st.integers(0, 5)
with_entries = precondition(lambda self: self.model)


def names_of(entry):
    return [entry.name, *(alias.text for alias in entry.aliases)]


class Editing(RuleBasedStateMachine):
    """`model` is what the file should hold, and `typed` the draft, as an id and a text."""

    def __init__(self, template, paths):
        super().__init__()
        self.paths, self.now = paths, datetime(2030, 1, 1, tzinfo=UTC)
        self.model, self.typed = {}, None
        self.open(shutil.copy(template, next(paths)))

    def open(self, path):
        self.desk = Desk(Campaign(path, writing=True, clock=lambda: self.now))
        self.past, self.future = [], []

    def pick(self, place):
        return list(self.model)[place % len(self.model)]

    def becomes(self, model):
        if model != self.model:
            self.past.append(self.model)
            self.model, self.future = model, []

    def set(self, id, **parts):
        self.becomes(self.model | {id: replace(self.model[id], **parts)})

    def flush(self):
        """Time passes first, so that each spell of typing is an undo step of its own."""
        self.now += timedelta(minutes=4)
        if self.typed:
            self.set(self.typed[0], text=self.typed[1])
        self.typed = None

    @initialize()
    def begin(self):
        self.add("ash")

    @rule(name=words)
    def add(self, name):
        self.flush()
        id = editing.add(self.desk, Kind.NOTE, name=name)
        self.becomes(self.model | {id: Entry(id=id, kind=Kind.NOTE, name=name)})

    @with_entries
    @rule(place=places, text=words)
    def type(self, place, text):
        id = self.pick(place)
        if self.typed and self.typed[0] != id:
            self.flush()
        edit = partial(revision, name="Type", kind=Entry, id=id, revise=partial(replace, text=text))
        self.desk.set_draft(Typing("Type", id, edit))
        self.typed = id, text

    @with_entries
    @rule(place=places, name=words)
    def rename(self, place, name):
        self.flush()
        entry = self.model[self.pick(place)]
        rename(self.desk, entry.id, name)
        renamed = self.model | {entry.id: replace(entry, name=name)}
        aliases = entry.aliases
        is_used = any(entry.name in names_of(each) for each in renamed.values())
        if (entry.secret or entry.trashed) and not is_used:
            aliases = (*(each for each in aliases if each.text != name), Label(entry.name, True))
        self.set(entry.id, name=name, aliases=aliases)

    @with_entries
    @rule(place=places, flag=st.sampled_from(["secret", "trashed"]), on=st.booleans())
    def conceal_or_delete(self, place, flag, on):
        self.flush()
        ids = [self.pick(place)]
        if flag == "secret":
            editing.set_secret(self.desk, ids, on)
        else:
            (editing.delete if on else editing.restore)(self.desk, ids)
        self.set(ids[0], **{flag: on})

    @rule()
    def empty_the_trash(self):
        self.flush()
        filing.empty_trash(self.desk)
        self.becomes({id: each for id, each in self.model.items() if not each.trashed})

    @rule(back=st.booleans(), times=st.integers(1, 3))
    def undo_or_redo(self, back, times):
        for _ in range(times):
            self.flush()
            source, target = (self.past, self.future) if back else (self.future, self.past)
            assert bool(self.desk.undo() if back else self.desk.redo()) == bool(source)
            if source:
                target.append(self.model)
                self.model = source.pop()

    @precondition(lambda self: self.past and not self.typed)
    @rule()
    def fail_to_undo(self):
        self.desk.campaign.path.chmod(0o444)
        with pytest.raises(Unusable):
            self.desk.undo()
        self.desk.campaign.path.chmod(0o644)

    @rule()
    def pause(self):
        self.flush()
        self.desk.store_draft()
        if backup := self.desk.campaign.keep_up():
            assert backup.result() == ""

    @rule()
    def reopen(self):
        self.flush()
        self.desk.store_draft()
        self.desk.campaign.close()
        self.open(self.desk.campaign.path)

    @rule()
    def go_on_in_a_copy_of_a_ruined_file(self):
        self.flush()
        self.desk.campaign.start_check().result()
        self.desk.campaign.path.write_bytes(b"ruined")
        copy = next(self.paths)
        assert self.desk.rescue(copy) == []
        self.desk.campaign.close()
        self.open(copy)

    @invariant()
    def the_file_and_its_indexes_agree_with_the_model(self):
        narrator, players = map(self.desk.campaign.read, Audience)
        listed = narrator.listing() + narrator.trash()
        assert {each.id: narrator.entry(each.id) for each in listed} == self.model
        live = [each for each in self.model.values() if not each.trashed]
        for reader, known in ((narrator, live), (players, [e for e in live if not e.secret])):
            for word in WORDS:
                found = {each.id for each in reader.search(word)}
                named = {e.id for e in known if reader is narrator and word in names_of(e)}
                assert found == named | {e.id for e in known if word in (e.name, e.text)}

    def teardown(self):
        self.desk.campaign.close()
        check_in_full(self.desk.campaign.path)


def test_any_run_of_edits_undo_redo_and_reopening_agrees_with_the_model(empty_file, tmp_path):
    paths = (tmp_path / f"{number}.pdesk" for number in count())
    quick = settings(max_examples=20, stateful_step_count=40, phases=[Phase.generate])
    run_state_machine_as_test(lambda: Editing(empty_file, paths), settings=quick)
