from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Typing, revision
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.pictures import set_portrait
from paradox_desk.desk.links.renaming import rename
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from tests.pictures import files

FACES = [Picture.of(files.plain(colour)) for colour in (files.RED, files.BLUE)]


def setting(desk, id, **parts):
    return revision(
        desk.campaign.read(Audience.NARRATOR),
        "Edit",
        Entry,
        id,
        lambda entry: replace(entry, **parts),
    )


def type_in(desk, id, field, text):
    desk.set_draft(Typing("Typing", (id, field), lambda _: setting(desk, id, **{field: text})))


def test_undo_and_redo_are_named_and_tell_the_views_where(desk, narrator):
    ada = editing.add(desk, editing.Sheet.AGENT, name="Ada")
    rename(desk, ada, "Eve")
    step = editing.add(desk, Kind.STEP, owner=ada)
    heard = []
    desk.listeners.append(heard.append)
    assert desk.undo_name == "Add Explicit Step"
    desk.undo()
    desk.undo()
    assert [applied.ids for applied in heard] == [{step}, {ada}]
    assert (narrator.entry(ada).name, narrator.owned_by(ada)) == ("Ada", [])
    assert desk.redo_name == "Rename Ada"
    rename(desk, ada, "Fay")
    assert (desk.redo_name, desk.redo()) == (None, None)


def test_an_edit_that_changes_nothing_is_no_undo_step(desk, note):
    desk.apply(setting(desk, note("Ada").id, name="Ada"))
    assert desk.undo_name == "Add Ada"


def test_edits_in_a_group_undo_together_and_keep_one_version(desk, narrator, note):
    ada = note("Ada")
    for text in "abc":
        desk.apply(setting(desk, ada.id, text=text), group="slider")
    assert len(desk.campaign.history(Audience.NARRATOR).versions(Entry, ada.id)) == 1
    desk.undo()
    assert narrator.entry(ada.id) == ada
    desk.redo()
    assert narrator.entry(ada.id).text == "c"


def test_a_draft_is_stored_before_another_field_an_edit_or_an_undo(desk, narrator, note):
    id = note("Ada").id
    type_in(desk, id, "text", "half a wo")
    assert narrator.entry(id).text == ""
    type_in(desk, id, "folder", "Crew")
    assert narrator.entry(id).text == "half a wo"
    editing.delete(desk, [id])
    assert narrator.entry(id).folder == "Crew"
    type_in(desk, id, "text", "regretted")
    desk.undo()
    assert narrator.entry(id).text == "half a wo"
    desk.redo()
    assert narrator.entry(id).text == "regretted"


def test_typing_undoes_in_bursts(desk, narrator, note):
    id = note("Ada").id
    for second, text in [(0, "a"), (5, "ab"), (20, "abc"), (25, "abcd")]:
        desk.campaign.clock = lambda at=second: (
            datetime(2030, 1, 1).astimezone() + timedelta(seconds=at)
        )
        type_in(desk, id, "text", text)
        desk.store_draft()
    for left in ("ab", ""):
        desk.undo()
        assert narrator.entry(id).text == left


def test_a_full_disk_loses_neither_the_draft_nor_the_undo_history(desk, narrator, note):
    id, long = note("Ada").id, "word " * 20_000
    desk.campaign._rows.pragma("max_page_count = 1")
    type_in(desk, id, "text", long)
    with pytest.raises(Refusal, match="disk is full"):
        desk.store_draft()
    desk.campaign._rows.pragma("max_page_count = 1000000")
    assert desk.current().entry(id).text == long
    desk.undo()
    assert desk.undo_name == "Add Ada"


def snapshot(campaign):
    found = []
    for audience in Audience:
        reader = campaign.read(audience)
        for each in sorted(reader.listing() + reader.trash(), key=lambda each: each.id):
            found += [dossier(reader, each.id), {link.id for link in reader.linking_to(each.id)}]
        found += [{each.id for each in reader.search(word)} for word in ("ada", "eve", "new")]
    return found


@pytest.mark.parametrize("seed", range(6))
def test_any_edits_undo_redo_and_reopen_exactly(desk, narrator, seed):
    random, names = Random(seed), ["Ada", "Eve", "Ada %%Eve%%", ""]
    actions = [
        lambda id: editing.add(desk, random.choice(list(editing.Sheet)), name=random.choice(names)),
        lambda id: editing.add(desk, Kind.FX, owner=id),
        lambda id: editing.duplicate(desk, id),
        lambda id: editing.delete(desk, [id]),
        lambda id: editing.restore(desk, [id]),
        lambda id: set_portrait(desk, id, random.choice([None, *FACES])),
        lambda id: rename(desk, id, random.choice(names)),
        lambda id: desk.apply(setting(desk, id, text=f"[[{random.choice(names)}]]")),
        lambda id: desk.apply(setting(desk, id, secret=random.random() < 0.5)),
    ]
    states = [snapshot(desk.campaign)]
    desk.listeners.append(lambda _: states.append(snapshot(desk.campaign)))
    ids = [actions[0](None) for _ in range(3)]
    for _ in range(25):
        random.choice(actions)(random.choice(ids))
    desk.listeners.clear()
    for earlier in reversed(states[:-1]):
        desk.undo()
        assert snapshot(desk.campaign) == earlier
    assert desk.undo() is None
    for later in states[1:]:
        desk.redo()
        assert snapshot(desk.campaign) == later
    with Campaign(desk.campaign.path, writing=False) as reopened:
        assert snapshot(reopened) == states[-1]
