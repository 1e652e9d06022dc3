"""Packs: library items in the exchange format, for other campaigns."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from uuid import NAMESPACE_URL, uuid5

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.library.catalogue import READY_MADE, is_in_library, is_ready_made, other_tags
from paradox_desk.desk.library.copying import found, fresh_play, records_of
from paradox_desk.exchange.json_file.document import Document, with_their_pictures, write_document
from paradox_desk.exchange.json_file.shape import Scope
from paradox_desk.exchange.merge.stamps import Stamper
from paradox_desk.exchange.review import price_of
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.entries import ActorPlay, Build, Entry, Label, Record
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture


def write_pack(campaign: Campaign, ids: Sequence[str], path: Path) -> None:
    """The items, less their secret passages, facts and links. Its name is their folder."""
    if not ids:
        raise Refusal("Tick something to put in the pack.")
    reader, players = campaign.read(Audience.NARRATOR), campaign.read(Audience.PLAYERS)

    def packed(held: Dossier) -> Dossier:
        entry = players.shown(replace(held.entry, relationships=()), held.id)
        entry = replace(entry, folder="" if entry.owner else path.stem)
        owned = (each for each in held.owned if not each.entry.secret)
        play = fresh_play(held.id, held) if held.actor else None
        build = players.shown(held.build, held.id)
        return Dossier(entry, build, play, owned=tuple(map(packed, owned)))

    items = [packed(found(reader, id)) for id in ids]
    every = [each for item in items for each in (item, *item.owned)]
    records = with_their_pictures(reader, [one for item in items for one in records_of(item)])
    costs = {each.id: price_of(each, reader.rulebook) for each in every}
    prices = {id: cost for id, cost in costs.items() if cost is not None}
    stamps = Stamper(campaign).stamps(Audience.PLAYERS, records)
    write_document(Document(Scope.PACK, Audience.PLAYERS, records, prices, stamps=stamps), path)


def for_the_library(reader: Reader, pack: Document) -> Document:
    """A pack as this campaign takes it: it can change the library, and nothing else."""
    entries = {each.id: each for each in pack.records if isinstance(each, Entry)}
    ids: dict[str, str] = {}
    for entry in sorted(entries.values(), key=lambda each: each.owner in entries):
        if entry.kind not in (Kind.STEP, Kind.FX, Kind.CHARACTER):
            kind = entry.kind.label.lower()
            raise Refusal(f"“{pack.name}”: a pack cannot hold the {kind} “{entry.title[:80]}”.")
        id, owner = entry.id, ids.get(entry.owner or "")
        # What began on a sheet here can come back in a pack under the same id.
        while (ours := reader.entry(id)) and not _is_same_item(ours, owner):
            id = str(uuid5(NAMESPACE_URL, id))
        ids[entry.id] = id
    records: list[Record] = []
    for record in pack.records:
        if isinstance(record, Entry):
            moved = replace(record, id=ids[record.id], owner=ids.get(record.owner or ""))
            records.append(_shelved(reader, moved))
        elif isinstance(record, Build | ActorPlay):
            records.append(replace(record, id=ids[record.id]))
        elif isinstance(record, Picture):
            records.append(record)
    prices = {ids[id]: cost for id, cost in pack.prices.items() if id in ids}
    stamps = {ids[id]: stamp for id, stamp in pack.stamps.items() if id in ids}
    return Document(Scope.PACK, Audience.PLAYERS, records, prices, name=pack.name, stamps=stamps)


def _is_same_item(ours: Entry, owner: str | None) -> bool:
    return ours.owner == owner if owner else is_in_library(ours)


def _shelved(reader: Reader, entry: Entry) -> Entry:
    """An item stays where it has been filed."""
    if ours := reader.entry(entry.id):
        entry = replace(entry, folder=ours.folder)
    if entry.kind is Kind.CHARACTER and not is_ready_made(entry):
        return replace(entry, tags=(Label(READY_MADE), *other_tags(entry)))
    return entry
