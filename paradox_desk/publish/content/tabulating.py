"""The parts that full pages are made of: sections, tables, and rules with their origin."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from paradox_desk.base.numbers import mixed
from paradox_desk.publish.content.blocks import (
    Align,
    ParagraphBlock,
    Span,
    TableBlock,
    Text,
    TextRole,
)
from paradox_desk.publish.content.wording import joined, with_fractions, words
from paradox_desk.rules.rulebook.rule import Rule, RuleOrigin, Setting
from paradox_desk.rules.rulebook.rulebook import Rulebook

LEGEND = "† House rule · ‡ Our reading · * Published in part"
_MARKS = {RuleOrigin.HOUSE: "†", RuleOrigin.READING: "‡"}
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


def stated(rule: Rule) -> ParagraphBlock:
    """A rule in full. A figure comes before its text, which explains it."""
    figure = words(value_of(rule), bold=True) if isinstance(rule, Setting) else ()
    return ParagraphBlock(joined((joined((named(rule), figure), ": "), words(rule.text))))


def principles(rulebook: Rulebook, *keys: str) -> list[ParagraphBlock]:
    found = filter(None, map(rulebook.rule, keys))
    return [stated(rule) for rule in found if not rule.retired]


def value_of(setting: Setting[Any]) -> str:
    match setting.value:
        case bool(on):
            return "yes" if on else "no"
        case tuple(values):
            return ", ".join(map(str, values))
        case int() | Fraction() as number:
            return with_fractions(mixed(Fraction(number)))
        case other:
            return str(other)


def origins(rules: Iterable[Rule]) -> str:
    """Which of these rules are not published, by name."""
    rules = list(rules)
    names = {origin: [each.name for each in rules if each.origin is origin] for origin in _MARKS}
    return " ".join(f"{origin.label}: {', '.join(of)}." for origin, of in names.items() if of)
