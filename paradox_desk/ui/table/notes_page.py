"""The facts and the whole notes of any card, to read without leaving the Table."""

from dataclasses import replace

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel, QPushButton, QToolButton, QWidget

from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.play.standing import in_effect
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.text import readable, with_passage_revealed
from paradox_desk.text.html import Action, Follow, RevealPassage
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.theme import icon, scaled
from paradox_desk.ui.kit.widgets.choice import Choice, Item
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.notes.note_view import NoteView
from paradox_desk.ui.notes.reading import follow
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.cast.aiming import who_acts
from paradox_desk.ui.table.cast.card_face import fact_line
from paradox_desk.ui.table.cast.card_menus import fact_menu
from paradox_desk.ui.table.parts.fact_dialog import FactDialog
from paradox_desk.ui.table.parts.page import TablePage


class _FactRow(QWidget):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._form = host, Form("notes_fact", self)
        self._menu = self._form(QToolButton, "menu")
        self._menu.clicked.connect(self._show_menu)
        self._menu.setVisible(host.session.editable)

    def show_fact(self, id: str, fact: Fact) -> None:
        self._id, self._fact, line = id, fact, fact_line(fact)
        self._form(QLabel, "badge").setPixmap(icon(line.icon_name, line.ink).pixmap(scaled(16)))
        self._form(QLabel, "words").setText(line.text)
        self._menu.setAccessibleName(f"More for {line.text}")

    def _show_menu(self) -> None:
        below = self._menu.mapToGlobal(QPoint(0, self._menu.height()))
        fact_menu(self._host, self._id, self._fact, self).popup(below)


class NotesPage(TablePage):
    """The Table's page for reading a card's facts and notes.

    A link leads to another entry's notes here, whether or not that is in the scene.
    """

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._form = form = Form("notes_page", self)
        self._whose, self._notes = form(Choice, "whose"), form(NoteView, "notes")
        self._facts = Pool(form(QWidget, "facts"), lambda _: _FactRow(host), gap=0)
        self._id = ""
        self._whose.chosen.connect(self.turn_to)
        self._notes.acted.connect(self._act)
        form(QPushButton, "show").clicked.connect(self._show_to_players)
        form(QPushButton, "open").clicked.connect(self._open)
        form(QPushButton, "write").clicked.connect(self._write)
        for name in ("show", "write"):
            form(QPushButton, name).setVisible(host.session.editable)

    def turn_to(self, id: str) -> None:
        self._id = id
        self.refresh()

    def refresh(self) -> None:
        host, form, session = self.host, self._form, self.host.session
        scene = host.play.table.scene
        ids = dict.fromkeys((scene.title.sheet, *scene.present, self._id))
        cards = {id: card for id in ids if id and (card := host.tabletop.character(id))}
        usual = cards.get(scene.title.sheet) or cards.get(who_acts(host.play, host.picks))
        self._shown = shown = cards.get(self._id) or usual or next(iter(cards.values()))
        self._whose.set_items(Item(id, readable(card.entry.title)) for id, card in cards.items())
        self._whose.set_value(shown.id)
        show_text(form(QLabel, "about"), "\n".join(self._about(shown)))
        for row, fact in self._facts.fill([e for e in shown.entry.facts if e.text.strip()]):
            row.show_fact(shown.id, fact)
        text = shown.entry.text
        self._notes.show_note(session.reader, shown.id, text, editable=session.editable)
        self._notes.setVisible(bool(text.strip()))
        form(QLabel, "blank").setVisible(not text.strip())

    def _about(self, shown: Dossier) -> list[str]:
        entry, reader = shown.entry, self.host.session.reader
        lines = ["Secret: players cannot see this card."] * entry.secret
        if shown.agent and shown.agent.concept.strip():
            lines.append(readable(shown.agent.concept))
        for tie in entry.relationships:
            if other := reader.listed(tie.entry_id):
                said = f"{readable(tie.label) or 'tied to'} {other.name}"
                lines.append(said[0].upper() + said[1:] + " (secret)" * tie.secret)
        return lines + in_effect(self.host.play, shown.id)

    def _act(self, action: Action) -> None:
        session = self.host.session
        match action:
            case Follow() if action.lead.id:
                self.turn_to(action.lead.id)
                self._notes.go_to_heading(action.link.heading)
            case Follow():
                follow(session, action, self.window())
            case RevealPassage():
                self._rewrite(
                    "Reveal Passage", with_passage_revealed(self._shown.entry.text, action.passage)
                )
            case _:
                self._open()

    def _rewrite(self, name: str, text: str) -> None:
        with self.host.refusals():
            self.host.session.desk.revise(
                name, Entry, self._shown.id, lambda e: replace(e, text=text)
            )

    def _show_to_players(self) -> None:
        self.host.session.show_requested.emit(self._shown.id)

    def _open(self) -> None:
        self.host.session.open_requested.emit(self._shown.id)

    def _write(self) -> None:
        FactDialog(self.host, self._shown.entry.ref, self).open()
