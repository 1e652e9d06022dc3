"""What a note is called: by a key of its front matter, or else by its file."""

import re
from dataclasses import replace

from paradox_desk.exchange.note import Property
from paradox_desk.text.folding import word

_NO_NAME = re.compile(r"[\[{<\n]|%%|^=|^.{120}")
"""A link, a template's blank, a secret passage or a sentence."""


def is_a_slug(stem: str) -> bool:
    """Whether a file is named for a program, as `npc_odo` and `old-mill` are."""
    return " " not in stem and ("_" in stem or stem.islower())


def spaced(name: str) -> str:
    """With spaces for the underscores between its words."""
    return re.sub(r"(?<=[^\W_])_(?=[^\W_])", " ", name) if "_" in name else name


def names_given(properties: tuple[Property, ...]) -> list[Property]:
    """Its `name` and then its `title`, where they hold one."""
    found = (each for each in properties if each.key.lower() in ("name", "title"))
    usable = (e for e in found if not e.listed and e.values[0] and not _NO_NAME.search(e.values[0]))
    return sorted(usable, key=lambda each: each.key.lower())


def with_naming(properties: tuple[Property, ...], stem: str) -> tuple[Property, ...]:
    """Marks the key that names the note. In "Orlo.md", `title: Captain` is only his rank."""
    for held in names_given(properties):
        is_fuller = {*word(stem).split()} <= {*word(held.values[0]).split()}
        if held.key.lower() == "name" or is_a_slug(stem) or is_fuller:
            return tuple(replace(e, naming=True) if e is held else e for e in properties)
    return properties
