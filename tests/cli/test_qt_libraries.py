import ctypes
import sys
from pathlib import Path

import pytest

from paradox_desk.cli import qt_libraries
from paradox_desk.rules.refusal import Refusal

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lacks Qt's libraries")


@pytest.fixture
def lacking(monkeypatch):
    """A desktop on which the files whose names begin so cannot be loaded."""

    def lack(*starts):
        def load(name):
            if Path(name).name.startswith(starts):
                raise OSError(f"{name}: cannot open shared object file")

        monkeypatch.setattr(ctypes, "CDLL", load)

    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("DISPLAY", "pretend")
    return lack


def refusal(check):
    with pytest.raises(Refusal) as refused:
        check()
    assert "\n" not in str(refused.value)
    return str(refused.value)


def test_libraries_that_the_platform_plugin_lacks_are_named_with_their_packages(lacking):
    lacking("libqxcb", "libxcb-icccm", "libxcb-keysyms")
    message = refusal(qt_libraries.require_window)
    assert "sudo apt install libxcb-icccm4 libxcb-keysyms1 |" in message
    assert "sudo dnf install xcb-util-wm xcb-util-keysyms |" in message
    assert message.endswith("sudo pacman -S xcb-util-wm xcb-util-keysyms")


def test_printing_asks_only_for_what_it_needs_and_the_window_for_everything(lacking, monkeypatch):
    lacking("libEGL", "libxcb-cursor")
    monkeypatch.setitem(sys.modules, "PySide6.QtWidgets", None)
    assert "apt install libegl1 |" in refusal(qt_libraries.require_qt)
    assert "apt install libegl1 libxcb-cursor0 |" in refusal(qt_libraries.require_window)


def test_one_working_platform_is_enough(lacking, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "pretend")
    lacking("libqxcb", "libxcb-cursor")
    qt_libraries.require_window()
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    assert "libxcb-cursor0" in refusal(qt_libraries.require_window)


def test_unknown_cause_is_given_in_the_loaders_words(lacking):
    lacking("libqxcb")
    assert "cannot open shared object file" in refusal(qt_libraries.require_window)


def test_window_with_no_display_is_one_line(python_without_display):
    done = python_without_display("-m", "paradox_desk")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr


def test_window_on_a_mistyped_display_is_one_line_and_no_abort(python_without_display):
    done = python_without_display("-m", "paradox_desk", DISPLAY="mistyped")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "cannot be reached" in done.stderr or "sudo apt install" in done.stderr


def test_check_runs_alone_and_fails_only_if_qt_cannot_load(python_without_display, tmp_path):
    check = ("-m", "paradox_desk.cli.qt_libraries")
    assert python_without_display(*check).returncode == 0
    (tmp_path / "PySide6.py").write_text("raise ImportError('libodd.so.1 is missing')")
    done = python_without_display(*check, PYTHONPATH=str(tmp_path))
    assert done.returncode == 1
    assert "libodd.so.1" in done.stderr or "sudo apt install" in done.stderr


def test_bundle_is_built_only_with_the_libraries_of_every_desktop_and_of_printers(lacking):
    lacking()
    qt_libraries.require_all_for_bundle()
    lacking("libxcb-cursor", "libwayland-client", "libcups")
    message = refusal(qt_libraries.require_all_for_bundle)
    assert "apt install libxcb-cursor0 libwayland-client0 libcups2 |" in message
