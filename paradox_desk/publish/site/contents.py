"""What is in a site, and the address of each thing. No address holds any user's words."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from paradox_desk.desk.maps.reading import MapSheet, NumberedPin, map_of
from paradox_desk.desk.note_page import page_of
from paradox_desk.desk.story.recap_story import whole_text
from paradox_desk.publish.site.album import Album
from paradox_desk.publish.site.as_needed import AsNeeded
from paradox_desk.publish.site.markup import Content, Html, tag
from paradox_desk.store.index.search import sort_key
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import Link, PlacedPicture, part_of
from paradox_desk.text.nodes import Footnote, Heading, ParsedNote, runs_in, walk

_KINDS = list(Kind)


class SiteContents(ABC):
    """The entries and pictures of a site, by id. Each is read when a page first needs it."""

    album: Album

    def __init__(self, reader: Reader, listed: Callable[[str], Listed | None]) -> None:
        self.reader, self.listed = reader, AsNeeded(listed)
        self.entries = AsNeeded(self._entry)
        self.pages = AsNeeded(
            lambda id: page_of(reader, id, self.entries[id].text) if id in self.listed else None
        )

    @property
    @abstractmethod
    def with_pages(self) -> Sequence[Listed]:
        """Every entry that has a page of its own, in order."""

    @abstractmethod
    def key(self, id: str) -> str:
        """Letters and digits that stand for an entry, and tell of no other."""

    def folded(
        self, anchor: str, label: Content, inside: Callable[[], Html], *, is_open: bool
    ) -> Html:
        """A folder in a list, which opens where it stands."""
        return tag("details.folder", tag("summary", label), inside(), open=is_open)

    @cached_property
    def maps(self) -> dict[str, MapSheet]:
        sheets = (map_of(self.reader, e.id) for e in self.reader.maps() if e.id in self.listed)
        return {each.entry.id: each for each in sheets if each and each.picture.width}

    @cached_property
    def pinned(self) -> dict[str, list[tuple[MapSheet, NumberedPin]]]:
        found = defaultdict(list)
        for sheet in self.maps.values():
            for pin in sheet.pins:
                found[pin.entry.id].append((sheet, pin))
        return found

    def owned(self, id: str) -> list[str]:
        is_character = self.listed[id].kind is Kind.CHARACTER
        held = self.reader.owned_by(id) if is_character else ()
        return [each.id for each in held if each.id in self.listed]

    def mentions(self, ids: Sequence[str]) -> dict[str, set[str]]:
        """For each of these, the entries that mention it. Not all of them need be in the site."""
        found: dict[str, set[str]] = {id: set() for id in ids}
        for tie in self.reader.ties_to(ids):
            found[tie.target].add(tie.source)
        return found

    def anchor(self, id: str, place: int | None = None) -> str:
        """Of an entry, or of the block that was typed at that place in its notes."""
        return f"e{self.key(id)}" + ("" if place is None else f"-{place}")

    def map_anchor(self, id: str, pin: NumberedPin | None = None) -> str:
        return f"m{self.key(id)}" + (f"-{pin.number}" if pin else "")

    def address(self, id: str, link: Link | None = None) -> str | None:
        """None if that entry is not in the site."""
        if id not in self.listed:
            return None
        blocks = part_of(self.pages[id].note, link.heading) if link and link.heading else ()
        return "#" + self.anchor(id, blocks[0].span[0] if blocks else None)

    def in_order(self, ids: Iterable[str]) -> list[str]:
        """Those that are in the site, by kind and then name."""
        listed = filter(None, map(self.listed.get, ids))
        ordered = sorted(listed, key=lambda e: (_KINDS.index(e.kind), sort_key(e.name), e.id))
        return [each.id for each in ordered]

    def portrait(self, id: str) -> str | None:
        picture = self.entries[id].picture
        return picture if picture in self.album.sizes else None

    def likeness(self, id: str) -> str | None:
        """What stands for it in a list: its portrait, or else the first picture in its notes."""
        picture = self._likeness(id)
        return picture if picture in self.album.sizes else None

    def _entry(self, id: str) -> Entry | None:
        entry = self.reader.entry(id) if id in self.listed else None
        return entry and replace(entry, text=whole_text(self.reader, entry))

    def _likeness(self, id: str) -> str | None:
        shown = (run.to for run in runs_in(self.pages[id].blocks) if run.secret is None)
        placed = (each.id for each in shown if isinstance(each, PlacedPicture))
        return self.entries[id].picture or next(placed, None)


def landing_places(note: ParsedNote) -> set[int]:
    """Where each block that a link can name was typed."""
    named = [each for each in walk(note.blocks) if isinstance(each, Heading | Footnote)]
    marked = (block for id, _ in note.block_ids for block in part_of(note, f"^{id}")[:1])
    return {each.span[0] for each in (*named, *marked)}
