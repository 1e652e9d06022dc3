"""The Rulebook: the reference at the table, and the way to change it."""

from dataclasses import replace

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QWidget,
)

from paradox_desk.base.numbers import counted
from paradox_desk.desk.purpose import Whom
from paradox_desk.desk.rulebook.chapters import RulebookPassage, chapters, our_changes, search
from paradox_desk.desk.rulebook.differences import differences
from paradox_desk.desk.rulebook.proposals import as_proposed, has_update, table_rules
from paradox_desk.store.records.entries import TableRules
from paradox_desk.store.records.waiting_rules import WaitingRules
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import set_tone, show_text
from paradox_desk.ui.kit.refreshing import refresh_on
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.kit.widgets.campaign_undo import CampaignUndo
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.layouts import lay_out_now
from paradox_desk.ui.kit.widgets.narrow import WidthWatch
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.rulebook.changes import Changes
from paradox_desk.ui.rulebook.contents import OUR_CHANGES, RulebookContents
from paradox_desk.ui.rulebook.odds_grid import OddsGrid
from paradox_desk.ui.rulebook.passage_panel import PassagePanel
from paradox_desk.ui.rulebook.rule_row import Books, RuleRow

MOST_FOUND = 30
_ABOVE_A_RULE, _SIDE_WIDTH, _BOTH_COLUMNS = 56, 178, 680


