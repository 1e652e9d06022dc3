"""Beginning a scene, or rewording the one in play."""

from PySide6.QtWidgets import QCheckBox, QLineEdit, QPushButton, QWidget

from paradox_desk.desk.play.seating import begin_scene, reword
from paradox_desk.rules.play.scenes import Reword
from paradox_desk.rules.reasons import Words
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.text_box import TextBox
from paradox_desk.ui.play.host import Host


class SceneDialog(Dialog):
    def __init__(self, host: Host, parent: QWidget, *, new: bool) -> None:
        super().__init__("scene_dialog", parent.window())
        self.accept_with("begin", self._begin)
        self._host, self._new = host, new
        form, table = self.form, host.play.table
        self._title, self._agenda = form(QLineEdit, "title"), form(TextBox, "agenda")
        self._narrator = form(QLineEdit, "narrator")
        self._agenda.fewest_lines = 2
        self._narrator.setText(table.narrator)
        planned = host.session.reader.plan() if new else []
        form(Choice, "planned").set_items(Item(each.id, each.name) for each in planned)
        form(Choice, "planned").chosen.connect(self._start_planned)
        form(QWidget, "plans").setVisible(bool(planned))
        form(QWidget, "consequence").setVisible(new)
        self._others_stay = form(QCheckBox, "others_stay")
        self._others_stay.setVisible(
            new and not set(table.scene.present) <= set(host.tabletop.party)
        )
        if not new:
            self.setWindowTitle("Reword the Scene")
            self._title.setText(table.scene.title.text)
            self._agenda.set_text(table.scene.agenda.text)
            form(QPushButton, "begin").setText("Change")
        self._title.setFocus()

    def _start_planned(self, id: str) -> None:
        self.accept()
        self._host.session.scene_requested.emit(id)

    def _begin(self) -> None:
        tabletop, group = self._host.tabletop, object()
        title, agenda = self._title.text().strip(), self._agenda.text().strip()
        if self._new:
            stay = self._others_stay.isChecked()
            begin_scene(tabletop, Words(title), Words(agenda), others_stay=stay, group=group)
        reword(tabletop, Reword(title, agenda, self._narrator.text().strip()), group)
