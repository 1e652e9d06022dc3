"""Stages 5 and 6: answering a condition or a trouble."""

from dataclasses import replace

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.outcome import Accept, PayInstead, SwapTrouble
from paradox_desk.rules.paradox.stepping import Sidestep
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.sequence import StepInProgress
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import caption, rule_tip
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.tiles import Tile, Tiles
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.paradox.step_chooser import offer_tile
from paradox_desk.ui.table.parts.denial_dialog import DenialDialog


class AnswerPanel(QWidget):
    def bind(self, host: Host) -> None:
        self._host = host
        self.form = form = Form("answer_panel", self)
        self.accept = form(QPushButton, "accept")
        form(Tiles, "offers").picked.connect(self._sidestep)
        form(Choice, "deny").chosen.connect(self._deny)
        self.accept.clicked.connect(self._accept)
        form(QPushButton, "pay").clicked.connect(self._pay)
        form(Choice, "swap").chosen.connect(self._swap)

    def refresh(self, step: StepInProgress) -> None:
        play, form, who = self._host.play, self.form, offers.responder(step)
        assert who is not None
        who = play.ref(who.id)
        threat = (
            " and ".join(each.name for each in step.conditions) if step.won else step.trouble.name
        )
        form(QLabel, "prompt").setText(f"{who.name} may answer {threat or 'the condition'}")
        self.accept.setText(caption(f"Let {threat or 'it'} stand"))
        offered = offers.sidestep_offers(play, step)
        self._who, self._steps = who, {each.step.key: each.step for each in offered}
        form(Tiles, "offers").show_tiles([_tile(each, play, who.id) for each in offered])
        deniable = (each.step for each in offered if not (each.step.is_explicit or each.why_not))
        form(Choice, "deny").set_items(Item(each.key, each.ref.name) for each in deniable)
        form(Choice, "deny").setVisible(form(Choice, "deny").count() > 0)
        form(QWidget, "swap_row").setVisible(not step.won)
        troubles = offers.adjacent_troubles(play, step)
        form(Choice, "swap").set_items(
            Item(each.key, each.name, rule_tip(each)) for each in troubles
        )
        form(Choice, "swap").set_value(step.trouble.key)
        price = None if step.won else step.attempt.step.pay_instead
        form(QPushButton, "pay").setVisible(price is not None)
        form(QPushButton, "pay").setText(f"Pay {price} Cool instead")

    def _accept(self) -> None:
        self._host.make(Accept())

    def _pay(self) -> None:
        self._host.make(PayInstead())

    def _swap(self, trouble: str) -> None:
        self._host.make(SwapTrouble(trouble))

    def _sidestep(self, key: str) -> None:
        self._host.make(Sidestep(key))

    def _deny(self, key: str) -> None:
        self.form(Choice, "deny").set_value(None)
        DenialDialog(self._host, self._who, self._steps[key], self).open()


def _tile(offered: offers.StepOffer, play: Play, responder: str) -> Tile:
    """A friend's Sidestep says whose it is."""
    tile = offer_tile(offered, play, priced=True)
    if offered.who == responder:
        return tile
    return replace(tile, name=f"{play.ref(offered.who).name}: {tile.name}")
