from dataclasses import replace

import pytest

from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries import editing
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.library.updates import lineage
from paradox_desk.store.records.entries import FXBuild


@pytest.fixture
def ada(desk):
    return editing.add(desk, Sheet.ACTOR, name="Ada")


@pytest.fixture
def rebuild(desk):
    def rebuild(id, **parts):
        desk.revise("Change", FXBuild, id, lambda it: replace(it, fx=replace(it.fx, **parts)))

    return rebuild


@pytest.fixture
def line(narrator):
    return lambda id: lineage(narrator, dossier(narrator, id))
