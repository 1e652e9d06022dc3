"""A Word document's styles, each with what it inherits."""

from functools import cache
from xml.etree.ElementTree import Element

from paradox_desk.exchange.word.markup import W, is_on, setting


class WordStyles:
    def __init__(self, part: Element) -> None:
        self._styles = {each.get(f"{W}styleId"): each for each in part.iter(f"{W}style")}
        self.usual = next(
            (
                id
                for id, each in self._styles.items()
                if each.get(f"{W}type") == "paragraph" and is_on(each.get(f"{W}default"))
            ),
            None,
        )
        self.hide_all = is_on(setting(part, "docDefaults", "rPrDefault", "rPr", "vanish"))
        self.setting = cache(self._setting)

    def lineage(self, id: str | None) -> list[Element]:
        """The style, the one that it is based on, and so on."""
        found: list[Element] = []
        while id and (style := self._styles.get(id)) is not None and style not in found:
            found.append(style)
            id = setting(style, "basedOn")
        return found

    def hides(self, id: str | None) -> bool:
        return is_on(self.setting(id, "rPr", "vanish"))

    def _setting(self, id: str | None, *path: str) -> str | None:
        return next(filter(None, (setting(each, *path) for each in self.lineage(id))), None)
