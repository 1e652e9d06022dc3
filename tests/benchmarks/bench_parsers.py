"""Each parser on one mark repeated, which is what makes a regular expression slow."""

from contextlib import suppress
from itertools import product

from paradox_desk import text as markup
from paradox_desk.base.numbers import parse_faces, parse_share, parse_whole
from paradox_desk.base.refusal import Refusal
from paradox_desk.exchange.sources import read_sources
from paradox_desk.rules.dice import parse_dice
from paradox_desk.store.home import home
from paradox_desk.store.index import search
from paradox_desk.text.html import NoteHtml
from tests.benchmarks.harness import Figure, milliseconds

MARKS = [*" \n\t[>#`%*\"'1a,-", "[[", "![[", "[[a", "<!--", "[!secret", "> ", "# ", "```\n", "[a]("]
MARKS += [
    *"|_=<&^\\",
    "](",
    "[^",
    "^[",
    "==a",
    "<b>a",
    "<a ",
    "%%a%% ",
    "[[a]]",
    "- ",
    "*a ",
    "http://(",
    "<table",
]
LENGTH = 30_000


def concealing(text):
    markup.conceal(text, (len(text) // 3, len(text) // 2))


def shown(text):
    note = markup.parse.__wrapped__(text)
    NoteHtml(markup.NotePage(note, note.blocks), editable=True)


def imported(suffix, frame):
    def read(text):
        (path := home() / f"Parsed{suffix}").write_text(frame.format(text), encoding="utf-8")
        read_sources([path])

    return read


PARSERS = {
    "Numbers and dice": [parse_whole, parse_share, parse_faces, parse_dice],
    "Markup": [markup.without_secrets, markup.readable, markup.concealed, concealing],
    "A note on screen": [shown],
    "Search": [search.query, lambda text: search.snippet([text], text)],
    "A note": [
        imported(".md", "{}"),
        *(
            imported(".md", f"---\n{key}: a{{}}a\n---\n")
            for key in ("tags", "relationships", "facts", "picture")
        ),
    ],
    "A spreadsheet": [imported(".csv", "name,tags\nAda,a{}a")],
}


def timed(parse, text):
    def attempt():
        with suppress(Refusal):
            parse(text)

    return milliseconds(attempt)


def figures():
    for name, parsers in PARSERS.items():
        prose = max(min(timed(each, "a tide " * (LENGTH // 7)) for _ in "ab") for each in parsers)
        worst, mark = max(
            (timed(parse, mark * (LENGTH // len(mark))), mark)
            for parse, mark in product(parsers, MARKS)
        )
        against = f"{mark!r} repeated; as much prose takes {prose:.1f} ms"
        yield Figure(f"{name}, slowest {LENGTH:,} characters", worst, 250, baseline=against)
