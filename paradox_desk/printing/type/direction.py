"""Which way a text runs, when Hebrew or Arabic stands among Latin words."""

import re
import unicodedata
from dataclasses import replace

from paradox_desk.publish.content.blocks import Text, unstyled
from paradox_desk.publish.content.wording import NARRATOR

may_run_leftwards = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]").search
_OWN_WAY = "\N{RIGHT-TO-LEFT ISOLATE}{}\N{POP DIRECTIONAL ISOLATE}"


def is_right_to_left(text: Text) -> bool:
    """As on screen, by its first letter. The label that paper puts on a secret does not count."""
    kinds = map(unicodedata.bidirectional, unstyled(tuple(s for s in text if s != NARRATOR)))
    return next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"


def isolated(text: Text) -> Text:
    """For a line that runs rightwards: a name or a fact in it keeps its own order."""
    return tuple(
        replace(span, text=_OWN_WAY.format(span.text))
        if span.text == span.text.strip() and is_right_to_left((span,))
        else span
        for span in text
    )
