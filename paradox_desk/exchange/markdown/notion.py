"""Tidies Notion's "Markdown & CSV" export: names without their hashes, and databases once."""

import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from urllib.parse import quote

from paradox_desk.exchange.note import Note, Property, Remark
from paradox_desk.exchange.notes.files import File
from paradox_desk.exchange.notes.pictures import picture_named

_HASH = re.compile(r"(?:^| )([0-9a-f]{32})(?:_all)?(?=\.\w+$|/|$)")
_TITLE = re.compile(r"# +(\S.*)\n*")
_KEYED = re.compile(r"([^\s:#>*\[!<|-][^:\n]{0,59}): (.+)")
_TO_A_PAGE = r"(?:[^\s()]|\([^\s()]*\))*?([0-9a-f]{32})(?:_all)?(?:\.md|\.csv)?(?:[?#][^\s()]*)?"
_LINK = re.compile(rf"\]\({_TO_A_PAGE}\)")
_RELATION = re.compile(rf"(^|, )(\S[^\n]*?) \(({_TO_A_PAGE})\)")
_FOLDERS = re.compile(r"(?<![^\s(])[^\s(]*/")
_ASIDE = re.compile(r"<aside>\s*(.*?)\s*</aside>", re.DOTALL)


def is_from_notion(file: File) -> bool:
    return bool(_HASH.search(file.name)) and " " in file.name and file.suffix in (".md", ".csv")


def page_id(path: str) -> str:
    """What a page's or a database's file has in every export. It is empty for any other file."""
    found = _HASH.search(path.rpartition(os.sep)[2])
    return found[1] if found else ""


def is_superseded(file: File, wheres: set[str]) -> bool:
    """A database comes twice: as its view showed it, and whole."""
    return is_from_notion(file) and f"{file.where.removesuffix('.csv')}_all.csv" in wheres


def tidied(notes: Sequence[Note], remarks: list[Remark]) -> list[Note]:
    """`notes` are all of one export: its pages, and the rows of its databases."""
    databases: dict[str, list[Note]] = defaultdict(list)
    for row in (each for each in notes if each.name is None):
        databases[posixpath.join(row.folder, row.file.name)].append(row)
    views = _views(databases, {_plain(each.folder) for each in notes if each.name is not None})
    shown = {where: databases.pop(where) for where in views}
    rows_in: dict[str, dict[str, list[Note]]] = defaultdict(lambda: defaultdict(list))
    for where, rows in databases.items():
        for row in rows:
            rows_in[_plain(where[:-4])][row.properties[0].values[0]].append(row)
    pages = [_page(each, rows_in) for each in notes if each.name is not None]
    for where, rows in databases.items():
        folder = _plain(where[:-4])
        for name, left in rows_in.pop(folder, {}).items():
            pages += (
                replace(row, name=name or "Untitled", folder=folder, properties=row.properties[1:])
                for row in left
            )
        pages.append(_contents(rows[0], where, [each for each in pages if each.folder == folder]))
    for where, rows in shown.items():
        folder, names = _plain(views[where][:-4]), {row.properties[0].values[0] for row in rows}
        said = f"It is a view of “{folder}”, so its rows come in once, from there."
        remarks.append(Remark(where, said))
        listed = [each for each in pages if each.folder == folder and each.name in names]
        pages.append(_contents(rows[0], where, listed))
    by_hash = {found[1]: e.where for e in pages if (found := _HASH.search(e.where.split("/")[-1]))}
    return [_relinked(each, by_hash) for each in pages]


def _views(databases: dict[str, list[Note]], with_pages: set[str]) -> dict[str, str]:
    """Each linked view, with its database: it has no pages, and no row that that one lacks."""

    def precedence(where: str) -> tuple[bool, bool, int]:
        return where.endswith("_all.csv"), _plain(where[:-4]) in with_pages, len(databases[where])

    views, sources = {}, dict[str, set[tuple[str, str, str]]]()
    for where in sorted(databases, key=precedence, reverse=True):
        folder, cells = _plain(where[:-4]), _cells(databases[where])
        for source, held in () if where.endswith("_all.csv") else sources.items():
            if cells <= held and (folder not in with_pages or folder == _plain(source[:-4])):
                views[where] = source
                break
        else:
            sources[where] = cells
    return views


