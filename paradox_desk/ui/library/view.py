"""The Library: Steps, FX and ready-made opponents, each with its card."""

from dataclasses import replace

from PySide6.QtWidgets import QBoxLayout, QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.library.catalogue import LibraryItem, catalogue
from paradox_desk.desk.library.copying import adopt
from paradox_desk.desk.play.staging import add_to_cast, bring_to_table
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.purpose import Whom, makers_of
from paradox_desk.store.records.entries import ActorBuild, AgentBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import readable
from paradox_desk.text.folding import matches
from paradox_desk.ui.copies.item_shelf import ItemShelf
from paradox_desk.ui.copies.receiving import hand_over
from paradox_desk.ui.entry.library_card import LooseCard
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.kinds import look_of
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.refreshing import refresh_on
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.kit.widgets import choice
from paradox_desk.ui.kit.widgets.choice import Choice
from paradox_desk.ui.kit.widgets.narrow import Halves
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.rule_link import lead_to_rule
from paradox_desk.ui.kit.widgets.segments import Segments

_KINDS = {Kind.STEP: "Steps", Kind.FX: "FX", Kind.CHARACTER: "Opponents"}
_HOLDERS = {Kind.STEP: (AgentBuild, "Agent"), Kind.FX: (ActorBuild, "Actor")}
_PRICED_BY = {Kind.STEP: "toolkit", Kind.FX: "cost_method", Kind.CHARACTER: "actor_points"}
_TABLE = ""
_LIST, _CARD, _BOTH_HALVES = "List", "Card", 660


class LibraryView(Tool):
    title, icon_name = "Library", "library"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = form = Form("library", self)
        self.shelf, self._search = form(ItemShelf, "shelf"), form(QLineEdit, "search")
        self._kind, self._to = form(Segments, "kind"), form(Choice, "to")
        self._items: list[LibraryItem] = []
        self._cards = Pool(form(QWidget, "cards"), lambda _: LooseCard(), gap=0)
        self._kind.set_items(choice.Item(*each) for each in _KINDS.items())
        self._kind.set_value(Kind.STEP if session.serves(Whom.PARADOX) else Kind.FX)
        for kind in _HOLDERS:
            self._kind.button(kind).setVisible(session.serves(makers_of(kind)))
        self._kind.button(Kind.CHARACTER).setVisible(
            session.serves(Whom.NARRATOR)
            and (session.editable or bool(catalogue(session.reader, [Kind.CHARACTER])))
        )
        self._kind.chosen.connect(self._load)
        self._search.textChanged.connect(self._filter)
        self.shelf.worked_from(self._search, self._send)
        self.shelf.setDragEnabled(session.editable)
        self.shelf.currentItemChanged.connect(self._show_chosen)
        self.shelf.itemDoubleClicked.connect(self._send)
        for name, slot in (("send", self._send), ("edit", self._edit)):
            form(QPushButton, name).clicked.connect(slot)
        form(QWidget, "sending").setVisible(session.editable)
        self._halves = form(Halves, "halves")
        self._halves.watch(self, _BOTH_HALVES, _LIST, _CARD)
        self._halves.changed.connect(self._arrange)
        self._arrange()
        refresh_on(session, self, self._load)

    def browse(self, kind: Kind | None = None, to: str | None = None) -> None:
        if kind:
            self._kind.set_value(kind)
            self._kind.button(kind).show()  # It may be for a character of the other game.
            self._search.clear()
            self._to.value = to
            self._load()
        self._halves.turn_to(_LIST)
        self._search.setFocus()
        self._search.selectAll()

    def _arrange(self) -> None:
        form, halves, ways = self.form, self._halves, QBoxLayout.Direction
        both = form(QBoxLayout, "both")
        both.setDirection(ways.TopToBottom if halves.is_narrow else ways.LeftToRight)
        both.setStretch(1, halves.shows(_CARD))
        form(QWidget, "list_panel").setVisible(halves.shows(_LIST))
        form(QWidget, "rail").setVisible(halves.shows(_CARD))
        form(QWidget, "hint").setVisible(self.session.editable and not halves.is_narrow)

    def _load(self) -> None:
        lead_to_rule(self.shelf, _PRICED_BY[self._kind.value])
        self._items = list(
            filter(self._applies, catalogue(self.session.reader, [self._kind.value]))
        )
        places = self._places()
        self._to.set_items(places)
        known = self._to.value in [each.value for each in places]
        self._to.set_value(self._to.value if known or not places else places[0].value)
        self._filter()

    def _applies(self, item: LibraryItem) -> bool:
        """The ready-made opponents of the other game are left out."""
        is_ready_made = item.is_starter and item.held.entry.kind is Kind.CHARACTER
        return not is_ready_made or self.session.serves(makers_of(look_of(item.held)))

    def _places(self) -> list[choice.Item]:
        reader, kind = self.session.reader, self._kind.value
        if kind is Kind.CHARACTER:
            self.form(QPushButton, "send").setText("Add to Scene")
            scenes = (choice.Item(each.id, readable(each.name)) for each in reader.plan())
            return [choice.Item(_TABLE, "The Table, now"), *scenes]
        build, noun = _HOLDERS[kind]
        self.form(QPushButton, "send").setText("Add to Sheet")
        self._to.setPlaceholderText(f"There is no {noun} yet")
        everyone = reader.listing([Kind.CHARACTER])
        return [
            choice.Item(e.id, readable(e.name)) for e in everyone if e.build_type == build.__name__
        ]

    def _filter(self) -> None:
        typed = self._search.text()
        self.shelf.show_items([each for each in self._items if matches(typed, each.words)])
        self._show_chosen()

    def _show_chosen(self) -> None:
        form, item = self.form, self.shelf.chosen
        shown: list[Dossier] = []
        if item:
            shown = [item.held, *(replace(each, owner=item.held) for each in item.held.owned)]
        for card, held in self._cards.fill(shown):
            card.show_card(held, self.session.reader)
        problems = item.held.problems(self.session.rulebook) if item else ()
        flags = [f"• {each.text}" for each in problems if each.rule != "approval"]
        show_text(form(QLabel, "flags"), "\n".join(flags))
        form(QLabel, "nothing").setVisible(item is None)
        form(QPushButton, "send").setEnabled(item is not None and self._to.currentIndex() >= 0)
        edit = form(QPushButton, "edit")
        edit.setVisible(item is not None and (self.session.editable or not item.is_starter))
        edit.setText("Edit in This Campaign" if item and item.is_starter else "Open")

    def _send(self) -> None:
        session, item, to = self.session, self.shelf.chosen, self._to.value
        if not (item and session.editable and self._to.currentIndex() >= 0):
            return
        if self._kind.value is not Kind.CHARACTER:
            hand_over(session, [item.held.id], to)
            return
        if to == _TABLE:
            bring_to_table(Tabletop(session.desk, session.reader), item.held.id)
        else:
            add_to_cast(session.desk, [item.held.id], to)
        where = "at the Table" if to == _TABLE else f"in the cast of {self._to.currentText()}"
        session.said.emit(f"A fresh {item.name} is {where}, with a secret sheet.")

    def _edit(self) -> None:
        if item := self.shelf.chosen:
            if item.is_starter:
                adopt(self.session.desk, item.held.id)
            self.session.open_requested.emit(item.held.id)
