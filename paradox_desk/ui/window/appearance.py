"""The View menu's theme, text size and side panels, and the window's remembered layout."""

from PySide6.QtCore import QByteArray, QEvent, QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QSplitter, QWidget

from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.settings import Settings
from paradox_desk.ui.kit.theme import TEXT_SIZES, THEMES, apply_theme, look, scaled, system_theme
from paradox_desk.ui.shell.workspace import Workspace

_PANELS = {"show_outline": (0, 215), "show_dice": (2, 360)}
"""Each side panel's place in the splitter, and its usual width."""
_ROOM_FOR_ALL, _ROOM_BESIDE, _ROOM_FOR_PLAY = 1150, 450, 680
_ROOM_FOR_SIGNPOSTS = 210
_RETRY_MS = 300


def apply_saved_look(settings: Settings) -> None:
    apply_theme(settings.get("theme", "system"), settings.get("text_size", 100))


class Appearance(QObject):
    changed = Signal()
    """Views take their inks and sizes when they are built, so they must be built again."""

    def __init__(self, window: QMainWindow, menus: Form, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._menus, self._settings = window, menus, settings
        self._splitter: QSplitter | None = None
        self._beside: QWidget | None = None
        themes = QActionGroup(self)
        for name in ("system", *THEMES):
            action = themes.addAction(menus(QAction, f"theme_{name}"))
            action.setChecked(name == settings.get("theme", "system"))
        themes.triggered.connect(self._choose_theme)
        menus(QAction, "larger_text").setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        for name in ("larger_text", "smaller_text", "usual_text"):
            menus(QAction, name).triggered.connect(self._resize_text)
        for name in _PANELS:
            menus(QAction, name).setChecked(settings.get(name, True))
            menus(QAction, name).triggered.connect(self._panel_chosen)
            menus(QAction, name).toggled.connect(self._show_panels)
        self._was_roomy, self._is_at_play = True, False
        window.installEventFilter(self)
        self._follow_later = delayed(self, _RETRY_MS, self._follow_system)
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._make_room()
        return False

    def restore_geometry(self) -> bool:
        saved = self._settings.get("geometry", "")
        return self._window.restoreGeometry(QByteArray.fromBase64(saved.encode()))

    def arrange(self, workspace: Workspace) -> None:
        self._splitter = splitter = workspace.form(QSplitter, "splitter")
        widths = [
            scaled(self._settings.get(f"{name}_width", usual))
            for name, (_, usual) in _PANELS.items()
        ]
        workspace.outline.setMinimumWidth(scaled(_ROOM_FOR_SIGNPOSTS))
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([widths[0], 1, widths[1]])
        splitter.splitterMoved.connect(self._remember_widths)
        self._beside = workspace.beside
        workspace.sides_changed.connect(self._make_room)
        workspace.dice_needed.connect(self._show_dice)
        workspace.outline_needed.connect(self._show_outline)
        workspace.play_changed.connect(self._clear_for_play)
        workspace.destroyed.connect(self._forget_splitter)
        self._clear_for_play(workspace.is_at_play)
        self._show_panels()

    def remember_geometry(self) -> None:
        self._settings.set(
            "geometry", bytes(self._window.saveGeometry().toBase64().data()).decode()
        )

    def _forget_splitter(self) -> None:
        self._splitter = self._beside = None

    def _remember_widths(self) -> None:
        for name, (place, _) in _PANELS.items():
            if self._splitter and (width := self._splitter.sizes()[place]):
                self._settings.set(f"{name}_width", width * 100 // scaled(100))

    def _show_dice(self) -> None:
        self._menus(QAction, "show_dice").setChecked(True)

    def _show_outline(self) -> None:
        self._menus(QAction, "show_outline").setChecked(True)

    def _clear_for_play(self, is_at_play: bool) -> None:
        """The panels go back to what was chosen once the Table has left the front."""
        outline, dice = (self._settings.get(name, True) for name in _PANELS)
        self._is_at_play = is_at_play
        self._make_room()
        self._menus(QAction, "show_outline").setChecked(outline and not is_at_play)
        self._menus(QAction, "show_dice").setChecked(self._was_roomy and (dice or is_at_play))

    def _panel_chosen(self) -> None:
        name = self.sender().objectName()
        self._settings.set(name, self._menus(QAction, name).isChecked())

    def _make_room(self) -> None:
        """In a narrow window the dice step aside until they are rolled."""
        has_two_sides = self._beside is not None and not self._beside.isHidden()
        room = _ROOM_FOR_PLAY if self._is_at_play else _ROOM_FOR_ALL
        is_roomy = self._window.width() >= scaled(room + _ROOM_BESIDE * has_two_sides)
        if is_roomy != self._was_roomy:
            self._was_roomy = is_roomy
            wanted = self._is_at_play or self._settings.get("show_dice", True)
            self._menus(QAction, "show_dice").setChecked(is_roomy and wanted)

    def _show_panels(self) -> None:
        for name, (place, _) in _PANELS.items():
            if self._splitter and (panel := self._splitter.widget(place)):
                panel.setVisible(self._menus(QAction, name).isChecked())

    def _choose_theme(self, action: QAction) -> None:
        self._change("theme", action.objectName().removeprefix("theme_"))

    def _follow_system(self) -> None:
        """It waits for an open dialog or menu, which would be lost with the view that it is of."""
        if self._settings.get("theme", "system") in THEMES or system_theme() == look()[0]:
            return
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            self._follow_later.start()
        else:
            self.changed.emit()

    def _resize_text(self) -> None:
        now = scaled(100)
        sizes = {
            "larger_text": next((size for size in TEXT_SIZES if size > now), now),
            "smaller_text": next((size for size in reversed(TEXT_SIZES) if size < now), now),
        }
        self._change("text_size", sizes.get(self.sender().objectName(), 100))

    def _change(self, key: str, value: object) -> None:
        self._settings.set(key, value)
        self.changed.emit()
