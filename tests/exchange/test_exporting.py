import json
from base64 import urlsafe_b64decode
from dataclasses import replace
from random import Random

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange.exporting import Format, export, select
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.store.edits import Edit
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Build, Entry, Fact, Label, Relationship
from tests.exchange.files import records, send, take, write
from tests.free_rolls import roll_step
from tests.markers import MARK, plant

FORMATS = ["out.json", "out.csv", "out"]
AWKWARD = [
    *("../../up", "/root", "C:\\x", "CON", "nul.txt", ".hidden", "a: b?", "Tom", "tom", "Tom."),
    *("é" * 300, "#1, [x]; 'y' \"z\"", "%%a, b%% c", "null", "yes", "---", "[[Tom]]", "Gómez 時間"),
]


def contents(out):
    """Every file's name and bytes, with the pictures inside JSON decoded."""
    found = []
    for file in [out, *out.rglob("*")]:
        found += [str(file.relative_to(out.parent)).encode()]
        found += [file.read_bytes()] if file.is_file() else []
    if out.suffix == ".json":
        pictures = json.loads(out.read_bytes())["pictures"]
        found += [urlsafe_b64decode(each["data"]) for each in pictures]
    return b"\n".join(found).lower()


@pytest.mark.parametrize("seed", range(6))
def test_no_marker_is_in_any_byte_or_name_of_a_players_export(desk, note, tmp_path, seed):
    ids = plant(desk, Random(seed))
    boss = note("Boss", id=f"{MARK}-id", secret=True)
    text = "open %% ![[xyzzy.png]] %%"
    ids.append(note("Web", relationships=(Relationship(boss.id, "fears"),), text=text).id)
    roll_step(desk, boss.ref, None, (), prepare(4, 0))
    desk.apply(Edit(f"Strike {MARK}", strikes=(1, 1, 2)))
    for name in FORMATS:
        for scope, chosen in enumerate((None, [*ids, boss.id])):
            seen = contents(send(desk, tmp_path / f"{scope}{name}", Audience.PLAYERS, chosen))
            assert b"open" in seen
            assert MARK.encode() not in seen
        assert MARK.encode() in contents(send(desk, tmp_path / name))


def entries_and_builds(desk):
    return {key: each for key, each in records(desk).items() if isinstance(each, Entry | Build)}


@pytest.mark.parametrize("name", FORMATS)
def test_the_sample_comes_back_as_the_same_entries(sample_desk, desk, tmp_path, name):
    take(desk, out := send(sample_desk, tmp_path / name))
    expected = entries_and_builds(sample_desk)
    if name == "out.csv":
        entries = {key: each for key, each in expected.items() if isinstance(each, Entry)}
        expected |= {key: replace(each, picture=None) for key, each in entries.items()}
    assert entries_and_builds(desk) == expected
    take(sample_desk, out)
    assert sample_desk.undo_name is None


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("seed", range(3))
def test_awkward_words_come_back_and_no_name_leads_outside(
    desk, note, another_desk, tmp_path, name, seed
):
    random, made = Random(seed), []

    def some(make):
        return tuple(make(each) for each in random.sample(AWKWARD, random.randrange(3)))

    def either():
        return random.random() < 0.3

    for text in AWKWARD * 2:
        facts = some(lambda each: Fact(random.choice(["", "age: ", "tags: ", "a\n"]) + each))
        entry = note(
            text,
            folder=random.choice(["", "..", "a/../..", "Crew", "crew", "Tom.md", *AWKWARD[3:7]]),
            text=random.choice(["---\nsecret: true\n---\nText", *AWKWARD]),
            tags=some(lambda each: Label(each, either())),
            aliases=some(lambda each: Label(each, either())),
            facts=tuple(replace(each, secret=either(), contested=either()) for each in facts),
            relationships=tuple(Relationship(one.id, text, either()) for one in made[-1:]),
            secret=either(),
        )
        made.append(entry)
    (tmp_path / "a" / "b").mkdir(parents=True)
    out = send(desk, tmp_path / "a" / "b" / name)
    assert all(each.is_relative_to(out) for each in (tmp_path / "a").rglob("*") if each.is_file())
    take(other := another_desk(), out)
    for entry in made:
        assert other.current().entry(entry.id) == entry


@pytest.mark.parametrize("name", FORMATS)
def test_an_export_never_overwrites(sample_desk, tmp_path, name):
    held = write(tmp_path / name / "Mine.md" if name == "out" else tmp_path / name, "mine")
    with pytest.raises(Refusal, match="already exists"):
        send(sample_desk, tmp_path / name)
    assert held.read_bytes() == b"mine"


def test_an_empty_folder_may_be_filled(sample_desk, tmp_path):
    (tmp_path / "out").mkdir()
    assert list(send(sample_desk, tmp_path / "out").rglob("Agent Jagger.md"))
    assert not list((tmp_path / "out").glob(".*"))


def test_a_cancelled_export_leaves_nothing(sample_desk, tmp_path):
    def cancel(doing, done, total):
        if doing == "Writing" and done:
            raise KeyboardInterrupt

    before, chosen = set(tmp_path.iterdir()), select(sample_desk.campaign, Audience.NARRATOR)
    with pytest.raises(KeyboardInterrupt):
        export(chosen, tmp_path / "out", Format.NOTES, cancel)
    assert set(tmp_path.iterdir()) == before
