"""The line under an entry's name: its folder, tags, aliases and date."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QFrame, QLineEdit, QPushButton, QWidget

from paradox_desk.store.records.entries import Label
from paradox_desk.text import readable
from paradox_desk.ui.entry.folder_dialog import ask_to_move
from paradox_desk.ui.kit.fields.binding import Binding
from paradox_desk.ui.kit.fields.secrecy import bind_secrecy
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import set_tone
from paradox_desk.ui.kit.theme import icon
from paradox_desk.ui.kit.widgets.flow_layout import FlowLayout
from paradox_desk.ui.kit.widgets.link_button import LinkButton

_NOUNS = {"tags": "Tag", "aliases": "Alias"}
_WIDEST = 220


class _Chip(QFrame):
    def __init__(self, binding: Binding, part: str, place: int) -> None:
        super().__init__()
        self._binding, self._path, self._place = binding, f"entry.{part}", place
        self._noun = noun = _NOUNS[part]
        form = Form("label_chip", self)
        self.field = form(QLineEdit, "label")
        self.field.setAccessibleName(noun)
        self.field.setPlaceholderText(noun.lower())
        form(QWidget, "also").setVisible(part == "aliases")
        secret, remove = form(QAbstractButton, "secret_label"), form(QAbstractButton, "remove")
        secret.setAccessibleName(f"Secrecy of {noun}")
        remove.setAccessibleName(f"Remove this {noun.lower()}")
        binding.text(self.field, f"{self._path}.{place}.text")
        bind_secrecy(binding, secret, f"{self._path}.{place}.secret")
        remove.setVisible(binding.session.editable)
        remove.clicked.connect(self._remove)

    def fit(self, label: Label) -> None:
        words = self.field.fontMetrics().horizontalAdvance(label.text or self._noun * 2)
        self.field.setFixedWidth(min(words + 10, _WIDEST))
        set_tone(self, "secret" if label.secret else "")

    def _remove(self) -> None:
        labels = self._binding.get(self._path)
        kept = labels[: self._place] + labels[self._place + 1 :]
        self._binding.put(f"Remove {self._noun}", self._path, kept)


class Labels(QWidget):
    def bind(self, binding: Binding) -> None:
        self._binding, self._flow = binding, FlowLayout(self)
        self._chips: dict[str, list[_Chip]] = {part: [] for part in _NOUNS}
        self._adders: dict[str, QPushButton] = {}
        self._shown: object = None
        self._folder = LinkButton()
        self._folder.setIcon(icon("folder", "accent"))
        self._folder.setToolTip("Move to another folder")
        self._folder.clicked.connect(self._move)
        binding.guard(self._folder)
        self._flow.addWidget(self._folder)
        for part, noun in _NOUNS.items():
            self._adders[part] = button = QPushButton(icon("add", "accent"), noun)
            button.setObjectName(part)
            button.setProperty("role", "quiet")
            button.setAccessibleName(f"Add {'a tag' if part == 'tags' else 'an alias'}")
            button.clicked.connect(self._add)
            self._flow.addWidget(button)
            button.setVisible(binding.session.editable)
        self._date = LinkButton()
        self._date.setIcon(icon("date", "accent"))
        self._date.setToolTip("Its date in the world, for the timeline")
        self._date.clicked.connect(self._ask_for_date)
        binding.guard(self._date)
        self._flow.addWidget(self._date)
        binding.changed.connect(self._refresh)

    def _ask_for_date(self) -> None:
        from paradox_desk.ui.entry.fact_details import ask_for_a_date

        ask_for_a_date(
            self._binding, "entry.date", readable(self._binding.dossier.entry.title), self
        )

    def _add(self) -> None:
        part = self.sender().objectName()
        labels = self._binding.get(f"entry.{part}")
        self._binding.put(f"Add {_NOUNS[part]}", f"entry.{part}", (*labels, Label("")))
        self._chips[part][len(labels)].field.setFocus(Qt.FocusReason.OtherFocusReason)

    def _move(self) -> None:
        ask_to_move(self, self._binding.session, [self._binding.dossier.id])

    def _refresh(self) -> None:
        entry = self._binding.dossier.entry
        shown = entry.folder, entry.owner, entry.tags, entry.aliases, entry.date
        if shown == self._shown:
            return
        self._shown = shown
        self._folder.set_text(entry.folder or "Folder")
        self._date.set_text(entry.date or "Date")
        self._date.setVisible(bool(entry.date or self._binding.session.editable))
        has_place = entry.folder or self._binding.session.editable
        self._folder.setVisible(bool(has_place and not entry.owner))
        for part, chips in self._chips.items():
            labels = getattr(entry, part)
            for place in range(len(chips), len(labels)):
                chips.append(_Chip(self._binding, part, place))
                self._flow.insert_before(self._adders[part], chips[-1])
            for place, chip in enumerate(chips):
                chip.setVisible(place < len(labels))
            for chip, label in zip(chips, labels, strict=False):
                chip.fit(label)
