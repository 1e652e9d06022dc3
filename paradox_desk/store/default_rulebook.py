"""The rulebook that ships with the program. Loading it needs neither Qt nor a database.

It also completes a stored rulebook: a setting or a list that did not exist yet is read as shipped.
"""

import tomllib
from functools import cache
from typing import Any

from pydantic import model_validator

from paradox_desk.assets import RESOURCES
from paradox_desk.rules.rulebook import Rulebook
from paradox_desk.store.records.codec import adapter


@cache
def default_rulebook() -> Rulebook:
    return adapter(Rulebook).validate_python(_shipped())


@cache
def _shipped() -> dict[str, Any]:
    with (RESOURCES / "rulebook.toml").open("rb") as file:
        return tomllib.load(file)


def _completed(stored: Any) -> Any:
    if not isinstance(stored, dict):
        return stored
    return {
        game: _shipped()[game] | held if _is_older(game, held) else held
        for game, held in stored.items()
    }


def _is_older(game: str, held: object) -> bool:
    names = Rulebook.games().get(game, ())
    return isinstance(held, dict) and any(name not in held for name in names)


# The rules may not import pydantic or read a file, so the hook is given to them from here.
Rulebook.completed = model_validator(mode="before")(_completed)  # type: ignore[attr-defined]
