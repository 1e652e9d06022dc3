"""An entry as keys and values, for the front matter of a note or the cells of a row."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from paradox_desk.exchange.json_file.document import sheet_text
from paradox_desk.exchange.notes.fact_marks import DATE_KEY, with_marks
from paradox_desk.exchange.notes.vocabulary import (
    CONTESTED_MARK,
    SECRET_MARK,
    Meaning,
    Own,
    usual_role,
)
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry, Fact, Label
from paradox_desk.text import link_key, linkable, without_secrets

_KEYED = re.compile(r"(\w[\w ]{0,28}\w): (\S(?:.*\S)?)")
_MOST_FACT_COLUMNS = 30


@dataclass(frozen=True)
class Written:
    """`keyed` are the first facts, if they read like "pronouns: she/her". `facts` are the rest."""

    entry: Entry
    tags: list[str]
    aliases: list[str]
    keyed: dict[str, str]
    relationships: list[str]
    own: dict[str, str]

    def facts(self, after: int) -> list[str]:
        return [
            _marked(with_marks(fact), fact.secret, fact.contested)
            for fact in self.entry.facts[after:]
        ]


def written(reader: Reader, entry: Entry, stamp: str = "") -> Written:
    build = reader.build(entry.id)
    own = {Own.ID: entry.id, Own.OWNER: entry.owner, Own.SHEET: build and sheet_text(build)}
    own[Own.STAMP] = stamp
    return Written(
        entry,
        _labels(entry.tags),
        _labels(entry.aliases),
        _keyed(entry.facts),
        list(_relationships(reader, entry)),
        {key.value: value for key, value in own.items() if value},
    )


def table(entries: Sequence[Written]) -> Iterator[list[str]]:
    """The headings, then a row for each entry."""
    keys = list(dict.fromkeys(key for each in entries for key in each.keyed))[:_MOST_FACT_COLUMNS]
    rows = [_row(each, keys) for each in entries]
    always = ("name", "kind", "tags", "text", "secret")
    headings = [key for key in rows[0] if key in always or any(row[key] for row in rows)]
    yield headings
    yield from ([row[key] for key in headings] for row in rows)


def _row(each: Written, keys: list[str]) -> dict[str, str]:
    entry, columns, rest = each.entry, dict.fromkeys(keys, ""), iter(keys)
    in_columns = 0
    for key, value in each.keyed.items():
        if key not in rest:  # Facts keep their order, so a column can only come after the last.
            break
        columns[key], in_columns = value, in_columns + 1
    return {
        "name": entry.name,
        "kind": entry.kind.label,
        "tags": _in_cell(each.tags),
        "text": entry.text,
        "secret": "yes" if entry.secret else "",
        "folder": entry.folder,
        "aliases": _in_cell(each.aliases),
        DATE_KEY: entry.date or "",
        **columns,
        "facts": _in_lines(each.facts(in_columns)),
        "relationships": _in_lines(each.relationships),
        **{key.value: each.own.get(key, "") for key in (Own.ID, Own.OWNER, Own.SHEET, Own.STAMP)},
    }


def _in_cell(items: list[str]) -> str:
    return ", ".join(
        '"{}"'.format(item.replace('"', '""')) if re.search(r'[,;\n"\[%<]', item) else item
        for item in items
    )


def _in_lines(items: list[str]) -> str:
    return "\n".join(item.replace("\n", "\n  ") for item in items)


def _marked(text: str, secret: bool, contested: bool = False) -> str:
    return SECRET_MARK * secret + CONTESTED_MARK * contested + text


def _labels(labels: Iterable[Label]) -> list[str]:
    return [_marked(label.text, label.secret) for label in labels if label.text.strip()]


def _keyed(facts: Iterable[Fact]) -> dict[str, str]:
    keyed: dict[str, str] = {}
    for fact in facts:
        found = None if fact != Fact(fact.text) else _KEYED.fullmatch(fact.text)
        if not found or found[1] in keyed or usual_role(found[1], in_row=True) is not Meaning.FACT:
            break
        keyed[found[1]] = found[2]
    return keyed


def _relationships(reader: Reader, entry: Entry) -> Iterator[str]:
    for each in entry.relationships:
        if other := reader.listed(each.entry_id):
            name = linkable(without_secrets(other.name))
            path = f"{without_secrets(other.folder)}/{name}"
            # Only its id can single out an entry that shares both its name and its folder.
            target = next(
                (one for one in (name, path) if _means_only(reader, one, other.id)),
                f"{other.id}|{name}",
            )
            yield _marked(f"{each.label} [[{target}]]".strip(), each.secret)


def _means_only(reader: Reader, target: str, id: str) -> bool:
    found = reader.follow(target, "") if link_key(target) else None
    return found is not None and found.id == id and reader.names_taken(target) == 1
