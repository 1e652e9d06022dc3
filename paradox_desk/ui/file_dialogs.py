"""Asking for a file, through the system's own dialogs."""

from collections.abc import Callable
from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from paradox_desk.store.campaign import SUFFIX

CAMPAIGNS = f"Paradox Desk campaigns (*{SUFFIX})"
Then = Callable[[Path], object]


def ask_to_open(parent: QWidget, title: str, kinds: str, then: Then) -> None:
    dialog = _dialog(parent, title, kinds, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_to_save(
    parent: QWidget, title: str, kinds: str, name: str, then: Then, *, replacing: bool = True
) -> None:
    """`name` is a suggestion, whose suffix is the default. It may hold any text."""
    from pathvalidate import sanitize_filename

    dialog = _dialog(parent, title, kinds, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not replacing)
    stem, _, suffix = name.rpartition(".")
    dialog.setDefaultSuffix(suffix)
    safe = sanitize_filename(stem, "_", platform="universal", max_len=120)
    dialog.selectFile(f"{safe or 'Untitled'}.{suffix}")
    dialog.open()


def _dialog(parent: QWidget, title: str, kinds: str, then: Then) -> QFileDialog:
    window = parent.window()
    folder = window.property("last_folder") or user_documents_path()
    dialog = QFileDialog(
        window, title, str(folder if Path(folder).is_dir() else Path.home()), kinds
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def accepted() -> None:
        path = Path(dialog.selectedFiles()[0])
        window.setProperty("last_folder", str(path.parent))
        then(path)

    dialog.accepted.connect(accepted)
    return dialog
