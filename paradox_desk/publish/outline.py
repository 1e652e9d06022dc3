"""What an entry shows to one reader. A card, an article and a web page each render this."""

from dataclasses import dataclass
from functools import cached_property

from paradox_desk.desk.maps.reading import MapSheet, map_of
from paradox_desk.desk.story.recap_story import whole_text
from paradox_desk.store.index.browsing import Listed
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import Build, Entry, Fact, Label, Map, SceneBuild
from paradox_desk.store.records.pictures import Picture


@dataclass(frozen=True)
class NamedEntry:
    """Another entry, in a tie or a cast. It is `secret` if the tie or the place itself is."""

    other: Listed
    label: str
    secret: bool

    @property
    def is_hidden(self) -> bool:
        """Whether players miss it, for its own sake or for the other entry's."""
        return self.secret or not self.other.public


@dataclass(frozen=True)
class ScenePlan:
    agenda: str = ""
    cast: tuple[NamedEntry, ...] = ()
    secret: bool = False


@dataclass(frozen=True)
class EntryOutline:
    """Its parts in reading order, less what is blank or names an entry that the reader lacks.

    The entry and its build must already be as the reader's audience may see them.
    """

    reader: Reader
    entry: Entry
    build: Build | None = None

    @property
    def portrait(self) -> Picture | None:
        return self.reader.get(Picture, self.entry.picture) if self.entry.picture else None

    @property
    def plan(self) -> ScenePlan:
        """It is empty unless the entry is a scene."""
        if not isinstance(scene := self.build, SceneBuild):
            return ScenePlan()
        cast = tuple(
            NamedEntry(other, "", other.id in scene.secret_cast)
            for each in scene.cast
            if (other := self.reader.listed(each.entry_id))
        )
        return ScenePlan(scene.agenda, cast, scene.secret)

    @property
    def notes(self) -> str:
        return whole_text(self.reader, self.entry)

    @property
    def map(self) -> MapSheet | None:
        return map_of(self.reader, self.entry.id)

    @property
    def open_map(self) -> Picture | None:
        """Its map's picture, if players may see all of it."""
        stored = self.reader.get(Map, self.entry.id)
        picture = self.reader.get(Picture, stored.picture) if stored and not stored.secret else None
        return picture if picture and not picture.covers else None

    @property
    def facts(self) -> list[Fact]:
        """With the clocks among them."""
        return [each for each in self.entry.facts if each.text.strip()]

    @cached_property
    def ties(self) -> list[NamedEntry]:
        return [
            NamedEntry(other, each.label, each.secret)
            for each in self.entry.relationships
            if (other := self.reader.listed(each.entry_id))
        ]

    @property
    def aliases(self) -> list[Label]:
        return [each for each in self.entry.aliases if each.text.strip()]

    @property
    def tags(self) -> list[Label]:
        return [each for each in self.entry.tags if each.text.strip()]
