import pytest

from tests.rules.play.stage import Stage


@pytest.fixture
def stage(rulebook):
    return Stage(rulebook)
