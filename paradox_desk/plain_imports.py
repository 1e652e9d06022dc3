"""Takes away the hook that PySide6 puts on every import, for `__feature__`, which is not used here.

The hook reads the source of each module that is imported. That is slow, and it wakes pydantic's
lazy attributes in the middle of pydantic's own imports, which then fail as circular.
"""

import builtins
import sys


class _Unhook:
    """A finder that finds nothing. Python asks it about each new module, whenever Qt was loaded."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> None:
        if getattr(builtins.__import__, "__name__", "") == "__feature_import__":
            builtins.__import__ = vars(builtins)["__orig_import__"]


def keep_imports_plain() -> None:
    sys.meta_path.insert(0, _Unhook)
