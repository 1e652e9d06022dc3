import sys
from importlib import import_module

import pytest

from paradox_desk.ui.self_test import parts


@pytest.fixture
def load(tmp_path, monkeypatch):
    def load(source):
        inner = tmp_path / "pretend" / "inner"
        inner.mkdir(parents=True)
        for folder in (inner, inner.parent):
            (folder / "__init__.py").touch()
        (inner.parent / "__main__.py").write_text("raise SystemExit", "utf-8")
        (inner / "view.py").write_text(source, "utf-8")
        monkeypatch.syspath_prepend(tmp_path)
        return parts.load_modules(import_module("pretend"))

    yield load
    for name in [name for name in sys.modules if name.startswith("pretend")]:
        del sys.modules[name]


@pytest.mark.parametrize(
    "source",
    [
        "import absent",
        "def use():\n import absent.part",
        "class View:\n def show(self):\n  def later():\n   from absent import part",
    ],
)
def test_missing_library_is_noticed_however_late_it_is_imported(load, source):
    with pytest.raises(ModuleNotFoundError, match="absent"):
        load(source)


def test_imports_for_type_checks_and_for_other_systems_are_not_needed(load):
    source = "CHECKING = False\nif CHECKING:\n import absent\ndef use():\n import winreg, fcntl"
    assert load(source) == 3
