"""Finding the characters that no font on this machine can print. Qt itself says nothing."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

from paradox_desk.printing.type.emoji import is_in_colour
from paradox_desk.printing.type.typesetting import SMALLEST, Style, one_line
from paradox_desk.publish.content.blocks import Card

# The selector after a character asks for its emoji form, which may come from another font.
_BEYOND_ASCII = re.compile("[^\0-\x7f]\N{VARIATION SELECTOR-16}?")
_MOST_NAMED = 20


def unprintable(cards: Iterable[Card]) -> list[str]:
    """The characters that would print as boxes or blanks, in the order that they first appear."""
    texts = (text for card in cards for text in card.texts())
    used = dict.fromkeys(each for text in texts for each in _BEYOND_ASCII.findall(text))
    return [each for each in used if _leaves_ink(each[0]) and not _prints(each)]


def warning_of(missing: Sequence[str]) -> str:
    """With each one's code, since the screen may be unable to show it either."""
    named = [f"{each} (U+{ord(each[0]):04X})" for each in missing[:_MOST_NAMED]]
    more = f" and {len(missing) - _MOST_NAMED} more" if missing[_MOST_NAMED:] else ""
    return f"No font here can print {', '.join(named)}{more}. Each prints as a box or a blank."


def _leaves_ink(character: str) -> bool:
    invisible = unicodedata.category(character) in ("Zs", "Zl", "Zp", "Cf")
    return not invisible and "VARIATION SELECTOR" not in unicodedata.name(character, "")


@cache
def _prints(character: str) -> bool:
    lines = one_line(character, Style(SMALLEST))
    glyphs = [(run.rawFont(), at) for run in lines.layout.glyphRuns() for at in run.glyphIndexes()]
    # Glyph 0 is the box for a missing one.
    return all(index for _, index in glyphs) and any(
        is_in_colour(font) or not font.pathForGlyph(index).isEmpty() for font, index in glyphs
    )
