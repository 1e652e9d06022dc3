"""The one guard on edits that are carried in: an import, a draft, an old version, a Library update.

No such edit tells players what was ever concealed. Unless the person has accepted it, it tells
them nothing new of an entry that is here, and they keep what they had.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import Any, TypeVar

from paradox_desk.desk.guard.map_covers import covers_following
from paradox_desk.desk.guard.repeating import OwnSecrets, Secrets
from paradox_desk.desk.guard.screening import Screen
from paradox_desk.desk.pieces import sentences
from paradox_desk.store.edits import Carried, Change, creating
from paradox_desk.store.index.links import names_of
from paradox_desk.store.reader import Reader
from paradox_desk.store.records.concealed import Concealed, OnceConcealed
from paradox_desk.store.records.drafts import DraftedBuild, EntryDraft
from paradox_desk.store.records.entries import (
    ENTRY_PARTS,
    Approval,
    Build,
    Clues,
    Entry,
    Fact,
    Label,
    Map,
    Record,
    Relationship,
    SceneBuild,
    new_id,
)
from paradox_desk.store.records.fields import strings_in, with_strings
from paradox_desk.store.secrecy.concealed import concealed_in, open_text
from paradox_desk.text import conceal, links_in, picture_markup, pictures_in, without_secrets

R = TypeVar("R", bound=Record)
_LISTS = ("facts", "tags", "aliases", "relationships")
_TOLD: tuple[type[Record], ...] = (Entry, *(e for e in ENTRY_PARTS if e not in (Clues, Approval)))


def guarded(reader: Reader, changes: Sequence[Change], carried: Carried) -> list[Change]:
    """The changes as they may be made. Guarding them again changes nothing, so a preview can."""
    of_entries: dict[str, list[Change]] = defaultdict(list)
    others: list[Change] = []
    for change in (each for each in changes if each.before != each.after):
        is_told = isinstance(change.after, _TOLD)
        (of_entries[change.record.id] if is_told else others).append(change)
    guard = _Guard(reader, of_entries, carried)
    screened = [each for id in of_entries for each in guard.changes(id)]
    return covers_following(reader, changes, [*screened, *others], moves_maps=not carried.is_old)


def guarded_record(reader: Reader, before: R | None, after: R, carried: Carried) -> R:
    """One record as the guard would leave it."""
    changes = guarded(reader, [Change(before, after)], carried)
    found = (each.after for each in changes if isinstance(each.after, type(after)))
    return next(found, after)


class _Guard:
    def __init__(self, reader: Reader, changes: dict[str, list[Change]], carried: Carried) -> None:
        self._reader, self._changes, self._carried = reader, changes, carried
        self._wanted = {
            each.after.id: each.after
            for held in changes.values()
            for each in held
            if isinstance(each.after, Entry)
        }
        owners = {each.owner for each in self._wanted.values() if each.owner}
        self._here = reader.many(Entry, {*changes, *owners, *carried.beside, *carried.lost})
        owners = {e.owner for e in self._here.values() if e.owner and e.owner not in self._here}
        self._here |= reader.many(Entry, owners)
        self._builds = reader.builds(self._here)
        self._public = {id for id, each in reader.browse.many(self._here).items() if each.public}
        self._around, self._own = cache(self._around_it), cache(self._its_own)

    def changes(self, id: str) -> Iterator[Change]:
        """Those to one entry and its parts."""
        ours, given = self._here.get(id), self._changes[id]
        if ours is None:
            yield from self._new(self._wanted[id], given) if id in self._wanted else given
            return
        screen = self._screen(id)
        entry = self._entry(screen, ours, self._wanted.get(id, ours))
        for change in given:
            before, after = (
                change.before,
                self._with_old_links_concealed(change.before, change.record),
            )
            if isinstance(after, Map):
                yield Change(before, self._map(screen, before, after))
            elif isinstance(after, SceneBuild) and isinstance(before, SceneBuild | None):
                plan = self._plan(screen, before or SceneBuild(id=id), after)
                left_out = (e.entry_id for e in after.cast if e not in plan.cast)
                ties = (Relationship(each, "has in its cast", secret=True) for each in left_out)
                entry = replace(entry, relationships=_with(entry.relationships, ties))
                yield Change(before, plan)
            elif isinstance(after, Build):
                yield from self._sheet(screen, entry, before, after)
            elif not isinstance(after, Entry):
                yield Change(before, self._for_sheets(screen).sheet(before, after))
        if id in self._wanted or entry != ours:
            yield Change(ours, entry)

    def _new(self, entry: Entry, given: list[Change]) -> Iterator[Change]:
        """A new Step or FX adds to what players read of its owner."""
        if entry.owner in self._public and entry.id in self._carried.unseen:
            entry = replace(entry, secret=True)
        parts = [each.record for each in given if not isinstance(each.after, Entry)]
        if self._here and entry.id not in self._carried.as_sent:
            screen, blank = self._screen(entry.id), Entry(id=entry.id, kind=entry.kind, name="")
            entry, *parts = (self._with_old_links_concealed(None, e) for e in (entry, *parts))
            parts = [self._for_sheets(screen).sheet(None, each) for each in parts]
            is_telling = any(map(screen.repeats, map(without_secrets, (entry.name, entry.folder))))
            entry = replace(self._words(screen, blank, entry), secret=entry.secret or is_telling)
        yield from creating(entry, *parts)

    def _entry(self, screen: Screen, ours: Entry, wanted: Entry) -> Entry:
        """What players may not be given, and has no secret place, becomes a secret of the entry."""
        if wanted == ours:
            return wanted
        wanted = self._with_old_links_concealed(ours, wanted)
        entry = self._words(screen, ours, wanted)
        entry = replace(entry, secret=ours.secret or wanted.secret)
        if (name := self._name(ours, wanted)) == ours.name != wanted.name:
            entry = replace(entry, aliases=_with(entry.aliases, [Label(wanted.name, secret=True)]))
        folder, kept = screen.name(ours.folder, wanted.folder), list[Fact]()
        if folder == ours.folder != wanted.folder:
            kept.append(Fact(f"Folder: {wanted.folder or 'none'}", secret=True))
        if wanted.kind is not ours.kind and screen.adds_nothing:
            entry = replace(entry, kind=ours.kind)
            kept.append(Fact(f"Kind: {wanted.kind.label}", secret=True))
        if self._hides_date(screen, ours, wanted):
            entry = replace(entry, date=ours.date)
            if not any(each.date == wanted.date for each in entry.facts):
                kept.append(Fact(without_secrets(ours.title), secret=True, date=wanted.date))
        entry = _portrait(screen, ours, entry)
        if ours.id in self._carried.unseen:
            entry = replace(entry, trashed=ours.trashed or wanted.trashed)
            entry = replace(entry, facts=tuple(_no_longer_the_same(ours.facts, entry.facts)))
        return replace(entry, name=name, folder=folder, facts=_with(entry.facts, kept))

    def _hides_date(self, screen: Screen, ours: Entry, wanted: Entry) -> bool:
        """Whether a new date must be kept from players, as that of a secret fact must."""
        if not wanted.date or wanted.date == ours.date:
            return False
        is_secret = any(each.secret and each.date == wanted.date for each in ours.facts)
        return screen.adds_nothing or (is_secret and ours.id in self._public)

    def _words(self, screen: Screen, ours: Entry, wanted: Entry) -> Entry:
        lists: dict[str, Any] = {
            name: screen.items(getattr(ours, name), getattr(wanted, name)) for name in _LISTS
        }
        return replace(wanted, text=screen.text(ours.text, wanted.text), **lists)

    def _name(self, ours: Entry, wanted: Entry) -> str:
        """A secret entry may take any, even a former one that it keeps as a secret alias."""
        is_seen = self._is_seen(ours.id)
        repeats = partial(self._repeats, ours.id) if is_seen else lambda _: False
        is_unseen = ours.id in self._carried.unseen
        return Screen(repeats, is_seen and is_unseen, {}).name(ours.name, wanted.name)

    def _sheet(
        self, screen: Screen, entry: Entry, before: Record | None, after: Build
    ) -> Iterator[Change]:
        """A number cannot be concealed by itself, so a changed sheet waits as a draft."""
        after = self._for_sheets(screen).sheet(before, after)
        if not screen.adds_nothing or after.secret or _as_told(before) == _as_told(after):
            yield Change(before, after)
        elif not isinstance(before, Build):
            yield Change(None, replace(after, secret=True))
        else:
            others = (e for e in self._reader.every(EntryDraft).values() if e.own.id == entry.id)
            draft = EntryDraft(
                title="As imported",
                number=max((each.number for each in others), default=0) + 1,
                own=DraftedBuild.of(entry, after),
                based_on=(DraftedBuild.of(entry, before),),
            )
            yield from (Change(before, before), Change(None, draft))

    def _plan(self, screen: Screen, before: SceneBuild, after: SceneBuild) -> SceneBuild:
        is_closed = screen.adds_nothing and not after.secret and after.id in self._public
        return replace(
            after,
            agenda=screen.text(before.agenda, after.agenda),
            cast=tuple(each for each in after.cast if each in before.cast or not is_closed),
            secret_cast=_with(before.secret_cast, after.secret_cast),
            announced=before.announced and after.announced,
            secret=before.secret or after.secret,
        )

    def _map(self, screen: Screen, before: Record | None, after: Map) -> Map:
        if not isinstance(before, Map):
            return replace(after, secret=after.secret or screen.adds_nothing)
        concealed = {each.entry_id for each in before.pins if each.secret}
        pins = (
            each
            if each in before.pins or not (screen.adds_nothing or each.entry_id in concealed)
            else replace(each, secret=True)
            for each in after.pins
        )
        is_another = screen.adds_nothing and after.picture != before.picture
        return replace(after, pins=tuple(pins), secret=before.secret or after.secret or is_another)

    def _screen(self, id: str) -> Screen:
        adds_nothing = id in self._carried.unseen and self._is_seen(id)
        return Screen(partial(self._repeats, id), adds_nothing, self._renamed)

    def _for_sheets(self, screen: Screen) -> Screen:
        """A sheet holds the rulebook's keys as text, and those are never concealed."""
        rule = self._reader.rulebook.rule
        return Screen(lambda said: not rule(said) and screen.repeats(said), False, screen.renamed)

    def _is_seen(self, id: str) -> bool:
        """Whether players read any of it, before the edit and after."""
        plan, wanted = self._builds.get(id), self._wanted.get(id)
        stays_public = id in self._public and not (wanted and wanted.secret)
        return stays_public or (isinstance(plan, SceneBuild) and plan.announced)

    def _repeats(self, id: str, sentence: str) -> bool:
        entry = self._here.get(id) or self._wanted[id]
        is_public = self._is_seen(id) if id in self._here else not entry.secret
        family = filter(self._here.__contains__, (id, entry.owner))
        own: Iterable[Secrets] = map(self._own, family)
        return any(each.are_in(sentence) for each in (*own, self._around(is_public)))

    def _its_own(self, id: str) -> Secrets:
        return OwnSecrets(self._secrets[id], self._open(id))

    def _around_it(self, is_public: bool) -> Secrets:
        """Those of all the entries concerned, since a file may have moved one to another note."""
        secrets = [each for held in self._secrets.values() for each in held]
        if not is_public:
            return Secrets(secrets, "\n".join(map(self._open, self._here)) if secrets else "")
        secrets += (Concealed(words, words) for words in self._taken_from_secret_entries())
        return Secrets(secrets, "\n".join(map(self._open, self._public)) if secrets else "")

    def _taken_from_secret_entries(self) -> Iterator[str]:
        for id in self._here.keys() - self._public:
            ours = self._here[id]
            is_lost = ours.trashed or id in self._carried.lost
            if is_lost or id in self._wanted:
                kept = set() if is_lost else _sentences_of(self._wanted[id])
                yield from _sentences_of(ours) - kept

    def _open(self, id: str) -> str:
        entry, build = self._here[id], self._builds.get(id)
        portrait = picture_markup(entry.picture) if entry.picture else ""
        is_closed = build is not None and build.secret and id in self._public
        return open_text((entry, portrait, None if is_closed else build))

    @cached_property
    def _secrets(self) -> dict[str, list[Concealed]]:
        """By entry, what it conceals and what it once did."""
        once = self._reader.many(OnceConcealed, self._here)
        return {
            id: [
                *concealed_in((each, self._builds.get(id))),
                *(once[id].secrets if id in once else ()),
            ]
            for id, each in self._here.items()
        }

    @cached_property
    def _renamed(self) -> dict[str, str]:
        keys: dict[str, str] = {}
        for id in self._wanted.keys() & self._here.keys():
            ours, wanted = self._here[id], self._wanted[id]
            if (ours.name, ours.folder) != (wanted.name, wanted.folder):
                entry = replace(wanted, name=self._name(ours, wanted))
                keys |= dict.fromkeys((*names_of(ours), *names_of(entry)), id)
        return keys

    def _with_old_links_concealed(self, before: Record | None, after: Record) -> Any:
        """Old text cannot follow a rename, so a link that leads nowhere may name a secret."""
        if not self._carried.is_old:
            return after
        known = {link.key for text in strings_in(before) for link in links_in(text)}
        known.update(*map(names_of, self._wanted.values()))

        def concealing(text: str) -> str:
            new = (each for each in links_in(text) if each.key not in known and each.target)
            return conceal(text, *(e.span for e in new if self._reader.is_unresolved(e.target)))

        return with_strings(after, concealing)


