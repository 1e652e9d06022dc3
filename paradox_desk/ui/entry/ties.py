"""An entry's relationships, and what refers to it."""

from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QPushButton, QWidget

from paradox_desk.store.index.ties import TieKind
from paradox_desk.store.reader import Listed
from paradox_desk.store.records.entries import Relationship
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.fields.entry_link import EntryLink
from paradox_desk.ui.kit.fields.picker import EntryPicker
from paradox_desk.ui.kit.fields.row_list import RowList
from paradox_desk.ui.kit.fields.secrecy import bind_secrecy
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.widgets.pool import Pool

PAGE = 30
_PATH = "entry.relationships"


class _Incoming(QWidget):
    def __init__(self, _place: int) -> None:
        super().__init__()
        self.form = Form("incoming_row", self)


class Ties(QWidget):
    def bind(self, binding: Binding) -> None:
        self._binding, self._session = binding, binding.session
        self.form = form = Form("ties_panel", self)
        self._rows = form(RowList, "relationships")
        self._rows.bind(binding, _PATH, "Relationship", "relationship_row", self._bind_row)
        picker = form(EntryPicker, "relate")
        picker.bind(binding, form(QWidget, "relationships_panel"))
        picker.picked.connect(self._relate)
        self._incoming = Pool(form(QWidget, "incoming"), _Incoming, gap=0)
        self._backlinks = Pool(form(QWidget, "backlinks"), lambda _: EntryLink(), columns=2, gap=0)
        form(QPushButton, "more").clicked.connect(self._show_more)
        self._begin()
        binding.switched.connect(self._begin)
        binding.settled.connect(self._refresh)

    def _begin(self) -> None:
        self._limit, self._filled_for = PAGE, (-1, 0)

    def _bind_row(self, row: Form, path: str) -> None:
        self._binding.text(row(QLineEdit, "label"), f"{path}.label")
        bind_secrecy(self._binding, row(QAbstractButton, "secret_tie"), f"{path}.secret")

    def _relate(self, ids: list[str]) -> None:
        held = (*self._binding.get(_PATH), *map(Relationship, ids))
        self._binding.put("Add Relationship", _PATH, held)
        self._rows.forms[-1](QLineEdit, "label").setFocus()

    def _show_more(self) -> None:
        self._limit += 4 * PAGE
        self._refresh()

    def _refresh(self) -> None:
        form, session, entry = self.form, self._session, self._binding.dossier.entry
        if self._filled_for == (now := (self._binding.surroundings, self._limit)):
            return
        self._filled_for, reader = now, session.reader
        inward = reader.ties_to([entry.id], with_links=False)
        related = [tie for tie in inward if tie.kind is TieKind.RELATIONSHIP]
        cast = [tie.source for tie in inward if tie.kind is TieKind.CAST]
        others = [each.entry_id for each in entry.relationships]
        listed = reader.browse.many([*others, *cast, *(t.source for t in related[: self._limit])])
        for row, id in zip(self._rows.forms, others, strict=True):
            row(EntryLink, "target").show_entry(session, listed.get(id))
        for line, tie in self._incoming.fill(related[: self._limit]):
            line.form(EntryLink, "source").show_entry(session, listed.get(tie.source))
            words = f"{tie.label or 'is tied to'} → {entry.title}"
            line.form(QLabel, "label").setText(words + ("" if tie.public else " (secret)"))
        has_any = entry.relationships or related
        form(QWidget, "relationships_panel").setVisible(bool(session.editable or has_any))

        linking = reader.linking_to(entry.id, self._limit + 1)
        sources: list[Listed] = list(
            dict.fromkeys([*filter(None, map(listed.get, cast)), *linking])
        )
        form(QWidget, "backlinks_panel").setVisible(bool(sources))
        for button, source in self._backlinks.fill(sources[: self._limit]):
            button.show_entry(session, source)
        form(QPushButton, "more").setVisible(max(len(sources), len(related)) > self._limit)
