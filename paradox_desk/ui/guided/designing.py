"""The real designer or builder, open on an FX or a Step of a character who is not stored yet."""

from dataclasses import replace

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from paradox_desk.ui.entry.foot import Foot
from paradox_desk.ui.fx_designer.designer import FXDesigner
from paradox_desk.ui.guided.draft import DraftBinding
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.theme import scaled
from paradox_desk.ui.kit.widgets.narrow import fit_window
from paradox_desk.ui.step_builder.builder import StepBuilder

_ONLY_WHEN_STORED = (
    *("portrait", "secret", "drafts", "labels", "subtitle", "owner"),
    *("library_origin", "approved", "roll"),
)


class DesignerDialog(Dialog):
    """Each change goes at once into `character`, whose pick at `place` it shows."""

    def __init__(self, character: DraftBinding, place: int, parent: QWidget) -> None:
        super().__init__("guide_designer", parent)
        self._character, self._place = character, place
        held = replace(character.dossier.owned[place], owner=replace(character.dossier, owned=()))
        self.setWindowTitle(held.entry.kind.label)
        kind = FXDesigner if held.fx else StepBuilder
        self._view = view = kind(character.session, held, self, DraftBinding)
        self.form(QVBoxLayout, "slot").addWidget(view)
        view.beginning.decline()
        view.binding.settled.connect(self._follow)
        view.finish()
        fit_window(self, scaled(1080), scaled(660))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._view.dossier.entry.name:
            self._view.beginning.focus()
        else:
            self._view.start_naming()

    def _follow(self) -> None:
        for part in list[QWidget](self._view.findChildren(QWidget)):
            if part.objectName() in _ONLY_WHEN_STORED or isinstance(part, Foot):
                part.hide()
        held = replace(self._view.dossier, owner=None)
        self._character.put("Change", f"owned.{self._place}", held)
