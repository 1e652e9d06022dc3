"""The numbers that Word shows before paragraphs. The file holds only the rules for them."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from paradox_desk.exchange.word.markup import W, setting
from paradox_desk.exchange.word.styles import WordStyles

_LEVELS = 9
_ROMAN = {
    "m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40,
    "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1,
}  # fmt: skip
_MOST_IN_LETTERS = 4000


@dataclass(frozen=True)
class ItemLabel:
    """What stands before a paragraph, such as "2." or "Room C". A bullet has no `words`."""

    level: int
    words: str | None


class Numbering:
    """Counts the paragraphs that it is shown, so they must come in their order."""

    def __init__(self, part: Element, styles: WordStyles) -> None:
        self._styles = styles
        self._lists = {each.get(f"{W}numId"): each for each in part.findall(f"{W}num")}
        self._schemes = {e.get(f"{W}abstractNumId"): e for e in part.findall(f"{W}abstractNum")}
        self._counts: dict[Element, dict[int, int]] = {}
        self._begun: set[tuple[str | None, int]] = set()

    def next_label(self, properties: Element | None, style: str | None) -> ItemLabel | None:
        id = setting(properties, "numPr", "numId")
        id = id or self._styles.setting(style, "pPr", "numPr", "numId")
        if not id or (scheme := self._scheme(id)) is None:
            return None
        changes = _by_level(self._lists[id].findall(f"{W}lvlOverride"))
        rules = _by_level([*scheme.iter(f"{W}lvl"), *self._lists[id].iter(f"{W}lvl")])
        own = (str(n) for n, rule in rules.items() if style and setting(rule, "pStyle") == style)
        level = int(
            setting(properties, "numPr", "ilvl")
            or next(own, None)
            or self._styles.setting(style, "pPr", "numPr", "ilvl")
            or 0
        )
        if level not in rules:
            return None

        def start(n: int) -> int:
            return int(
                setting(changes.get(n), "startOverride") or setting(rules.get(n), "start") or 0
            )

        # Lists of one scheme count on from each other, unless one is told to start again.
        counts = self._counts.setdefault(scheme, {})
        if (id, level) not in self._begun and setting(changes.get(level), "startOverride"):
            counts.pop(level, None)
        self._begun.add((id, level))
        counts[level] = counts[level] + 1 if level in counts else start(level)
        for above in range(level):
            counts.setdefault(above, start(above))
        for below in range(level + 1, _LEVELS):
            if level < int(setting(rules.get(below), "lvlRestart") or below):
                counts.pop(below, None)
        if setting(rules[level], "numFmt") == "bullet":
            return ItemLabel(level, None)

        def number(place: re.Match[str]) -> str:
            n = int(place[1]) - 1
            form = None if setting(rules[level], "isLgl") else setting(rules.get(n), "numFmt")
            return _written(counts.get(n, start(n)), form or "decimal")

        words = re.sub(r"%(\d)", number, setting(rules[level], "lvlText") or "").strip()
        return ItemLabel(level, words) if words else None

    def _scheme(self, id: str | None) -> Element | None:
        scheme = self._schemes.get(setting(self._lists.get(id), "abstractNumId"))
        if style := setting(scheme, "numStyleLink"):
            id = self._styles.setting(style, "pPr", "numPr", "numId")
            return self._schemes.get(setting(self._lists.get(id), "abstractNumId"))
        return scheme


def _by_level(elements: list[Element]) -> dict[int, Element]:
    return {n: each for each in elements if 0 <= (n := int(each.get(f"{W}ilvl", 0))) < _LEVELS}


def _written(number: int, form: str) -> str:
    """A form that is not known here, such as "First", is written in digits."""
    if form == "none":
        return ""
    if form == "decimalZero":
        return f"{number:02}"
    if not (form.endswith(("Letter", "Roman")) and 0 < number < _MOST_IN_LETTERS):
        return str(number)
    if form.endswith("Letter"):
        times, place = divmod(number - 1, 26)
        letters = chr(ord("a") + place) * (times + 1)
    else:
        letters = ""
        for numeral, worth in _ROMAN.items():
            times, number = divmod(number, worth)
            letters += numeral * times
    return letters.upper() if form.startswith("upper") else letters
