"""What is in a site, and the address of each thing. No address holds any user's words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from paradox_desk.base.progress import Progress, watched
from paradox_desk.desk.maps.reading import MapSheet, NumberedPin, map_of
from paradox_desk.desk.note_page import page_of
from paradox_desk.desk.story.recap_story import whole_text
from paradox_desk.publish.site.album import Album
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Entry
from paradox_desk.text import Link, NotePage, PlacedPicture, part_of
from paradox_desk.text.nodes import Footnote, Heading, ParsedNote, runs_in, walk

_MARKUP, _BYTES_TO_AN_ENTRY = 1.4, 1500
"""For guessing the size of the text before it is written, to leave the pictures the rest."""


class SiteContents:
    """The entries and pictures of a site, with their addresses.

    All by entry id, in the order given. Addresses count only what the audience can see.
    """

    def __init__(self, reader: Reader, ids: Sequence[str], progress: Progress) -> None:
        self.reader = reader
        listed = reader.browse.many(ids)
        self.listed = {id: listed[id] for id in ids}
        self.entries: dict[str, Entry] = {}
        self.pages: dict[str, NotePage] = {}
        for id in watched(ids, "Gathering", progress):
            entry = reader.entry(id)
            assert entry is not None
            entry = replace(entry, text=whole_text(reader, entry))
            self.entries[id], self.pages[id] = entry, page_of(reader, id, entry.text)
        self._numbers = {id: number for number, id in enumerate(ids, 1)}
        sheets = (map_of(reader, each.id) for each in reader.maps() if each.id in listed)
        self.maps = {each.entry.id: each for each in sheets if each and each.picture.width}
        self.pinned: dict[str, list[tuple[MapSheet, NumberedPin]]] = defaultdict(list)
        for sheet in self.maps.values():
            for pin in sheet.pins:
                self.pinned[pin.entry.id].append((sheet, pin))
        self.owned: dict[str | None, list[str]] = defaultdict(list)
        for each in self.listed.values():
            self.owned[each.owner].append(each.id)
        self.mentions: dict[str, set[str]] = defaultdict(set)
        for tie in reader.ties_from(ids):
            self.mentions[tie.target].add(tie.source)
        self.album = self._album(progress)

    def anchor(self, id: str, place: int | None = None) -> str:
        """Of an entry, or of the block that was typed at that place in its notes."""
        return f"e{self._numbers[id]}" + ("" if place is None else f"-{place}")

    def map_anchor(self, id: str, pin: NumberedPin | None = None) -> str:
        return f"m{self._numbers[id]}" + (f"-{pin.number}" if pin else "")

    def address(self, id: str, link: Link | None = None) -> str | None:
        """None if that entry is not in the site."""
        if id not in self._numbers:
            return None
        blocks = part_of(self.pages[id].note, link.heading) if link and link.heading else ()
        return "#" + self.anchor(id, blocks[0].span[0] if blocks else None)

    def in_order(self, ids: set[str]) -> list[str]:
        return sorted(ids, key=self._numbers.__getitem__)

    def portrait(self, id: str) -> str | None:
        picture = self.entries[id].picture
        return picture if picture in self.album.sizes else None

    def likeness(self, id: str) -> str | None:
        """What stands for it in a list: its portrait, or else the first picture in its notes."""
        picture = self._likeness(id)
        return picture if picture in self.album.sizes else None

    def has_page(self, id: str) -> bool:
        """A Step or an FX is a card on its owner's page."""
        return self.listed[id].owner not in self.listed

    def _album(self, progress: Progress) -> Album:
        portraits = list(filter(None, map(self._likeness, self.entries)))
        maps = [each.picture.id for each in self.maps.values()]
        placed = (id for page in self.pages.values() for id in _pictures_on(page))
        ids = dict.fromkeys((*portraits, *maps, *placed))
        found = self.reader.pictures(ids)
        pictures = {id: found[id] for id in ids if id in found and found[id].width}
        typed = sum(len(each.text.encode(errors="replace")) for each in self.entries.values())
        text_bytes = int(typed * _MARKUP) + _BYTES_TO_AN_ENTRY * len(self.entries)
        return Album(pictures, set(portraits), set(maps), text_bytes, progress)

    def _likeness(self, id: str) -> str | None:
        shown = (run.to for run in runs_in(self.pages[id].blocks) if run.secret is None)
        placed = (each.id for each in shown if isinstance(each, PlacedPicture))
        return self.entries[id].picture or next(placed, None)


def landing_places(note: ParsedNote) -> set[int]:
    """Where each block that a link can name was typed."""
    named = [each for each in walk(note.blocks) if isinstance(each, Heading | Footnote)]
    marked = (block for id, _ in note.block_ids for block in part_of(note, f"^{id}")[:1])
    return {each.span[0] for each in (*named, *marked)}


def _pictures_on(page: NotePage) -> Iterator[str]:
    yield from sorted(page.sizes)
    for embedded in page.embedded.values():
        yield from _pictures_on(embedded)
