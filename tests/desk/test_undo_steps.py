"""What makes one step of Undo, and that no stored words are ever out of its reach."""

from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count
from random import Random

import pytest

from paradox_desk.desk import desk as desks
from paradox_desk.desk.desk import Typing, revision
from paradox_desk.desk.entries import editing, filing
from paradox_desk.desk.links.renaming import Renaming
from paradox_desk.store.history.thinning import outgrown
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import AgentBuild, Entry

START = datetime(2030, 1, 1).astimezone()


def type_in(desk, id, text, *, alone=False, pause=True):
    def edit(reader):
        return revision(reader, "Typing", Entry, id, lambda entry: replace(entry, text=text))

    desk.set_draft(Typing("Typing", id, edit, alone))
    if pause:
        desk.store_draft()


def earlier_texts(desk, id):
    return [each.text for _, each in desk.campaign.history(Audience.NARRATOR).versions(Entry, id)]


def undone_texts(desk, id):
    texts = []
    while desk.undo_name == "Typing":
        desk.undo()
        texts.append(desk.current().entry(id).text)
    return texts


@pytest.mark.parametrize(
    ("typed", "steps"),
    [
        (["The", "The tide", "The grey tide"], [""]),
        (["The tide", "A paste"], ["The tide", ""]),
        (["The tide", ""], ["The tide", ""]),
        (["The tide turns", "The tide", "The", "The sea"], ["The tide turns", ""]),
        (["tide", "a paste that is long enough to hold each letter"], ["tide", ""]),
    ],
)
def test_typing_is_one_step_until_it_removes_words_that_it_stored(desk, note, typed, steps):
    desk.campaign.clock, id = lambda: START, note("Ada").id
    for text in typed:
        type_in(desk, id, text)
    assert earlier_texts(desk, id) == steps
    assert undone_texts(desk, id) == steps


def test_a_paste_is_a_step_of_its_own_even_with_no_pause(desk, note):
    desk.campaign.clock, id = lambda: START, note("Ada").id
    for text, alone in [("a", False), ("ab", False), ("ab X", True), ("ab X c", False)]:
        type_in(desk, id, text, alone=alone, pause=False)
    assert undone_texts(desk, id) == ["ab X", "ab", ""]


def test_typing_a_name_is_one_step_however_many_links_follow_it(desk, narrator, note):
    desk.campaign.clock = lambda: START
    hm, source = note("HM"), note("Diary", text="[[HM]] and [[HM]]")
    renaming = Renaming(narrator, hm.id)
    for name in ("Han", "Hanna"):
        desk.set_draft(renaming.draft(name))
        desk.store_draft()
    desk.undo()
    assert [narrator.entry(each.id) for each in (hm, source)] == [hm, source]


@pytest.mark.parametrize("seed", range(12))
def test_stored_words_that_are_cut_or_replaced_stay_within_reach(desk, narrator, note, seed):
    random, numbers, now = Random(seed), count(), START
    desk.campaign.clock = lambda: now
    ids, stored = [note("Ada").id, note("Eve").id], set()
    desk.listeners.append(
        lambda _: stored.update(word for id in ids for word in narrator.entry(id).text.split())
    )
    id, words = ids[0], []
    for _ in range(60):
        now += timedelta(seconds=random.choice([0, 1, 1, 12]))
        if random.random() < 0.15:
            if desk.undo_name == "Typing":
                random.choice([desk.undo, desk.redo, desk.store_draft])()
            id = random.choice(ids)
            words = desk.current().entry(id).text.split()
        start = random.randint(0, len(words))
        end = random.choice([start, start, random.randint(start, len(words))])
        words[start:end] = [f"w{next(numbers)}x" for _ in range(random.choice([0, 1, 3]))]
        alone, pause = random.random() < 0.1, random.random() < 0.7
        type_in(desk, id, " ".join(words), alone=alone, pause=pause)
    desk.store_draft()
    texts = [text for id in ids for text in (narrator.entry(id).text, *earlier_texts(desk, id))]
    assert len(stored) > 20
    assert stored <= set(" ".join(texts).split())
    assert not list(outgrown(desk.campaign._rows, now)), "Nothing is thinned in the first hour."


def test_thinning_keeps_the_version_before_a_long_replacement(desk, note):
    desk.campaign.clock, id = lambda: START, note("Ada").id
    precious, pasted = (" ".join(f"{word}{n}" for n in range(50)) for word in ("old", "new"))
    for text in ("a", precious, pasted, f"{pasted} b", f"{pasted} b c"):
        type_in(desk, id, text, alone=True)
    history = desk.campaign.history(Audience.NARRATOR)
    thinned = outgrown(desk.campaign._rows, START + timedelta(days=30))
    assert [history.before(each).text for each in thinned] == ["a", pasted]


def test_undoing_empty_the_trash_brings_back_history_and_who_a_name_means(desk, narrator, note):
    older = editing.add(desk, editing.Sheet.AGENT, name="Ada")
    younger, diary = note("Ada").id, note("Diary", text="[[Ada]]").id
    type_in(desk, older, "first", alone=True)
    desk.revise("Hide", AgentBuild, older, lambda build: replace(build, secret=True))
    editing.delete(desk, [older])
    history = desk.campaign.history(Audience.NARRATOR)

    def past():
        return [(each.at, each.edit, history.before(each)) for each in history.moments(older)]

    before = past()
    filing.empty_trash(desk)
    for _ in range(2):
        assert past() == []
        desk.undo()
        assert past() == before
        desk.redo()
    desk.undo()
    desk.undo()
    assert len(before) == 3
    assert narrator.follow("Ada", diary).id == older != younger


def test_empty_the_trash_can_be_undone_however_many_edits_follow(desk, narrator, note, monkeypatch):
    monkeypatch.setattr(desks, "UNDO_DEPTH", 3)
    ada = note("Ada")
    editing.delete(desk, [ada.id])
    filing.empty_trash(desk)
    for number in range(6):
        note(f"Note {number}")
    while desk.undo():
        pass
    assert [each.name for each in narrator.trash()] == ["Ada"]
