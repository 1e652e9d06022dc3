from importlib import import_module
from pathlib import Path

import pytest


@pytest.fixture
def packaging_folder():
    return Path(__file__).parents[2] / "packaging"


@pytest.fixture
def script(packaging_folder, monkeypatch):
    """Imports a module of packaging/, which is no package."""
    monkeypatch.syspath_prepend(packaging_folder)
    return import_module
