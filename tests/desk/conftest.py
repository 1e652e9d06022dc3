import pytest

from paradox_desk.desk.play.tabletop import Tabletop


@pytest.fixture
def tabletop(sample_desk):
    return Tabletop(sample_desk, sample_desk.current())