class RulebookView(Tool):
    title = "Rulebook"
    icon_name = "rulebook"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = form = Form("rulebook", self)
        self.changes = changes = Changes(session, self)
        self._search, self._contents = form(QLineEdit, "search"), form(RulebookContents, "contents")
        self._pane = form(QScrollArea, "pane")
        self._panels = Pool(form(QWidget, "page"), lambda _: PassagePanel(session, changes), gap=12)
        self._scroll_soon = delayed(self, 0, self._scroll_to_marked)
        self._marked = ""
        self._read()
        # A rule of the other game can still be asked for, from a sheet of that game.
        listed = [each for each in self._book if each.game in session.purpose.games]
        self._chapter = listed[0].title
        self._contents.list_chapters(listed)
        self._contents.chosen.connect(self._turn_to)
        titles = [Item(each.title, f"{each.game.title()}: {each.title}") for each in listed]
        form(Choice, "chapter").set_items([*titles, Item(OUR_CHANGES, OUR_CHANGES)])
        form(Choice, "chapter").chosen.connect(self._turn_to)
        self._width = WidthWatch(self, _BOTH_COLUMNS)
        self._width.changed.connect(self._arrange)
        self._arrange()
        self._search.installEventFilter(CampaignUndo(self))
        self._search.textChanged.connect(self._searched)
        form(QPushButton, "reset").clicked.connect(changes.reset_all)
        form(QPushButton, "reset").setVisible(session.editable and session.serves(Whom.NARRATOR))
        form(QPushButton, "playtest").setVisible(session.serves(Whom.NARRATOR))
        form(QPushButton, "playtest").clicked.connect(session.playtest_requested)
        form(QPushButton, "review").clicked.connect(changes.review)
        form(QPushButton, "discard").clicked.connect(changes.discard)
        form(QPushButton, "update").clicked.connect(changes.update)
        self._refresher = refresh_on(session, self, self._refresh, TableRules, WaitingRules)
        self._refresher.is_due = False
        self._show_page()

    @property
    def rows(self) -> list[RuleRow]:
        return [row for panel in self._panels.shown for row in panel.rows.shown]

    def start_search(self) -> None:
        self._search.setFocus()
        self._search.selectAll()

    def show_rule(self, key: str) -> None:
        chapter = next((each for each in self._book if each.holds(key)), None)
        if chapter is None:
            self.session.said.emit("That rule is not in this campaign's rulebook.")
        else:
            self._turn_to(chapter.title, key)

    def _arrange(self) -> None:
        """With no room beside the page, the chapters are a drop-down list above it."""
        form, narrow, ways = self.form, self._width.is_narrow, QBoxLayout.Direction
        form(QBoxLayout, "both").setDirection(ways.TopToBottom if narrow else ways.LeftToRight)
        form(QBoxLayout, "finding").setDirection(ways.LeftToRight if narrow else ways.TopToBottom)
        form(QWidget, "side").setMinimumWidth(scaled(_SIDE_WIDTH))
        form(QWidget, "side").setMaximumWidth(scaled(_BOTH_COLUMNS if narrow else _SIDE_WIDTH))
        form(Choice, "chapter").setVisible(narrow)
        self._contents.setVisible(not narrow)

    def _read(self) -> None:
        session, table = self.session, table_rules(self.session.reader)
        shown = as_proposed(session.reader) if session.editable else session.rulebook
        self._books = Books(shown, session.rulebook, table.started_from)
        self._book = chapters(shown)
        waiting = len({each.key for each in differences(session.rulebook, shown)})
        self.form(QWidget, "waiting_bar").setVisible(shown != session.rulebook)
        self.form(QLabel, "waiting").setText(f"{counted(waiting, 'change')} not applied yet")
        self.form(QWidget, "update_bar").setVisible(session.editable and has_update(table))

    def _refresh(self) -> None:
        """Only a change that is made in sight moves the keyboard."""
        is_in_sight = self._refresher.applied is not None
        before, focused = self._books.shown, QApplication.focusWidget()
        held = next((row for row in self.rows if focused and row.isAncestorOf(focused)), None)
        key = held.rule.key if held else ""
        if not self._search.hasFocus() and not held and is_in_sight:
            self._pane.setFocus()  # A bar that goes would pass it on to another panel.
        self._read()
        added = [rule.key for rule in self._books.shown.rules() if not before.rule(rule.key)]
        self._marked = added[0] if len(added) == 1 else ""
        self._show_page()
        if self._marked and is_in_sight:
            self._scroll_soon.start()
        elif focused and held and held.rule.key != key:
            # Rows stay where they are when their rules move, so the focus has to follow.
            for row in self.rows:
                if row.rule.key == key:
                    (row.findChild(QWidget, focused.objectName()) or row).setFocus()

    def _turn_to(self, title: str, marked: str = "") -> None:
        self._chapter, self._marked = title, marked
        self._search.blockSignals(True)
        self._search.clear()
        self._search.blockSignals(False)
        self._show_new_page()
        if marked:
            self._scroll_soon.start()

    def _searched(self) -> None:
        self._marked = ""
        self._show_new_page()

    def _show_new_page(self) -> None:
        # A page that is on show is laid out afresh for each label that appears on it.
        self.form(QWidget, "sheet").hide()
        self._show_page()
        self.form(QWidget, "sheet").show()
        self._pane.verticalScrollBar().setValue(0)

    def _show_page(self) -> None:
        form, books, typed = self.form, self._books, self._search.text().strip()
        title, about, game = self._chapter, "", ""
        if typed:
            passages = search(books.shown, typed, self.session.purpose.games)
            count = sum(len(each.rules) for each in passages)
            title, passages = counted(count, "rule") + " found", _first(passages, MOST_FOUND)
            if not 0 < count <= MOST_FOUND:
                about = f"Here are the first {MOST_FOUND}." if count else "Try another word."
        elif title == OUR_CHANGES:
            passages = our_changes(books.shown, books.in_force, books.original)
            if not passages:
                about = "This table plays the rules as they came."
                about += " The pencil beside any rule changes it." * self.session.editable
        else:
            chapter = next(each for each in self._book if each.title == title)
            passages = [p for p in chapter.passages if p.rules or self.session.editable]
            is_first = chapter is next(each for each in self._book if each.game == chapter.game)
            game = chapter.game if is_first else ""
        self._contents.mark("" if typed else title)
        form(Choice, "chapter").set_value("" if typed else title)
        form(QLabel, "title").setText(title)
        show_text(form(QLabel, "about"), about)
        form(QWidget, "odds_panel").setVisible(bool(game))
        if game:
            form(QLabel, "odds_about").setText(form(OddsGrid, "odds").show_game(game, books.shown))
        for panel, passage in self._panels.fill(passages):
            panel.show_passage(passage, books)
        for row in self.rows:
            set_tone(row, "marked" if row.rule.key == self._marked else "")

    def _scroll_to_marked(self) -> None:
        lay_out_now(self._pane)
        for row in self.rows:
            if row.rule.key == self._marked:
                row.setFocus(Qt.FocusReason.OtherFocusReason)
                top = row.mapTo(self.form(QWidget, "sheet"), QPoint()).y()
                if top + row.height() > self._pane.viewport().height():
                    self._pane.verticalScrollBar().setValue(top - _ABOVE_A_RULE)


def _first(passages: list[RulebookPassage], room: int) -> list[RulebookPassage]:
    kept = []
    for passage in passages:
        if room > 0:
            kept.append(replace(passage, rules=passage.rules[:room]))
        room -= len(passage.rules)
    return kept
