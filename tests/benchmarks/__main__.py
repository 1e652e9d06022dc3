"""Runs each bench_NAME.py here, or those named: python -m tests.benchmarks [NAME...]"""

import os
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("QT_LOGGING_RULES", "*.warning=false")
app = QApplication([])
found = sorted(
    path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")
)
print("| Measure | Result | Goal | | Baseline in the same run |\n|---|---|---|---|---|")
with TemporaryDirectory() as folder:
    os.environ["PARADOX_DESK_HOME"] = folder
    for name in sys.argv[1:] or found:
        for figure in import_module(f"tests.benchmarks.bench_{name}").figures():
            print(figure, flush=True)
