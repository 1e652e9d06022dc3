"""What is special about taking in a file from the Narrator, or from a player."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.purpose import is_a_players_own
from paradox_desk.exchange.json_file.document import Document
from paradox_desk.exchange.json_file.shape import Addressee
from paradox_desk.exchange.merge.intake import THE_TABLES_OWN, ImportChanges
from paradox_desk.exchange.merge.stamps import Stamp, Stamper, stamps_in
from paradox_desk.exchange.note import Remark
from paradox_desk.exchange.round_trip.figures import clock_of, differences, later_by
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import (
    CAMPAIGN,
    ActorBuild,
    Advancement,
    Approval,
    Entry,
    TableRules,
)
from paradox_desk.store.records.origins import NarratorsFile


def is_from_a_narrator(document: Document, stamper: Stamper) -> bool:
    """Whether it was made for a player, and not by this campaign."""
    stamps = ((_stamp(document, each.id), each.id) for each in _characters(document))
    is_ours = any(stamp and stamper.made_here(stamp, id) for stamp, id in stamps)
    return document.to is Addressee.PLAYER and not is_ours


def is_a_players_desk(reader: Reader, document: Document, stamper: Stamper) -> bool:
    """Anyone can make a file that says it is the Narrator's, so the file's word is not enough.

    It is if it is empty or a player's own, has taken such a file, or sent this character out.
    """
    if not reader.count() or is_a_players_own(reader) or reader.get(NarratorsFile, CAMPAIGN):
        return True
    return any(
        not stamp.for_players and stamper.made_here(stamp, each.id)
        for each in _characters(document)
        for stamp in stamps_in(document.stamps.get(each.id, ""))
    )


def without_the_older(
    documents: Sequence[Document], stamper: Stamper, remarks: list[Remark]
) -> Iterator[Document]:
    """A character is taken only from the newest of a sender's files, whatever their order."""
    sent = [
        (each.id, stamp.sender, stamp.at)
        for document in documents
        for each in _characters(document)
        if (stamp := _stamp(document, each.id))
    ]
    for document in documents:
        older = {}
        for each in _characters(document):
            origin, stamp = stamper.origins.get(each.id), _stamp(document, each.id)
            known = [(sender, at) for id, sender, at in sent if id == each.id]
            known += [(one.sender, one.sent_at) for one in origin.takings] if origin else []
            # A player has one Narrator, who counts as another sender after moving the campaign.
            if stamp and any(
                at > stamp.at and (sender == stamp.sender or document.to is Addressee.PLAYER)
                for sender, at in known
            ):
                older[each.id] = each.title
        for name in older.values():
            said = f"A newer file has {name}, so this older one changes nothing."
            remarks.append(Remark(document.name, said))
        if not older:
            yield document
        elif len(older) < len(_characters(document)):
            owned = (e.id for e in document.records if isinstance(e, Entry) and e.owner in older)
            gone = {*older, *owned}
            yield replace(document, records=[e for e in document.records if e.id not in gone])


def take_the_tables_word(intake: ImportChanges, document: Document) -> list[Remark]:
    """State in play, awards, approvals and the rulebook become what the Narrator has.

    Returns each figure that this changes, in words.
    """
    clock = clock_of(intake.reader)
    sent = {(type(each), each.id): later_by(each, clock) for each in document.records}
    ids = [each.id for each in _characters(document) if not intake.offers[each.id].in_the_trash]
    owned = [each.id for id in ids for each in intake.reader.owned_by(id)]
    owned += [e.id for e in document.records if isinstance(e, Entry) and e.owner in ids]
    for id in (id for id in (*ids, *owned) if intake.get(Entry, id)):
        for kind in THE_TABLES_OWN:
            if record := sent.get((kind, id)):
                intake.put(record)
            elif kind in (Approval, Advancement):
                intake.remove(kind, id)
    last = intake.get(NarratorsFile, CAMPAIGN) or NarratorsFile()
    at = max((stamp.at for id in ids if (stamp := _stamp(document, id))), default=last.at)
    if isinstance(rules := sent.get((TableRules, CAMPAIGN)), TableRules) and at >= last.at:
        intake.take_the_rest([rules], document.name)
        intake.keep_retired_levels(rules, [id for id in ids if (ActorBuild, id) in sent])
    characters = tuple(sorted({*last.characters, *ids}))
    intake.put(NarratorsFile(at=max(at, last.at), characters=characters))
    rulebook = (intake.get(TableRules, CAMPAIGN) or intake.reader).rulebook
    return [
        Remark(here.entry.title, difference)
        for id in ids
        if (here := dossier(intake.reader, id)) and here.play
        if (theirs := sent.get((type(here.play), id)))
        for difference in differences(here, intake.get(ActorBuild, id), theirs, rulebook)
    ]


def _characters(document: Document) -> list[Entry]:
    entries = (each for each in document.records if isinstance(each, Entry))
    return [each for each in entries if document.to and not (each.owner or each.trashed)]


def _stamp(document: Document, id: str) -> Stamp | None:
    return next(iter(stamps_in(document.stamps.get(id, ""))), None)
