"""Links, tags and pictures as Obsidian needs them written, and the way back from that.

An exported note lists under one key whatever it spells otherwise than the campaign does.
"""

import json
import re
from collections.abc import Callable
from dataclasses import replace

from paradox_desk.exchange.note import Note, Property
from paradox_desk.exchange.notes.vocabulary import SECRET_MARK, Own
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import (
    Link,
    PlacedPicture,
    links_in,
    pictures_in,
    replace_links,
    replace_pictures,
    secret_spans,
    with_files,
    with_pictures,
)
from paradox_desk.text.links import is_in_table

_SECRET_TAG = "secret/"


class Spelling:
    """Of one note. `typed` leads from what is written back to what the campaign holds."""

    def __init__(self) -> None:
        self.typed: dict[str, str] = {}

    @property
    def listed(self) -> str:
        changed = {a: b for a, b in self.typed.items() if a != b or a.startswith(_SECRET_TAG)}
        return json.dumps(changed, ensure_ascii=False) if changed else ""

    def tag(self, tag: str) -> str:
        """Obsidian's have no spaces or punctuation, and are not only digits."""
        is_secret = tag.startswith(SECRET_MARK) or bool(secret_spans(tag))
        plain = re.sub(r"[^\w/\x7f-\U0010ffff-]+|\s+", "-", tag.removeprefix(SECRET_MARK))
        if plain != tag:
            plain = plain.strip("-")
        plain = f"_{plain}" if plain.isdecimal() or not plain else plain
        return self._once(_SECRET_TAG * is_secret + plain, tag, lambda taken: f"{taken}-")

    def links(self, text: str, rewritten: Callable[[Link], str | None]) -> str:
        def written(link: Link) -> str:
            typed = text[slice(*link.span)]
            return self._once(rewritten(link) or typed, typed, _padded)

        return replace_links(text, written)

    def pictures(self, text: str, file_of: Callable[[str], str | None]) -> str:
        """Call it after `links`. Most embeds say all that there is to say of themselves."""

        def written(picture: PlacedPicture) -> str | None:
            typed = text[slice(*picture.span)]
            embed = with_files(typed, file_of).removeprefix("!" * picture.in_code)
            if is_in_table(text, picture.span):
                embed = embed.replace("\\|", "|").replace("|", "\\|")
            if embed == typed or not next(links_in(embed), None):
                return None
            if embed not in self.typed and with_pictures(embed, lambda _: picture.id) == typed:
                return embed
            return self._once(embed, typed, _padded)

        return replace_pictures(text, written)

    def _once(self, written: str, typed: str, varied: Callable[[str], str]) -> str:
        """No spelling may stand for two things."""
        while self.typed.setdefault(written, typed) != typed:
            written = varied(written)
        return written


def _padded(link: str) -> str:
    return f"{link[:-2]} ]]" if link.endswith("]]") else f"{link[:-1]} {link[-1]}"


def as_typed(note: Note, stored: Callable[[str], Picture | None]) -> Note:
    """An exported note, spelled as its campaign had it. Any other is returned as it is."""
    if note.name is None or not any(each.key == Own.ID for each in note.properties):
        return note
    typed = _listed(note)
    # Players are given clean copies, which stand for the campaign's own pictures.
    pictures = {
        name: stored(typed.get(picture.id, "")) or picture
        for name, picture in note.pictures.items()
    }

    def restored(text: str) -> str:
        def original(link: Link) -> str | None:
            was = typed.get(text[slice(*link.span)])
            if was and (ids := pictures_in(was)):
                now = pictures.get(link.path)
                return was.replace(ids[0], now.id) if now else None
            return was

        return replace_links(text, original) if typed else text

    def tag(written: str) -> str:
        is_secret = written.startswith(_SECRET_TAG)
        return typed.get(written, SECRET_MARK * is_secret + written.removeprefix(_SECRET_TAG))

    def sheet(text: str) -> str:
        for name, copy in note.pictures.items():
            if was := typed.get(copy.id):
                text = text.replace(f"(picture:{was})", f"(picture:{pictures[name].id})")
        return text

    def whole(held: Property) -> Property:
        if held.key == Own.SHEET:
            return replace(held, values=tuple(map(sheet, held.values)))
        restore = (
            str
            if held.key in (*Own, "aliases", "picture")
            else tag
            if held.key == "tags"
            else restored
        )
        return replace(held, values=tuple(map(restore, held.values)))

    properties = tuple(map(whole, note.properties))
    return replace(note, properties=properties, text=restored(note.text), pictures=pictures)


def _listed(note: Note) -> dict[str, str]:
    """One that has been spoiled is ignored: the note then reads as it is written."""
    said = (value for each in note.properties if each.key == Own.SPELLING for value in each.values)
    try:
        listed = json.loads(next(said, "{}"))
    except (ValueError, RecursionError):
        return {}
    pairs = listed.items() if isinstance(listed, dict) else ()
    return {written: typed for written, typed in pairs if isinstance(typed, str)}
