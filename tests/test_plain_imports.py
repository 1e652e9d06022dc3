import subprocess
import sys
from pathlib import Path

import pytest

OURS, QT = "import paradox_desk", "import PySide6.QtCore"
PYDANTIC = "from pydantic import TypeAdapter"


@pytest.mark.parametrize("first", [(OURS, PYDANTIC, QT), (PYDANTIC, QT, OURS)])
def test_sqlmodel_loads_after_pydantic_and_qt_and_the_hook_is_gone(first):
    script = [*first, "import sqlmodel", "print(__import__.__name__)"]
    done = subprocess.run(
        [sys.executable, "-c", "\n".join(script)],
        cwd=Path(__file__).parents[1],
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "feature" not in done.stdout
