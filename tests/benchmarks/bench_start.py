"""From starting the process to the first paint, a usable sheet and the whole window."""

import os
import subprocess
import sys
from statistics import median
from time import perf_counter

from tests.benchmarks.campaigns import large_campaign
from tests.benchmarks.harness import Figure

RUNS = 9
_PEAK = """
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""
BARE = f"""
import sqlmodel
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.show()
for _ in range(3):
    app.processEvents()
print("whole", flush=True)
{_PEAK}"""
OURS = f"""
import gc
import sys
gc.disable()  # As the program does before it loads Qt.
from paradox_desk.cli.main import run
from paradox_desk.ui.application import Application
from paradox_desk.ui.kit.delay import AfterPainting

def show_splash(app, show=Application.show_splash):
    splash = show(app)
    print("splash", flush=True)
    return splash

def instead_of_waiting(app):
    [window] = [each for each in app.topLevelWidgets() if each.inherits("QMainWindow")]
    workspace = window.workspace
    assert workspace.tabs.view.dossier.build
    # The sheet is painted in the same pass, and the last to ask is the first to be called.
    AfterPainting(workspace, lambda: print("sheet", flush=True))
    while not workspace.tabs.view.is_whole:
        app.processEvents()
    for _ in range(3):
        app.processEvents()
    print("whole", flush=True)
    window.files.desk.campaign.start_check().result()
    return 0

Application.show_splash, Application.exec = show_splash, instead_of_waiting
run(sys.argv[1:])
{_PEAK}"""


def _start(script, *arguments):
    """Milliseconds to each stage, and peak megabytes once the file is checked (Linux)."""
    began, reached = perf_counter(), {}
    command = [sys.executable, "-c", script, *arguments]
    # An installed program has its bytecode, so the first, untimed start is let write it.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        while "whole" not in reached:
            stage = process.stdout.readline().strip()
            assert stage, "The start failed."
            reached[stage] = (perf_counter() - began) * 1000
        return reached | {"memory": int(process.stdout.readline()) / 1024}


def figures():
    path = str(large_campaign(20_000))
    pairs = [(_start(BARE), _start(OURS, path)) for _ in range(RUNS + 1)][1:]
    for name, stage, against, goal, unit in (
        ("Start to the first paint", "splash", "whole", 1, "ms"),
        ("Start to a painted sheet", "sheet", "whole", 2.2, "ms"),
        ("Start to the dice and the sheet's lower parts too", "whole", "whole", 2.7, "ms"),
        ("Peak memory then", "memory", "memory", 2, "MB"),
    ):
        bare = median(bare[against] for bare, _ in pairs)
        ours = median(ours[stage] for _, ours in pairs)
        baseline = f"{ours:.0f} {unit}, against {bare:.0f} {unit} for SQLModel and an empty window"
        yield Figure(f"{name}, 20,000 entries", ours / bare, goal, "×", baseline)
