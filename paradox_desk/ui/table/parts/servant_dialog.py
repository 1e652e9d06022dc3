"""The Operator says how much damage a servant takes."""

from PySide6.QtWidgets import QLabel, QWidget

from paradox_desk.rules.characters.actor import ActorInPlay
from paradox_desk.rules.paradigm.fight.servants import HurtServant, servants_of
from paradox_desk.ui.kit.choices import offer
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.play.host import Host

_MOST_DAMAGE = 99


class ServantDialog(Dialog):
    def __init__(self, host: Host, master: ActorInPlay, parent: QWidget) -> None:
        super().__init__("servant_dialog", parent.window())
        self.accept_with("hurt", self._hurt)
        self._host, self._master = host, master.ref
        self.form(QLabel, "heading").setText(f"A servant of {master.ref.name}")
        servants = enumerate(servants_of(master))
        offer(
            self.form(Choice, "servant"),
            [Item(place, f"{each.fx.name} · {each.amount} Health") for place, each in servants],
        )
        self.form(Stepper, "damage").set_range(1, _MOST_DAMAGE)
        self.form(Stepper, "damage").set_value(1)

    def _hurt(self) -> None:
        place, damage = self.form(Choice, "servant").value, self.form(Stepper, "damage").value
        self._host.tabletop.make(HurtServant(self._master.id, place, damage))
