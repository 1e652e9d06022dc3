"""Articles as a book: chapters by folder or kind, with the scenes in the order of the plan."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from string import capwords

from paradox_desk.publish.book.parts import Article, Book, BookSection, Chapter
from paradox_desk.publish.content.blocks import Card
from paradox_desk.publish.deck import Output
from paradox_desk.publish.selection import By, Selection
from paradox_desk.store.index.search import sort_key
from paradox_desk.store.reader import Audience, Reader
from paradox_desk.store.records.kinds import Kind

_KINDS = (Kind.NOTE, Kind.SCENE, *(kind for kind in Kind if kind not in (Kind.NOTE, Kind.SCENE)))
_LONGEST_INTRODUCTION, _FEW = 3, 10
_Path = tuple[str, ...]


def book_of(
    cards: Sequence[Card], reader: Reader, selection: Selection, output: Output, campaign: str
) -> Book:
    """The cards must have been dealt from this reader, which also gives the title."""
    articles = [each for each in cards if isinstance(each, Article)]
    for_narrator = reader.audience is Audience.NARRATOR
    if output is not Output.BOOKLET:
        return Book(
            "", (Chapter("", (BookSection("", tuple(articles)),)),), for_narrator, bound=False
        )
    if " " not in campaign and campaign.islower():
        campaign = capwords(campaign.replace("-", " ").replace("_", " "))
    root = _root(articles, reader, selection)
    scenes = {each.id: place for place, each in enumerate(reader.plan())}
    title = root[-1] if root and selection.by is not By.EVERYTHING else campaign
    chapters = tuple(_Arranging(articles, root, scenes).chapters())
    return Book(title, chapters, for_narrator, campaign="" if title == campaign else campaign)


def _path(folder: str) -> _Path:
    return tuple(filter(None, (part.strip() for part in folder.split("/"))))


def _when(article: Article) -> tuple[object, ...]:
    """Events, which are notes with a date, follow the other notes in order of date."""
    return (article.date.order,) if article.date and article.kind is Kind.NOTE else ()


def _root(articles: Sequence[Article], reader: Reader, selection: Selection) -> _Path:
    """The folder that the book is of. Only one that the reader knows of can name it."""
    paths = [_path(each.folder) for each in articles if not each.owner]
    if selection.by in (By.CASE, By.FOLDER) and len(selection.values) == 1:
        asked = _path(reader.shown(selection.values[0]))
        if any(path[: len(asked)] == asked for path in paths):
            return asked
    shared = takewhile(lambda names: len(set(names)) == 1, zip(*paths, strict=False))
    return tuple(names[0] for names in shared)


class _Arranging:
    def __init__(self, articles: Sequence[Article], root: _Path, scenes: dict[str, int]) -> None:
        self._root, self._scenes = root, scenes
        present = {each.key for each in articles}
        self._owned: dict[str, list[Article]] = defaultdict(list)
        self._free: list[Article] = []
        for each in articles:
            (self._owned[each.owner] if each.owner in present else self._free).append(each)
        self._free.sort(
            key=lambda each: (scenes.get(each.key, 0), _when(each), sort_key(each.title))
        )
        self._scenes_together = self._folders_break_the_plan()

    def chapters(self) -> Iterator[Chapter]:
        """The story comes first, then the other folders, then what is in none, by kind."""
        for title, articles in self._grouped(self._free, 0):
            is_folder = bool(self._below(articles[0]))
            groups = self._grouped(articles, 1) if is_folder else [("", articles)]
            if len(articles) <= _FEW and not any(each.kind is Kind.SCENE for each in articles):
                groups = [("", articles)]
            sections = (
                BookSection(
                    name if len(groups) > 1 and (place or name != title) else "",
                    tuple(self._with_owned(each)),
                )
                for place, (name, each) in enumerate(groups)
            )
            yield Chapter(title, tuple(sections))

    def _below(self, article: Article) -> _Path:
        """Its folders within the book's own. What a case brings from elsewhere has none."""
        path, depth = _path(article.folder), len(self._root)
        if path[:depth] != self._root or (article.kind is Kind.SCENE and self._scenes_together):
            return ()
        return path[depth:]

    def _folders_break_the_plan(self) -> bool:
        paths = [_path(each.folder) for each in self._free if each.kind is Kind.SCENE]
        for depth in (len(self._root) + 1, None):
            runs = [path for path, _ in groupby(path[:depth] for path in paths)]
            if len(runs) != len(set(runs)):
                return True
        return False

    def _grouped(self, articles: Sequence[Article], depth: int) -> list[tuple[str, list[Article]]]:
        groups: dict[str, list[Article]] = defaultdict(list)
        folders = set()
        for each in articles:
            below = self._below(each)
            name = " › ".join(below[1:] if depth else below[:1])
            folders.add(name)
            groups[name or each.kind.about.plural].append(each)
        has_story = any(each.kind is Kind.SCENE for each in articles)
        notes = Kind.NOTE.about.plural
        opens = notes in groups and len(groups[notes]) <= _LONGEST_INTRODUCTION

        def order(name: str) -> tuple[int, int, str]:
            group = groups[name]
            places = [self._scenes[each.key] for each in group if each.key in self._scenes]
            if places:
                return 1, min(places), ""
            if name in folders:
                return (4 if depth else 2), 0, sort_key(name)
            if name == notes:
                return (0 if opens else 5), 0, ""
            return 3, _KINDS.index(group[0].kind), ""

        def title(name: str) -> str:
            is_opening = name == notes and name not in folders and opens and has_story
            return "Introduction" if is_opening else name

        return [(title(name), groups[name]) for name in sorted(groups, key=order)]

    def _with_owned(self, articles: Sequence[Article]) -> Iterator[Article]:
        """Whole-page pictures go last, so that they break no column."""
        by_kind = sorted(articles, key=lambda each: (not each.body, _KINDS.index(each.kind)))
        for each in by_kind:
            yield from (each, *self._owned[each.key])
