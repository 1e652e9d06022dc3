"""The players' reader as it would be if some secret entries were revealed. Nothing is stored."""

from collections.abc import Callable, Collection, Container, Iterable
from dataclasses import replace
from functools import cache
from typing import TypeVar, cast

from paradox_desk.store.index.links import Resolver, Target, endings, names_of, redaction_for
from paradox_desk.store.reader import Audience, Listed, Reader
from paradox_desk.store.records.entries import Build, Entry, Record, SceneBuild, title_of
from paradox_desk.store.records.pictures import Picture, pictures_named
from paradox_desk.store.rows import Rows
from paradox_desk.text import link_key

R = TypeVar("R", bound=Record)
T = TypeVar("T")


class _Resolver(Resolver):
    def __init__(self, rows: Rows, revealed: Callable[[str], Entry | None]) -> None:
        super().__init__(rows)
        self._revealed = revealed

    def __call__(self, key: str, from_folder: str) -> Target | None:
        target = super().__call__(key, from_folder)
        entry = self._revealed(target.id) if target else None
        if target is None or entry is None:
            return target
        names = names_of(entry)
        _, is_secret = next((names[each] for each in endings(key) if each in names), (None, True))
        return replace(target, public=not is_secret)

    def text_of(self, id: str) -> str:
        entry = self._revealed(id)
        return entry.text if entry else super().text_of(id)


class RevealPreview(Reader):
    """Reads as players would if some secret entries were revealed.

    It is for showing an entry, with its links and pictures. Its lists and sheets are today's.
    """

    def __init__(
        self, narrator: Reader, ids: Container[str], revealed: Callable[[str], Entry]
    ) -> None:
        """`revealed` gives each of these entries as it would then be stored."""
        super().__init__(narrator._rows, Audience.PLAYERS, narrator._rulebook)
        self._narrator = narrator
        self._revealed = cache(lambda id: revealed(id) if id in ids else None)
        self._resolve = _Resolver(self._rows, self._revealed)
        self._pictures: set[str] = set()

    def get(self, kind: type[R], id: str) -> R | None:
        if kind is Entry and (entry := self._revealed(id)):
            shown = self.shown(entry, id)
            self._pictures.update(pictures_named(shown))
            return cast("R", shown)
        return super().get(kind, id)

    def pictures(self, ids: Iterable[str]) -> dict[str, Picture]:
        ids = set(ids)
        coming = self._narrator.pictures(ids & self._pictures)
        clean = {id: replace(each, for_players=True) for id, each in coming.items()}
        return super().pictures(ids) | clean

    def build(self, id: str) -> Build | None:
        """A scene's plan is shown with it."""
        plan = self._narrator.get(SceneBuild, id) if self._revealed(id) else None
        return self.shown(plan, id) if plan and not plan.secret else super().build(id)

    def shown(self, value: T, entry_id: str = "") -> T:
        today = redaction_for(self._rows, self._folder(entry_id), resolve=self._resolve)

        def public_name(id: str) -> str | None:
            listed = self.listed(id)
            return listed.name if listed else None

        return replace(today, public_name=public_name)(value)

    def listed(self, id: str) -> Listed | None:
        entry, listed = self._revealed(id), self._narrator.listed(id)
        if entry is None or listed is None:
            return super().listed(id)
        name, folder = self.shown(entry.name, id), self.shown(entry.folder, id)
        return replace(listed, name=title_of(name), folder=folder, public=True)

    def follow(self, target: str, from_id: str) -> Listed | None:
        found = self._resolve(link_key(target), self._folder(from_id))
        return self.listed(found.id) if found and found.public else None

    def follow_all(self, keys: Collection[str], from_id: str) -> dict[str, Target]:
        folder = self._folder(from_id)
        self._resolve.look_up(keys)
        return {key: to for key in keys if (to := self._resolve(key, folder)) and to.public}

    def _folder(self, id: str) -> str:
        listed = self._narrator.listed(id)
        return listed.folder if listed else ""
