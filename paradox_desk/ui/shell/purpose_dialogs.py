"""Asking what a campaign is for: as it is made, and later."""

from collections.abc import Callable
from pathlib import Path

from pathvalidate import sanitize_filename
from PySide6.QtWidgets import QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.purpose import set_purpose
from paradox_desk.rules.table.state import Game
from paradox_desk.store.campaign import SUFFIX
from paradox_desk.store.home import own_folder
from paradox_desk.store.records.purpose import Purpose
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.file_dialogs import ask_for_folder
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.widgets.choice import Item
from paradox_desk.ui.kit.widgets.segments import Segments

_GAMES = (*(Item((game,), game.title()) for game in Game), Item(tuple(Game), "Both"))
_WHOSE = Item(False, "A Narrator's campaign"), Item(True, "A player's own file")


def _ask(form: Form, purpose: Purpose, title: str, about: str, button: str) -> None:
    form.root.setWindowTitle(title)
    form(QLabel, "heading").setText(title)
    form(QLabel, "about").setText(about)
    form(QPushButton, "accept").setText(button)
    form(Segments, "games").set_items(_GAMES)
    form(Segments, "games").set_value(purpose.games)
    form(Segments, "whose").set_items(_WHOSE)
    form(Segments, "whose").set_value(purpose.is_a_players_own)


def _answer(form: Form) -> Purpose:
    games, whose = form(Segments, "games"), form(Segments, "whose")
    return Purpose(games=games.value, is_a_players_own=whose.value)


class NewCampaignDialog(Dialog):
    """`then` is given where the campaign is to go, and what it is for."""

    def __init__(self, parent: QWidget, then: Callable[[Path, Purpose], object]) -> None:
        super().__init__("purpose_dialog", parent)
        about = "The window shows only what the game needs. You can change this later."
        _ask(self.form, Purpose(), "New Campaign", about, "Create")
        self.accept_with("accept", self._create)
        self._then = then
        self.form(QWidget, "owning").hide()
        self.form(QPushButton, "elsewhere").clicked.connect(self._ask_for_folder)
        self.form(QLineEdit, "name").setFocus()
        self._go_in(own_folder())

    def _ask_for_folder(self) -> None:
        ask_for_folder(self, "Choose Where the Campaign Goes", self._go_in)

    def _go_in(self, folder: Path) -> None:
        self._folder = folder
        self.form(QLabel, "where").setText(f"It goes in “{folder}”.")

    def _create(self) -> None:
        typed = self.form(QLineEdit, "name").text().strip().removesuffix(SUFFIX)
        name = sanitize_filename(typed, "_", platform="universal", max_len=100).strip(". ")
        if not name:
            raise Refusal("Give the campaign a name.")
        self._then(self._folder.absolute() / f"{name}{SUFFIX}", _answer(self.form))


class PurposeDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__("purpose_dialog", parent)
        about = (
            "A player's file puts away the Table, scenes, secrets and the Narrator's other tools. "
            "Nothing is deleted: every entry stays in the outline."
        )
        _ask(self.form, session.purpose, "What This File Is For", about, "Change")
        self.accept_with("accept", self._change)
        self._desk = session.desk
        self.form(QWidget, "naming").hide()

    def _change(self) -> None:
        set_purpose(self._desk, _answer(self.form))
