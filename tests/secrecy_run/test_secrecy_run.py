import pytest

from paradox_desk.seats.hosting import Hosting
from paradox_desk.store.secrecy.redaction import Redaction
from tests.secrecy_run import episode
from tests.secrecy_run.at_the_table import jot, take_back_jot
from tests.secrecy_run.episode import play
from tests.secrecy_run.world import MAP_NOTES


@pytest.mark.parametrize("seed", range(len(MAP_NOTES)))
def test_no_run_of_steps_leaks_a_secret_or_loses_public_words(seed, tmp_path):
    faults = play(seed, 30, tmp_path).faults
    assert not faults, faults[0].report


def test_the_run_notices_when_secrets_are_let_through(tmp_path, monkeypatch):
    monkeypatch.setattr(Redaction, "__call__", lambda _, value: value)
    assert any(each.kind.startswith("LEAK") for each in play(0, 0, tmp_path).faults)


def test_the_run_notices_when_phones_are_not_told_of_a_change(tmp_path, monkeypatch):
    monkeypatch.setattr(Hosting, "_stored", lambda *_: None)
    monkeypatch.setattr(episode, "_PHONES_WAKE", 1)
    monkeypatch.setattr(episode, "_PHONES_STAY_AWAKE", 1)
    monkeypatch.setattr(episode, "ACTIONS", {jot: 1, take_back_jot: 1})
    assert any(
        each.kind.startswith("LEAK of jot in a phone") for each in play(0, 10, tmp_path).faults
    )
