"""A file for one player, and a player's file for the Narrator."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from pathvalidate import sanitize_filename

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.advancement.recipients import player_characters, player_of
from paradox_desk.desk.event_text.wording import listed
from paradox_desk.exchange.exporting import document_of, select
from paradox_desk.exchange.json_file.document import Document, write_document
from paradox_desk.exchange.json_file.shape import Addressee
from paradox_desk.exchange.round_trip.figures import as_taken_home, clock_of, later_by
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.file.connection import explained
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import (
    CAMPAIGN,
    ActorPlay,
    Build,
    Entry,
    Map,
    Record,
    TableRules,
)
from paradox_desk.store.records.pictures import Covers, Picture
from paradox_desk.text import readable
from paradox_desk.text.folding import word


@dataclass(frozen=True)
class Player:
    """One who is not named has a character of their own. The words are all fit for players."""

    name: str
    ids: tuple[str, ...]
    characters: str


def players(campaign: Campaign, also: Sequence[str] = ()) -> tuple[list[Player], list[str]]:
    """Everyone who can be sent a file, and the characters that are too secret to be sent."""
    narrator, reader = map(campaign.read, (Audience.NARRATOR, Audience.PLAYERS))
    groups: dict[str, list[tuple[str, str, str]]] = {}
    secret = []
    for id in dict.fromkeys([*player_characters(narrator), *also]):
        if (shown := reader.listed(id)) and (build := reader.build(id)):
            name = readable(player_of(build))
            groups.setdefault(word(name) or id, []).append((name, id, readable(shown.name)))
        elif hidden := narrator.listed(id):
            secret.append(hidden.name)
    columns = (zip(*group, strict=True) for group in groups.values())
    return [Player(names[0], ids, listed(titles)) for names, ids, titles in columns], secret


def for_a_player(campaign: Campaign, ids: Sequence[str]) -> Document:
    """Their characters as players see them, with all that the table says of them."""
    selection = select(campaign, Audience.PLAYERS, ids)
    if not all(map(selection.reader.build, ids)):
        raise Refusal("A character who is secret, or whose sheet is, cannot be sent to a player.")
    document = document_of(selection)
    rules = selection.reader.get(TableRules, CAMPAIGN)
    assert rules
    clock = clock_of(selection.reader)
    records: list[Record] = [replace(rules, rulebook=selection.reader.rulebook)]
    sent = as_taken_home(document.records, campaign.read(Audience.NARRATOR))
    records += (later_by(each, -clock) for each in sent)
    return replace(document, records=records, to=Addressee.PLAYER)


def for_the_narrator(campaign: Campaign, ids: Sequence[str]) -> Document:
    """With what the player has marked as for the Narrator only, and nothing that is the table's.

    An Actor's state goes too, for the starting score of one who is new to the table.
    """
    document = document_of(select(campaign, Audience.NARRATOR, ids))
    kinds = (Entry, Build, Picture, Map, Covers, ActorPlay)
    sent = [each for each in document.records if isinstance(each, kinds)]
    return replace(document, records=sent, to=Addressee.NARRATOR)


def send_to_players(campaign: Campaign, chosen: Sequence[Player], folder: Path) -> list[Path]:
    """No file is replaced: a second one on the same day is numbered."""
    paths = []
    for player in chosen:
        whom = f"{player.name[:40]}, {player.characters}" if player.name else player.characters
        stem = f"{whom[:80]}, from the Narrator, {campaign.clock():%Y-%m-%d}"
        stem = sanitize_filename(stem, "_", platform="universal", max_len=200).lstrip(".")
        names = (f"{stem} ({number}).json" if number > 1 else f"{stem}.json" for number in count(1))
        with explained(folder):
            paths.append(next(folder / name for name in names if not (folder / name).exists()))
        write_document(for_a_player(campaign, player.ids), paths[-1])
    return paths
