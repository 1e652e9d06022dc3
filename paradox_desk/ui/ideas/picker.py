"""Asks what an FX or a Step should do, and offers recipes for it as cards."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.base.numbers import percent
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.ideas.fitting import RELIABLE
from paradox_desk.desk.ideas.offering import Idea, ideas_for, kinds_for, of_a_kind
from paradox_desk.desk.ideas.recipes import Recipe
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import caption, rule_tip, set_tone, show_text
from paradox_desk.ui.kit.widgets.link_button import LinkButton
from paradox_desk.ui.kit.widgets.pool import Pool

_ARROWS: dict[int, int] = {Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class IdeaCard(QFrame):
    taken = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._form = Form("idea_card", self)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._form(LinkButton, "title").clicked.connect(self.take)

    def show_idea(self, idea: Idea) -> None:
        form, self._recipe = self._form, idea.recipe
        form(LinkButton, "title").set_text(idea.recipe.name)
        for name, text in (
            ("cost", idea.cost),
            ("chance", "" if idea.chance is None else percent(idea.chance)),
            ("happens", idea.recipe.happens),
            ("does", f"{idea.does}."),
            ("caveat", idea.caveat),
            ("parts", idea.parts),
        ):
            show_text(form(QLabel, name), text)
        set_tone(form(QLabel, "chance"), "good" if (idea.chance or 0) >= RELIABLE else "warning")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_inside = self.rect().contains(event.position().toPoint())
        if is_inside and event.button() is Qt.MouseButton.LeftButton:
            self.take()

    def take(self) -> None:
        self.taken.emit(self._recipe)


class IdeaPicker(QWidget):
    """Up and Down move among the cards, and Enter takes the marked one."""

    taken = Signal(object)
    """A `Recipe`, fitted to the character."""
    declined = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._form = form = Form("idea_picker", self)
        self.field = form(QLineEdit, "idea")
        self._cards = Pool(form(QWidget, "cards"), self._make_card, columns=2, gap=12)
        self._kinds = Pool(form(QWidget, "kinds"), self._make_kind, columns=2, gap=6)
        self._asked: tuple[Dossier, Rulebook] | None = None
        self._marked = 0
        self.library: tuple[Recipe, ...] = ()
        """The campaign's own FX or Steps, to offer beside the recipes."""
        self.field.textChanged.connect(self._offer)
        self.field.installEventFilter(self)
        form(QPushButton, "blank").clicked.connect(self.declined)
        form(QPushButton, "other").clicked.connect(self._ask_its_kind)

    def ask_for(self, held: Dossier, rulebook: Rulebook) -> None:
        """`held` is the blank FX or Step, with its owner if it has one."""
        if (held, rulebook) != self._asked:
            self._asked = held, rulebook
            example = "take a bullet for my partner" if held.step else "turn into a crow"
            self.field.setPlaceholderText(f"In your own words, such as “{example}”")
            self._offer()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        cards = self._cards.shown
        if event.key() in _ARROWS and cards:
            self._mark((self._marked + _ARROWS[event.key()]) % len(cards))
        elif event.key() in _ENTER and cards:
            cards[self._marked].take()
        return event.key() in (*_ARROWS, *_ENTER)

    def _offer(self) -> None:
        assert self._asked
        (held, rulebook), typed = self._asked, self.field.text().strip()
        ideas = ideas_for(typed, held, rulebook, self.library)
        if not ideas:
            self._ask_its_kind()
            return
        self._kinds.fill(())
        for card, idea in self._cards.fill(ideas):
            card.show_idea(idea)
        self._mark(0)
        fitted = f", fitted to {held.owner.entry.title}" if held.owner else ""
        lead = f"The nearest{fitted}. Enter takes the marked one."
        self._form(QLabel, "lead").setText(lead if typed else f"Or take one of these{fitted}.")
        self._form(QPushButton, "other").show()

    def _ask_its_kind(self) -> None:
        assert self._asked
        held, rulebook = self._asked
        self._cards.fill(())
        self.field.setFocus()
        self._form(QPushButton, "other").hide()
        self._form(QLabel, "lead").setText("What kind of thing does it do? Your words are kept.")
        for button, (key, words) in self._kinds.fill(list(kinds_for(held, rulebook).items())):
            button.setText(caption(words))
            button.setToolTip(rule_tip(rulebook.rule(key)))
            button.setProperty("key", key)

    def _mark(self, place: int) -> None:
        self._marked = place
        for each, card in enumerate(self._cards.shown):
            set_tone(card, "accent" if each == place else "")

    def _make_card(self, _: int) -> IdeaCard:
        card = IdeaCard()
        card.taken.connect(self.taken)
        return card

    def _make_kind(self, _: int) -> QPushButton:
        button = QPushButton()
        button.setAutoDefault(False)
        button.clicked.connect(self._take_kind)
        return button

    def _take_kind(self) -> None:
        assert self._asked
        self.taken.emit(of_a_kind(self.sender().property("key"), self.field.text(), *self._asked))
