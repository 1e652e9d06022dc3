"""The rulebook that ships with the program. Loading it needs neither Qt nor a database."""

import tomllib
from functools import cache
from typing import Any

from paradox_desk.assets import RESOURCES
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.records.codec import adapter

SUBJECTS = ("paradox", "paradigm", "magic")


@cache
def default_rulebook() -> Rulebook:
    return adapter(Rulebook).validate_python(as_shipped())


@cache
def as_shipped() -> dict[str, Any]:
    files = (RESOURCES / "rulebook" / f"{name}.toml" for name in SUBJECTS)
    return tomllib.loads("".join(file.read_text("utf-8") for file in files))
