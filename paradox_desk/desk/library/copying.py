"""Copies of library items for sheets and scenes, and of sheets' items for the library."""

from collections.abc import Sequence
from dataclasses import replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.dossier import Dossier, is_secret
from paradox_desk.desk.entries import editing
from paradox_desk.desk.library.catalogue import READY_MADE, is_ready_made, look_up, other_tags
from paradox_desk.desk.library.editions import edition_of
from paradox_desk.rules.characters.actor import ActorState
from paradox_desk.rules.rulebook.morality import ASCENSION, DAMNATION, Morality
from paradox_desk.store.edits import Change, Edit, creating
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.entries import ActorPlay, AgentPlay, FXBuild, Label, Record, new_id
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.provenance import Provenance

READY_MADE_FOLDER = "Ready-made opponents"


def found(reader: Reader, id: str) -> Dossier:
    held = look_up(reader, id)
    if held is None:
        raise Refusal("That is no longer in the campaign.")
    return held


def can_hold(who: Dossier, item: Dossier) -> bool:
    """A character with no sheet can take a ready-made opponent's."""
    if is_ready_made(item.entry):
        return who.entry.kind is Kind.CHARACTER and not who.build and bool(item.build)
    return bool((item.step and who.agent) or (item.fx and who.actor))


def give(desk: Desk, ids: Sequence[str], to: str) -> list[str]:
    """Put a copy of each on a character's sheet, and return their ids."""
    reader, records, made = desk.current(), list[Record](), []
    who, items = found(reader, to), [found(reader, id) for id in ids]
    for item in items:
        if not can_hold(who, item) or (len(items) > 1 and not who.build):
            raise Refusal(_why_not(who, item))
        if who.build:
            copy = untied(copy_for(to, item))
            records += (*records_of(copy), remembering(copy.id, item))
            made.append(copy.id)
        else:
            records += opponents_sheet(to, item)
            made.append(to)
    name = f"Give {editing.described([each.entry for each in items])} to {who.entry.title}"
    desk.apply(Edit(name, tuple(Change(reader.get(type(e), e.id), e) for e in records)))
    return made


def put_in_library(desk: Desk, id: str) -> str:
    """The library gets a copy, which the original then follows. Returns the copy's id."""
    reader = desk.current()
    held = found(reader, id)
    if not (held.step or held.fx or held.agent or held.actor):
        raise Refusal("Only a Step, an FX or a character with a sheet can go in the library.")
    item = copy_for(None, held)
    entry = replace(item.entry, secret=is_secret(held))
    if held.entry.kind is Kind.CHARACTER:
        tags = (Label(READY_MADE), *other_tags(held.entry))
        entry = replace(entry, tags=tags, folder=READY_MADE_FOLDER, secret=True)
    owned = tuple(copy_for(item.id, each) for each in held.owned if each.build)
    item = replace(item, entry=entry, play=fresh_play(item.id, held), owned=owned)
    originals = (held, *(each for each in held.owned if each.build))
    links = (remembering(old.id, new) for old, new in zip(originals, (item, *owned), strict=True))
    changes = (Change(reader.get(Provenance, each.id), each) for each in links)
    records = [*records_of(item), *(each.approval_as_it_stands() for each in owned if each.fx)]
    desk.apply(Edit(f"Put {entry.title} in the Library", (*creating(*records), *changes)))
    return item.id


def adopt(desk: Desk, id: str) -> None:
    """Store a starter item in the campaign, to be edited. Its id is kept, so copies follow it."""
    reader = desk.current()
    if reader.entry(id):
        editing.restore(desk, [id])
        return
    item = found(reader, id)
    records = records_of(replace(item, play=fresh_play(id, item)))
    records += (each.approval_as_it_stands() for each in item.owned if each.fx)
    desk.apply(Edit(f"Add {item.entry.title}", creating(*records)))


def copy_for(owner: str | None, item: Dossier) -> Dossier:
    """Under a new id, alone. What a secret sheet hid stays hidden when it leaves that sheet."""
    assert item.build
    id = new_id()
    entry = replace(item.entry, id=id, owner=owner, folder="", aliases=(), relationships=())
    entry = replace(entry, secret=is_secret(item))
    return Dossier(entry, replace(item.build, id=id))


def untied(copy: Dossier) -> Dossier:
    """The library's sentence is about somebody else's belief."""
    if isinstance(copy.build, FXBuild):
        return replace(copy, build=replace(copy.build, fx=copy.build.fx.mechanics()))
    return copy


def remembering(id: str, origin: Dossier) -> Provenance:
    secret = origin.entry.secret
    return Provenance(id=id, origin=origin.id, taken=edition_of(origin), origin_was_secret=secret)


def records_of(held: Dossier) -> list[Record]:
    own = (held.entry, held.build, held.play, held.approval)
    return [*filter(None, own), *(record for each in held.owned for record in records_of(each))]


def fresh_play(id: str, like: Dossier) -> AgentPlay | ActorPlay | None:
    """Unhurt and rested. An Actor starts from the score that the other has now."""
    if like.actor:
        score = min(max(like.actor.state.morality.score, DAMNATION + 1), ASCENSION - 1)
        return ActorPlay(id=id, state=ActorState(morality=Morality(score)))
    return AgentPlay(id=id) if like.agent else None


def opponents_sheet(id: str, item: Dossier) -> list[Record]:
    play = fresh_play(id, item)
    if not (item.build and play):
        raise Refusal(f"“{item.entry.title}” has no sheet to copy.")
    records = [replace(item.build, id=id, secret=True), play, remembering(id, item)]
    return records + [record for each in item.owned for record in opponents_own(id, each)]


def opponents_own(owner: str, item: Dossier) -> list[Record]:
    """The belief comes with the sheet, and the Narrator needs nobody's approval."""
    if not item.build:
        return []
    copy = copy_for(owner, replace(item, owner=None))
    return [*records_of(copy), copy.approval_as_it_stands(), remembering(copy.id, item)]


def _why_not(who: Dossier, item: Dossier) -> str:
    name, owner = item.entry.title, who.entry.title
    if item.step:
        return f"“{name}” is an Explicit Step, for an Agent. “{owner}” is not an Agent."
    if item.fx:
        return f"“{name}” is an FX, for an Actor. “{owner}” is not an Actor."
    if is_ready_made(item.entry):
        return f"“{name}” is an opponent. It can join a scene, or be a sheetless character's sheet."
    return f"“{name}” is not a Step or an FX, so it cannot go on a sheet."
