"""One short run of the monkey, in a process of its own, from a fresh copy of its campaign."""

from tests.monkey import cage  # isort: skip  (It must come before the program.)

import faulthandler
import gc
import json
import os
import sys
import threading
import traceback
import warnings
from collections import defaultdict
from pathlib import Path
from random import Random
from time import process_time

from PySide6.QtCore import QThread, QThreadPool, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication, QDialog, QProgressDialog, QWidget
from shiboken6 import delete

from paradox_desk.rules.events import Event
from paradox_desk.store.error_log import log_error
from paradox_desk.store.inspection import check_in_full
from paradox_desk.store.records.classes import subclasses
from paradox_desk.ui.app import open_window
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.kit.settings import Settings
from paradox_desk.ui.kit.theme import TEXT_SIZES, THEMES
from paradox_desk.ui.kit.tool import Tool
from tests.monkey import scratch
from tests.monkey.looks import Freshness, layout_faults
from tests.monkey.monkey import Monkey, commands

_WAITS_MS = (50,) * 30 + (600,) * 8 + (5_000, 700_000)
_MOST_SLICES = 6
_LONGEST_DELAY_MS = 1000
_DEEPEST_LAYOUT = 10
"""A new size travels up through nested layouts by one level in each turn of the event loop."""


def prepare(folder):
    cage.enter(folder, "prepare")
    scratch.prepare(folder)


def play(plan, prepared, folder, patience):
    """Leaves steps.txt in the folder, with fault.txt if there was one, and then result.json."""
    with (folder / "fault.txt").open("w", encoding="utf-8") as faults:
        faulthandler.enable(faults)
        app = cage.enter(folder, plan.seed)
        with (folder / "steps.txt").open("w", encoding="utf-8", buffering=1) as steps:
            Episode(plan, steps, faults, patience).begin(
                scratch.lay_out(prepared, plan.start, folder)
            )
            app.exec()


