"""The Operator records deeds, and sees where each Actor stands."""

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from paradox_desk.ui.kit.choices import offer
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.widgets.choice import Choice
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.sheets.deed_dialog import DeedDialog
from paradox_desk.ui.table.paradigm.action_page import actor_items
from paradox_desk.ui.table.paradigm.path_chart import PathChart
from paradox_desk.ui.table.parts.page import TablePage


class DeedsPage(TablePage):
    """The Table's page for recording deeds."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.form = form = Form("deeds_page", self)
        self._who = form(Choice, "who")
        form(QPushButton, "record").clicked.connect(self._record)

    def refresh(self) -> None:
        play, form = self.host.play, self.form
        offer(self._who, actor_items(play))
        form(QWidget, "recording").setVisible(self.host.session.editable and bool(self._who.value))
        standing = [(actor.ref.name, actor.state.morality) for actor in play.actors.values()]
        form(PathChart, "chart").show_paths([(name, morality.path) for name, morality in standing])
        gone = (
            f"{name} is {each.fate}, and has left the game." for name, each in standing if each.fate
        )
        show_text(form(QLabel, "removed"), "\n".join(gone))

    def _record(self) -> None:
        DeedDialog(self.host.session.desk, self.host.play.actor(self._who.value), self).open()