def _cells(rows: Sequence[Note]) -> set[tuple[str, str, str]]:
    """Each by its row and column. A path is written from its own file, so only its end counts."""
    return {
        (row.properties[0].values[0], each.key, _FOLDERS.sub("", each.values[0]))
        for row in rows
        for each in row.properties
    }


def _page(note: Note, rows_in: dict[str, dict[str, list[Note]]]) -> Note:
    """The file's name is cut short and stripped of some marks, so the title is the name."""
    title, folder = _TITLE.match(note.text), _plain(note.folder)
    name = title[1].strip() if title else _plain(note.name or "")
    text = note.text[title.end() :] if title else note.text
    found, namesakes = None, rows_in[folder][name] if folder in rows_in else []
    for place, row in enumerate(namesakes):
        if found := _properties(text, row.properties[1:], exactly=place < len(namesakes) - 1):
            del namesakes[place]
            break
    properties, text = found or _unlisted_properties(text)
    text = _ASIDE.sub(lambda box: "> [!note]\n" + re.sub(r"(?m)^", "> ", box[1]), text)
    properties = (*note.properties, *properties)
    return replace(note, name=name, folder=folder, text=text.strip(), properties=properties)


def _properties(
    text: str, columns: Sequence[Property], *, exactly: bool
) -> tuple[tuple[Property, ...], str] | None:
    """A page begins with its row. Only the row can tell where a value of several lines ends."""
    left, lines, found = {each.key: each.values[0] for each in columns}, text.split("\n"), []
    while lines and (key := next((k for k in left if lines[0].startswith(f"{k}: ")), None)):
        length = left[key].count("\n") + 1
        value, lines = "\n".join(lines[:length])[len(key) + 2 :].strip(), lines[length:]
        if left.pop(key) != value and exactly and not _RELATION.search(value):
            return None
        found.append(Property(key, (value,)))
    return (*found, *(Property(key, (value,)) for key, value in left.items())), "\n".join(lines)


def _unlisted_properties(text: str) -> tuple[tuple[Property, ...], str]:
    """For a row's page that was exported without its database."""
    first, _, rest = text.partition("\n\n")
    keyed = [_KEYED.fullmatch(line) for line in first.split("\n")]
    if len(keyed) < 2 or not all(keyed):
        return (), text
    return tuple(Property(each[1], (each[2],)) for each in keyed if each), rest


def _contents(row: Note, where: str, pages: Sequence[Note]) -> Note:
    """What a link to a database leads to."""
    folder, name = posixpath.split(_plain(where[:-4]))
    text = "\n".join(f"- [[{each.folder}/{each.name}|{each.name}]]" for each in pages)
    return Note(
        row.source, f"{where[:-4]}.md", (), name, folder, text, root=row.root, file=row.file
    )


def _relinked(note: Note, by_hash: dict[str, str]) -> Note:
    """Every link to a page of the export, even by its web address, goes by the page's file."""

    def link(found: re.Match[str]) -> str:
        if found[1] not in by_hash:
            return found[0]
        from_here = posixpath.relpath(f"/{by_hash[found[1]]}", f"/{posixpath.dirname(note.where)}")
        return f"]({quote(from_here)})"

    def values(held: Property) -> Iterator[str]:
        return (_LINK.sub(link, _RELATION.sub(r"\1[\2](\3)", each)) for each in held.values)

    linked = (replace(each, values=tuple(values(each))) for each in note.properties)
    properties = tuple(map(_with_files_apart, linked))
    return replace(note, text=_LINK.sub(link, note.text), properties=properties)


def _with_files_apart(held: Property) -> Property:
    """A property of files has commas between them."""
    files = tuple(file for value in held.values for file in value.split(", "))
    is_several = len(files) > 1 and all(map(picture_named, files))
    return replace(held, values=files, listed=True) if is_several else held


def _plain(path: str) -> str:
    return "/".join(filter(None, _HASH.sub("", path).split("/")))
