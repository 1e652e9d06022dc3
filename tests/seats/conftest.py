import pytest

from paradox_desk.desk.play import seating
from tests.seats.phones import Room


@pytest.fixture
def room(sample_desk):
    room = Room(sample_desk)
    yield room
    room.close()


@pytest.fixture
def heron(room):
    """Three Agents, and Lucian Vale, whose sheet is secret."""
    seating.start_planned(room.tabletop, room.id("Last Call at the Heron"))
    return room


@pytest.fixture
def van(room):
    """Three Actors, and Proctor Grey, whose sheet is secret."""
    seating.start_planned(room.tabletop, room.id("The Grey Van"))
    return room
