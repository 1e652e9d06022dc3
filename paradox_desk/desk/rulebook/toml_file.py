"""A rulebook as a TOML file that a person can read and change."""

import tomllib
from collections.abc import Callable, Iterator
from dataclasses import fields
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from textwrap import wrap

from paradox_desk.base.numbers import mixed
from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.rulebook.sections import COMMON, SECTIONS, RulebookSection
from paradox_desk.desk.rulebook.validation import checked_rulebook
from paradox_desk.rules.rulebook.rule import Rule
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.default_rulebook import default_rulebook
from paradox_desk.store.file.whole_file import whole_file
from paradox_desk.store.records.entries import TableRules
from paradox_desk.store.to_version_2.rulebook import released, second_default, upgraded
from paradox_desk.store.to_version_3.rulebook import LightRules

VERSION = 3
MOST_BYTES = 2_000_000
_PREFACE = """\
# A rulebook for Paradox Desk. Change it in any text editor, and save it as UTF-8.
#
# Keys are permanent, because sheets store them. To add an item, copy one and give it a new key.
# To retire one, give it `retired = true`. Put quotes around fractions and dice: "1/4", "3d6".
# The comment above each rule says whose it is, which is worked out afresh on import.
# Players can read all of it.
"""


def read_rulebook(
    path: Path, into: TableRules | None = None, warn: Callable[[str], object] | None = None
) -> Rulebook:
    """`warn` is told of the settings in an older file that no longer exist."""
    try:
        given, dropped = _current(tomllib.loads(_text_of(path), parse_float=Decimal))
        if dropped and isinstance(given, dict) and not any(given.values()):
            given = into.rulebook if into else default_rulebook()
        rulebook = checked_rulebook(given, into)
    except OSError as error:
        reason = f"{error.strerror or error}."
    except UnicodeError:
        reason = "It is not UTF-8 text. Save it again, choosing UTF-8 as the encoding."
    except (ValueError, RecursionError) as error:
        reason = (
            f"It is not valid TOML: {error}. "
            'Words, fractions and dice go in straight quotes, like "1/4".'
        )
    except Refusal as refusal:
        reason = str(refusal)
    else:
        if dropped and warn:
            names = "; ".join(dropped)
            warn(f"“{path.name}” has settings that no longer exist, and are left out: {names}.")
        return rulebook
    raise Refusal(f"Cannot use “{path.name}” as a rulebook. {reason}")


def write_rulebook(rulebook: Rulebook, path: Path) -> None:
    if path.suffix.lower() != ".toml":
        raise Refusal(f"A rulebook file is TOML, so “{path.name}” must end in .toml.")
    lines = [_PREFACE, f"version = {VERSION}", ""]
    for section in SECTIONS.values():
        lines += _written(section, section.rules(rulebook))
    with whole_file(path) as partial:
        partial.write_text("\n".join(lines), encoding="utf-8")


def _current(filed: dict[str, object]) -> tuple[object, list[str]]:
    """With the names of the settings that it loses. Version 1 did not give its number."""
    version = filed.pop("version", 1)
    if not isinstance(version, int) or version < 1:
        raise Refusal(f"Its “version” must be {VERSION}.")
    if version > VERSION:
        raise Refusal("It is from a newer release of Paradox Desk. Update to use it.")
    if version == VERSION:
        return filed, []
    rules = LightRules(upgraded(released()) if version == 1 else second_default())
    current = rules.upgraded(upgraded(filed) if version == 1 else filed)
    # The step to version 2 adds settings that the file never had.
    given = {name for game in filed.values() if isinstance(game, dict) for name in game}
    return current, [e.name for e in rules.dropped if e.was_changed or e.section in given]


def _text_of(path: Path) -> str:
    if path.stat().st_size > MOST_BYTES:
        raise Refusal(f"It is larger than {MOST_BYTES // 1_000_000} MB.")
    if not path.is_file():
        raise Refusal("It is a folder or a device, not a file.")
    return path.read_text(encoding="utf-8-sig")


def _written(section: RulebookSection, rules: tuple[Rule, ...]) -> Iterator[str]:
    guide = [f"{field.name}: {field.shape.allows}" for field in section.figures]
    if section.is_list:
        yield from _comments(f"--- {section.game.title()}: {section.heading.title} ---", *guide)
        yield ""
    unsaid = {each.name: each.default for each in fields(section.kind)}
    for rule in rules:
        yield from _comments(f"{rule.origin.label}. {rule.note}")
        if section.is_list:
            yield from (f"[[{section.path}]]", _pair("key", rule.key))
        else:
            yield from (*_comments(*guide), f"[{section.path}]")
        for name, _, shape in (*section.fields, COMMON["retired"]):
            value = getattr(rule, name)
            # What a single rule leaves out stays as it was, so it spells out even its defaults.
            if value != unsaid[name] or not (section.is_list or name == "retired"):
                yield _pair(name, shape.shown(value) if value is None else value)
        yield ""


def _comments(*paragraphs: str) -> Iterator[str]:
    return (f"# {line}" for paragraph in paragraphs for line in wrap(paragraph, 96))


def _pair(name: str, value: object) -> str:
    import tomlkit  # Slow to load, and the calculators only read.

    plain = mixed(value) if isinstance(value, Fraction) else value
    return tomlkit.dumps({name: list(plain) if isinstance(plain, tuple) else plain}).rstrip("\n")
