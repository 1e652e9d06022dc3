"""Asking for a file, through the system's own dialogs."""

from collections.abc import Callable
from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from paradox_desk.store.campaign import SUFFIX
from paradox_desk.ui.kit.delay import soon

CAMPAIGNS = f"Paradox Desk campaigns (*{SUFFIX})"
Then = Callable[[Path], object]


def ask_to_open(parent: QWidget, title: str, kinds: str, then: Then) -> None:
    dialog = _dialog(parent, title, kinds, lambda paths: then(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_to_save(
    parent: QWidget, title: str, kinds: str, name: str, then: Then, *, replacing: bool = True
) -> None:
    """`name` is a suggestion, whose suffix is the default. It may hold any text."""
    from pathvalidate import sanitize_filename

    dialog = _dialog(parent, title, kinds, lambda paths: then(paths[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not replacing)
    stem, _, suffix = name.rpartition(".")
    dialog.setDefaultSuffix(suffix)
    safe = sanitize_filename(stem, "_", platform="universal", max_len=120)
    dialog.selectFile(f"{safe or 'Untitled'}.{suffix}")
    dialog.open()


def ask_for_files(
    parent: QWidget, title: str, kinds: str, then: Callable[[list[Path]], object]
) -> None:
    dialog = _dialog(parent, title, kinds, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.open()


def ask_for_folder(parent: QWidget, title: str, then: Then) -> None:
    dialog = _dialog(parent, title, "", lambda paths: then(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.open()


def _dialog(
    parent: QWidget, title: str, kinds: str, then: Callable[[list[Path]], object]
) -> QFileDialog:
    window = parent.window()
    folder = window.property("last_folder") or user_documents_path()
    dialog = QFileDialog(
        window, title, str(folder if Path(folder).is_dir() else Path.home()), kinds
    )
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def accepted() -> None:
        paths = [Path(each) for each in dialog.selectedFiles()]
        window.setProperty("last_folder", str(paths[0].parent))
        # Work that shows progress lets Qt delete the dialog, a crash while its signal is running.
        soon(parent, lambda: then(paths))

    dialog.accepted.connect(accepted)
    return dialog
