"""The parts that full pages are made of: sections, tables, and rules with their origin."""

from collections.abc import Iterable, Sequence

from paradox_desk.publish.content.blocks import (
    Align,
    ParagraphBlock,
    Span,
    TableBlock,
    Text,
    TextRole,
)
from paradox_desk.publish.content.wording import JOINT, aside, words
from paradox_desk.rules.rulebook.rule import Rule, RuleOrigin

LEGEND = "† House rule · ‡ Our reading · * Published in part"
_MARKS = {RuleOrigin.HOUSE: "†", RuleOrigin.TABLE: "†", RuleOrigin.READING: "‡"}
_ALIGNS = {"<": Align.LEFT, "^": Align.CENTRE, ">": Align.RIGHT}


def section(name: str) -> ParagraphBlock:
    return ParagraphBlock(words(name), TextRole.SECTION)


def table(
    head: Sequence[str],
    rows: Iterable[Sequence[Text | str]],
    *,
    wide: int | None = 0,
    blank: int = 0,
) -> TableBlock:
    """Each of `head` starts with <, ^ or >, to align its column. `blank` rows follow the rest."""
    said = [tuple(words(cell) if isinstance(cell, str) else cell for cell in row) for row in rows]
    return TableBlock(
        tuple(words(name[1:]) for name in head),
        (*said, *[((),) * len(head)] * blank),
        tuple(_ALIGNS[name[0]] for name in head),
        wide,
    )


def mark(rule: Rule) -> str:
    """The sign in `LEGEND` for a rule that is not wholly published."""
    return _MARKS.get(rule.origin, "*" if rule.note else "")


def named(rule: Rule, *, bold: bool = True) -> Text:
    return (*words(rule.name, bold=bold), Span(mark(rule)))


def legend_for(rules: Iterable[Rule]) -> Text:
    """As much of `LEGEND` as these rules need."""
    marks = set(map(mark, rules))
    return aside(JOINT.join(each for each in LEGEND.split(JOINT) if each[0] in marks))
