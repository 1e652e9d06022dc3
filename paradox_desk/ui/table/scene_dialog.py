"""Beginning a scene, or rewording the one in play."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QPushButton, QWidget

from paradox_desk.desk.play.seating import reword
from paradox_desk.rules.play.scenes import BeginScene, Reword
from paradox_desk.rules.reasons import Words
from paradox_desk.ui.forms import Form
from paradox_desk.ui.table.host import Host
from paradox_desk.ui.widgets.choice import Choice, Item
from paradox_desk.ui.widgets.text_box import TextBox


class SceneDialog(QDialog):
    def __init__(self, host: Host, parent: QWidget, *, new: bool) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._host, self._new = host, new
        form, table = Form("scene_dialog", self), host.play.table
        self._title, self._agenda = form(QLineEdit, "title"), form(TextBox, "agenda")
        self._narrator = form(QLineEdit, "narrator")
        self._agenda.fewest_lines = 2
        self._narrator.setText(table.narrator)
        planned = host.session.reader.plan() if new else []
        form(Choice, "planned").set_items(Item(each.id, each.name) for each in planned)
        form(Choice, "planned").chosen.connect(self._start_planned)
        form(QWidget, "plans").setVisible(bool(planned))
        form(QWidget, "consequence").setVisible(new)
        if not new:
            self.setWindowTitle("Reword the Scene")
            self._title.setText(table.scene.title.text)
            self._agenda.set_text(table.scene.agenda.text)
            form(QPushButton, "begin").setText("Change")
        form(QPushButton, "begin").clicked.connect(self._begin)
        form(QPushButton, "cancel").clicked.connect(self.reject)
        self._title.setFocus()

    def _start_planned(self, id: str) -> None:
        self.accept()
        self._host.session.scene_requested.emit(id)

    def _begin(self) -> None:
        tabletop, table, group = self._host.tabletop, self._host.play.table, object()
        title, agenda = self._title.text().strip(), self._agenda.text().strip()
        if self._new:
            tabletop.make(
                BeginScene(Words(title), Words(agenda), table.scene.seats, table.game), group=group
            )
        reword(tabletop, Reword(title, agenda, self._narrator.text().strip()), group)
        self.accept()
