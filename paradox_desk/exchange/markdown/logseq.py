"""Tidies a Logseq graph: its pages' properties, its file names and its outline's own marks."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from urllib.parse import unquote

from paradox_desk.exchange.note import Note, Property, Remark
from paradox_desk.exchange.notes.files import File

_PROPERTY = re.compile(r"(?:- |  )?([\w-]+):: ?(.*)\n?")
_OWN_KEYS = "collapsed|id|heading|background-color|filters|icon|query-[\\w-]+|logseq\\.[\\w.-]+"
_OWN_LINE = re.compile(
    rf"^[ \t]*(?:{_OWN_KEYS})::.*\n?|^[ \t]*:LOGBOOK:\n(?:.*\n)*?.*:END:\n?", re.M
)
_OWN_KEY = re.compile(rf"^[ \t]*(?:- )?({_OWN_KEYS})::|^[ \t]*:(LOGBOOK):$", re.MULTILINE)
_BLOCK_ID = re.compile(r"^[ \t]*id:: *([0-9a-f-]{36})", re.MULTILINE)
_BLOCK_REFERENCE = re.compile(r"(?:\{\{embed )?\(\(([0-9a-f-]{36})\)\)(?:\}\})?")
_HEADING = re.compile(r"([ \t]*)(?:- )?(#{1,6}) +(.*)")
_BOX = re.compile(r"^([ \t]*)(- )?#\+BEGIN_(\w+).*\n((?:.*\n)*?)[ \t]*#\+END_\3", re.MULTILINE)
_QUERY = re.compile(r"^([ \t]*)(- )?([^`\n]*?)\{\{query (.*?)\}\} *(.*)", re.MULTILINE)
_REWRITES = (
    (re.compile(r"\{\{embed (\[\[[^\]\n]+\]\])\}\}"), r"!\1"),
    (re.compile(r"(?<=\))\{:(?:height|width)[^}\n]*\}"), ""),
    (re.compile(r"(?m)^([ \t]*- )(?:TODO|DOING|LATER|NOW|WAITING) "), r"\1[ ] "),
    (re.compile(r"(?m)^([ \t]*- )DONE "), r"\1[x] "),
    (re.compile(r"\^\^([^\n^]+)\^\^"), r"==\1=="),
    (re.compile(r"(?m)^[ \t]*-[ \t]*(?:\n(?![ \t])|\Z)"), ""),
)
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()  # noqa: SIM905


def is_a_copy(file: File) -> bool:
    """Logseq keeps old versions of pages beside its settings."""
    return bool(
        re.search(r"(?:^|/)logseq/(?:bak/|version-files/|[^/]+\.(?:edn|css|js)$)", file.where)
    )


def is_a_graph(files: Sequence[File], notes: Sequence[Note]) -> bool:
    if any(each.where.endswith("logseq/config.edn") for each in files):
        return True
    is_laid_out = all(each.folder in ("pages", "journals") for each in notes)
    return is_laid_out and all(_PROPERTY.match(e.text) or e.text[:1] in "-#" for e in notes)


def tidied(notes: Sequence[Note], remarks: list[Remark]) -> list[Note]:
    if keys := {"".join(key) for each in notes for key in _OWN_KEY.findall(each.text)}:
        listed = ", ".join(f"“{key}”" for key in sorted(keys))
        remarks.append(Remark(notes[0].source, f"Left out: Logseq's own settings, {listed}."))
    pages = [each if each.name is None else _page(each) for each in notes]
    holders = {
        id: posixpath.join(each.folder, each.name or "")
        for each, note in zip(pages, notes, strict=True)
        for id in _BLOCK_ID.findall(note.text)
    }

    def to_its_page(found: re.Match[str]) -> str:
        """The block's own words are not copied, since its page may be secret."""
        return f"[[{holders[found[1]]}]]" if found[1] in holders else found[0]

    return [replace(each, text=_BLOCK_REFERENCE.sub(to_its_page, each.text)) for each in pages]


def _page(note: Note) -> Note:
    text, properties = note.text, list(note.properties)
    while found := _PROPERTY.match(text):
        text = text[found.end() :]
        if not re.fullmatch(_OWN_KEYS, found[1]):
            is_labels = found[1].lower() in ("tags", "alias", "type")
            value = re.sub(r"#?\[\[|\]\]", "", found[2]) if is_labels else found[2]
            properties.append(Property(found[1], (value.strip(),)))
    titles = [each.values[0] for each in properties if each.key.lower() == "title" and each.values]
    properties = [each for each in properties if each.key.lower() != "title"]
    title = (*titles, unquote(note.name or "").replace("___", "/"))[0]
    top = re.sub(r"(?:^|/)pages$", "", re.sub(r"(^|/)journals$", r"\1Journals", note.folder))
    if top.endswith("Journals") and (day := _day(title)):
        title = day.isoformat()
        properties.append(Property("aliases", (_as_logseq_links_it(day),), listed=True))
    folder, name = posixpath.split(posixpath.join(top, title.strip("/")))
    return replace(note, name=name, folder=folder, text=_text(text), properties=tuple(properties))


def _text(text: str) -> str:
    text = _BOX.sub(_box, _OWN_LINE.sub("", text))
    while "{{query " in text and (fenced := _QUERY.sub(_query, text)) != text:
        text = fenced
    for pattern, instead in _REWRITES:
        text = pattern.sub(instead, text)
    text = re.sub(r"#\[\[([^\]\n]+)\]\]", lambda tag: "#" + tag[1].replace(" ", "-"), text)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(_with_headings(text))).strip()


def _with_headings(text: str) -> Iterator[str]:
    """A heading comes out of the outline with what is under it, so that it heads a section."""
    lifted, is_code = "", False
    for line in text.split("\n"):
        is_code ^= line.count("```") % 2 == 1
        if not is_code and (heading := _HEADING.fullmatch(line)):
            lifted = heading[1] + "\t"
            yield f"\n{heading[2]} {heading[3]}\n"
            continue
        while lifted and line.strip() and not line.startswith(lifted):
            lifted = lifted[:-1]
        yield line.removeprefix(lifted)


def _box(box: re.Match[str]) -> str:
    lines = [line.strip() for line in box[4].splitlines()]
    if box[3].lower() == "query":
        return _in_item(box, ["```query", *lines, "```"])
    return _in_item(box, [f"> {line}" for line in (f"[!{box[3].lower()}]", *lines)])


def _query(line: re.Match[str]) -> str:
    """As a plug-in's block, which is folded away and which players never get."""
    lines = (line[3].rstrip(), "```query", line[4], "```", line[5])
    return _in_item(line, list(filter(None, lines)))


def _in_item(found: re.Match[str], lines: list[str]) -> str:
    """The lines under the indent and the bullet that `found` begins with."""
    indent, bullet = found[1], found[2] or ""
    return indent + bullet + f"\n{indent}{' ' * len(bullet)}".join(lines)


def _day(title: str) -> date | None:
    try:
        return date.fromisoformat(title.replace("_", "-"))
    except ValueError:
        return None


def _as_logseq_links_it(day: date) -> str:
    ending = "th" if day.day // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    return f"{_MONTHS[day.month - 1]} {day.day}{ending}, {day.year}"
