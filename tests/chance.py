"""Ids, keys and dice are the same in each run of a test, so what passes once passes again.

TEST_SEED=2 gives every test other ones.
"""

import os
from base64 import urlsafe_b64encode
from random import Random
from uuid import UUID

import pytest

_SEED = os.environ.get("TEST_SEED", "1")
_chance = Random()


def _uuid4():
    return UUID(int=_chance.getrandbits(128), version=4)


_STAND_INS = {
    "store.records.entries.uuid4": _uuid4,
    "store.editing_sessions.token_hex": lambda size: _chance.randbytes(size).hex(),
    "store.editing_sessions.token_urlsafe": lambda size: (
        urlsafe_b64encode(_chance.randbytes(size)).decode().rstrip("=")
    ),
    "desk.rulebook.editing.uuid4": _uuid4,
    "desk.desk.SystemRandom": lambda: Random(_chance.random()),
}


def _begin(*name):
    _chance.seed(repr((_SEED, *name)))


def pytest_configure():
    """The order of a set is seeded too, in the workers and the programs that tests start."""
    os.environ["PYTHONHASHSEED"] = _SEED


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop():
    with pytest.MonkeyPatch.context() as patch:
        for name, stand_in in _STAND_INS.items():
            patch.setattr(f"paradox_desk.{name}", stand_in)
        return (yield)


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(fixturedef, request):
    """A shared fixture comes out the same, whichever test is the first to ask for it."""
    _begin(request.node.nodeid, fixturedef.baseid, fixturedef.argname)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item):
    _begin(item.nodeid)
