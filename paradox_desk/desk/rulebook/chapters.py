"""The rulebook in the order that it is read, and searched."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from itertools import groupby

from paradox_desk.desk.rulebook.editing import can_reorder, is_reordered
from paradox_desk.desk.rulebook.sections import SECTIONS, RulebookSection, placed
from paradox_desk.desk.rulebook.wording import body, headline, name_of, particulars
from paradox_desk.rules.rulebook.rule import Rule, RuleOrigin
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.rulebook.schema import RulebookHeading
from paradox_desk.rules.table.state import Game
from paradox_desk.text.folding import matches


@dataclass(frozen=True)
class RulebookPassage:
    """The rules under one heading. `section` is the list that it shows, if it is one."""

    title: str
    rules: tuple[tuple[RulebookSection, Rule], ...]
    section: RulebookSection | None = None


@dataclass(frozen=True)
class RulebookChapter:
    """One chapter of a game's rules, with its passages."""

    game: str
    title: str
    passages: tuple[RulebookPassage, ...]

    def holds(self, key: str) -> bool:
        return any(rule.key == key for each in self.passages for _, rule in each.rules)


def chapters(rulebook: Rulebook) -> list[RulebookChapter]:
    by_key = {rule.key: (section, rule) for section, rule in placed(rulebook)}
    games = {section.game: type(section.heading) for section in SECTIONS.values()}
    return [
        RulebookChapter(game, title, tuple(p for each in under for p in _passages(each, by_key)))
        for game, headings in games.items()
        for title, under in groupby(headings, lambda heading: heading.chapter)
    ]


def _where(
    book: list[RulebookChapter], wanted: Callable[[RulebookSection, Rule], bool]
) -> list[RulebookPassage]:
    """The rules that are wanted, under their chapters' titles."""
    found = (
        RulebookPassage(
            f"{chapter.game.title()} · {chapter.title}",
            tuple(pair for each in chapter.passages for pair in each.rules if wanted(*pair)),
        )
        for chapter in book
    )
    return [passage for passage in found if passage.rules]


def our_changes(shown: Rulebook, in_force: Rulebook, original: Rulebook) -> list[RulebookPassage]:
    """What the table has changed or is about to, and the lists that it has put in another order."""

    def is_ours(_: RulebookSection, rule: Rule) -> bool:
        return rule.origin is RuleOrigin.TABLE or rule != in_force.rule(rule.key)

    moved = (s for s in SECTIONS.values() if can_reorder(s) and is_reordered(s, original, shown))
    return _where(chapters(shown), is_ours) + [
        RulebookPassage(each.heading.title, (), each) for each in moved
    ]


def search(
    rulebook: Rulebook, typed: str, games: Collection[Game] = tuple(Game)
) -> list[RulebookPassage]:
    """The rules that hold every word. Those whose names do come first."""
    book = [each for each in chapters(rulebook) if each.game in games]

    def is_named(_: RulebookSection, rule: Rule) -> bool:
        return matches(typed, rule.name)

    def is_mentioned(section: RulebookSection, rule: Rule) -> bool:
        texts = [rule.name, rule.origin.label, section.noun, body(rule, rulebook)]
        texts += headline(section, rule, rulebook)
        for each in particulars(section, rule, rulebook):
            texts += [each.words, *(name_of(key, rulebook) for key in each.keys)]
        return matches(typed, " ".join(texts)) and not is_named(section, rule)

    mentions = _where(book, is_mentioned)
    return _where(book, is_named) + [replace(p, title=f"Also in {p.title}") for p in mentions]


def _passages(
    heading: RulebookHeading, by_key: dict[str, tuple[RulebookSection, Rule]]
) -> list[RulebookPassage]:
    elsewhere = {key for each in type(heading) for key in (*each.before, *each.after)}
    own = [key for key, (held_in, _) in by_key.items() if held_in.heading is heading]
    keys = [*heading.before, *(key for key in own if key not in elsewhere), *heading.after]
    groups: dict[str, list[tuple[RulebookSection, Rule]]] = {}
    for pair in filter(None, map(by_key.get, keys)):
        groups.setdefault(pair[1].subheading, []).append(pair)
    section = next((s for s in SECTIONS.values() if s.heading is heading and s.is_list), None)
    passages = [
        RulebookPassage(title or heading.title, tuple(g), section) for title, g in groups.items()
    ]
    return passages or [RulebookPassage(heading.title, (), section)]
