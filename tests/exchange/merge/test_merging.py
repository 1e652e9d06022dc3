"""A note is imported, and then changed here, in its file, or in both."""

from dataclasses import replace

import pytest

from paradox_desk.desk.entries.editing import delete, set_secret
from paradox_desk.desk.entries.filing import empty_trash
from paradox_desk.desk.links.renaming import rename
from paradox_desk.desk.play.facts import change_fact
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.events import FactChange
from paradox_desk.store.records.entries import Entry, Fact, Label
from paradox_desk.text import without_secrets
from tests.exchange.files import find, records, take, told, vault, write


def edit(desk, name, **parts):
    desk.revise("Edit", Entry, find(desk, name).id, lambda entry: replace(entry, **parts))


@pytest.fixture
def merged(desk, tmp_path):
    def merged(base, ours, *theirs, secret=False):
        take(desk, write(tmp_path / "A.md", base))
        edit(desk, "A", text=ours)
        for text in theirs:
            take(desk, write(tmp_path / "A.md", text), secret=secret)
        return find(desk, "A").entry.text

    return merged


@pytest.mark.parametrize(
    ("base", "ours", "theirs", "expected"),
    [
        ("One. Two. Three.", "One! Two. Three.", "One. Two. Four.", "One! Two. Four."),
        ("One.\n\nTwo.", "Zero.\n\nOne.\n\nTwo.", "One.", "Zero.\n\nOne."),
        ("One.", "One.\n\nOurs.", "One.\n\nTheirs.", "One.\n\nOurs.\n\nTheirs."),
        ("One.", "One. Ours.", "# Title\n\nOne.", "# Title\n\nOne. Ours."),
        ("Rich. Tall. Old.", "Tall. Old. Rich.", "Poor. Tall. Old.", "Tall. Old. Poor."),
        ("One. Two.", "One. Same.", "One. Same.", "One. Same."),
        ("One. Two.", "One.", "One. Two. Three.", "One. Three."),
        ("One. Two.", "One. Two, more.", "One.", "One. Two, more."),
        ("One. Two.", "One. Two.", "One.\n\n  Two.", "One.\n\n  Two."),
        ("- a\n- b\n- c", "- a\n- b\n- c\n- d", "- b\n- a\n- c", "- b\n- a\n- c\n- d"),
        ("a\n---\nb", "a\n---\nb\n---\nc", "a\nb", "a\nb\n---\nc"),
        ("Rich. Tall.", "Poor. Tall.", "Famous. Tall.", "Poor.\n\n%%Famous.%% Tall."),
        ("Ann %%lies%% a lot.", "Ann %%lies%% a lot.", "Ann %%sings%% a lot.", None),
        ("Ann sings.", "Ann sings. Ours.", "Ann %%sings%%.", "Ann %%sings%%. Ours."),
        (
            "Ann sings well.",
            "Ann sings %%off key%% well.",
            "Ann sings ill.",
            "Ann sings %%off key%% ill.",
        ),
        ("A.", "A.\n\n> [!secret] Spy", "A. B.", "A.\n\n> [!secret] Spy\n\nB."),
    ],
)
def test_only_what_the_file_has_changed_is_changed(merged, base, ours, theirs, expected):
    assert merged(base, ours, theirs, theirs) == (expected or theirs)


@pytest.mark.parametrize(
    "theirs",
    [
        ["Calm. The butler poisoned her. Rain. More."],
        ["Calm. The butler poisoned her with tea. Rain."],
        ["Calm. Rain. The butler poisoned her."],
        ["Calm. Rain. It was that butler all along."],
        ["Calm. Rain. Her servant is a murderer."],
        ["Calm, and the butler poisoned her. Rain."],
        ["Calm. Rain, servant."],
        ["Calm. Rain.", "Calm. Rain. The butler poisoned her."],
        ["Calm. The butler stabbed her. Rain.", "Calm. A servant shot her. Rain."],
        ["50%% calm. The butler poisoned her. Rain."],
    ],
)
def test_concealed_words_stay_so_however_the_file_moves_or_rewords_them(
    desk, players, merged, theirs
):
    text = merged(
        "Calm. The butler poisoned her. Rain.", "Calm. %%The butler poisoned her.%% Rain.", *theirs
    )
    shown = players.entry(find(desk, "A").id).text
    assert "butler poisoned her" in text
    assert not any(word in shown for word in ("butler", "servant"))
    assert all(word.strip(",.%") in text for word in theirs[-1].split())


@pytest.mark.parametrize("theirs", ["He is a spy.", "He is a double agent.", "Tall. A spy."])
def test_a_file_that_drops_its_own_marks_reveals_nothing(desk, players, merged, theirs):
    merged("He is %%a spy%%.", "He is %%a spy%%.", theirs)
    assert not {"spy", "agent"} & set(
        players.entry(find(desk, "A").id).text.replace(".", "").split()
    )


@pytest.mark.parametrize("how", ["passage", "entry", "trash", "merged"])
def test_secret_words_that_move_to_another_note_stay_secret(desk, players, tmp_path, how):
    notes = vault(tmp_path / "v", {"A.md": "Calm. The butler poisoned her.", "B.md": "Rain."})
    take(desk, notes)
    if how == "passage":
        edit(desk, "A", text="Calm. %%The butler poisoned her.%%")
    elif how == "trash":
        delete(desk, [find(desk, "A").id])
    else:
        set_secret(desk, [find(desk, "A").id], True)
    moved = "A butler poisoned the lady."
    vault(notes, {"A.md": "Calm.", "B.md": f"Rain. {moved} Wind.", "C.md": f"Snow. {moved}"})
    if how == "merged":
        (notes / "A.md").unlink()
    take(desk, notes)
    assert find(desk, "B").entry.text == f"Rain. %%{moved}%% Wind."
    assert players.search("butler") == []


