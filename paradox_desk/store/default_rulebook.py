"""The rulebook that ships with the program. Loading it needs neither Qt nor a database."""

import tomllib
from functools import cache

from paradox_desk.assets import RESOURCES
from paradox_desk.rules.rulebook import Rulebook
from paradox_desk.store.codec import adapter


@cache
def default_rulebook() -> Rulebook:
    with (RESOURCES / "rulebook.toml").open("rb") as file:
        return adapter(Rulebook).validate_python(tomllib.load(file))