def _as_told(sheet: Record | None) -> Record | None:
    return with_strings(sheet, without_secrets)


def _portrait(screen: Screen, ours: Entry, entry: Entry) -> Entry:
    """The entry, with a new portrait that players may not see concealed in its notes instead."""
    picture = entry.picture
    if not picture or picture == ours.picture:
        return entry
    in_the_open = pictures_in(without_secrets(entry.text))
    if picture in pictures_in(entry.text) and picture not in in_the_open:
        return replace(entry, picture=ours.picture)
    placed = picture_markup(picture)
    if not (screen.adds_nothing or screen.repeats(placed)):
        return entry
    text = f"{entry.text}\n\n{placed}".lstrip()
    text = conceal(text, (len(text) - len(placed), len(text)))
    return replace(entry, picture=ours.picture, text=text)


def _with(items: tuple[Any, ...], more: Iterable[Any]) -> tuple[Any, ...]:
    return (*items, *(each for each in more if each not in items))


def _sentences_of(entry: Entry) -> set[str]:
    return {*(each.text for each in sentences(entry.text)), *(each.text for each in entry.facts)}


def _no_longer_the_same(before: Sequence[Fact], after: Sequence[Fact]) -> Iterator[Fact]:
    """The log tells a fact in today's words, even from a secret card, so a reworded one is new."""
    told = {each.id: without_secrets(each.text) for each in before}
    for fact in after:
        is_reworded = told.get(fact.id) not in (None, without_secrets(fact.text))
        yield replace(fact, id=new_id()) if is_reworded and not fact.secret else fact
