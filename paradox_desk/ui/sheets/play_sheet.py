"""A character as a sheet to play from, with its builder one click away."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from paradox_desk.desk.dice.at_a_glance import cards_of, summary_of, title_of
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.purpose import is_a_players_own
from paradox_desk.ui.entry.view import EntryView
from paradox_desk.ui.kit.delay import AfterPainting
from paradox_desk.ui.kit.fields.row_list import RowList
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.sheets.fact_words import FactWords
from paradox_desk.ui.sheets.small_card import SmallCard

if TYPE_CHECKING:
    from paradox_desk.ui.sheets.play_side import PlaySide

_BOTH_COLUMNS = 660


class PlaySheet(EntryView):
    """An Agent's or an Actor's. Whatever needs the state of play is built after the first paint."""

    is_reused, has_rail = True, False

    def __init__(self, session: Session, shown: Dossier, parent: QWidget | None = None) -> None:
        super().__init__(session, shown, parent)
        # Qt paints an opaque view twice as its tab comes forward: alone, then for its parts.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)
        self._has_a_log = session.editable and is_a_players_own(session.reader)
        self._columns = self.frame(QHBoxLayout, "layout_16")
        self._side_form = Form("play_side", side := QWidget(self))
        hidden = ["rail", "drafts"]
        if self._has_a_log:
            self._columns.addWidget(side, 3)
            hidden += ["labels", "secret", "secret_sheet"]
        else:
            self._side_form(QVBoxLayout, "side_column").setContentsMargins(0, 0, 0, 0)
            self.frame(QVBoxLayout, "top").addWidget(side)
        for name in hidden:
            self.frame(QWidget, name).hide()
        self.offer_other_side("Edit Sheet" if session.editable else "Whole Sheet", builds=True)
        self.form = self.add_form("play_sheet", "top")
        cards, columns = self.form(QWidget, "cards"), 2 if self._has_a_log else 3
        self._cards = Pool(cards, self._make_card, columns=columns, gap=8, apart=8)
        self._side: PlaySide | None = None
        self._cards_from: object = None

    def bind_lower_parts(self) -> None:
        from paradox_desk.ui.sheets.play_side import PlaySide

        self._side = PlaySide(self.binding, self._side_form, is_own=self._has_a_log)
        foot = self.findChild(QVBoxLayout, "layout_foot")
        facts = self.findChild(QWidget, "facts_panel")
        assert foot
        assert facts
        foot.insertWidget(0, facts)
        self.binding.settled.connect(self._show_facts_as_words)
        self._show_facts_as_words()

    def subtitle(self) -> str:
        return title_of(self.dossier, self.rulebook)

    def refresh(self) -> None:
        super().refresh()
        shown, rulebook = self.dossier, self.rulebook
        state = shown.actor.state if shown.actor else None
        if (cards_from := (shown.build, shown.owned, state, rulebook)) != self._cards_from:
            self._cards_from = cards_from
            show_text(self.form(QLabel, "summary"), summary_of(shown, rulebook))
            for widget, card in self._cards.fill(cards_of(shown, rulebook)):
                widget.show_card(card, "actor" if shown.actor else "agent")

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            AfterPainting(self, self._choose_in_the_panel)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow view the side goes above the rest."""
        is_narrow, ways = self.width() < scaled(_BOTH_COLUMNS), QBoxLayout.Direction
        self._columns.setDirection(ways.BottomToTop if is_narrow else ways.LeftToRight)

    def _show_facts_as_words(self) -> None:
        facts = self.findChild(RowList, "facts")
        assert isinstance(facts, RowList)
        for row in facts.forms:
            if not row.root.findChild(FactWords):
                FactWords(row)

    def _choose_in_the_panel(self) -> None:
        if self.isVisible():
            self.finish()
            assert self._side
            self._side.choose()

    def _make_card(self, _: int) -> SmallCard:
        card = SmallCard()
        card.chosen.connect(self._choose)
        card.opened.connect(self.session.open_requested)
        return card

    def _choose(self, key: str) -> None:
        session = self.session
        asked = session.fx_roll_requested if self.dossier.actor else session.step_roll_requested
        asked.emit(self.id, key)
