import os
from dataclasses import replace

import pytest
import yaml

from paradox_desk.exchange.exporting import Format, left_out, select
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Fact, Label
from tests.exchange.files import find, send, take


def read(file):
    _, head, text = file.read_text(encoding="utf-8").split("---\n", 2)
    return yaml.safe_load(head), text.strip()


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("[[Odo Fenwick]]", "[[Odo Fenwick]]"),
        ("[[The Miller]]", "[[Odo Fenwick|The Miller]]"),
        ("[[The Miller#Past|him]]", "[[Odo Fenwick#Past|him]]"),
        ("![[The Miller]]", "![[Odo Fenwick]]"),
        ("[him](The%20Miller)", "[[Odo Fenwick|him]]"),
        ("[[Who: what?]]", "[[Who_ what_|Who: what?]]"),
        ("[[Cell #9]]", "[[Cell 9|Cell #9]]"),
        ("[[Hall]]", "[[Inn/Hall|Hall]]"),
        ("| [[The Miller]] |", "| [[Odo Fenwick\\|The Miller]] |"),
        ("[[Nowhere/Yet]]", "[[Nowhere/Yet]]"),
        (
            "[[The Miller]] [[Odo Fenwick|The Miller]]",
            "[[Odo Fenwick|The Miller]] [[Odo Fenwick|The Miller ]]",
        ),
    ],
)
def test_a_link_names_a_file_that_is_there_and_comes_back_as_typed(
    desk, note, another_desk, tmp_path, typed, written
):
    note("Odo Fenwick", aliases=(Label("The Miller"),))
    for name, folder in (("Who: what?", ""), ("Cell #9", ""), ("Hall", "Keep"), ("Hall", "Inn")):
        note(name, folder=folder)
    entry = note("Bar", folder="Inn", text=typed, facts=(Fact("run by: [[The Miller]]"),))
    out = send(desk, tmp_path / "out")
    assert read(out / "Inn" / "Bar.md")[1] == written
    assert {"Who_ what_.md", "Cell 9.md"} <= {each.name for each in out.iterdir()}
    take(other := another_desk(), out)
    assert other.current().entry(entry.id) == entry


def test_tags_are_ones_that_obsidian_takes_and_come_back_as_typed(
    desk, note, another_desk, tmp_path
):
    plain = ("old town", "old-town", "1984", "npc/ally", "café ☕", "secret/open")
    entry = note("Inn", tags=(*map(Label, plain), Label("the mole", secret=True)))
    out = send(desk, tmp_path / "out")
    tags = [
        "old-town",
        "old-town-",
        "_1984",
        "npc/ally",
        "café-☕",
        "secret/open",
        "secret/the-mole",
    ]
    assert read(out / "Inn.md")[0]["tags"] == tags
    take(other := another_desk(), out)
    assert other.current().entry(entry.id) == entry


def test_a_secret_tag_stays_secret_if_the_list_of_spellings_is_spoiled(
    desk, note, another_desk, tmp_path
):
    note("Inn", tags=(Label("mole", secret=True),))
    file = send(desk, tmp_path / "out") / "Inn.md"
    file.write_bytes(file.read_bytes().replace(b"{", b""))
    take(other := another_desk(), file)
    assert find(other, "Inn").entry.tags == (Label("mole", secret=True),)


def test_a_link_added_in_obsidian_leads_to_the_entry_of_that_file(
    desk, note, another_desk, tmp_path
):
    villain, _ = note("Who: what?", secret=True), note("Inn", text="Warm.")
    file = send(desk, tmp_path / "out") / "Inn.md"
    file.write_bytes(file.read_bytes() + b"[[Who_ what_]]")
    take(other := another_desk(), file.parent)
    assert [each.name for each in other.current().linking_to(villain.id)] == ["Inn"]


def test_what_the_narrator_left_in_the_open_comes_back_so(desk, note, another_desk, tmp_path):
    entry = note("Inn", folder="GM", text="## Secrets\nAll told.", facts=(Fact("secret: none"),))
    take(other := another_desk(), send(desk, tmp_path / "out"))
    assert other.current().entry(entry.id) == replace(entry, secret=False)


def test_the_folder_is_made_as_any_other_and_never_inside_a_private_one(
    desk, note, tmp_path, monkeypatch
):
    modes, make = [], os.mkdir
    note("Inn", folder="Town")
    monkeypatch.setattr(
        os, "mkdir", lambda path, mode=0o777: (modes.append(mode), make(path, mode))
    )
    send(desk, tmp_path / "out")
    assert set(modes) == {0o777}


def test_what_a_format_leaves_out_is_said(sample_desk, desk, note):
    whole = select(sample_desk.campaign, Audience.NARRATOR)
    for form in (Format.NOTES, Format.CSV):
        assert all(word in left_out(whole, form) for word in ("deeds", "Cool", "approvals"))
        assert ("pictures" in left_out(whole, form)) is (form is Format.CSV)
    assert left_out(whole, Format.JSON) == ""
    assert left_out(select(desk.campaign, Audience.NARRATOR, [note("Inn").id]), Format.NOTES) == ""
