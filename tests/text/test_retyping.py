from functools import partial

import pytest

from paradox_desk.text import retyping
from paradox_desk.text.retyping import continued, headed, linked, with_table
from paradox_desk.text.spans import spliced

TAB, BACKTAB = (partial(retyping.indented, way=way) for way in (1, -1))
BOLD, ITALIC = (partial(retyping.emphasised, mark=mark) for mark in ("**", "*"))
BULLETS, NUMBERS, TASKS, QUOTE = (
    partial(retyping.listed, marker=marker) for marker in ("- ", "1. ", "- [ ] ", "> ")
)


@pytest.mark.parametrize(
    ("way", "before", "after"),
    [
        (continued, "- a‹›", "- a\n- ‹›"),
        (continued, "9) a‹›b", "9) a\n10) ‹›b"),
        (continued, "- a\n  * [x] b‹›", "- a\n  * [x] b\n  * [ ] ‹›"),
        (continued, "> a‹›", "> a\n> ‹›"),
        (continued, "- a\n- ‹›", "- a\n\n‹›"),
        (continued, "- a\n  - b\n  - ‹›", "- a\n  - b\n- ‹›"),
        (continued, "‹›- a", None),
        (continued, "a‹›", None),
        (continued, "```\n- a‹›\n```", None),
        (TAB, "- a\n- b‹›", "- a\n  - b‹›"),
        (TAB, "10. a\n11. b‹›", "10. a\n    1. b‹›"),
        (TAB, "- [ ] a\n- ‹b\n- c›", "- [ ] a\n‹  - b\n  - c›"),
        (TAB, "- a\n  - b‹›", None),
        (TAB, "a\n- b‹›", None),
        (TAB, "a‹›", None),
        (BACKTAB, "- a\n\t- b‹›", "- a\n- b‹›"),
        (BACKTAB, "- a\n- b‹›", None),
        (BOLD, "a ‹b ›c", "a **‹b›** c"),
        (BOLD, "mil‹›ler", "**‹miller›**"),
        (BOLD, "a ‹›", "a **‹›**"),
        (BOLD, "‹**b**›", "‹b›"),
        (BOLD, "‹- a›", "- **‹a›**"),
        (BOLD, "‹- a\n\nb›", "‹- **a**\n\n**b**›"),
        (ITALIC, "**‹b›**", "***‹b›***"),
        (ITALIC, "***‹b›***", "**‹b›**"),
        (headed, "a‹›", "# a‹›"),
        (headed, "# a‹›", "## a‹›"),
        (headed, "### a‹›", "a‹›"),
        (partial(headed, level=2), "## a‹›", "a‹›"),
        (BULLETS, "‹›", "- ‹›"),
        (BULLETS, "- a‹›", "a‹›"),
        (NUMBERS, "‹- a\n\nb\n›c", "‹1. a\n\n2. b›\nc"),
        (TASKS, "- a‹›", "- [ ] a‹›"),
        (QUOTE, "‹a\nb›", "‹> a\n> b›"),
        (QUOTE, "> a‹›", "a‹›"),
        (linked, "see ‹Odo ›now", "see [[Odo‹›]] now"),
        (with_table, "a‹›", "a\n\n| ‹Heading› | Heading |\n| --- | --- |\n|  |  |\n|  |  |"),
    ],
)
def test_what_a_key_does(way, before, after):
    text = before.replace("‹", "").replace("›", "")
    retyped = way(text, (before.index("‹"), before.index("›") - 1))
    if after is None:
        assert retyped is None
    else:
        text, (start, end) = spliced(text, [(retyped.span, retyped.words)]), retyped.selected
        assert f"{text[:start]}‹{text[start:end]}›{text[end:]}" == after
