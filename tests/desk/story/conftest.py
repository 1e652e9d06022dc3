import pytest

from tests.desk.story.case import prepared


@pytest.fixture
def case(desk):
    return prepared(desk)
