"""Beginning a draft, seeing the entry as it has it, and adopting or deleting it."""

from dataclasses import replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk, existing
from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.store.edits import Carried, Change, Edit, creating
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.drafts import DraftedBuild, EntryDraft
from paradox_desk.store.records.entries import (
    ActorBuild,
    AgentBuild,
    Build,
    Entry,
    FXBuild,
    StepBuild,
    new_id,
)
from paradox_desk.store.records.kinds import Kind

_FROM_A_DRAFT = Carried(is_old=True)


def can_be_drafted(held: Dossier) -> bool:
    return isinstance(held.build, StepBuild | FXBuild | AgentBuild | ActorBuild)


def all_drafts(reader: Reader) -> dict[str, list[EntryDraft]]:
    """By the id of their entry, oldest first. Those of an entry in the trash wait there with it."""
    found: dict[str, list[EntryDraft]] = {}
    for draft in sorted(reader.every(EntryDraft).values(), key=lambda each: each.number):
        if drafted(reader, draft):
            found.setdefault(draft.own.id, []).append(draft)
    return found


def drafted(reader: Reader, draft: EntryDraft) -> Dossier | None:
    """The entry as adopting the draft would leave it. None if the draft no longer fits one."""
    real = dossier(reader, draft.own.id) if reader.listed(draft.own.id) else None
    if real is None or type(real.build) is not type(_build(draft.own)):
        return None
    changed = {each.id: each for each in draft.changed}
    kept = [each for each in real.owned if each.id not in draft.removed]
    owned = [
        _with(each, changed.pop(each.id), draft) if each.id in changed else each for each in kept
    ]
    owned += [_added(reader, each, draft) for each in changed.values()]
    wanted = replace(_with(real, draft.own, draft), owned=tuple(owned))
    bases = _bases(draft)
    now = {id: replace(build, secret=False) for id, build in reader.builds(bases).items()}
    return wanted if now == bases else _guarded(reader, wanted)


def revised(reader: Reader, draft: EntryDraft, real: Dossier, wanted: Dossier) -> EntryDraft:
    """The draft that would make the real entry into the one that is wanted."""
    builds, held = {each.id: each.build for each in real.owned}, {e.id for e in wanted.owned}
    changed = {e.id: _drafted_build(e) for e in wanted.owned if e.build != builds.get(e.id)}
    # One that is in the trash may be restored, and written in, before the draft is adopted.
    away = filter(None, (dossier(reader, id) for id in changed if id not in builds))
    bases = (real, *(each for each in real.owned if each.id in changed), *away)
    return replace(
        draft,
        own=_drafted_build(wanted),
        changed=tuple(changed.values()),
        based_on=tuple(map(_drafted_build, bases)),
        removed=tuple(id for id in builds if id not in held),
    )


def begin(desk: Desk, id: str, like: EntryDraft | None = None) -> str:
    """A draft of the entry as it stands, or `like` another of its drafts. Returns its id."""
    reader = desk.current()
    real = dossier(reader, id) if reader.listed(id) else None
    if real is None or not can_be_drafted(real):
        raise Refusal("Only a Step, an FX or a character with a sheet can have a draft.")
    number = max((each.number for each in all_drafts(reader).get(id, ())), default=0) + 1
    title = f"Draft {number}"
    if like:
        draft = replace(existing(reader, EntryDraft, like.id), title=title, number=number)
    else:
        own = _drafted_build(real)
        draft = EntryDraft(title=title, number=number, own=own, based_on=(own,))
    draft = replace(draft, id=new_id())
    desk.apply(Edit(f"Begin a Draft of {real.entry.title}", creating(draft)))
    return draft.id


def delete(desk: Desk, id: str) -> None:
    draft = existing(desk.current(), EntryDraft, id)
    desk.apply(Edit(f"Delete {title_of(draft)}", (Change(draft, None),)))


