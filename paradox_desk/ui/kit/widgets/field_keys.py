"""The keys of a field that is bound to the campaign."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from paradox_desk.ui.kit.widgets.campaign_undo import CampaignUndo


class FieldKeys(CampaignUndo):
    """Also tells a typed letter from a cut or a paste, which may change the text alike."""

    _has_letter = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        is_press = event.type() == QEvent.Type.KeyPress
        is_command = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        self._has_letter = is_press and not is_command and (event.text() or "\0").isprintable()
        return super().eventFilter(watched, event)

    def took_a_letter(self) -> bool:
        has_letter, self._has_letter = self._has_letter, False
        return has_letter
