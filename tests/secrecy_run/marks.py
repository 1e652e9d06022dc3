"""Markers: words, years, heights and colours, each used once, that can be found in any output."""

import re
from functools import cache
from itertools import product
from string import ascii_lowercase

from PIL import Image

from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import without_secrets
from tests.pictures import files

WORD = re.compile(r"zq[a-z]{16}")
SENTENCE = re.compile(r"The zq[a-z]{16}(?: zq[a-z]{16})* i[sn]\.")
_MARKERS = [
    re.compile(each)  # Apart, and each with a fixed start, they are found several times as fast.
    for each in (r"z[qx][a-z]{16}", r"4(?<!\w4)\d{5} bc", r"0\.4321\d{3}1\b")
]
_COLOURS = list(product(range(0, 241, 60), repeat=3))[:-1]


class Mint:
    """Its words are long and unlike each other, so that no sentence passes for another."""

    def __init__(self, random):
        self.random, self._years, self._colours = random, 400_000, 0
        self._heights, self.picture_ids = 0, []

    def word(self, start="zq"):
        return start + "".join(self.random.choices(ascii_lowercase, k=16))

    def name(self):
        return self.word("zx")

    def year(self):
        self._years += 1
        return f"{self._years} bc"

    def height(self):
        """How far down a map something stands."""
        self._heights += 1
        return f"0.4321{self._heights:03}1"

    def picture(self):
        """A marker, and a picture that has its colour on the left half."""
        colour, self._colours = _COLOURS[self._colours], self._colours + 1
        image = Image.new("RGB", (32, 32), "white")
        image.paste(colour, (0, 0, 15, 32))
        data = files.saved(image)
        self.picture_ids.append(Picture.of(data).id)
        return f"colour {colour}", data


def sentence(marker):
    return f"The {marker} is."


def place_in_cast(scene, who):
    return f"{who} in the cast of {scene}"


def markers_in(value):
    text = str(value).lower()
    return {each for pattern in _MARKERS for each in pattern.findall(text)}


@cache
def colours_in(data):
    image = files.opened(data).convert("RGB")
    seen = image.getpixel((image.width // 8, image.height // 2))
    nearest = tuple(round(each / 60) * 60 for each in seen)
    is_near = all(abs(one - other) < 10 for one, other in zip(seen, nearest, strict=True))
    return frozenset([f"colour {nearest}"] if is_near else [])


def open_and_veiled(held):
    """The markers of an entry's notes, facts and date, or of a text, by how they are written."""
    if isinstance(held, Entry):
        facts = [(each.text, each.date) for each in held.facts]
        shown = [fact for fact, each in zip(facts, held.facts, strict=True) if not each.secret]
        every = markers_in((held.text, held.date, facts))
        opened = markers_in((without_secrets(held.text), held.date, shown))
    else:
        every, opened = markers_in(held), markers_in(without_secrets(held))
    names = {each for each in every if each.startswith("zx")}
    return opened - names, every - opened - names
