"""`self-test`: whether this install works, tried on a sample in a temporary folder."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import paradox_desk
from paradox_desk.cli.qt_libraries import require_qt


def self_test(run_command: Callable[[list[str]], int]) -> None:
    require_qt()
    with _temporary_home() as folder:
        _test(folder, run_command)
    print(f"Paradox Desk {paradox_desk.__version__} passed its self-test.")


@contextmanager
def _temporary_home() -> Iterator[Path]:
    from tempfile import TemporaryDirectory

    earlier = dict(os.environ)
    with TemporaryDirectory(prefix="paradox-desk-", ignore_cleanup_errors=True) as folder:
        os.environ["PARADOX_DESK_HOME"] = str(Path(folder, "home"))
        # A desktop's theme or input method would look for a display.
        for name in ("QT_QPA_PLATFORMTHEME", "QT_IM_MODULE"):
            os.environ.pop(name, None)
        try:
            yield Path(folder)
        finally:
            os.environ.clear()
            os.environ.update(earlier)


def _test(folder: Path, run_command: Callable[[list[str]], int]) -> None:
    from PySide6.QtCore import QSettings

    from paradox_desk.cli.smoke_test import rehearse
    from paradox_desk.store.campaign import create
    from paradox_desk.ui.application import Application
    from paradox_desk.ui.self_test import parts
    from paradox_desk.ui.self_test.tour import Tour
    from paradox_desk.ui.self_test.watch import FaultWatch

    if Application.instance() is None:
        Application("-platform", "offscreen")
    # Qt's own file dialog keeps the folders that it has visited among the user's settings.
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(folder))
    sample, empty = folder / "Gómez's 100% Sample.pdesk", folder / "Empty.pdesk"
    with FaultWatch() as watch:
        with watch.step("loading the program"):
            modules = parts.load_modules(paradox_desk)
            parts.require_fonts_and_pictures()
            print(f"Loaded {modules} modules and {parts.load_forms()} forms.")
        with watch.step("running the commands"):
            print(f"Ran {', '.join(rehearse(sample, run_command))}.")
            create(empty)
        with Tour(watch, folder) as tour:
            tour.take(empty, sample)
        views, dialogs = len(tour.views), len(tour.dialogs)
        print(f"Opened {views} kinds of view, ran {dialogs} dialogs, and rolled in both games.")
