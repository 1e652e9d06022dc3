"""An entry's clues, and the loose ends that were carried into a scene."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QLabel,
    QLineEdit,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from paradox_desk.base.numbers import counted
from paradox_desk.desk.play import clues
from paradox_desk.desk.play.unrevealed import Secret, secrets_of
from paradox_desk.desk.purpose import Whom
from paradox_desk.store.records.entries import Clues
from paradox_desk.ui.entry.gives_away_dialog import GivesAwayDialog
from paradox_desk.ui.kit.delay import soon
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.fields.row_list import RowList
from paradox_desk.ui.kit.fields.unfinished import keep_line, kept_line
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import set_tone, show_text
from paradox_desk.ui.kit.widgets.layouts import lay_out_now
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.popup_menu import PopupMenu

_MENU_WIDTH = 520


class _Row(QWidget):
    def __init__(self, binding: Binding, *, is_carried: bool) -> None:
        super().__init__()
        self._binding, self._is_carried = binding, is_carried
        self._form = form = Form("clue_row", self)
        point, remove = form(QAbstractButton, "point"), form(QAbstractButton, "remove")
        point.setVisible(binding.session.editable and not is_carried)
        point.clicked.connect(self._point)
        remove.setVisible(binding.session.editable)
        remove.setAccessibleName("Take it out of this scene" if is_carried else "Not a clue")
        remove.setToolTip(remove.accessibleName() + ("" if is_carried else ". It stays a secret"))
        remove.clicked.connect(self._remove)

    def show_secret(self, secret: Secret) -> None:
        self._secret, words = secret, self._form(QLabel, "words")
        own = "Clue" if secret.fact else secret.words  # A fact's words stand just above.
        words.setText(secret.in_full if self._is_carried else own)
        set_tone(words, "secret" if secret.is_hidden else "")
        show_text(self._form(QLabel, "note"), clues.note_on(self._binding.session.reader, secret))

    def _point(self) -> None:
        GivesAwayDialog(self._binding.session, self._secret, self).open()

    def _remove(self) -> None:
        desk = self._binding.session.desk
        if self._is_carried:
            clues.carry(desk, self._secret, self._binding.id, carried=False)
        else:
            clues.set_clue(desk, self._secret, False)


class CluesPanel(QFrame):
    """For the Narrator alone. A clue that is a fact is listed once: in its row among `facts`."""

    def __init__(self, binding: Binding, pane: QScrollArea, facts: RowList) -> None:
        super().__init__(pane.widget())
        self._pane, self._facts = pane, facts
        self._under_facts: dict[int, _Row] = {}
        self._binding, self._shown_for = binding, ("", -1)
        self._form = form = Form("clues_panel", self)
        self._clues = Pool(form(QWidget, "clues"), lambda _: _Row(binding, is_carried=False))
        self._carried = Pool(form(QWidget, "carried"), lambda _: _Row(binding, is_carried=True))
        self._new = form(QLineEdit, "new_clue")
        self._new.returnPressed.connect(self._add)
        form(QAbstractButton, "mark").clicked.connect(self._offer_secrets)
        for each in (self._new, form(QAbstractButton, "mark")):
            each.setVisible(binding.session.editable)
        self._new.textEdited.connect(self._keep)
        binding.switched.connect(self._new.clear)
        binding.settled.connect(self._refresh)

    def _refresh(self) -> None:
        id, session = self._binding.id, self._binding.session
        if not self._new.text():
            self._new.setText(kept_line(session, id).text)
        if (shown_for := (id, session.desk.campaign.edits)) == self._shown_for:
            return
        self._shown_for, reader = shown_for, session.reader
        held = reader.get(Clues, id) or Clues(id=id)
        has_clues = any(mark.is_clue for mark in held.marks)
        own = [each for each in secrets_of(reader, id) if each.is_clue] if has_clues else []
        carried = clues.carried_into(reader, id) if held.carried else []
        among = counted(sum(bool(each.fact) for each in own), "clue")
        where = f"{among} above, under Facts." if any(each.fact for each in own) else ""
        show_text(self._form(QLabel, "where"), where)
        self._mark_facts({each.held.place: each for each in own if each.fact})
        own = [each for each in own if not each.fact]
        for row, secret in (*self._clues.fill(own), *self._carried.fill(carried)):
            row.show_secret(secret)
        self._form(QLabel, "carried_heading").setVisible(bool(carried))
        can_add = session.editable and session.serves(Whom.NARRATOR)
        self.setVisible(bool(can_add or own or carried))

    def _mark_facts(self, by_place: dict[int, Secret]) -> None:
        rows = self._facts.forms
        for place in by_place.keys() - self._under_facts.keys():
            if place < len(rows):
                self._under_facts[place] = _Row(self._binding, is_carried=False)
                rows[place](QVBoxLayout, "column").addWidget(self._under_facts[place])
        for place, row in self._under_facts.items():
            row.setVisible(place in by_place)
            if place in by_place:
                row.show_secret(by_place[place])

    def _add(self) -> None:
        if self._new.text().strip():
            clues.add_clue(self._binding.session.desk, self._binding.id, self._new.text())
            self._new.clear()
            self._keep("")
            self._binding.session.desk.store_draft()
            soon(self, self._keep_in_sight)

    def _keep_in_sight(self) -> None:
        """Each clue adds a row above the field."""
        lay_out_now(self._pane)
        self._pane.ensureWidgetVisible(self._new, 0, 24)

    def _keep(self, text: str) -> None:
        keep_line(self._binding.session, self._binding.id, text)

    def _offer_secrets(self) -> None:
        desk, button, menu = (
            self._binding.session.desk,
            self._form(QWidget, "mark"),
            PopupMenu(self),
        )
        for secret in secrets_of(desk.current(), self._binding.id):
            if secret.is_hidden and not secret.is_clue:
                words = menu.fontMetrics().elidedText(
                    secret.words, Qt.TextElideMode.ElideRight, _MENU_WIDTH
                )
                mark = partial(clues.set_clue, desk, secret, True)
                menu.offer(words, mark)
        if menu.isEmpty():
            menu.addAction("There is no other secret here").setEnabled(False)
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