class Episode:
    """It acts from within Qt's event loop, so it can go on inside a dialog or menu that blocks."""

    def __init__(self, plan, steps, faults, patience):
        self._plan, self._steps, self._faults, self._patience = plan, steps, faults, patience
        self._random, self._reach = Random(f"{plan.start} {plan.seed}"), defaultdict(set)
        self._monkey = Monkey(self._random, self._reach, plan.home)
        self._done, self._levels, self._desk, self._slowest = 0, [], None, (0, "")
        self._log = Path("home/errors.log").absolute()
        self._commands, self._freshness = set(), Freshness(self._wait)

    def begin(self, campaign):
        warnings.simplefilter("error", RuntimeWarning)
        sys.unraisablehook = threading.excepthook = lambda raised: log_error(raised.exc_value)
        qInstallMessageHandler(self._hear_qt)
        faulthandler.dump_traceback_later(self._patience, exit=True, file=self._faults)
        self._campaign, self._files = campaign, set(Path("files").rglob("*"))
        Settings().set("theme", self._random.choice(THEMES))
        Settings().set("text_size", self._random.choice((*TEXT_SIZES, *[100] * 10)))
        self._window = open_window(campaign)
        self._window.resize(*self._random.choice((*[(1280, 700)] * 4, (900, 600))))
        gc.freeze()
        self._timers = [self._ticking()]

    def _ticking(self):
        timer = cage.Timer()
        timer.timeout.connect(self._turn)
        timer.start(0)
        return timer

    def _turn(self):
        level = QThread.currentThread().loopLevel()
        if level in self._levels:
            self._cancel_progress()
            return
        self._levels.append(level)
        self._timers.append(self._ticking())  # No timer fires again while its slot is running.
        try:
            self._act()
        except BaseException as error:
            self._end("".join(traceback.format_exception(error)))
        self._levels.pop()
        delete(self._timers.pop())

    def _act(self):
        faulthandler.dump_traceback_later(self._patience, exit=True, file=self._faults)
        self._settle()
        if self._log.exists():
            self._end(self._log.read_text("utf-8").strip().partition("\n")[2])
        if faults := self._look():
            self._end("\n".join(faults))
        if self._done >= self._plan.actions:
            self._finish()
        said, action = self._next()
        self._done += 1
        print(f"{self._done}. {said}", file=self._steps)
        began, number = process_time(), self._done
        try:
            action()
        except Exception as error:
            # PySide may pass an error in an event handler up to whoever sent the event.
            sys.excepthook(type(error), error, error.__traceback__)
        cage.clock.advance(self._random.choice(_WAITS_MS))
        if number == self._done:
            self._slowest = max(self._slowest, (process_time() - began, said))

    def _next(self):
        window = self._window
        if not window.isVisible():
            return "start the program again", self._restart
        if window.files.desk is not self._desk and window.files.desk:
            self._desk = window.files.desk
            self._desk.listeners.append(self._stored)
            self._commands |= {each.objectName() for each in commands(window.menuBar())}
        if self._done == 0 and self._plan.start == "players":
            return self._monkey.command(window, "players_view")
        if self._done == 0 and (opening := self._monkey.open_entry(window)):
            return opening
        if self._done == 1 and (self._plan.home or self._random.random() < 0.5):
            return self._monkey.command(window, self._plan.home)
        return self._monkey.choose(window)

    def _restart(self):
        delete(self._window)
        self._window = open_window(None)

    def _look(self):
        """Returns what looks wrong. What is only waiting for its moment is given that first."""
        window = self._window
        front = QApplication.activeModalWidget() or window
        if any(layout_faults(front)):
            self._wait()
            if faults := list(layout_faults(front)):
                return faults
        if front is not window or not window.workspace or QApplication.activePopupWidget():
            return []
        return self._freshness.faults(window.workspace.tabs.currentWidget())

    def _wait(self):
        cage.clock.advance(_LONGEST_DELAY_MS)
        for _ in range(_DEEPEST_LAYOUT):
            self._catch_up()

    def _catch_up(self):
        QThreadPool.globalInstance().waitForDone()
        QApplication.processEvents()
        for _ in range(_MOST_SLICES):
            if cage.clock.is_busy:
                cage.clock.advance(10)
                QApplication.processEvents()

    def _settle(self):
        """With no desktop, nothing else gives the keyboard back to the window in front."""
        self._catch_up()
        active = QApplication.activeWindow()
        shown = active if active and active.isVisible() else self._window
        front = QApplication.activeModalWidget() or shown
        if front is not active and front.isVisible() and not QApplication.activePopupWidget():
            front.activateWindow()
            QApplication.processEvents()
        self._reach["widgets"].add(type(front).__name__)

    def _cancel_progress(self):
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QProgressDialog) and self._random.random() < 0.01:
            print("   and cancel it", file=self._steps)
            dialog.cancel()

    def _stored(self, applied):
        self._reach["events"].update(type(each).__name__ for each in applied.edit.events)
        self._reach["records"].update(type(each.record).__name__ for each in applied.edit.changes)
        if applied.edit.name.startswith("Import"):
            self._reach["files"].add("imported")

    def _hear_qt(self, kind, context, message):
        """Qt's warnings count too, unless they are about a machine with no screen."""
        if kind == QtMsgType.QtFatalMsg:
            print(message, file=self._faults, flush=True)
        elif kind != QtMsgType.QtDebugMsg and not _is_about_the_machine(message, context):
            where = "".join(traceback.format_stack(limit=5)[:-1])
            log_error(RuntimeWarning(f"from\n{where}Qt said: {message}"))

    def _finish(self):
        if len(self._levels) == 1:  # No one could close it from under a menu that blocks.
            self._window.files.close()
            if self._campaign.exists():
                check_in_full(self._campaign)
        self._end(self._log.read_text("utf-8") if self._log.exists() else "")

    def _end(self, fault):
        print(fault, end="", file=self._faults, flush=True)
        if fault:
            self._window.grab().save("window.png")
        self._reach["files"] |= {
            f"wrote {each.suffix}"
            for each in set(Path("files").rglob("*")) - self._files
            if each.suffix not in ("", ".moved")
        }
        result = {
            "seconds": process_time(),
            "slowest": self._slowest,
            "reached": {what: sorted(names) for what, names in self._reach.items()},
            "possible": _all_there_is() | {"commands": sorted(self._commands - {""})},
        }
        Path("result.json").write_text(json.dumps(result), "utf-8")
        os._exit(0)  # It may be deep inside a dialog's own event loop.


def _is_about_the_machine(message, context):
    is_fonts = (context.category or "").startswith(("qt.text.font", "qt.qpa"))
    return is_fonts or message.startswith(("This plugin does not", "QStandardPaths"))


def _all_there_is():
    def ours(*bases):
        kinds = {each for base in bases for each in subclasses(base)}
        return sorted(
            each.__name__
            for each in kinds
            if each.__module__.startswith("paradox_desk") and not each.__subclasses__()
        )

    return {
        "views": ["EntryView", *ours(EntryView, Tool)],
        "dialogs": ours(QDialog),
        "widgets": ours(QWidget),
        "events": ours(Event),
    }
