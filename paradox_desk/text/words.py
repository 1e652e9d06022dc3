"""A text as plain words, secret ones included."""

from paradox_desk.text.links import plain_links
from paradox_desk.text.nodes import Code, NoteTable, ParsedNote, Run, Runs, own_runs, walk, words_of
from paradox_desk.text.parsing import parse
from paradox_desk.text.pictures import replace_pictures
from paradox_desk.text.secrets import passages_in, unveiled


def field_runs(text: str) -> Runs:
    """A name, a fact or the like. It can hold links and secret passages, but no Markdown."""
    runs, done = [], 0
    for place, passage in enumerate(passages_in(text)):
        start, end = passage.span
        words = text[start:end] if passage.stray is not None else unveiled(text[start:end])
        runs.append(Run(_plain(text[done:start]), (done, start)))
        runs.append(Run(_plain(words), passage.span, secret=place))
        done = end
    runs.append(Run(_plain(text[done:]), (done, len(text))))
    return tuple(run for run in runs if run.words)


def readable(text: str) -> str:
    """A field's words."""
    return words_of(field_runs(text)).strip()


def plain_words(text: str) -> str:
    """A note's words, with a line for each paragraph and no plug-in's program."""
    return "\n".join(_lines(parse(text)))


def searchable_words(text: str) -> str:
    """Without the ids of pictures. It takes no parse, since every edit waits for it."""
    return (
        replace_pictures(text, lambda picture: f" {picture.caption} ")
        if "picture:" in text
        else text
    )


def _plain(text: str) -> str:
    return plain_links(replace_pictures(text, lambda picture: picture.shown))


def _lines(note: ParsedNote) -> list[str]:
    lines = []
    for block in walk(note.blocks):
        if isinstance(block, NoteTable):
            lines += [" · ".join(filter(None, map(words_of, row))) for row in block.rows]
        elif not (isinstance(block, Code) and block.plug_in):
            lines.append(words_of(own_runs(block)))
    return [line for line in lines if line.strip()]
