"""Reading the options of `cards`. The enums mirror ones that would load the database."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING

from paradox_desk.base.refusal import Refusal

if TYPE_CHECKING:
    from paradox_desk.publish.selection import Selection
    from paradox_desk.store.reader import Reader

_MILLIMETRES = r" *([+-]?(?:\d{1,4}\.?\d{0,4}|\.\d{1,4})) *(?:mm)? *"
_OFFSET = re.compile(f"{_MILLIMETRES},{_MILLIMETRES}")


class Pages(StrEnum):
    CARDS = "cards"
    SHEETS = "sheets"
    BOOKLET = "booklet"
    HANDOUT = "handout"
    MAPS = "maps"
    REFERENCE = "reference"
    BLANK_SHEETS = "blank-sheets"
    BLANK_CARDS = "blank-cards"


class Way(StrEnum):
    LANDSCAPE = "landscape"
    PORTRAIT = "portrait"


def parse_offset(typed: str) -> tuple[float, float]:
    found = _OFFSET.fullmatch(typed.replace("−", "-"))
    if found is None:
        raise Refusal(
            f"“{typed[:40]}” is not an offset. Give millimetres right and down, like 1.5,-1."
        )
    return float(found[1]), float(found[2])


def selection_of(
    reader: "Reader", chosen: Mapping[str, Sequence[str] | None], *, changed: bool
) -> "Selection":
    from paradox_desk.publish.selection import KINDS, By, Selection

    ways = [name for name, values in chosen.items() if values] + ["changed"] * changed
    if len(ways) > 1:
        raise Refusal(f"Choose cards in one way, not by both --{ways[0]} and --{ways[1]}.")
    by = By(ways[0]) if ways else By.EVERYTHING
    values = list(chosen.get(by) or ())
    if by is By.KIND:
        values = [each.lower() for each in values]
        for unknown in (each for each in values if each not in KINDS):
            raise Refusal(f"“{unknown[:40]}” is not a kind. The kinds are {', '.join(KINDS)}.")
    elif by in (By.CHARACTER, By.SCENE):
        values = [id for name in values for id in _named(reader, by, name)]
    elif by in (By.CASE, By.FOLDER):
        values = [_folder(reader, name) for name in values]
    return Selection(by, tuple(values))


def _folder(reader: "Reader", name: str) -> str:
    """By its whole path, or by its own name if no other has that."""
    from paradox_desk.text.links import spelled_like

    folders, typed = reader.browse.folders(), name.replace("\\", "/").strip("/")
    depth = typed.count("/") + 1
    found = spelled_like(typed, ((each, each) for each in folders)) or spelled_like(
        typed, (("/".join(each.split("/")[-depth:]), each) for each in folders)
    )
    if len(found) > 1:
        raise Refusal(f"“{name[:80]}” could be “{found[0]}” or “{found[1]}”. Give its whole path.")
    if not found:
        raise Refusal(f"There is no folder named “{name[:80]}”.")
    return found[0]


def _named(reader: "Reader", kind: str, name: str) -> list[str]:
    from paradox_desk.store.records.kinds import Kind
    from paradox_desk.text import without_secrets
    from paradox_desk.text.links import spelled_like

    listing = reader.listing([Kind(kind)])
    ids = spelled_like(name, ((without_secrets(each.name), each.id) for each in listing))
    if not ids:
        raise Refusal(f"There is no {kind} named “{name[:80]}”.")
    return ids
