"""The campaign's date in the world, and the menu that moves it on."""

from functools import partial

from PySide6.QtWidgets import QWidget

from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.dates import DAY, HOUR, stored_date
from paradox_desk.rules.paradigm.passing_time import PassTime
from paradox_desk.rules.table.world_time import SetDate
from paradox_desk.ui.entry.date_dialog import DateDialog
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.kit.widgets.link_button import LinkButton
from paradox_desk.ui.kit.widgets.popup_menu import PopupMenu

_WAITS = {"10 Minutes": 10, "an Hour": HOUR, "4 Hours": 4 * HOUR, "a Day": DAY, "a Week": 7 * DAY}


def ask_for_the_date(session: Session, tabletop: Tabletop, parent: QWidget) -> None:
    def set_date(date: str | None) -> None:
        tabletop.make(SetDate(date or ""))

    held = tabletop.play.table.date
    DateDialog(session, "What is the date in the world?", set_date, parent, held).open()


class DateButton(LinkButton):
    def bind(self, session: Session, tabletop: Tabletop) -> None:
        self._session, self._tabletop, self._shown = session, tabletop, ""
        self.setIcon(icon("date", "accent"))
        self.setToolTip("The date in the world")
        self.setEnabled(session.editable)
        self.clicked.connect(self._offer)
        self.refresh()

    def refresh(self) -> None:
        date = stored_date(self._tabletop.play.table.date)
        if (words := date.in_full if date else "Set the Date") != self._shown:
            self._shown = words
            self.set_text(words)
            self.setVisible(bool(date) or self._session.editable)

    def _offer(self) -> None:
        table, ask = self._tabletop.play.table, self._ask
        now, scene = stored_date(table.date), self._session.reader.entry(table.scene.title.sheet)
        planned = stored_date(scene.date) if scene else None
        menu = PopupMenu(self)
        if planned and planned != now:
            go = partial(self._tabletop.make, SetDate(str(planned)))
            menu.offer(f"Go to This Scene's Date: {planned}", go)
        for words, minutes in _WAITS.items() if now and now.day else ():
            if minutes >= DAY or (now and now.time):
                wait = partial(self._tabletop.make, PassTime(minutes))
                menu.offer(f"Let {words} Pass", wait)
        if menu.isEmpty():
            menu.deleteLater()
            ask()
            return
        menu.addSeparator()
        menu.addAction("Set the Date…", ask)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _ask(self) -> None:
        ask_for_the_date(self._session, self._tabletop, self)
