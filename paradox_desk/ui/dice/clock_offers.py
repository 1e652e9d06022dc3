"""In a step's fallout: ticking a clock for its Progress or its trouble."""

from PySide6.QtWidgets import QWidget

from paradox_desk.desk.play.clocks import Clock, clocks_in_play, earned_by, ticking, ticks_spent
from paradox_desk.rules.table.sequence import StepInProgress
from paradox_desk.text import readable
from paradox_desk.ui.kit.plain_text import tip
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.kit.widgets.link_button import LinkButton
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.play.host import Host


class _Offer(LinkButton):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self.setProperty("role", "chip")
        self.setIcon(icon("clock", "accent"))
        self.clicked.connect(self._tick)

    def show_clock(self, clock: Clock, cause: str) -> None:
        self._clock, self._cause, fact = clock, cause, clock.fact
        self.set_text(f"Tick “{readable(fact.text)}” to {fact.ticked + 1} of {fact.boxes}")
        self.setToolTip(tip(self.accessibleName(), f"{cause} has earned it."))

    def _tick(self) -> None:
        id, fact, tabletop = self._clock.holder.id, self._clock.fact, self._host.tabletop
        with self._host.refusals():
            edit = ticking(tabletop.desk.current(), id, fact, fact.ticked + 1, self._cause)
            tabletop.follow_up(edit)


class ClockOffers:
    def __init__(self, host: Host, holder: QWidget) -> None:
        self._host, self._offers = host, Pool(holder, lambda _: _Offer(host), gap=4)

    def refresh(self, step: StepInProgress) -> bool:
        """Whether any is on offer."""
        reader, (cause, boxes) = self._host.session.reader, earned_by(step) or ("", 0)
        clocks = clocks_in_play(reader, self._host.play.table) if boxes else []
        running = [each for each in clocks if each.fact.is_running]
        is_owed = running and ticks_spent(reader) < boxes
        for offer, clock in self._offers.fill(running if is_owed else []):
            offer.show_clock(clock, cause)
        return bool(is_owed)
