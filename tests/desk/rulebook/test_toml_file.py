from fractions import Fraction

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.rulebook.toml_file import read_rulebook, write_rulebook
from paradox_desk.store.records.entries import TableRules


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Règles.toml"


def test_a_file_gives_back_exactly_what_was_written(changed, path):
    ours = changed("modifier.gestures", value="1 1/3", text='Gómez "Ação" \\ 時間\n# [next]')
    ours = changed("step.brute_force", ours, sidestep_price="never", pay_instead=0)
    write_rulebook(ours, path)
    assert read_rulebook(path) == ours
    text = path.read_text(encoding="utf-8")
    assert '# Changed by this table.\n[[paradigm.modifiers]]\nkey = "modifier.gestures"' in text
    assert "# value: a whole number from 1 to 1000\n[paradigm.qi_per_point]" in text


def test_a_whole_file_replaces_every_change(changed, rulebook, path):
    ours = changed("rulebender", changed("step.mark_detail", sidestep_price=1), ordinary=1, text="")
    write_rulebook(rulebook, path)
    assert read_rulebook(path, TableRules(rulebook=ours, started_from=rulebook)) == rulebook


def test_a_file_from_before_a_setting_existed_leaves_it_as_it_is(changed, rulebook, path):
    path.write_text('[paradigm.test_dice]\nvalue = "3D6"', encoding="utf-8")
    ours = TableRules(rulebook=changed("scene_cool", value=5), started_from=rulebook)
    assert read_rulebook(path, ours) == changed("test_dice", ours.rulebook, value="3d6")
    assert read_rulebook(path).paradox.scene_cool.value == 2


def test_a_file_saved_by_notepad_reads_the_same(path):
    path.write_bytes(b"\xef\xbb\xbf[paradigm]\r\nround_up_from = 0.1\r\n")
    assert read_rulebook(path).paradigm.round_up_from.value == Fraction(1, 10)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "holds no rules"),
        (b"[paradigm]\nround_up_from = 1/4", "line 2.*straight quotes"),
        (b"[paradigm]\nround_up_from = 1e999999", "round_up_from, value"),
        (b"[paradigm]\nround_up_from = nan", "round_up_from, value"),
        (b"[paradigm]\ntest_dise = '3d6'", "test_dise.*“test_dice” meant"),
        (b"[paradigm.test_dice]\nvalu = '3d6'", "test_dice, valu.*“value” meant"),
        (b"[[paradigm.weapons]]\nkey = 'weapon.axe'\nname = 'Axe'", "weapon.axe, dice.*missing"),
        (b"[[paradigm.weapons]]\nname = 'Axe'", "paradigm.weapons item 1, key"),
        ("[paradigm]".encode("utf-16"), "UTF-8"),
        (b"a = " + b"[" * 5000, "not valid TOML"),
        (b"#" * 2_000_001, "larger than 2 MB"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_bad_file_is_refused_with_the_place_and_the_reason(path, content, reason):
    path.write_bytes(content)
    with pytest.raises(Refusal, match=f"Règles.toml.*{reason}"):
        read_rulebook(path)


def test_a_campaign_is_never_overwritten_by_an_export(rulebook, empty_file):
    with pytest.raises(Refusal, match=r"must end in \.toml"):
        write_rulebook(rulebook, empty_file)
