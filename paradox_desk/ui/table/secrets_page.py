"""The scene's secrets that are still to be revealed, each in one click."""

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from paradox_desk.desk.play.unrevealed import Secret, reveal, unrevealed
from paradox_desk.store.records.entries import SceneBuild
from paradox_desk.text import without_secrets
from paradox_desk.text.html import Action, Follow
from paradox_desk.ui.entry.note_view import NoteView
from paradox_desk.ui.entry.reading import follow
from paradox_desk.ui.forms import Form
from paradox_desk.ui.plain_text import show_text
from paradox_desk.ui.table.host import Host
from paradox_desk.ui.table.page import Page
from paradox_desk.ui.widgets.pool import Pool


def secrets_in_play(host: Host) -> list[Secret]:
    """A planned cast may hold places and items too, which take no seat."""
    scene = host.play.table.scene
    plan = host.session.reader.get(SceneBuild, scene.title.sheet)
    planned = [each.entry_id for each in plan.cast] if plan else []
    ids = [scene.title.sheet, *scene.present, *planned]
    return list(unrevealed(host.session.reader, ids))


class _SecretRow(QWidget):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._form = host, Form("secret_row", self)
        self._form(QPushButton, "reveal").clicked.connect(self._reveal)

    def show_secret(self, secret: Secret, *, is_first: bool) -> None:
        self._secret = secret
        show_text(self._form(QLabel, "about"), secret.about if is_first else "")
        self._form(QLabel, "words").setText(secret.words)
        self._form(QPushButton, "reveal").setAccessibleName(f"Reveal: {secret.words}")

    def _reveal(self) -> None:
        reveal(self._host.session.desk, self._secret)


class SecretsPage(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._form = Form("secrets_page", self)
        self._rows = Pool(self._form(QWidget, "secrets"), lambda _: _SecretRow(host))
        self._form(QPushButton, "open").clicked.connect(self._open)
        self._notes = self._form(NoteView, "notes")
        self._notes.acted.connect(self._follow)

    def _follow(self, action: Action) -> None:
        if isinstance(action, Follow):
            follow(self.host.session, action, self.window())

    def _open(self) -> None:
        self.host.session.open_requested.emit(self.host.play.table.scene.title.sheet)

    def refresh(self) -> None:
        id, reader = self.host.play.table.scene.title.sheet, self.host.session.reader
        scene = reader.entry(id) if reader.listed(id) else None
        self._form(QWidget, "setting").setVisible(scene is not None)
        notes = without_secrets(scene.text) if scene else ""
        self._notes.show_note(reader, id, notes)
        self._notes.setVisible(bool(notes))
        secrets, about = secrets_in_play(self.host), None
        self._form(QLabel, "none").setVisible(not secrets)
        for row, secret in self._rows.fill(secrets):
            row.show_secret(secret, is_first=secret.about != about)
            about = secret.about
