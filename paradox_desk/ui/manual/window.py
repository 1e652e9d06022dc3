"""The manual, in a window of its own."""

from PySide6.QtCore import QEvent, QSize, Qt, QUrl
from PySide6.QtGui import QFont, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QToolButton,
    QWidget,
)

from paradox_desk.desk.entries.finding import Found, FoundKind
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.widgets.found_list import FoundList
from paradox_desk.ui.manual import pages as manual_pages
from paradox_desk.ui.manual.pages import CONTENTS, key_words, title
from paradox_desk.ui.manual.text import ManualText

FOR_VIEW = {
    "PlaySheet": "sending.md#play-from-your-own-file",
    "AgentSheet": "paradox.md",
    "StepBuilder": "paradox.md#build-an-explicit-step",
    "ActorSheet": "paradigm.md",
    "FXDesigner": "fx.md",
    "LibraryView": "library.md",
    "DraftsView": "drafts.md",
    "EntryView": "preparing.md",
    "SceneView": "preparing.md#plan-your-scenes",
    "ScenePlan": "preparing.md#plan-your-scenes",
    "RelationshipsView": "preparing.md#see-who-is-tied-to-whom",
    "MapView": "maps.md",
    "LooseEndsView": "mysteries.md#prepare-the-next-evening",
    "TimelineView": "timeline.md#read-the-timeline",
    "TableView": "table.md",
    "PrintView": "printing.md",
    "RulebookView": "house-rules.md",
    "BalanceView": "house-rules.md#find-what-is-too-strong-or-too-weak",
    "PlaytestView": "playtest.md",
}
"""By the name of a view's class, so that the manual loads none of them."""
_PAGE = Qt.ItemDataRole.UserRole


class Manual(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__("manual", parent, is_kept=True)
        form = self.form
        self.contents, self.text = form(QListWidget, "contents"), form(ManualText, "text")
        self.search, self.results = form(QLineEdit, "search"), form(FoundList, "results")
        self._list_pages()
        self.contents.currentItemChanged.connect(self._page_chosen)
        self.search.textChanged.connect(self._search)
        self.results.worked_from(None, self.text.setFocus, self.search.clear)
        self.results.currentRowChanged.connect(self._result_chosen)
        self.text.sourceChanged.connect(self._page_shown)
        for name, go, can_go in (
            ("back", self.text.backward, self.text.backwardAvailable),
            ("forward", self.text.forward, self.text.forwardAvailable),
        ):
            form(QToolButton, name).clicked.connect(go)
            can_go.connect(form(QToolButton, name).setEnabled)
        self._search()
        self.resize(self.screen().availableSize().boundedTo(parent.size()) * 0.9)

    def open_for(self, view: QWidget | None) -> None:
        """At the place that explains this view."""
        kinds = (kind.__name__ for kind in type(view).__mro__)
        address = next((FOR_VIEW[kind] for kind in kinds if kind in FOR_VIEW), CONTENTS)
        self.search.clear()
        self.form.ink_icons()
        self.show()
        self.text.follow(QUrl(address))
        self.search.setFocus()
        self.raise_()
        self.activateWindow()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            self.form.ink_icons()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The search box leaves these keys unused, so they come here."""
        if event.matches(QKeySequence.StandardKey.Find):
            self.search.setFocus()
            self.search.selectAll()
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.text.keyPressEvent(event)
        elif not (self.search.text() and self.results.use_key(event.key())):
            super().keyPressEvent(event)

    def _list_pages(self) -> None:
        bold = QFont()
        bold.setBold(True)
        QListWidgetItem("Contents", self.contents).setData(_PAGE, CONTENTS)
        for group, pages in manual_pages.groups().items():
            heading = QListWidgetItem(group, self.contents)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setFont(bold)
            heading.setTextAlignment(Qt.AlignmentFlag.AlignBottom)
            heading.setSizeHint(QSize(1, scaled(36)))
            for page in pages:
                QListWidgetItem(title(page), self.contents).setData(_PAGE, page)

    def _page_chosen(self, item: QListWidgetItem | None) -> None:
        if item and item.data(_PAGE) != self.text.page:
            self.text.follow(QUrl(item.data(_PAGE)))

    def _page_shown(self) -> None:
        items = map(self.contents.item, range(self.contents.count()))
        self.contents.setCurrentItem(next(e for e in items if e.data(_PAGE) == self.text.page))
        self.text.mark(key_words(self.search.text()))

    def _search(self) -> None:
        words = key_words(self.search.text())
        found = [
            Found(FoundKind.RULE, each.heading, "", title(each.page), each.address)
            for each in manual_pages.search(words)
        ]
        self.results.show_found(found, " ".join(words))
        self.contents.setVisible(not words)
        self.results.setVisible(bool(found))
        self.form(QLabel, "nothing").setVisible(bool(words and not found))
        self.text.mark(words)

    def _result_chosen(self, row: int) -> None:
        if row >= 0:
            self.text.follow(QUrl(self.results.found[row].key))
