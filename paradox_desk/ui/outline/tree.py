"""The tree of a campaign's entries, filled only as far as it is opened."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from paradox_desk.store.index.browsing import ANY, Filter
from paradox_desk.store.reader import Listed, Reader
from paradox_desk.store.records.kinds import OWNED_KINDS, WORLD_KINDS
from paradox_desk.ui.kit.theme import colour, font
from paradox_desk.ui.outline.branch import PAGE, Branch, Folder, Row

TRASH, FOUND, FOLDERS = "Trash", "Found", "Folders"
GROUPS = {**{kind.about.plural: (kind,) for kind in WORLD_KINDS}, "Library": OWNED_KINDS}


class OutlineTree(QTreeWidget):
    """Folders come first. What is in no folder is grouped by its kind."""

    chosen = Signal(str)
    glanced_at = Signal(str)
    """By a single click."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._words, self._only = "", ANY
        self.groups: dict[str, Branch] = {}
        self._folders: dict[str, list[Folder]] = {}
        self.setHeaderHidden(True)
        self.setIndentation(14)
        self.setUniformRowHeights(True)
        self.setExpandsOnDoubleClick(False)
        self.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.itemExpanded.connect(self._fill)
        self.itemClicked.connect(self._clicked)
        self.itemActivated.connect(self._choose)

    def bind(self, reader: Reader) -> None:
        self.reader = reader
        fetches: dict[str, Callable[[int], Sequence[Row]]] = {
            FOUND: self._found,
            FOLDERS: partial(self._inside, Folder("")),
            **{
                name: partial(reader.browse.in_folder, "", Filter(kinds))
                for name, kinds in GROUPS.items()
            },
            TRASH: reader.trash,
        }
        for name, fetch in fetches.items():
            self.groups[name] = group = Branch(fetch)
            group.setText(0, name)
            group.setFont(0, font("small", bold=True))
            group.setForeground(0, colour("muted"))
            group.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsDropEnabled)
            self.addTopLevelItem(group)
        self.refresh()
        for name, group in self.groups.items():
            group.setExpanded(name != TRASH)

    @property
    def is_empty(self) -> bool:
        return all(group.isHidden() for group in self.groups.values())

    @property
    def is_narrowed(self) -> bool:
        return bool(self._words) or self._only != ANY

    @property
    def picked(self) -> list[Row]:
        return [item.row for item in self.selectedItems() if isinstance(item, Branch) and item.row]

    @property
    def selected(self) -> Listed | None:
        return next((row for row in self.picked if isinstance(row, Listed)), None)

    def search(self, words: str, only: Filter = ANY) -> None:
        self._words, self._only = words.strip(), only
        self.groups[FOUND].limit = PAGE
        self.refresh()

    def refresh(self) -> None:
        if not self.is_narrowed:
            self._folders = defaultdict(list)
            for path in self.reader.browse.folders():
                self._folders[path.rpartition("/")[0]].append(Folder(path))
        for name, group in self.groups.items():
            wanted = (name == FOUND) == self.is_narrowed
            if wanted:
                self._fill(group)
            else:
                # A row that is out of sight must not be what Delete acts on.
                for item in self.selectedItems():
                    item.setSelected(item.isSelected() and _group_of(item) is not group)
            group.setHidden(not (wanted and group.filled_with))

    def refresh_place_of(self, id: str) -> None:
        """After a change of name, which moves an entry only among the rows beside it."""
        listed = self.reader.listed(id)
        if listed is None or self.is_narrowed:
            self.refresh()
        elif listed.owner or listed.folder:
            holder = self.item_of(listed.owner or Folder(listed.folder).id)
            if holder and holder.isExpanded():
                self._fill(holder)
        else:
            self._fill(next(self.groups[name] for name in GROUPS if listed.kind in GROUPS[name]))

    def item_of(self, id: str) -> Branch | None:
        groups = (group for group in self.groups.values() if not group.isHidden())
        holders = (each for group in groups for each in group.with_descendants())
        return next((holder.by_id[id] for holder in holders if id in holder.by_id), None)

    def reveal(self, id: str) -> None:
        listed = self.reader.listed(id)
        if listed and not self.is_narrowed:
            top = self.reader.listed(listed.owner or "") or listed
            paths = accumulate(top.folder.split("/"), "{}/{}".format)
            for above in (*(Folder(path).id for path in paths), listed.owner or ""):
                if holder := self.item_of(above):
                    holder.setExpanded(True)
        self.clearSelection()
        if item := self.item_of(id):
            self.setCurrentItem(item, 0, self.selectionModel().SelectionFlag.ClearAndSelect)

    def _found(self, limit: int) -> list[Listed]:
        if self._words:
            return self.reader.browse.search(self._words, limit, self._only)
        return self.reader.browse.filtered(self._only, limit)

    def _inside(self, row: Row, limit: int) -> Sequence[Row]:
        if isinstance(row, Listed):
            return self.reader.owned_by(row.id)
        held = self.reader.browse.in_folder(row.path, ANY, limit) if row.path else []
        rows: list[Row] = [*self._folders.get(row.path, ()), *held]
        return rows[:limit]

    def _fill(self, branch: QTreeWidgetItem) -> None:
        """Rows that are already right are left alone, with their selection and what is open."""
        assert isinstance(branch, Branch)
        listing = branch.fetch(branch.limit)
        has_more = branch.childCount() > len(branch.by_id)
        if listing != branch.filled_with or has_more != (len(listing) == branch.limit):
            if has_more:
                branch.takeChild(branch.childCount() - 1)
            # A row that has changed may have moved. It alone is put back, not all that it passed.
            same, earlier = set(listing) & set(branch.filled_with), branch.by_id
            kept = {id: (each.isExpanded(), each.isSelected()) for id, each in earlier.items()}
            for child in earlier.values():
                if child.row not in same:
                    branch.removeChild(child)
            branch.filled_with, branch.by_id = listing, {}
            for place, row in enumerate(listing):
                child = earlier.get(row.id) or Branch(partial(self._inside, row))
                branch.by_id[row.id] = child
                if branch.child(place) is not child:
                    self._place(branch, place, child, row, *kept.get(row.id, (False, False)))
            if len(listing) == branch.limit:
                more = QTreeWidgetItem(branch, ["Show more…"])
                more.setForeground(0, colour("accent"))
                more.setFlags(Qt.ItemFlag.ItemIsEnabled)
        for child in branch.by_id.values():
            if child.isExpanded():
                self._fill(child)

    def _place(
        self, branch: Branch, place: int, child: Branch, row: Row, opened: bool, selected: bool
    ) -> None:
        branch.removeChild(child)
        child.show_row(row, in_trash=branch is self.groups[TRASH])
        branch.insertChild(place, child)
        if opened:
            child.setExpanded(True)
        if selected:
            self.setCurrentItem(child, 0, self.selectionModel().SelectionFlag.Select)

    def _clicked(self, item: QTreeWidgetItem) -> None:
        """A click that adds to the selection opens nothing."""
        if isinstance(item, Branch) and len(self.selectedItems()) > 1:
            return
        if isinstance(item, Branch) and not item.listed:
            item.setExpanded(not item.isExpanded())
        elif not isinstance(item, Branch):
            self._choose(item)
        elif item.isSelected() and item.listed and item.parent() is not self.groups[TRASH]:
            self.glanced_at.emit(item.listed.id)

    def _choose(self, item: QTreeWidgetItem) -> None:
        holder = item.parent()
        if isinstance(item, Branch):
            if item.listed and holder is not self.groups[TRASH]:
                self.chosen.emit(item.listed.id)
        elif isinstance(holder, Branch):
            holder.limit *= 4
            self._fill(holder)


def _group_of(item: QTreeWidgetItem) -> QTreeWidgetItem:
    while parent := item.parent():
        item = parent
    return item
