"""Where the bundle starts."""

import os
import sys
from pathlib import Path

from paradox_desk.cli.main import main

for name in ("stdout", "stderr"):
    # A windowed program on Windows has neither, and libraries write to them unasked.
    if getattr(sys, name) is None:
        setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115

if sys.platform == "linux":
    # The loader has read this. A browser that a link opens must not get the bundle's libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if users_own := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = users_own

main()
