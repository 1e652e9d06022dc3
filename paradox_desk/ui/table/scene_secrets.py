"""The scene's clues and its other secrets, each revealed in one click."""

from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from paradox_desk.desk.play import clues
from paradox_desk.desk.play.meeting import reveal_by_sight
from paradox_desk.desk.play.seating import THINGS
from paradox_desk.desk.play.unrevealed import TOLD, Secret, reveal
from paradox_desk.rules.events import Part
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import set_tone, show_text
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.play.host import Host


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


class SceneSecrets(QFrame):
    """Clues come first, then what was carried into the scene, then the rest, folded away."""

    def bind(self, host: Host) -> None:
        self._host, self._form = host, Form("scene_secrets", self)
        self._lists = {
            name: Pool(self._form(QWidget, name), lambda _: _SecretRow(host))
            for name in ("clues", "carried", "secrets")
        }
        self._is_open, self._secrets = False, list[Secret]()
        self._form(QPushButton, "others").setAccessibleName("Other secrets")
        self._form(QPushButton, "others").clicked.connect(self._fold)

    def _fold(self) -> None:
        self._is_open = not self._is_open
        self.show_secrets(self._secrets)

    def show_secrets(self, secrets: list[Secret]) -> None:
        form, id = self._form, self._host.play.table.scene.title.sheet
        carried = {each.key for each in clues.carried_into(self._host.session.reader, id)}
        found = [each for each in secrets if each.is_clue]
        others = [each for each in secrets if not each.is_clue]
        lists = {
            "clues": found,
            "carried": [each for each in others if each.key in carried],
            "secrets": [each for each in others if each.key not in carried],
        }
        self._secrets, rest, fold = secrets, len(lists["secrets"]), form(QPushButton, "others")
        fold.setText(f"{'Other secrets' if rest < len(secrets) else 'Secrets here'} ({rest})")
        fold.setIcon(icon("down" if self._is_open else "right", "accent"))
        fold.setVisible(bool(rest))
        if not self._is_open:
            lists["secrets"] = []
        for name, listed in lists.items():
            about = None
            for row, secret in self._lists[name].fill(listed):
                row.show_secret(secret, is_first=secret.entry.id != about)
                about = secret.entry.id
        form(QLabel, "heading").setText("Clues" if found else "Secrets")
        known = sum(not each.is_hidden for each in found)
        show_text(form(QLabel, "found"), f"{known} of {len(found)} found" if found else "")
        form(QLabel, "carried_heading").setVisible(bool(lists["carried"]))
        form(QLabel, "none").setVisible(not secrets)


def _heading(secret: Secret) -> str:
    """So that the Narrator knows, before a click, that a secret entry's words will be told."""
    return (
        f"{secret.about} (secret: told without its name)" if secret.entry.secret else secret.about
    )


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
