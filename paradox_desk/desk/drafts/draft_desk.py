"""A desk on which a draft stands as if it were an entry, so that any sheet or builder can edit it.

The draft's entries have ids of their own. An edit to them is stored as a change to the draft, and
nothing else can be changed from here.
"""

from collections.abc import Hashable
from dataclasses import replace
from typing import TypeVar, cast

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.desk import Desk, Typing, existing
from paradox_desk.desk.dossier import Dossier, dossier
from paradox_desk.desk.drafts.drafting import drafted, revised, title_of
from paradox_desk.store.edits import Applied, Change, Edit, Key
from paradox_desk.store.reader import Audience, Listed, Reader
from paradox_desk.store.records.drafts import EntryDraft
from paradox_desk.store.records.entries import BUILDS, Build, Entry, Record

R = TypeVar("R", bound=Record)
PREFIX = "draft:"
"""It begins the id under which an entry stands in a draft."""
_ONLY_THE_BUILD = "A draft holds only the build. Do that on the real one, or adopt the draft first."


class DraftReader(Reader):
    """The Narrator's view of the campaign, overlaid with the entries of the draft `draft_id`."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._real = desk, desk.campaign.read(Audience.NARRATOR)
        super().__init__(self._real._rows, Audience.NARRATOR, lambda: desk.rulebook)
        self.draft_id = ""
        self._records: dict[Key, Record] = {}
        self._read_at: object = None

    @property
    def records(self) -> dict[Key, Record]:
        if (now := (self.draft_id, self._desk.stored.total())) != self._read_at:
            self._read_at, self._records = now, {}
            draft = self._real.get(EntryDraft, self.draft_id)
            if draft and (held := drafted(self._real, draft)):
                own = replace(held.entry, id=PREFIX + held.id, name=draft.title)
                self._stand_in(held, own)
                for each in held.owned:
                    self._stand_in(each, replace(each.entry, id=PREFIX + each.id, owner=own.id))
        return self._records

    def get(self, kind: type[R], id: str) -> R | None:
        if id.startswith(PREFIX):
            return cast("R | None", self.records.get((kind, id)))
        return super().get(kind, id)

    def build(self, id: str) -> Build | None:
        if id.startswith(PREFIX):
            return next(filter(None, (self.get(kind, id) for kind in BUILDS)), None)
        return super().build(id)

    def listed(self, id: str) -> Listed | None:
        if not id.startswith(PREFIX):
            return super().listed(id)
        entry, build_type = self.entry(id), type(self.build(id)).__name__
        if entry is None:
            return None
        return Listed(id, entry.kind, entry.title, "", entry.owner, build_type, False)

    def owned_by(self, owner_id: str) -> list[Listed]:
        if not owner_id.startswith(PREFIX):
            return super().owned_by(owner_id)
        owned = (e for e in self.records.values() if isinstance(e, Entry) and e.owner == owner_id)
        return list(filter(None, (self.listed(each.id) for each in owned)))

    def _stand_in(self, held: Dossier, entry: Entry) -> None:
        parts = filter(None, (held.build, held.play, held.approval, held.advancement))
        for record in (entry, *(replace(each, id=entry.id) for each in parts)):
            self._records[type(record), entry.id] = record


class DraftDesk(Desk):
    """An overlay on the real desk, which turns each edit into a change to the draft's record.

    It stores nothing itself: typing, Undo and the news of each edit are the real desk's.
    """

    def __init__(self, real: Desk) -> None:
        super().__init__(real.campaign, real.random)
        self._real, self.reader = real, DraftReader(real)
        self.stored = real.stored

    @property
    def draft(self) -> Typing | None:
        return self._real.draft

    @draft.setter
    def draft(self, typing: Typing | None) -> None:
        self._real.draft = typing

    def current(self) -> Reader:
        self.store_draft()
        return self.reader

    def store_draft(self) -> None:
        self._real.store_draft()

    def set_draft(self, draft: Typing) -> None:
        self._real.set_draft(replace(draft, edit=lambda _: self._kept(draft.edit(self.reader))))

    def apply(self, edit: Edit, group: Hashable = None) -> None:
        self.store_draft()
        self._real.apply(self._kept(edit), group and (self.reader.draft_id, group))

    def is_continuing(self, group: Hashable) -> bool:
        return self._real.is_continuing(group)

    def _write(self, edit: Edit, *, keep_history: bool = True) -> Applied:
        raise Refusal(_ONLY_THE_BUILD)

    def _kept(self, edit: Edit) -> Edit:
        """The edit as a change to the draft's record."""
        real_reader = self.campaign.read(Audience.NARRATOR)
        before = existing(real_reader, EntryDraft, self.reader.draft_id)
        real, wanted = dossier(real_reader, before.own.id), drafted(real_reader, before)
        changes = [e for e in edit.trimmed.changes if isinstance(e.after, Entry | Build)]
        if real is None or wanted is None or edit.events or (edit.trimmed.changes and not changes):
            raise Refusal(_ONLY_THE_BUILD)
        held, title = {each.id: each for each in (wanted, *wanted.owned)}, before.title
        for change in changes:
            after, id = change.record, change.record.id.removeprefix(PREFIX)
            is_drafted = after.id.startswith(PREFIX) and id in held
            if isinstance(after, Entry) and not change.before and after.owner == PREFIX + real.id:
                held[id] = Dossier(after)
            elif isinstance(after, Build) and (is_drafted or (id in held and not held[id].build)):
                held[id] = replace(held[id], build=replace(after, id=id))
            elif not (is_drafted and isinstance(after, Entry) and _is_name_or_trash(change)):
                raise Refusal(_ONLY_THE_BUILD)
            elif id == real.id:
                title = after.name
            elif after.trashed:
                del held[id]
            else:
                held[id] = replace(held[id], entry=replace(held[id].entry, name=after.name))
        wanted = replace(held.pop(real.id), owned=tuple(held.values()))
        kept = replace(revised(real_reader, before, real, wanted), title=title)
        return Edit(f"{edit.name} in {title_of(before)}", (Change(before, kept),))


def _is_name_or_trash(change: Change) -> bool:
    was, now = change.before, change.after
    return (
        isinstance(was, Entry)
        and isinstance(now, Entry)
        and replace(was, name=now.name, trashed=now.trashed) == now
    )
