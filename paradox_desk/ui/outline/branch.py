"""One row of the outline, which fetches its children only when it is opened."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidgetItem

from paradox_desk.store.reader import Listed
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.kit.kinds import icon_of, look_of
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import colour, font, icon

PAGE = 60
_Indicator = QTreeWidgetItem.ChildIndicatorPolicy


@dataclass(frozen=True)
class Folder:
    path: str

    @property
    def id(self) -> str:
        return f"folder:{self.path}"


Row = Listed | Folder


class Branch(QTreeWidgetItem):
    """A group, a folder or an entry. `fetch` lists up to so many of its children."""

    def __init__(self, fetch: Callable[[int], Sequence[Row]]) -> None:
        super().__init__()
        self.fetch, self.limit = fetch, PAGE
        self.row: Row | None = None
        self.filled_with: Sequence[Row] = []
        self.by_id: dict[str, Branch] = {}

    @property
    def listed(self) -> Listed | None:
        return self.row if isinstance(self.row, Listed) else None

    def branches(self) -> list["Branch"]:
        return list(self.by_id.values())

    def with_descendants(self) -> Iterator["Branch"]:
        yield self
        for child in self.by_id.values():
            if child.by_id:
                yield from child.with_descendants()

    def show_row(self, row: Row, *, in_trash: bool) -> None:
        self.row, has_children = row, True
        if isinstance(row, Folder):
            self.setText(0, row.path.rpartition("/")[2])
            self.setIcon(0, icon("folder"))
            self.setToolTip(0, tip(row.path))
        else:
            secret = not (row.public or in_trash)
            face = font()
            face.setItalic(secret)
            self.setText(0, row.name)
            self.setIcon(0, icon_of(look_of(row)))
            self.setFont(0, face)
            self.setForeground(0, colour("secret" if secret else "muted" if in_trash else "text"))
            self.setToolTip(0, tip(row.name, "For the Narrator only." if secret else ""))
            has_children = bool(row.kind is Kind.CHARACTER and row.build_type and not in_trash)
        if in_trash:
            self.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
        self.setChildIndicatorPolicy(
            _Indicator.ShowIndicator if has_children else _Indicator.DontShowIndicatorWhenChildless
        )
