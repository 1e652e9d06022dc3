"""The file that unexpected errors are written to."""

import traceback
from datetime import datetime

from paradox_desk import __version__
from paradox_desk.store.home import home


def log_error(error: BaseException) -> str:
    """Returns a sentence that says where the details are."""
    try:
        log = home() / "errors.log"
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"\n{datetime.now():%Y-%m-%d %H:%M:%S} Paradox Desk {__version__}\n")
            traceback.print_exception(error, file=file)
    except OSError as failure:
        return f"The details could not be logged: {failure.strerror or failure}."
    return f"The details are in “{log}”."
