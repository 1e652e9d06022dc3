"""Stages 5 and 6: answering a condition or a trouble."""

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from paradox_desk.rules.numbers import percent
from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.offers import Offer
from paradox_desk.rules.paradox.outcome import Accept, PayInstead, SwapTrouble
from paradox_desk.rules.paradox.sequence import StepInProgress
from paradox_desk.rules.paradox.stepping import Sidestep
from paradox_desk.rules.reasons import Ref
from paradox_desk.ui.forms import Form
from paradox_desk.ui.plain_text import caption, rule_tip, show_text, tip
from paradox_desk.ui.table.denial_dialog import DenialDialog
from paradox_desk.ui.table.host import Host
from paradox_desk.ui.widgets.choice import Choice, Item
from paradox_desk.ui.widgets.pool import Pool


class _OfferRow(QWidget):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self._form = form = Form("sidestep_row", self)
        form(QPushButton, "take").clicked.connect(self._take)
        form(QPushButton, "deny").clicked.connect(self._deny)

    def show_offer(self, who: Ref, offer: Offer) -> None:
        self._who, self._offer = who, offer
        form, name = self._form, offer.step.ref.name
        form(QLabel, "step").setText(name)
        form(QLabel, "step").setToolTip(tip(offer.step.sentence))
        form(QLabel, "price").setText(f"{offer.price} Cool" if offer.price else "free")
        form(QPushButton, "take").setText(percent(offer.chance))
        form(QPushButton, "take").setAccessibleName(f"Sidestep with {name}")
        form(QPushButton, "deny").setAccessibleName(f"Deny {name}")
        form(QPushButton, "deny").setVisible(not offer.step.is_explicit)

    def _take(self) -> None:
        self._host.make(Sidestep(self._offer.step.key))

    def _deny(self) -> None:
        DenialDialog(self._host, self._who, self._offer.step, self).open()


class AnswerPanel(QWidget):
    def bind(self, host: Host) -> None:
        self._host = host
        self.form = form = Form("answer_panel", self)
        self.accept = form(QPushButton, "accept")
        self._rows = Pool(form(QWidget, "offers"), lambda _: _OfferRow(host), gap=2)
        self.accept.clicked.connect(self._accept)
        form(QPushButton, "pay").clicked.connect(self._pay)
        form(Choice, "swap").chosen.connect(self._swap)

    def refresh(self, step: StepInProgress) -> None:
        play, form, who = self._host.play, self.form, offers.responder(step)
        assert who is not None
        who = play.ref(who.id)
        threat = " and ".join(each.name for each in step.conditions) if step.won else step.trouble.name
        form(QLabel, "prompt").setText(f"{who.name} may answer {threat or 'the condition'}")
        self.accept.setText(caption(f"Let {threat or 'it'} stand"))
        offered = offers.sidestep_offers(play, step)
        for row, offer in self._rows.fill([each for each in offered if not each.why_not]):
            row.show_offer(who, offer)
        show_text(form(QLabel, "barred"), _barred(offered))
        form(QWidget, "swap_row").setVisible(not step.won)
        troubles = offers.adjacent_troubles(play, step)
        form(Choice, "swap").set_items(Item(each.key, each.name, rule_tip(each)) for each in troubles)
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


def _barred(offered: list[Offer]) -> str:
    """The Sidesteps that are out of reach, gathered under their reasons."""
    by_reason: dict[str, list[str]] = {}
    for offer in offered:
        if offer.why_not:
            by_reason.setdefault(offer.why_not, []).append(offer.step.ref.name)
    return "\n".join(f"Not {', '.join(names)}. {reason}" for reason, names in by_reason.items())
