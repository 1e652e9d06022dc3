"""Showing players a card, a picture, a passage or a map, and what to ask first if it is secret.

Whatever is shown is an entry in a players' reader. For a picture or a passage that entry is a
stand-in, which holds nothing else, and whose links to secrets are hidden like any others.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk, existing
from paradox_desk.desk.entries import editing
from paradox_desk.desk.maps.editing import before_revealing, reveal_map
from paradox_desk.desk.maps.reading import MapSheet, map_of
from paradox_desk.desk.screen.subjects import AMap, AnImage, APassage, APicture, Subject
from paradox_desk.desk.story.recap_story import whole_text
from paradox_desk.pictures.covers import Point
from paradox_desk.store.preview import RevealPreview
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import Entry, Map
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import for_players, placed_pictures, plain_words
from paradox_desk.text.excerpts import excerpt


@dataclass(frozen=True)
class Slide:
    """`entry` is as `reader` gave it."""

    entry: Entry
    reader: Reader = field(compare=False)
    map: MapSheet | None = None
    part: tuple[Point, Point] | None = None
    picture: Picture | None = None


@dataclass(frozen=True)
class Exhibit:
    """`slide` reads it as it now stands, and gives None once players may no longer see it."""

    what: str
    slide: Callable[[], Slide | None]


@dataclass(frozen=True)
class Question:
    """Each answer gives what is then shown."""

    text: str
    answers: dict[str, Callable[[], Exhibit]]


def exhibit_of(desk: Desk, subject: Subject) -> Exhibit | Question:
    desk.store_draft()
    if isinstance(subject, APicture):
        return _picture(desk, subject)
    if isinstance(subject, AnImage):
        caption = Entry(kind=Kind.NOTE, name=subject.caption)
        players, picture = desk.campaign.read(Audience.PLAYERS), Picture.of(subject.data)
        return Exhibit("a picture", lambda: Slide(caption, players, picture=picture))
    if isinstance(subject, AMap):
        return _map(desk, subject)
    return _card(desk, subject) if isinstance(subject, str) else _passage(desk, subject)


def _card(desk: Desk, id: str) -> Exhibit | Question:
    players, entry = desk.campaign.read(Audience.PLAYERS), existing(desk.current(), Entry, id)

    def slide() -> Slide | None:
        seen = players.entry(id)
        return Slide(replace(seen, text=whole_text(players, seen)), players) if seen else None

    card = Exhibit("a card", slide)
    if players.entry(id):
        return card
    if desk.current().listed(id) is None:
        raise Refusal(f"“{entry.title}” is in the trash.")

    def reveal() -> Exhibit:
        editing.set_secret(desk, [id], False)
        if not players.entry(id):
            raise Refusal("A Step or an FX stays secret while its owner's sheet is.")
        return card

    face = Entry(kind=entry.kind, name=entry.name, picture=entry.picture)
    only = "Show Only Its Name and Picture" if entry.picture else "Show Only Its Name"
    return Question(
        f"“{entry.title}” is secret.\n\nIf you reveal it, players can read all of it from now on, "
        "except its secret passages and facts.",
        {only: partial(_stand_in, desk, "a secret card's face", face), "Reveal and Show": reveal},
    )


def _map(desk: Desk, map: AMap) -> Exhibit | Question:
    players, id = desk.campaign.read(Audience.PLAYERS), map.entry_id

    def slide() -> Slide | None:
        entry, sheet = players.entry(id), map_of(players, id, with_tokens=True)
        return Slide(entry, players, sheet, map.part) if entry and sheet else None

    def reveal() -> Exhibit:
        reveal_map(desk, id)
        return Exhibit("a map", slide)

    if players.get(Map, id):
        return Exhibit("a map", slide)
    return Question(before_revealing(desk, id), {"Reveal and Show": reveal})


def _picture(desk: Desk, picture: APicture) -> Exhibit | Question:
    players = desk.campaign.read(Audience.PLAYERS)
    alone = Entry(kind=Kind.NOTE, name="", picture=picture.id)
    if players.get(Picture, picture.id):
        return _stand_in(desk, "a picture", alone, lambda: players.get(Picture, picture.id))
    return Question(
        "This picture is secret. Show it all the same? It stays secret everywhere else.",
        {"Show It": partial(_stand_in, desk, "a secret picture", alone)},
    )


def _passage(desk: Desk, passage: APassage) -> Exhibit | Question:
    players, id = desk.campaign.read(Audience.PLAYERS), passage.entry_id
    pieces = [excerpt(passage.text, span, with_secrets=False) for span in passage.spans]
    whole = "\n\n".join(excerpt(passage.text, span, with_secrets=True) for span in passage.spans)
    public = "\n\n".join(pieces)
    if not plain_words(whole) and not placed_pictures(whole):
        raise Refusal("There is nothing there to show. Select some words first.")

    def is_public() -> bool:
        entry = desk.campaign.read(Audience.NARRATOR).entry(id)
        readable = for_players(entry.text) if entry and players.entry(id) else ""
        return all(piece in readable for piece in pieces)

    def show(words: str, what: str, still: Callable[[], object] = lambda: True) -> Exhibit:
        return _stand_in(desk, what, Entry(kind=Kind.NOTE, name="", text=words), still)

    if whole == public and is_public():
        return show(public, "a passage", is_public)
    everything = partial(show, whole, "a secret passage")
    if whole != public and plain_words(public):
        rest = partial(show, public, "a passage")
        if is_public():
            rest = partial(rest, is_public)
        return Question(
            "Some of this passage is concealed. Whatever you show stays secret everywhere else.",
            {"Show It Without Those Words": rest, "Show All of It": everything},
        )
    return Question(
        "This passage is secret. Show it all the same? It stays secret everywhere else.",
        {"Show It": everything},
    )


def _stand_in(
    desk: Desk, what: str, entry: Entry, still: Callable[[], object] = lambda: True
) -> Exhibit:
    narrator = desk.campaign.read(Audience.NARRATOR)

    def slide() -> Slide | None:
        reader = RevealPreview(narrator, {entry.id}, lambda _: entry)
        seen = reader.entry(entry.id) if still() else None
        return Slide(seen, reader) if seen else None

    return Exhibit(what, slide)
