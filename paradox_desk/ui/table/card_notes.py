"""The facts and the whole notes of the chosen card, to read without leaving the Table."""

from dataclasses import replace

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QToolButton, QWidget

from paradox_desk.desk.dossier import Dossier
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.text import readable, with_passage_revealed
from paradox_desk.text.html import Action, Follow, RevealPassage
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import show_text
from paradox_desk.ui.kit.theme import icon, scaled
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.notes.note_view import NoteView
from paradox_desk.ui.notes.reading import follow
from paradox_desk.ui.play.host import Host
from paradox_desk.ui.table.cast.card_face import fact_line
from paradox_desk.ui.table.cast.card_menus import fact_menu
from paradox_desk.ui.table.parts.fact_dialog import FactDialog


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


class CardNotes(QFrame):
    """Until a card is chosen, it follows whoever acts.

    A link leads to another entry's notes here, whether or not that is in the scene.
    """

    def bind(self, host: Host) -> None:
        self.host, self.id, self._chosen = host, "", ""
        self._form = form = Form("card_notes", self)
        self._notes = form(NoteView, "notes")
        self._facts = Pool(form(QWidget, "facts"), lambda _: _FactRow(host), gap=0)
        self._shown_for: object = None
        self._scene = host.play.table.scene.title.sheet
        self._notes.acted.connect(self._act)
        form(QToolButton, "show").clicked.connect(self._show_to_players)
        form(QToolButton, "open").clicked.connect(self._open)
        form(QToolButton, "write").clicked.connect(self._write)
        for name in ("show", "write"):
            form(QToolButton, name).setVisible(host.session.editable)

    def turn_to(self, id: str) -> None:
        self._chosen = id
        self.refresh()

    def refresh(self) -> None:
        host, scene = self.host, self.host.play.table.scene
        if scene.title.sheet != self._scene:
            self._scene, self._chosen = scene.title.sheet, ""
        acting = host.picks.acting if host.picks.acting in scene.present else ""
        cards = (host.tabletop.character(id) for id in (self._chosen, acting, *scene.present))
        shown = next(filter(None, cards), None)
        id = shown.id if shown else ""
        if id != self.id:
            self.id = id
            self._form(QScrollArea, "scroll").verticalScrollBar().setValue(0)
        if (shown_for := (id, host.tabletop.edition)) != self._shown_for:
            self._shown_for = shown_for
            self._show(shown)

    def _show(self, shown: Dossier | None) -> None:
        form, session = self._form, self.host.session
        form(QLabel, "whose").setText(readable(shown.entry.title) if shown else "Notes")
        form(QWidget, "tools").setVisible(shown is not None)
        show_text(form(QLabel, "about"), "\n".join(self._about(shown)) if shown else "")
        facts = [each for each in shown.entry.facts if each.text.strip()] if shown else []
        for row, fact in self._facts.fill(facts):
            row.show_fact(self.id, fact)
        text = shown.entry.text if shown else ""
        self._notes.show_note(session.reader, self.id, text, editable=session.editable)
        self._notes.setVisible(bool(text.strip()))
        blank = "There are no notes on this card." if shown else "Click a card to read its notes."
        show_text(form(QLabel, "blank"), "" if text.strip() or facts else blank)
        if shown:
            self._shown = shown

    def _about(self, shown: Dossier) -> list[str]:
        entry, reader = shown.entry, self.host.session.reader
        lines = ["Secret: players cannot see this card."] if entry.secret else []
        if shown.agent and shown.agent.concept.strip():
            lines.append(readable(shown.agent.concept))
        for tie in entry.relationships:
            if other := reader.listed(tie.entry_id):
                said = f"{readable(tie.label) or 'tied to'} {other.name}"
                lines.append(said[0].upper() + said[1:] + (" (secret)" if tie.secret else ""))
        return lines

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
