"""The rulebook that ships with the program. Loading it needs neither Qt nor a database."""

import tomllib
from dataclasses import fields
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator

from paradox_desk.assets import RESOURCES
from paradox_desk.rules.rulebook import GAMES, Rulebook
from paradox_desk.store.records.codec import adapter

SUBJECTS = ("paradox", "paradigm", "magic")


@cache
def default_rulebook() -> Rulebook:
    return adapter(Rulebook).validate_python(as_shipped())


@cache
def as_shipped() -> dict[str, Any]:
    files = (RESOURCES / "rulebook" / f"{name}.toml" for name in SUBJECTS)
    return tomllib.loads("".join(file.read_text("utf-8") for file in files))


def _completed(stored: Any) -> Any:
    if not isinstance(stored, dict):
        return stored
    return {
        game: as_shipped()[game] | held if _is_older(game, held) else held
        for game, held in stored.items()
    }


def _is_older(game: str, held: object) -> bool:
    """The shipped file is read only then, since that would slow the start."""
    parts = fields(GAMES[game]) if game in GAMES else ()
    return isinstance(held, dict) and any(each.name not in held for each in parts)


StoredRulebook = Annotated[Rulebook, BeforeValidator(_completed)]
"""A setting or a list that did not exist when it was stored is read as shipped."""
