"""A stretch of a note, cut out so that it reads as it did in its place."""

from paradox_desk.text.concealing import with_its_marks
from paradox_desk.text.nodes import ParsedNote, runs_in
from paradox_desk.text.secrets import marks_of, secret_spans, with_whole_links
from paradox_desk.text.spans import Span, spliced


def block_at(note: ParsedNote, place: int) -> Span | None:
    """The paragraph, list, quote or table that was typed there."""
    return next((each.span for each in note.blocks if each.span[0] <= place < each.span[1]), None)


def widened(note: ParsedNote, span: Span) -> Span:
    """Selected words with their Markdown: a quote's or a table's, if it is selected to its edge."""
    start, end = with_its_marks(note.text, span)
    for block in note.blocks:
        if not (block.span[0] < span[1] and span[0] < block.span[1]):
            continue
        words = [run.span for run in runs_in([block]) if run.words.strip() or run.to]
        if words and span[0] <= min(words)[0] and max(words)[1] <= span[1]:
            start, end = min(start, block.span[0]), max(end, block.span[1])
    return with_whole_links(note.text, [], [(start, end)])[0]


def excerpt(text: str, span: Span, *, with_secrets: bool) -> str:
    """Each secret passage in it is left out, or else loses its marks.

    The marks are those of the whole text, so a cut within a passage does not make it public.
    """
    cuts = secret_spans(text)
    if with_secrets:
        cuts = [(at + a, at + b) for at, end in cuts for a, b in marks_of(text[at:end])]
    first, last = span
    within = [(max(a, first) - first, min(b, last) - first) for a, b in cuts]
    return spliced(text[first:last], [(cut, "") for cut in within if cut[0] < cut[1]]).strip()
