"""Two texts as one, with the words that only one of them has marked."""

import re
from collections.abc import Iterator
from enum import Enum, auto

from rapidfuzz.distance import Indel

# Chinese and Japanese have no spaces, so each character is a word.
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\W\u3040-\u30ff\u3400-\u9fff]+ ?|\W ?")
_CONTEXT = 30


class Side(Enum):
    BOTH = auto()
    THEN = auto()
    NOW = auto()
    SKIPPED = auto()


def word_changes(then: str, now: str) -> Iterator[tuple[Side, str]]:
    """The middle of a long stretch that is the same in both is skipped."""
    old, new = _WORD.findall(then), _WORD.findall(now)
    added = ""
    for step in Indel.opcodes(*([word.rstrip(" ") for word in each] for each in (old, new))):
        words = old[step.src_start : step.src_end]
        if step.tag == "insert":
            added += "".join(new[step.dest_start : step.dest_end])
        elif step.tag == "delete":
            yield Side.THEN, "".join(words)
        else:
            if added:
                yield Side.NOW, added
            added, words = "", [*words[:-1], max(words[-1], new[step.dest_end - 1], key=len)]
            if len(words) > 3 * _CONTEXT:
                yield Side.BOTH, "".join(words[:_CONTEXT])
                yield Side.SKIPPED, "".join(words[_CONTEXT:-_CONTEXT])
                words = words[-_CONTEXT:]
            yield Side.BOTH, "".join(words)
    if added:
        yield Side.NOW, added
