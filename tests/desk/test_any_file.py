"""Generated files, for the rulebook's reader and for each import."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.rulebook.toml_file import read_rulebook, write_rulebook
from paradox_desk.exchange.importing import Choices, carry_out, plan_import
from paradox_desk.exchange.sources import read_sources
from paradox_desk.store.inspection import check_in_full
from tests.bad_input import jumbles, spoiled

FORMATS = Path(__file__).parents[1] / "formats"
VALUES = ["0", "-1", "1e999", "9" * 30, "0.5", "true", '""', '"1/0"', '"0d0"', '"é"', "[]", "{}"]
FIELDS = ["name", "kind", "tags", "aliases", "secret", "facts", "picture", "desk-id", "desk-sheet"]
MARKS = [
    *",;\t\n\n\"':|#&*{}[]",
    "---\n",
    "- ",
    ": ",
    "[[",
    "]]",
    "![[",
    "%%",
    "<!--",
    "../",
    "Ada",
]
written = jumbles(*MARKS, *FIELDS, "owner", "folder", "relationships", "step", "character", most=30)


@st.composite
def revalued(draw, sound, joint, values):
    """Still sound in its syntax, but with one value that is not what belongs there."""
    lines = sound.splitlines()
    places = [at for at, line in enumerate(lines) if joint in line and line[-1] not in "[{"]
    at = draw(st.randoms(use_true_random=True)).choice(places)
    value = draw(st.sampled_from(values)) + "," * lines[at].endswith(",")
    lines[at] = lines[at].partition(joint)[0] + joint + value
    return "\n".join(lines)


def fixture(name):
    return (FORMATS / name).read_text(encoding="utf-8")


def test_any_rulebook_file_is_refused_by_name_or_reads_back_the_same(tmp_path):
    path, sound = tmp_path / "Rules.toml", fixture("rulebook-1.toml")

    @settings(max_examples=40)
    @given(spoiled(sound, jumbles(*MARKS, most=3)) | revalued(sound, " = ", [*VALUES, "nan"]))
    def read(text):
        path.write_text(text, encoding="utf-8")
        try:
            rulebook = read_rulebook(path)
        except Refusal as refusal:
            assert "Rules.toml" in str(refusal)  # noqa: PT017
        else:
            write_rulebook(rulebook, path)
            assert read_rulebook(path) == rulebook

    read()


def generated(suffix):
    if suffix == ".json":
        sound = fixture("exchange-1.json")
        texts = spoiled(sound, written) | revalued(sound, '": ', [*VALUES, "null"])
    else:
        keys, values = st.lists(st.sampled_from(FIELDS), max_size=3), st.lists(written, max_size=4)
        texts = written | st.builds(rows if suffix == ".csv" else note, keys, values)
    encodings = st.sampled_from(["utf-8", "utf-8", "utf-16", "cp1252"])
    return st.builds(str.encode, texts, encodings, st.just("replace")) | st.binary()


def rows(keys, values):
    return ",".join(["name", *keys]) + "\nAda," + ",".join(values)


def note(keys, values):
    return "---\n" + "".join(map("{}: {}\n".format, keys, values)) + "---\n" + "".join(values[-1:])


@pytest.mark.parametrize("suffix", [".md", ".csv", ".json"])
def test_any_file_is_imported_whole_or_refused_with_nothing_changed(desk, tmp_path, suffix):
    path = tmp_path / f"Source{suffix}"

    @settings(max_examples=60)
    @given(generated(suffix))
    def take_in(data):
        path.write_bytes(data)
        edits = desk.campaign.edits
        try:
            carry_out(desk, plan_import(desk, read_sources([path]), Choices()))
        except Refusal:
            assert desk.campaign.edits == edits
        else:
            check_in_full(desk.campaign.path)
            desk.undo()
        assert desk.current().count() == 0

    take_in()
