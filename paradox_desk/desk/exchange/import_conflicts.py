"""A whole campaign comes back with a copy of everyone's sheet, which may have moved on here."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from paradox_desk.desk.exchange.document import Document, Scope
from paradox_desk.desk.exchange.notes import Remark
from paradox_desk.rules.refusal import Refusal
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.edits import Edit
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Build, Entry, Record
from paradox_desk.text import link_key


def brought_up_to_date(campaign: Campaign, document: Document, remarks: list[Remark]) -> Document:
    """The file, with this campaign's version of whatever it holds an earlier one of."""
    if document.scope is not Scope.CAMPAIGN:
        return document
    reader = campaign.read(Audience.NARRATOR)
    entries = {each.id: each for each in document.records if isinstance(each, Entry)}
    ours = {id: entry for id in entries if (entry := reader.entry(id))}
    deleted = {id for id, entry in ours.items() if not (reader.listed(id) or entries[id].trashed)}
    records = [each for each in document.records if each.id not in deleted]
    sheets: dict[str, list[Record]] = defaultdict(list)
    for each in records:
        if isinstance(each, Build) or (isinstance(each, Entry) and each.owner):
            sheets[entries[each.id].owner or each.id].append(each)
    later: dict[tuple[type[Record], str], Record] = {}
    for id in (id for id in sheets if id in ours):
        for each in _later_parts(campaign, id, sheets[id]):
            later[type(each), each.id] = each
    for id, entry in ours.items():
        if not (entry.owner or id in deleted) and _is_earlier(campaign, entries[id], entry):
            later[Entry, id] = entry
    newer = {id for _, id in later}
    behind = {entry.owner or id for id in newer | deleted if (entry := reader.entry(id))}
    for title in sorted(ours[id].title for id in behind if id in ours):
        said = f"“{title}” has changed here since the file's copy was made, and that is kept."
        remarks.append(Remark(document.name, said))
    return replace(
        document,
        records=list(({(type(each), each.id): each for each in records} | later).values()),
        prices={id: cost for id, cost in document.prices.items() if id not in newer},
    )


def narrowed(document: Document, names: Sequence[str]) -> Document:
    """Only the entries of these names, with what they own, as if they had been sent alone."""
    entries = [each for each in document.records if isinstance(each, Entry)]
    ids: set[str | None] = set()
    for name in names:
        found = [e.id for e in entries if link_key(e.name) == link_key(name) and not e.trashed]
        if len(found) != 1:
            how_many = "more than one entry" if found else "no entry"
            raise Refusal(f"“{document.name}” has {how_many} named “{name}”.")
        ids.add(found[0])
    kept = {id for e in entries if {e.id, e.owner} & ids for id in (e.id, e.picture)}
    records = [each for each in document.records if each.id in kept]
    return replace(document, scope=Scope.ENTRIES, records=records, log=())


def sheets_at_risk(campaign: Campaign, documents: Sequence[Document], edit: Edit) -> list[str]:
    """The names of those on which a whole campaign would replace or remove work done here.

    History is thinned, so a sheet that it does not recognise may still be the older one.
    """
    reader, history = campaign.read(Audience.NARRATOR), campaign.history(Audience.NARRATOR)
    sent = {one.id for each in documents if each.scope is Scope.CAMPAIGN for one in each.records}
    at_risk = set()
    for before, after in ((change.before, change.after) for change in edit.changes):
        entry = reader.entry(before.id) if isinstance(before, Entry | Build) else None
        if entry and (id := entry.owner or entry.id) in sent:
            replaced = isinstance(before, Build) and history.versions(type(before), before.id)
            if replaced or (isinstance(after, Entry) and after.trashed and not entry.trashed):
                at_risk.add(id)
    return sorted(entry.title for entry in map(reader.entry, at_risk) if entry)


def _later_parts(campaign: Campaign, id: str, sent: list[Record]) -> Iterator[Record]:
    """This campaign's parts of one sheet that are to stand in for the file's, or join them."""
    reader, players = map(campaign.read, (Audience.NARRATOR, Audience.PLAYERS))
    was_worked_on = False
    for theirs in sent:
        ours = reader.get(type(theirs), theirs.id)
        if not isinstance(ours, Entry | Build):
            was_worked_on = True
        elif _is_earlier(campaign, theirs, ours):
            yield ours
        elif not _is_copy(campaign, theirs, ours):
            was_worked_on = True
    # A sheet that the sender left alone has given nothing up: what it lacks was added here.
    if not was_worked_on:
        sent_ids = {each.id for each in sent}
        for listed in players.owned_by(id):
            if listed.id not in sent_ids:
                yield from filter(None, (reader.entry(listed.id), reader.build(listed.id)))


def _is_earlier(campaign: Campaign, theirs: Record, ours: Entry | Build) -> bool:
    """A version that was undone is not earlier: what stands now also stood before it."""
    if _is_copy(campaign, theirs, ours):
        return False
    for _, version in reversed(campaign.history(Audience.NARRATOR).versions(type(ours), ours.id)):
        if version == ours:
            return False
        if _is_copy(campaign, theirs, version):
            return True
    return False


def _is_copy(campaign: Campaign, theirs: Record, ours: Record) -> bool:
    return theirs == ours or theirs == campaign.read(Audience.PLAYERS).shown(ours, ours.id)
