from collections import Counter
from random import Random

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.entries import editing
from paradox_desk.desk.improvise.offers import name_to_create, table_rolls
from paradox_desk.desk.improvise.random_tables import (
    copy_starter,
    roll_table,
    starter_notes,
    tables_in,
)
from paradox_desk.store.records.entries import Entry, Label
from paradox_desk.store.records.kinds import Kind


def table(die, *rows, head="Result"):
    return f"| {die} | {head} |\n|{'---|' * (head.count('|') + 2)}\n" + "".join(
        f"| {row} |\n" for row in rows
    )


def found_in(text):
    return tables_in(Entry(kind=Kind.NOTE, name="Loot", text=text))


def results(reader, entry, times=60):
    random = Random(3)
    return Counter(roll_table(reader, tables_in(entry)[0], random).words for _ in range(times))


@pytest.mark.parametrize(
    ("head", "die"),
    [
        ("d6", "d6"),
        ("**1D20**", "d20"),
        ("2d6", "2d6"),
        ("d%", "d100"),
        ("Roll (d8)", "d8"),
        ("d12 roll", "d12"),
        ("`dice: 1d4+1`", "d4+1"),
        ("W6", "d6"),
    ],
)
def test_a_die_is_known_however_people_write_it(head, die):
    assert [str(each.table.die) for each in found_in(table(head, "1 | a"))] == [die]


@pytest.mark.parametrize("head", ["Day", "d1", "d6 damage", "Word2", "99d6", "d0"])
def test_other_tables_are_not_random(head):
    assert not found_in(table(head, "1 | a"))


@pytest.mark.parametrize(
    ("die", "numbers", "sizes"),
    [
        ("d6", ["1-3", "4–5", "6"], [3, 2, 1]),
        ("d100", ["01–05", "06 — 95", "96–00"], [5, 90, 5]),
        ("d10", ["1 to 9", "0"], [9, 1]),
        ("2d6", ["6 or less", "7, 8", "9+"], [5, 2, 4]),
        ("d66", ["11-36", "41-66"], [18, 18]),
        ("d4", ["", "", "", ""], [1, 1, 1, 1]),
    ],
)
def test_rows_take_the_totals_that_they_name(die, numbers, sizes):
    [found] = found_in(table(die, *(f"{each} | row {n}" for n, each in enumerate(numbers))))
    rows = list(found.table.by_total("Loot").values())
    assert [rows.count(row) for row in found.table.rows] == sizes


@pytest.mark.parametrize(
    ("numbers", "reason"),
    [
        (["1-2", "4"], "no row for 3"),
        (["1-3", "3-4"], "two rows for 3"),
        (["1-3", "four"], "“four” is not a number"),
        (["", ""], "2 rows with no numbers, and d4 needs 4"),
    ],
)
def test_a_table_with_a_fault_says_what_it_is(narrator, numbers, reason):
    [found] = found_in(table("d4", *(f"{each} | x" for each in numbers)))
    with pytest.raises(Refusal, match=reason):
        roll_table(narrator, found, Random(1))


def test_two_dice_favour_the_middle(note, narrator):
    seen = results(narrator, note("Mood", text=table("2d6", "2-6 | a", "7 | b", "8-12 | c")), 1800)
    assert seen["b"] == pytest.approx(300, abs=45)


def test_halves_set_side_by_side_are_one_table(note, narrator):
    text = table("d4", "1 | a | 3 | c", "2 | b | 4 | d", head="Name | d4 | Name")
    assert set(results(narrator, note("Names", text=text))) == set("abcd")


def test_a_row_is_read_across(note, narrator):
    text = table("d2", "1-2 | Ada | *Pilot*", head="Name | Work")
    assert set(results(narrator, note("People", text=text))) == {"Name: Ada\nWork: Pilot"}


def test_a_table_calls_a_heading_or_a_note_but_not_a_place(desk, note, narrator):
    note("Surnames", text=table("d2", "1 | Ash", "2 | Vale"))
    docks = note("Docks", text=table("d2", "1-2 | Fog"))
    editing.set_kind(desk, [docks.id], Kind.PLACE)
    text = table("d2", "1-2 | [[#First]] [[Surnames]] of [[Docks]]")
    entry = note("People", text=f"{text}\n## First\n\n{table('d2', '1-2 | Ada')}")
    assert set(results(narrator, entry)) == {"Ada Ash of Docks", "Ada Vale of Docks"}


def test_a_loop_is_refused_whichever_row_comes_up(note, narrator):
    note("Eggs", text=table("d100", "1-99 | plain", "100 | [[Hens]]"))
    hens = note("Hens", text=table("d100", "1-99 | plain", "100 | [[Eggs]]"))
    with pytest.raises(Refusal, match="“Hens” → “Eggs” → “Hens”"):
        results(narrator, hens, 1)


def test_calls_that_multiply_are_refused(note, narrator):
    levels = (f"## L{n}\n\n" + table("d2", f"1-2 | {f'[[#L{n + 1}]] ' * 9}") for n in range(15))
    with pytest.raises(Refusal, match="more than 200 rolls"):
        results(narrator, note("Swarm", text="\n".join(levels)), 1)


def test_players_never_roll_on_a_secret_table(note, players):
    note("Traitors", text=table("d2", "1-2 | Halloran"), secret=True)
    rumours = note("Rumours", text=table("d2", "1-2 | It was [[Traitors]]"))
    assert set(results(players, players.entry(rumours.id))) == {"It was [hidden]"}
    assert not table_rolls(players, "roll traitors", [])


def test_every_starter_table_rolls_to_plain_words(narrator):
    for entry in starter_notes():
        tables = tables_in(entry)
        assert {"Names", "Places", "Complications"} <= {each.name for each in tables}
        for each in tables:
            for seed in range(25):
                words = roll_table(narrator, each, Random(seed)).words
                assert words
                assert "names" not in words.replace("your names", "").lower()


def test_a_copy_of_a_starter_note_takes_its_place(desk, narrator):
    def offered():
        return [each.label for each in table_rolls(narrator, "roll paradox places", [])]

    assert offered() == ["d20 · Paradox tables · Starter pack"]
    copy_starter(desk, "starter.tables.paradox")
    assert offered() == ["d20 · Paradox tables"]


def test_only_an_unknown_name_is_offered_for_creation(note, narrator):
    note("Mara Quill", aliases=(Label("The Clerk"),))
    typed = ("mara  quill", "the clerk", "  ", "?", " Mara ")
    assert [name_to_create(narrator, each) for each in typed] == ["", "", "", "", "Mara"]
