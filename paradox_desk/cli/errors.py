"""Every failure of a command, as one line on standard error."""

import sys
from collections.abc import Callable

from paradox_desk.base.refusal import Refusal
from paradox_desk.store.error_log import log_error

FAILED, INTERRUPTED = 1, 130


def reported(command: Callable[[], int]) -> int:
    """Run the command, and return its exit status or that of its failure."""
    try:
        return command()
    except Refusal as refusal:
        tell(str(refusal))
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        tell(
            f"Something unexpected went wrong ({type(error).__name__}: {error}). {log_error(error)}"
        )
    return FAILED


def tell(message: str) -> None:
    print(" ".join(line.strip() for line in message.splitlines()), file=sys.stderr)
