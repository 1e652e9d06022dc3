"""The tree of a campaign's entries, filled only as far as it is opened."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from paradox_desk.store.reader import Listed, Reader
from paradox_desk.store.records import Kind
from paradox_desk.ui.kinds import icon_of, look_of
from paradox_desk.ui.plain_text import tip
from paradox_desk.ui.theme import colour, font

PAGE = 150
TRASH, FOUND = "Trash", "Found"
GROUPS = {
    "Characters": (Kind.CHARACTER,),
    "Places": (Kind.PLACE,),
    "Factions": (Kind.FACTION,),
    "Items": (Kind.ITEM,),
    "Scenes": (Kind.SCENE,),
    "Notes": (Kind.NOTE,),
    "Library": (Kind.STEP, Kind.FX),
}
_Indicator = QTreeWidgetItem.ChildIndicatorPolicy


class Branch(QTreeWidgetItem):
    """A group or an entry. `fetch` lists up to so many of its children."""

    def __init__(self, fetch: Callable[[int], list[Listed]], listed: Listed | None = None) -> None:
        super().__init__()
        self.fetch, self.listed, self.limit = fetch, listed, PAGE
        self.filled_with: list[Listed] = []

    def branches(self) -> list["Branch"]:
        children = map(self.child, range(self.childCount()))
        return [child for child in children if isinstance(child, Branch)]


class OutlineTree(QTreeWidget):
    chosen = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._words = ""
        self._groups: dict[str, Branch] = {}
        self.setHeaderHidden(True)
        self.setIndentation(14)
        self.setUniformRowHeights(True)
        self.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        self.itemExpanded.connect(self._fill)
        self.itemClicked.connect(self._choose)
        self.itemActivated.connect(self._choose)

    def bind(self, reader: Reader) -> None:
        self._reader = reader
        fetches: dict[str, Callable[[int], list[Listed]]] = {
            FOUND: self._found,
            **{name: partial(reader.listing, kinds) for name, kinds in GROUPS.items()},
            TRASH: reader.trash,
        }
        for name, fetch in fetches.items():
            self._groups[name] = group = Branch(fetch)
            group.setText(0, name)
            group.setFont(0, font("small", bold=True))
            group.setForeground(0, colour("muted"))
            group.setFlags(Qt.ItemFlag.ItemIsEnabled)
            self.addTopLevelItem(group)
        self.refresh()
        for name, group in self._groups.items():
            group.setExpanded(name != TRASH)

    @property
    def is_empty(self) -> bool:
        return all(group.isHidden() for group in self._groups.values())

    @property
    def selected(self) -> Listed | None:
        item = self.currentItem()
        return item.listed if isinstance(item, Branch) and item.isSelected() else None

    def search(self, words: str) -> None:
        self._words = words.strip()
        self.refresh()

    def refresh(self) -> None:
        for name, group in self._groups.items():
            wanted = (name == FOUND) == bool(self._words)
            if wanted:
                self._fill(group)
            group.setHidden(not (wanted and group.filled_with))

    def item_of(self, id: str) -> Branch | None:
        return next((each for each in self._shown() if each.listed and each.listed.id == id), None)

    def reveal(self, id: str) -> None:
        listed = self._reader.listed(id)
        if listed and listed.owner and (owner := self.item_of(listed.owner)):
            owner.setExpanded(True)
        if item := self.item_of(id):
            self.setCurrentItem(item)
        else:
            self.clearSelection()

    def _shown(self) -> Iterator[Branch]:
        for group in self._groups.values():
            for entry in [] if group.isHidden() else group.branches():
                yield entry
                yield from entry.branches()

    def _found(self, limit: int) -> list[Listed]:
        return self._reader.search(self._words, limit)

    def _owned(self, id: str, _limit: int) -> list[Listed]:
        return self._reader.owned_by(id)

    def _fill(self, branch: QTreeWidgetItem) -> None:
        """Rows that are already right are left alone, with their selection and what is open."""
        assert isinstance(branch, Branch)
        listing = branch.fetch(branch.limit)
        if listing != branch.filled_with:
            branch.filled_with = listing
            wanted = {listed.id for listed in listing}
            for child in [branch.child(place) for place in range(branch.childCount())]:
                if not (isinstance(child, Branch) and child.listed and child.listed.id in wanted):
                    branch.removeChild(child)
            rows = {row.listed.id: row for row in branch.branches() if row.listed}
            for place, listed in enumerate(listing):
                self._place(branch, place, rows.get(listed.id), listed)
            if len(listing) == branch.limit:
                QTreeWidgetItem(branch, ["Show more…"]).setForeground(0, colour("accent"))
        for row in branch.branches():
            if row.isExpanded():
                self._fill(row)

    def _place(self, branch: Branch, place: int, row: Branch | None, listed: Listed) -> None:
        if row is None:
            row = Branch(partial(self._owned, listed.id))
            branch.insertChild(place, row)
        elif branch.child(place) is not row:
            was_open, was_current = row.isExpanded(), row is self.currentItem()
            branch.removeChild(row)
            branch.insertChild(place, row)
            row.setExpanded(was_open)
            if was_current:
                self.setCurrentItem(row)
        if row.listed != listed:
            row.listed = listed
            row.setText(0, listed.name)
            row.setIcon(0, icon_of(look_of(listed)))
            binned = branch is self._groups[TRASH]
            secret = not (listed.public or binned)
            face = font()
            face.setItalic(secret)
            row.setFont(0, face)
            row.setForeground(0, colour("secret" if secret else "muted" if binned else "text"))
            row.setToolTip(0, tip(listed.name, "For the Narrator only." if secret else ""))
            owns = listed.kind is Kind.CHARACTER and listed.build_type and not binned
            shown = _Indicator.ShowIndicator if owns else _Indicator.DontShowIndicatorWhenChildless
            row.setChildIndicatorPolicy(shown)

    def _choose(self, item: QTreeWidgetItem) -> None:
        group = item.parent()
        if isinstance(item, Branch) and item.listed:
            self.chosen.emit(item.listed.id)
        elif isinstance(group, Branch):
            group.limit += 4 * PAGE
            group.filled_with = []
            self._fill(group)
