"""The `paradox-desk` command: the window, or else a subcommand. Each loads only what it needs."""

import io
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from paradox_desk.cli.errors import reported


def run(arguments: Sequence[str]) -> int:
    """Do what the arguments ask, and return the exit status."""
    return reported(lambda: _dispatch(list(arguments)))


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe or an old console may lack a character, which is no reason to fail.
            stream.reconfigure(errors="backslashreplace")
    sys.exit(run(sys.argv[1:]))


def _dispatch(arguments: list[str]) -> int:
    path = Path(arguments[0]) if arguments else None
    if path is None or (len(arguments) == 1 and path.suffix and arguments[0][0] != "-"):
        from paradox_desk.cli.window import open_window

        return open_window(path)
    from paradox_desk.cli.commands import run_command

    return run_command(arguments)
