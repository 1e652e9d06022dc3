import pytest

from paradox_desk.store.secrecy.redaction import Redaction
from tests.secrecy_run.episode import play
from tests.secrecy_run.world import MAP_NOTES


@pytest.mark.parametrize("seed", range(len(MAP_NOTES)))
def test_no_run_of_steps_leaks_a_secret_or_loses_public_words(seed, tmp_path):
    faults = play(seed, 30, tmp_path).faults
    assert not faults, faults[0].report


def test_the_run_notices_when_secrets_are_let_through(tmp_path, monkeypatch):
    monkeypatch.setattr(Redaction, "__call__", lambda _, value: value)
    assert any(each.kind.startswith("LEAK") for each in play(0, 0, tmp_path).faults)
