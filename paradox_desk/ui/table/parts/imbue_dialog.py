"""The Operator puts an FX in an item."""

from PySide6.QtWidgets import QLabel, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.library.catalogue import catalogue
from paradox_desk.rules.characters.actor import NamedFX
from paradox_desk.rules.paradigm.magic.charms import MOST_USES, Imbue
from paradox_desk.rules.reasons import Ref
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.kit.choices import offer
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.play.host import Host


class ImbueDialog(Dialog):
    def __init__(self, host: Host, item: Ref, parent: QWidget) -> None:
        super().__init__("imbue_dialog", parent.window())
        self.accept_with("imbue", self._imbue)
        self._host, self._item, form = host, item, self.form
        form(QLabel, "heading").setText(f"An FX in {item.name}")
        known = [(held, actor.ref.name) for actor in host.play.actors.values() for held in actor.fx]
        known += [
            (NamedFX(each.held.entry.ref, each.held.fx), "Library")
            for each in catalogue(host.session.reader, [Kind.FX])
            if each.held.fx
        ]
        self._fx = {held.ref.id: held for held, _ in known}
        offer(form(Choice, "fx"), [Item(e.ref.id, f"{e.ref.name} · {of}") for e, of in known])
        form(Stepper, "uses").set_range(1, MOST_USES)
        form(Stepper, "uses").set_value(1)

    def _imbue(self) -> None:
        if not (held := self._fx.get(self.form(Choice, "fx").value)):
            raise Refusal("Choose an FX.")
        self._host.tabletop.make(Imbue(held, self._item.id, self.form(Stepper, "uses").value))
