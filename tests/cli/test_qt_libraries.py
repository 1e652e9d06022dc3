import ctypes
import shutil
import sys
from pathlib import Path

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.cli import linux_packages, qt_libraries

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lacks Qt's libraries")


@pytest.fixture
def lacking(monkeypatch):
    """A Debian desktop on which the files whose names begin so cannot be loaded."""

    def lack(*starts):
        def load(name):
            if Path(name).name.startswith(starts):
                raise OSError(f"{name}: cannot open shared object file")

        monkeypatch.setattr(ctypes, "CDLL", load)

    monkeypatch.setattr(shutil, "which", lambda name: name == "apt-get")
    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("DISPLAY", "pretend")
    return lack


def refusal(check):
    with pytest.raises(Refusal) as refused:
        check()
    assert "\n" not in str(refused.value)
    return str(refused.value)


@pytest.mark.parametrize(
    ("installer", "ending"),
    [
        ("apt-get", "sudo apt-get install -y --no-install-recommends libxcb-icccm4"),
        ("dnf", "sudo dnf install -y 'libxcb-icccm.so.4()(64bit)'"),
        ("pacman", "xcb-util-wm"),
        ("unknown", "needs libxcb-icccm.so.4, which this system lacks."),
    ],
)
def test_what_the_window_lacks_is_named_with_this_systems_command(
    lacking, monkeypatch, installer, ending
):
    lacking("libxcb-icccm")
    monkeypatch.setattr(shutil, "which", lambda name: name == installer)
    assert refusal(qt_libraries.require_window).endswith(ending)


def test_debians_packages_are_named_after_their_libraries(lacking):
    lacking("libdbus", "libglib", "libX11", "libxkbcommon-x11", "libcups")
    command = linux_packages.install_command(linux_packages.missing(linux_packages.EVERY))
    assert command[4:] == [
        "libdbus-1-3",
        "libglib2.0-0",
        "libx11-xcb1",
        "libxkbcommon-x11-0",
        "libcups2",
    ]


def test_printing_asks_only_for_what_it_needs_and_the_window_for_everything(lacking, monkeypatch):
    lacking("libEGL", "libxcb-cursor")
    monkeypatch.setitem(sys.modules, "PySide6.QtWidgets", None)
    assert refusal(qt_libraries.require_qt).endswith("recommends libegl1")
    assert refusal(qt_libraries.require_window).endswith("libegl1 libxcb-cursor0")


def test_one_working_platform_is_enough(lacking, monkeypatch):
    monkeypatch.setenv("WAYLAND_DISPLAY", "pretend")
    lacking("libxcb-cursor")
    qt_libraries.require_window()
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    assert "libxcb-cursor0" in refusal(qt_libraries.require_window)


def test_unknown_cause_is_given_in_the_loaders_words(lacking, monkeypatch):
    lacking()
    monkeypatch.setitem(sys.modules, "PySide6.QtWidgets", None)
    assert "Qt cannot be loaded: import of PySide6" in refusal(qt_libraries.require_window)


def test_window_with_no_display_is_one_line(python_without_display):
    done = python_without_display("-m", "paradox_desk")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr


def test_window_on_a_mistyped_display_is_one_line_and_no_abort(python_without_display):
    done = python_without_display("-m", "paradox_desk", DISPLAY="mistyped")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "cannot be reached" in done.stderr or "this system lacks" in done.stderr
