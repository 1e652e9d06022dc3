"""From starting the process to a painted window with a sheet in it, and the memory that takes."""

import os
import subprocess
import sys
from statistics import median
from time import perf_counter

from tests.benchmarks.campaigns import large_campaign
from tests.benchmarks.harness import Figure

RUNS = 9
_READY = """
for _ in range(3):
    app.processEvents()
print("painted", flush=True)
{afterwards}
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""
BARE = """
import sqlmodel
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.show()
""" + _READY.format(afterwards="")
OURS = """
import sys
from paradox_desk.cli import window as launcher
from paradox_desk.cli.main import main

def instead_of_waiting(app):
    [window] = [each for each in app.topLevelWidgets() if each.inherits("QMainWindow")]
    assert window.workspace.tabs.view
{ready}
    return 0

def loading_qt(require=launcher.require_window):
    require()
    sys.modules["PySide6.QtWidgets"].QApplication.exec = instead_of_waiting

launcher.require_window = loading_qt
main()
""".format(
    ready=_READY.format(afterwards="window.files.desk.campaign.start_check().result()").replace(
        "\n", "\n    "
    )
)


def _start(script, *arguments):
    """Milliseconds until it is painted, and peak megabytes once the file is checked (Linux)."""
    began = perf_counter()
    command = [sys.executable, "-c", script, *arguments]
    # An installed program has its bytecode, so the first, untimed start is let write it.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        assert process.stdout.readline() == "painted\n"
        return (perf_counter() - began) * 1000, int(process.stdout.readline()) / 1024


def figures():
    path = str(large_campaign(20_000))
    pairs = [(_start(BARE), _start(OURS, path)) for _ in range(RUNS + 1)][1:]
    measures = (("Start to a usable window", 1.5, "ms"), ("Peak memory then", 1.75, "MB"))
    for place, (name, goal, unit) in enumerate(measures):
        bare, ours = (median(pair[side][place] for pair in pairs) for side in (0, 1))
        baseline = f"{ours:.0f} {unit}, against {bare:.0f} {unit} for SQLModel and an empty window"
        yield Figure(f"{name}, 20,000 entries", ours / bare, goal, "×", baseline)
