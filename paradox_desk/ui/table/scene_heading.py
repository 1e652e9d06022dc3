"""The head of the Table: the scene, its Agenda and the play session."""

from PySide6.QtWidgets import QLabel, QPushButton

from paradox_desk.rules.table.state import Game, Table
from paradox_desk.text import HIDDEN, readable
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.widgets.choice import Choice


def show_heading(form: Form, table: Table) -> None:
    scene = table.scene
    title, agenda = (
        "" if e.text == HIDDEN else readable(e.text) for e in (scene.title, scene.agenda)
    )
    form(QLabel, "scene").setText(title or "At the table")
    show_text(form(QLabel, "agenda"), f"Agenda: {agenda}" if agenda else "")
    master = "Narrator" if table.game is Game.PARADOX else "Operator"
    session = (
        f"Session {table.session}"
        if table.in_session
        else f"Session {table.session + 1} begins with play"
    )
    form(QLabel, "session").setText(
        session + (f" · {master}: {table.narrator}" if table.narrator else "")
    )
    form(Choice, "game").set_value(table.game)
    form(QPushButton, "end_session").setEnabled(table.in_session)
