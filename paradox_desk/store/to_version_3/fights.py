"""A fight or a ritual that is under way, and all magic in force, as the light rules hold them.

Nobody recorded who paid for this magic, so it holds no Qi.
"""

from typing import Any

from paradox_desk.store.default_rulebook import default_rulebook
from paradox_desk.store.to_version_2.rulebook import Raw

PLAYED_IN = ("TableState", "ActorPlay")
DRAWN_ON = ("ActorBuild", "FXBuild")
_GONE = {
    "fight": ("waited", "late"),
    "holds": ("grip",),
    "stances": ("close_to",),
    "aim": ("shelter",),
    "ritual": ("victim",),
    "stored": ("victim",),
    "waiting": ("will", "not_before"),
}
"""By the field that holds them."""
_SERVANT_HEALTH = 10


def with_light_fights(records: Raw) -> Raw:
    """Of stored JSON, in lists by kind. Whatever has the wrong shape is left for validation."""
    carrier = _Carrier(records)
    return records | {name: carrier.carried(records[name]) for name in PLAYED_IN if name in records}


class _Carrier:
    def __init__(self, records: Raw) -> None:
        self._actors = {str(e.get("id")): e.get("actor") for e in _each(records, "ActorBuild")}
        self._fx = {str(e.get("id")): e.get("fx") for e in _each(records, "FXBuild")}
        self._opponents = [
            _at(seat, "who", "id")
            for state in _each(records, "TableState")
            for seat in _each(_at(state, "table", "scene"), "seats")
            if seat.get("role") == "opponent"
        ]

    def carried(self, stored: Any, field: str = "", on: object = None) -> Any:
        """`field` holds it, in the record whose id is `on`."""
        if isinstance(stored, list):
            held = [self.carried(each, field, on) for each in stored]
            if field == "holds":  # Arms and mouth were held apart.
                return [each for place, each in enumerate(held) if each not in held[:place]]
            return held
        if not isinstance(stored, dict):
            return stored
        if field == "magic":
            return self._magic(stored, on)
        if field == "waiting" and stored.get("will"):
            maker = self._actors.get(str(_at(stored, "caster", "id")))
            result = stored["will"] if stored.get("result") is None else stored["result"]
            stored = stored | {"maker": maker, "result": result}
        return {
            name: self.carried(each, name, on or stored.get("id"))
            for name, each in stored.items()
            if name not in _GONE.get(field, ())
        }

    def _magic(self, magic: Raw, on: object) -> Raw:
        caster, levels = _at(magic, "caster", "id"), magic.get("levels", 1)
        fx = self._fx.get(str(magic.get("sheet")))
        match magic.get("behaviour"):
            case "summon" if isinstance(levels, int):
                return magic | {"amount": _SERVANT_HEALTH * levels, "others": []}
            case "guard":
                keys = [each.get("key") for each in _each(fx, "modifiers")]
                others = [each for each in _each(magic, "others") if each.get("id") != on]
                return magic | {"contested": "modifier.moral_contest" in keys, "others": others}
            case "transform" if caster and not magic.get("on"):
                return magic | {"forced": (caster in self._opponents) != (on in self._opponents)}
            case "fade" | "misknowing" if magic.get("result") is None and isinstance(levels, int):
                return magic | {"result": self._will(str(caster or on)) + levels}
        return magic

    def _will(self, who: str) -> int:
        for each in _each(self._actors.get(who), "levels"):
            if each.get("key") == "attribute.will" and isinstance(level := each.get("level"), int):
                return level
        return next(e.ordinary for e in default_rulebook().paradigm.traits if e.behaviour == "will")


def _at(stored: object, *path: str) -> object:
    for name in path:
        stored = stored.get(name) if isinstance(stored, dict) else None
    return stored


def _each(stored: object, name: str) -> list[Raw]:
    held = _at(stored, name)
    return [each for each in held if isinstance(each, dict)] if isinstance(held, list) else []
