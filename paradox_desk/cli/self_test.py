"""`self-test`: whether this install works, tried on a sample in a temporary folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import paradox_desk
from paradox_desk.cli.qt_libraries import require_qt


def self_test() -> None:
    """Check this install: open every view on a temporary sample, roll, print and exit."""
    require_qt()
    with _temporary_home() as folder:
        _test(folder)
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


def _test(folder: Path) -> None:
    from paradox_desk.cli.smoke_test import rehearse
    from paradox_desk.ui.app import Application
    from paradox_desk.ui.self_test import parts
    from paradox_desk.ui.self_test.tour import Tour
    from paradox_desk.ui.self_test.watch import Watch

    if Application.instance() is None:
        Application("-platform", "offscreen")
    sample = folder / "Gómez's 100% Sample.pdesk"
    with Watch() as watch:
        with watch.step("loading the program"):
            modules = parts.load_modules(paradox_desk)
            parts.require_fonts_and_pictures()
            print(f"Loaded {modules} modules and {parts.load_forms()} forms.")
        with watch.step("running the commands"):
            print(f"Ran {', '.join(rehearse(sample))}.")
        views = Tour(watch).take(sample)
        print(f"Opened {views} kinds of view, and rolled in both games.")
