"""The ready-made FX and Steps that an idea is matched to, and the words that they share."""

import tomllib
from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter

from paradox_desk.assets import RESOURCES
from paradox_desk.rules.characters.fx import FX
from paradox_desk.rules.characters.toolkit import ExplicitStep

_FOLDER = RESOURCES / "recipes"
_WORDS = _FOLDER / "words.toml"


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """An FX or a Step, with a sentence of what `happens` and more `words` to find it by.

    Its `phrases` are how a player might ask for it.
    It `suits` some traditions or Duties. Any word of its `family` can replace its `example`.
    """

    name: str
    happens: str = ""
    words: str = ""
    phrases: tuple[str, ...] = ()
    suits: str = ""
    example: str = ""
    family: str = ""
    fx: FX | None = None
    step: ExplicitStep | None = None


@dataclass(frozen=True)
class Vocabulary:
    """What words.toml holds, and explains."""

    ignored: str
    synonyms: tuple[str, ...]
    families: dict[str, str]
    beliefs: dict[str, str]
    kinds: dict[str, str]


@cache
def vocabulary() -> Vocabulary:
    return TypeAdapter(Vocabulary).validate_python(tomllib.loads(_WORDS.read_text("utf-8")))


@cache
def recipes() -> tuple[Recipe, ...]:
    files = sorted(set(_FOLDER.glob("*.toml")) - {_WORDS})
    tables = [each for file in files for each in tomllib.loads(file.read_text("utf-8"))["recipes"]]
    return TypeAdapter(tuple[Recipe, ...]).validate_python(tables)