def test_a_concealed_fact_or_tag_gets_no_public_twin(desk, players, tmp_path):
    take(desk, write(tmp_path / "A.md", "---\nside: cult\nage: 40\ntags: [mole, crew]\n---\n"))
    facts, tags = (Fact("side: cult", True), Fact("age: 40")), (Label("mole", True), Label("crew"))
    edit(desk, "A", facts=facts, tags=tags)
    changed = "---\nside: guild\nage: 41\ntags: [mole, crew, cook]\n---\n"
    take(desk, write(tmp_path / "A.md", changed))
    entry = find(desk, "A").entry
    assert {each.text for each in entry.facts if each.secret} == {"side: cult", "side: guild"}
    assert players.entry(entry.id).facts == (Fact("age: 41"),)
    assert entry.tags == (*tags, Label("cook"))


def test_by_default_what_a_file_adds_is_secret_and_what_was_revealed_is_not(desk, merged):
    text = merged(
        "Ann is rich.", "Ann is rich.", "Ann is very rich.\n\nA ghost. Dead.", secret=None
    )
    assert text == "Ann is rich.\n\n%%Ann is very rich.\n\nA ghost. Dead.%%"
    assert not find(desk, "A").entry.secret


def test_by_default_a_sentence_that_grows_into_a_new_one_is_secret_too(merged):
    grown = "Ann is rich, having drowned both her uncles."
    assert (
        merged("Ann is rich.", "Ann is rich.", grown, secret=None) == f"Ann is rich.\n\n%%{grown}%%"
    )


def test_a_file_can_make_an_entry_secret_once_and_never_reveal_one(desk, tmp_path):
    def secret_after(front):
        take(desk, write(tmp_path / "A.md", f"---\n{front}\n---\nText"))
        return find(desk, "A").entry.secret

    assert [secret_after(each) for each in ("", "secret: true", "secret: false")] == [0, 1, 1]
    assert secret_after("secret: true")
    set_secret(desk, [find(desk, "A").id], False)
    assert not secret_after("secret: true\nage: 3")


def test_nothing_comes_back_from_the_trash_even_once_that_is_emptied(desk, narrator, tmp_path):
    take(desk, note := write(tmp_path / "A.md", "One."))
    delete(desk, [find(desk, "A").id])
    trashed = records(desk)
    assert take(desk, write(note, "Two.")).summary == "1 entry: 1 left in the trash."
    assert records(desk) == trashed
    empty_trash(desk)
    assert "deleted here for good" in told(take(desk, note))
    assert narrator.count() == 0
    take(desk, note, only=["A"])
    assert find(desk, "A").entry.secret


def test_what_is_unticked_is_offered_again(desk, tmp_path):
    tie = "---\nrelationships: ['owes [[B]]']\n---\n"
    notes = vault(tmp_path / "v", {"A.md": tie, "B.md": "B."})
    keys = [each.key for each in take(desk, notes).outcomes]
    desk.undo()
    assert take(desk, notes, ticks={keys[1]: False}).summary == "2 entries: 1 new, 1 left out."
    assert find(desk, "A").entry.relationships == ()
    assert take(desk, notes).summary == "2 entries: 1 new, 1 changed."
    assert find(desk, "A").entry.relationships[0].entry_id == find(desk, "B").id


def test_a_link_by_the_old_name_of_a_secret_is_still_hidden(desk, players, tmp_path):
    notes = vault(tmp_path / "v", {"Strahd.md": "Pale.", "Inn.md": "Warm."})
    take(desk, notes)
    rename(desk, find(desk, "Strahd").id, "The Count")
    set_secret(desk, [find(desk, "The Count").id], True)
    take(desk, write(notes / "Inn.md", "Warm. Owned by [[Strahd]]."))
    assert find(desk, "Inn").entry.text == "Warm. Owned by [[The Count]]."
    assert players.entry(find(desk, "Inn").id).text == "Warm. Owned by [hidden]."


def test_players_keep_a_sentence_that_was_moved_here_and_reworded_in_the_file(merged):
    text = merged("Rich. Tall. Old.", "Tall. Old. Rich.", "Poor. Tall. Old.", secret=None)
    assert without_secrets(text).strip() == "Tall. Old. Rich."
    assert "%%Poor.%%" in text


@pytest.mark.parametrize(
    ("line", "is_the_same"), [("role: baker", True), ("roles: a spy", True), ("home: York", False)]
)
def test_a_fact_that_a_note_rewords_takes_its_lines_with_it_when_it_is_concealed(
    desk, players, tmp_path, line, is_the_same
):
    take(desk, write(tmp_path / "A.md", "---\nrole: spy\n---\nTall."))
    entry = find(desk, "A").entry
    change_fact(Tabletop(desk, desk.current()), entry.id, entry.facts[0], FactChange.SETTLED)
    take(desk, write(tmp_path / "A.md", f"---\n{line}\n---\nTall."), secret=False)
    [fact] = find(desk, "A").entry.facts
    edit(desk, "A", facts=(replace(fact, secret=True),))
    assert ("role: spy" not in str(players.log(10))) == is_the_same


def test_the_report_quotes_both_sides(desk, tmp_path):
    take(desk, write(tmp_path / "A.md", "Tall. Rich."))
    edit(desk, "A", text="Tall. Poor.")
    assert told(take(desk, write(tmp_path / "A.md", "Tall. Famous."))).splitlines()[:5] == [
        "Changed on both sides: A (Note)",
        "  Players will not see the change.",
        "  Notes: changed here and in the file. Both are kept.",
        "    Here: “Poor.”",
        "    In the file: “Famous.”",
    ]
