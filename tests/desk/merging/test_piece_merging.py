"""One text's merge, whatever marks the three versions hold and however they fall."""

import re
from itertools import count
from random import Random

import pytest

from paradox_desk.desk.merging.fingerprints import Fingerprint
from paradox_desk.desk.merging.merging import Merge
from paradox_desk.desk.merging.piece_merging import MergeTerms
from paradox_desk.desk.pieces import joined, sentences
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.secrecy.redaction import Redaction
from paradox_desk.text import without_secrets

MARKS = [
    *(
        ". ",
        ". ",
        ". ",
        " ",
        " ",
        "\n",
        "\n\n",
        "\n- ",
        "! ",
        "。",
        "\n| ",
        "`",
        "\n```\n",
        "50%% ",
    ),
    *("%%", " %%", "%% ", "<!--", "-->", "\n\n> [!secret] ", "\n> ", " [[Boss]] ", " [[St. Ann]] "),
]
shown = Redaction(lambda link: link.target == "Boss", lambda _: None, lambda _: False)


def words(text):
    return set(re.findall(r"w\d+x", text))


def note(text):
    return Entry(id="a", kind=Kind.NOTE, name="A", text=text)


def versions(random):
    """A text, then what each side has made of it. `blind` says if the file was for players."""
    numbers = count()

    def changed(text, times):
        parts = re.findall(r"w\d+x|(?:(?!w\d+x).)+", text, re.DOTALL)
        for _ in range(times):
            place = random.randint(0, len(parts))
            new = [f" w{next(numbers)}x ", random.choice(MARKS)][: random.randint(0, 2)]
            parts[place : place + (random.random() < 0.3)] = new or [random.choice(MARKS)]
        return "".join(parts).strip()

    first, blind = changed("", 14), random.random() < 0.5
    base = shown(first) if blind else first
    return base, changed(first, random.randrange(3)), changed(base, random.randint(1, 3)), blind


@pytest.mark.parametrize("seed", range(4))
def test_no_word_is_lost_and_none_is_revealed(seed):
    random = Random(seed)
    for _ in range(250):
        base, ours, theirs, blind = case = versions(random)
        known = Fingerprint.of(note(base)) if random.random() < 0.8 else None
        text = Merge(MergeTerms(known, shown, blind)).entry(note(ours), note(theirs)).text
        removed = words(base) - words(theirs) if known else set()
        assert words(ours) - removed <= words(text), (case, text)
        assert words(theirs) - words(base) <= words(text), (case, text)
        hidden = words(ours) - words(without_secrets(ours))
        hidden |= words(theirs) - words(without_secrets(theirs)) - words(base)
        assert not hidden & words(without_secrets(text)), (case, text)


def test_a_text_is_whole_again_once_its_pieces_are_joined():
    random = Random(0)
    for text in (each for _ in range(200) for each in versions(random)[:3]):
        assert joined(sentences(text)) == text
