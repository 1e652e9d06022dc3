"""A text's words alone, and what a line leaves open."""

import re

from paradox_desk.text.links import plain_links
from paradox_desk.text.secrets import _CALLOUT, _CALLOUT_HEAD, _COMMENT, secret_spans

_COMMENT_MARKS = re.compile(r"%{2,}|<!--|-->")
_LAYOUT_MARKS = re.compile(r"\n(?:[#>*-]+ )+")


def left_open(text: str) -> tuple[bool, str]:
    """Whether a callout would go on into a further line, and the mark of a comment that would."""
    probed = f"{text}\n."
    callout, comment = (
        next((found[0] for found in each.finditer(probed) if found.end() == len(probed)), "")
        for each in (_CALLOUT, _COMMENT)
    )
    return bool(callout), next((mark for mark in ("%%", "<!--") if comment.startswith(mark)), "")


def readable(text: str) -> str:
    """The words alone, secret ones included, for a snippet."""
    text = plain_links(text)
    if secret_spans(text):
        text = _COMMENT_MARKS.sub("", _CALLOUT_HEAD.sub("", text))
    return _LAYOUT_MARKS.sub("\n", f"\n{text}").replace("**", "").strip()
