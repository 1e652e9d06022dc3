"""The scene's read-aloud text, its clues and its other secrets, each revealed in one click."""

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from paradox_desk.desk.play import clues
from paradox_desk.desk.play.meeting import announce, reveal_by_sight
from paradox_desk.desk.play.seating import THINGS
from paradox_desk.desk.play.unrevealed import TOLD, Secret, reveal
from paradox_desk.rules.events import Part
from paradox_desk.store.records.entries import SceneBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import without_secrets
from paradox_desk.text.html import Action, Follow
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import set_tone, show_text
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.notes.note_view import NoteView
from paradox_desk.ui.notes.reading import follow
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.parts.page import TablePage


def secrets_in_play(host: Host) -> list[Secret]:
    return clues.secrets_in_play(host.session.reader, host.play.table.scene)


class _SecretRow(QWidget):
    """It is as tall when it has been revealed, so that the rows under it stay put."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._form = host, Form("secret_row", self)
        self._form(QPushButton, "reveal").clicked.connect(self._reveal)

    def show_secret(self, secret: Secret, *, is_first: bool) -> None:
        self._secret, form, is_hidden = secret, self._form, secret.is_hidden
        show_text(form(QLabel, "about"), _heading(secret) if is_first else "")
        form(QLabel, "words").setText(secret.words)
        set_tone(form(QLabel, "words"), "" if is_hidden else "good")
        show_text(form(QLabel, "note"), clues.leads_of(self._host.session.reader, secret))
        button = form(QPushButton, "reveal")
        button.setText("Reveal" if is_hidden else "Known")
        button.setIcon(icon("public", "accent") if is_hidden else icon("check", "good"))
        button.setAccessibleName(f"{button.text()}: {secret.words}")
        button.setToolTip(_tip(secret))
        if button.hasFocus() and not is_hidden:
            button.clearFocus()  # Or the next row takes it, and a second press reveals that.
        button.setEnabled(is_hidden)

    def _reveal(self) -> None:
        with self._host.refusals():
            if _is_met(self._secret):
                reveal_by_sight(self._host.session.desk, self._secret.entry.id)
            else:
                reveal(self._host.session.desk, self._secret)


class SecretsPage(TablePage):
    """The Table's page for revealing the scene's secrets."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._form = form = Form("secrets_page", self)
        self._lists = {
            name: Pool(form(QWidget, name), lambda _: _SecretRow(host))
            for name in ("clues", "carried", "secrets")
        }
        form(QPushButton, "open").clicked.connect(self._open)
        form(QPushButton, "announce").clicked.connect(self._announce)
        self._is_announced = False
        self._notes = form(NoteView, "notes")
        self._notes.acted.connect(self._follow)

    def _follow(self, action: Action) -> None:
        if isinstance(action, Follow):
            follow(self.host.session, action, self.window())

    def _open(self) -> None:
        self.host.session.open_requested.emit(self.host.play.table.scene.title.sheet)

    def _announce(self) -> None:
        id = self.host.play.table.scene.title.sheet
        with self.host.refusals():
            announce(self.host.session.desk, id, not self._is_announced)

    def refresh(self) -> None:
        form, reader, scene = self._form, self.host.session.reader, self.host.play.table.scene
        secrets = secrets_in_play(self.host)
        self._show_the_setting(scene.title.sheet, secrets)
        carried = {each.key for each in clues.carried_into(reader, scene.title.sheet)}
        found = [each for each in secrets if each.is_clue]
        others = [each for each in secrets if not each.is_clue]
        lists = {
            "clues": found,
            "carried": [each for each in others if each.key in carried],
            "secrets": [each for each in others if each.key not in carried],
        }
        for name, listed in lists.items():
            about = None
            for row, secret in self._lists[name].fill(listed):
                row.show_secret(secret, is_first=secret.entry.id != about)
                about = secret.entry.id
        form(QWidget, "clues_panel").setVisible(bool(found))
        form(QWidget, "carried_panel").setVisible(bool(lists["carried"]))
        form(QLabel, "found").setText(
            f"{sum(not e.is_hidden for e in found)} of {len(found)} found"
        )
        form(QLabel, "others").setText("Other secrets" if found else "Secrets")
        form(QLabel, "none").setText(
            "None." if secrets else "This scene and its cast hold no secrets."
        )
        form(QLabel, "none").setVisible(not lists["secrets"])

    def _show_the_setting(self, id: str, secrets: list[Secret]) -> None:
        """A passage that is revealed stays in its row, and is not added here above the rows."""
        reader = self.host.session.reader
        entry = reader.entry(id) if reader.listed(id) else None
        text = without_secrets(entry.text) if entry else ""
        for each in secrets:
            if each.entry.id == id and each.held.part is Part.PASSAGE and not each.is_hidden:
                text = text.replace(without_secrets(each.held.words), "", 1).strip()
        self._form(QWidget, "setting").setVisible(entry is not None)
        self._notes.show_note(reader, id, text)
        self._notes.setVisible(bool(text))
        plan, button = reader.get(SceneBuild, id), self._form(QPushButton, "announce")
        self._is_announced = bool(plan and plan.announced)
        button.setText("Hide the Title" if self._is_announced else "Show Players the Title")
        button.setVisible(bool(entry and plan and (entry.secret or plan.secret)))


def _heading(secret: Secret) -> str:
    """So that the Narrator knows, before a click, that a secret entry's words will be told."""
    told = " (secret: its facts and passages are told without its name)"
    return secret.about + told * secret.entry.secret


def _is_met(secret: Secret) -> bool:
    """Whoever or whatever is come upon does not bring its notes with it, unless it is a clue."""
    is_whole = secret.held.part is Part.ENTRY and not secret.is_clue
    return is_whole and secret.entry.kind in (Kind.CHARACTER, *THINGS)


def _tip(secret: Secret) -> str:
    if not secret.is_hidden:
        return "Players know this"
    if _is_met(secret):
        return "Players get the name, picture and folder. The rest stays secret, part by part"
    if secret.held.part is Part.ENTRY:
        return "Players can then read all of it, except its secret passages and facts"
    if not secret.entry.secret:
        return "Show it to players, and put it in the log and the recap"
    if secret.held.part in TOLD:
        return "Players get these words in the log and the recap. The entry stays secret"
    return "Players get it once the entry itself is revealed"