def adopt(desk: Desk, id: str) -> None:
    """The two change places, so what was real is kept as a draft. Approvals hold or lapse."""
    reader = desk.current()
    draft = existing(reader, EntryDraft, id)
    real, wanted = dossier(reader, draft.own.id), drafted(reader, draft)
    if real is None or wanted is None:
        raise Refusal("What this is a draft of is no longer in the campaign.")
    if not differs(real, wanted):
        raise Refusal(f"{title_of(draft)} is no different from {real.entry.title} as it stands.")
    wanted = _guarded(reader, wanted)
    changes = _adopting(reader, wanted)
    gone = (each.entry for each in real.owned if each.id in draft.removed)
    changes += [Change(entry, replace(entry, trashed=True)) for entry in gone]
    former = revised(reader, draft, wanted, real)
    changes.append(Change(draft, replace(former, title=f"Before {title_of(draft)}")))
    # The other drafts stay the alternatives that they were, and do not take this one in.
    for other in all_drafts(reader)[real.id]:
        if other != draft and (held := drafted(reader, other)):
            changes.append(Change(other, revised(reader, other, wanted, held)))
    name = f"Adopt {title_of(draft)} of {real.entry.title}"
    desk.apply(Edit(name, tuple(changes), carried=_FROM_A_DRAFT))


def differs(one: Dossier, other: Dossier) -> bool:
    ours, theirs = ({e.id: e.build for e in (each, *each.owned)} for each in (one, other))
    return ours != theirs


def title_of(draft: EntryDraft) -> str:
    return draft.title.strip() or f"Draft {draft.number}"


def _drafted_build(held: Dossier) -> DraftedBuild:
    return DraftedBuild.of(held.entry, held.build)


def _build(held: DraftedBuild) -> Build | None:
    if held.agent:
        return AgentBuild(id=held.id, agent=held.agent)
    if held.actor:
        return ActorBuild(id=held.id, actor=held.actor)
    if held.step:
        return StepBuild(id=held.id, step=held.step)
    return FXBuild(id=held.id, fx=held.fx) if held.fx else None


def _with(real: Dossier, held: DraftedBuild, draft: EntryDraft) -> Dossier:
    """What is secret is never a draft's to say."""
    build = _build(held)
    if build is None or real.build is None or type(build) is not type(real.build):
        return real
    was, now = _bases(draft).get(real.id), replace(real.build, secret=False)
    if was and was != now:
        from paradox_desk.desk.drafts.following import followed

        build = followed(was, now, build)
    return replace(real, build=replace(build, secret=real.build.secret))


def _added(reader: Reader, held: DraftedBuild, draft: EntryDraft) -> Dossier:
    """Of one that was real and is deleted for good, nothing now says what was concealed."""
    if stored := reader.entry(held.id):
        entry = replace(stored, owner=draft.own.id, trashed=False)
        return _with(Dossier(entry, reader.build(held.id)), held, draft)
    entry = Entry(
        id=held.id,
        kind=Kind.STEP if held.step else Kind.FX,
        name=held.name,
        text=held.text,
        owner=draft.own.id,
        secret=held.secret or held.id in _bases(draft),
    )
    return Dossier(entry, _build(held))


def _bases(draft: EntryDraft) -> dict[str, Build]:
    return {each.id: build for each in draft.based_on if (build := _build(each))}


def _guarded(reader: Reader, wanted: Dossier) -> Dossier:
    """The draft as adopting it would leave it, with whatever was ever concealed still so."""
    from paradox_desk.desk.guard.carried import guarded  # It would slow the start.

    changes = guarded(reader, _adopting(reader, wanted), _FROM_A_DRAFT)
    builds = {e.after.id: e.after for e in changes if isinstance(e.after, Build)}
    owned = tuple(replace(each, build=builds.get(each.id, each.build)) for each in wanted.owned)
    return replace(wanted, build=builds.get(wanted.id, wanted.build), owned=owned)


def _adopting(reader: Reader, wanted: Dossier) -> list[Change]:
    changes = [Change(reader.build(wanted.id), wanted.build)]
    for each in wanted.owned:
        stored = reader.entry(each.id)
        entry = replace(stored, owner=wanted.id, trashed=False) if stored else each.entry
        changes += [Change(stored, entry), Change(reader.build(each.id), each.build)]
    return changes
