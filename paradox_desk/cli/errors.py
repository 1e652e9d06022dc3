"""Every failure of a command, as one line on standard error."""

import sys
import traceback
from collections.abc import Callable
from datetime import datetime

import typer

from paradox_desk import __version__
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.home import home

FAILED, INTERRUPTED = 1, 130


def reported(command: Callable[[], int]) -> int:
    """Run the command, and return its exit status or that of its failure."""
    try:
        return command()
    except Refusal as refusal:
        tell(str(refusal))
    except typer.TyperException as misuse:
        tell(misuse.format_message())
        return misuse.exit_code
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except Exception as error:
        tell(f"Something unexpected went wrong ({type(error).__name__}: {error}). {_logged(error)}")
    return FAILED


def tell(message: str) -> None:
    print(" ".join(line.strip() for line in message.splitlines()), file=sys.stderr)


def _logged(error: Exception) -> str:
    try:
        log = home() / "errors.log"
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"\n{datetime.now():%Y-%m-%d %H:%M:%S} Paradox Desk {__version__}\n")
            traceback.print_exception(error, file=file)
    except OSError as failure:
        return f"The details could not be logged: {failure.strerror or failure}."
    return f"The details are in “{log}”."
