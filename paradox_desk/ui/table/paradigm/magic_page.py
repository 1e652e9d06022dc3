"""Paradigm at the Table: the magic that is in force or waiting, and the Operator's relics."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QWidget

from paradox_desk.desk.library.catalogue import catalogue
from paradox_desk.desk.play.magic_in_force import InForce, Verb, in_force
from paradox_desk.rules.characters.actor import NamedFX
from paradox_desk.rules.paradigm.magic.charms import MOST_USES, Imbue
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import readable
from paradox_desk.ui.kit.choices import offer
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.paradigm.magic_handling import MagicHandling
from paradox_desk.ui.table.parts.latest import Latest
from paradox_desk.ui.table.parts.page import TablePage


class _Row(QWidget):
    asked = Signal(object, object)

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._form = host, Form("magic_row", self)
        self._buttons: list[QPushButton] = []
        self._form(QPushButton, "end").clicked.connect(self._end)

    def show_magic(self, magic: InForce) -> None:
        self._magic = magic
        self._form(QLabel, "title").setText(readable(magic.title))
        self._form(QLabel, "does").setText(readable(magic.does))
        self._form(QPushButton, "end").setAccessibleName(f"End: {magic.title}")
        while len(self._buttons) < len(magic.verbs):
            self._add_button()
        for place, button in enumerate(self._buttons):
            button.setVisible(place < len(magic.verbs))
        for button, verb in zip(self._buttons, magic.verbs, strict=False):
            button.setText(f"{verb}…")
            button.setAccessibleName(f"{verb}: {magic.title}")

    def _add_button(self) -> None:
        button = QPushButton(self)
        button.clicked.connect(self._ask)
        self._form(QHBoxLayout, "verbs").addWidget(button)
        self._buttons.append(button)

    def _ask(self) -> None:
        pairs = zip(self._buttons, self._magic.verbs, strict=False)
        self.asked.emit(self._magic, next(verb for each, verb in pairs if each is self.sender()))

    def _end(self) -> None:
        self._host.make(self._magic.end)


class MagicPage(TablePage):
    """The Table's page for magic that is in force or waiting."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.form = form = Form("magic_page", self)
        self.handling = form(MagicHandling, "handling")
        self.handling.bind(host)
        self._rows = Pool(form(QWidget, "rows"), self._make_row, gap=10)
        self._fx: dict[str, NamedFX] = {}
        form(Latest, "latest").bind(host.session)
        form(Stepper, "uses").set_range(1, MOST_USES)
        form(Stepper, "uses").set_value(1)
        form(QPushButton, "imbue").clicked.connect(self._imbue)

    def refresh(self) -> None:
        listed = self.host.session.reader.listed
        standing = [each for each in in_force(self.host.play) if listed(each.on.id)]
        for row, magic in self._rows.fill(standing):
            row.show_magic(magic)
        self.form(QLabel, "nothing").setVisible(not standing)
        self.handling.refresh(standing)
        self._offer_relics()

    def _offer_relics(self) -> None:
        play, reader, form = self.host.play, self.host.session.reader, self.form
        things = (reader.listed(each.id) for each in play.table.scene.things)
        items = [Item(each.id, each.name) for each in things if each and each.kind is Kind.ITEM]
        form(QWidget, "imbue_fields").setVisible(bool(items))
        form(QLabel, "imbuing_hint").setText(
            "For a relic that is found, not made. It costs no Qi, and whoever bears it can use it."
            if items
            else "Add an item to the scene, and you can put any FX in it."
        )
        if not items:
            return
        offer(form(Choice, "item"), items)
        known = [(held, actor.ref.name) for actor in play.actors.values() for held in actor.fx]
        known += [
            (NamedFX(each.held.entry.ref, each.held.fx), "Library")
            for each in catalogue(reader, [Kind.FX])
            if each.held.fx
        ]
        self._fx = {held.ref.id: held for held, _ in known}
        offer(form(Choice, "fx"), [Item(e.ref.id, f"{e.ref.name} · {of}") for e, of in known])

    def _make_row(self, _: int) -> _Row:
        row = _Row(self.host)
        row.asked.connect(self._handle)
        return row

    def _handle(self, magic: InForce, verb: Verb) -> None:
        self.handling.begin(magic, verb)
        self.host.moved_on.emit(self.handling)

    def _imbue(self) -> None:
        form = self.form
        if held := self._fx.get(form(Choice, "fx").value):
            self.host.make(Imbue(held, form(Choice, "item").value, form(Stepper, "uses").value))
