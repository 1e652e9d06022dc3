"""markdown-it, as it is set up for notes. It is slow to import, and storing a note needs none."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

DEEPEST = 40
"""Of lists and quotes within one another. A list counts twice."""


@cache
def markdown() -> "MarkdownIt":
    """`parse` gives blocks alone, so that each paragraph's `inline.parse` can be remembered."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": DEEPEST})
    parser.enable(["table", "strikethrough"]).use(footnote_plugin)
    # Links and footnotes' numbers are masked before it reads them.
    parser.disable(["link", "image", "autolink", "footnote_ref", "footnote_inline"])
    # Indented lines would be taken for code, and "[Ada]: missing" for a link's definition.
    return parser.disable(["code", "reference", "inline", "text_join", "footnote_tail"])
