"""The view of an entry. Sheets and builders add their own forms to it."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QPushButton, QVBoxLayout, QWidget

from paradox_desk.desk.dossier import Dossier
from paradox_desk.rules.numbers import counted
from paradox_desk.rules.rulebook import Rulebook
from paradox_desk.store.records import Fact, Kind
from paradox_desk.ui.binding import NAME, Binding
from paradox_desk.ui.entry.card_preview import CardPreview
from paradox_desk.ui.entry.highlighter import Highlighter
from paradox_desk.ui.entry.portrait import Portrait
from paradox_desk.ui.entry.row_list import RowList
from paradox_desk.ui.forms import Form
from paradox_desk.ui.kinds import icon_of, look_of
from paradox_desk.ui.plain_text import label, rule_tip
from paradox_desk.ui.session import Session
from paradox_desk.ui.theme import icon
from paradox_desk.ui.widgets.link_button import LinkButton
from paradox_desk.ui.widgets.pool import Pool
from paradox_desk.ui.widgets.text_box import TextBox

MOST_BACKLINKS = 30


class EntryView(QWidget):
    def __init__(self, session: Session, shown: Dossier, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.session, self.id = session, shown.id
        self.binding = binding = Binding(session, shown, self)
        self.frame = frame = Form("entry_view", self)
        binding.text(frame(QLineEdit, "name"), NAME)
        binding.flag(frame(QPushButton, "secret"), "entry.secret")
        has_sheet = shown.entry.kind is Kind.CHARACTER and shown.build is not None
        frame(QPushButton, "secret_sheet").setVisible(has_sheet)
        if has_sheet:
            binding.flag(frame(QPushButton, "secret_sheet"), "build.secret")
        frame(Portrait, "portrait").bind(binding)
        frame(CardPreview, "card").bind(binding)
        frame(LinkButton, "owner").clicked.connect(self._open_owner)

        notes = frame(TextBox, "notes")
        notes.fewest_lines = 3 if shown.build else 10
        Highlighter(notes.document())
        binding.text(notes, "entry.text")
        facts = frame(RowList, "facts")
        facts.bind(binding, "entry.facts", "Fact", "fact_row", self._bind_fact)
        facts.added_by(frame(QPushButton, "add_fact"), Fact())
        self._problems = Pool(frame(QWidget, "problems"), lambda _: label(wrap=True))
        self._backlinks = Pool(frame(QWidget, "backlinks"), self._make_backlink, columns=2, gap=0)
        binding.settled.connect(self.refresh)
        session.changed.connect(self._show_backlinks)

    @property
    def dossier(self) -> Dossier:
        return self.binding.dossier

    @property
    def rulebook(self) -> Rulebook:
        return self.session.rulebook

    def add_form(self, name: str, slot: str) -> Form:
        """`slot` is "body", "above_card" or "below_card"."""
        return Form.inside(name, self.frame(QVBoxLayout, slot))

    def subtitle(self) -> str:
        return self.dossier.entry.kind.label

    def start_naming(self) -> None:
        name = self.frame(QLineEdit, "name")
        name.setFocus()
        name.selectAll()

    def showEvent(self, event: QShowEvent) -> None:
        self.session.desk.store_draft()
        self.binding.reload()
        self._show_backlinks()

    def refresh(self) -> None:
        """Show whatever is derived from the dossier. Subclasses extend it."""
        frame, shown = self.frame, self.dossier
        frame(QLabel, "subtitle").setText(self.subtitle())
        frame(LinkButton, "owner").setVisible(shown.owner is not None)
        if shown.owner:
            frame(LinkButton, "owner").set_text(shown.owner.entry.title)
        for name in ("secret", "secret_sheet"):
            _ink_secret(frame(QPushButton, name))
        problems = list(shown.problems(self.rulebook))
        frame(QWidget, "problems_panel").setVisible(bool(problems))
        frame(QLabel, "problem_count").setText(f"{counted(len(problems), 'thing')} to settle")
        for row, problem in self._problems.fill(problems):
            row.setText(f"• {problem.text}")
            row.setToolTip(rule_tip(self.rulebook.rule(problem.rule)))
        for row_form in frame(RowList, "facts").forms:
            _ink_secret(row_form(QAbstractButton, "secret_fact"))

    def _bind_fact(self, row: Form, path: str) -> None:
        self.binding.text(row(TextBox, "fact"), f"{path}.text")
        self.binding.flag(row(QAbstractButton, "contested"), f"{path}.contested")
        self.binding.flag(row(QAbstractButton, "secret_fact"), f"{path}.secret")

    def _make_backlink(self, _: int) -> LinkButton:
        button = LinkButton()
        button.clicked.connect(self._open_backlink)
        return button

    def _show_backlinks(self) -> None:
        if not self.isVisible():
            return
        sources = self.session.reader.linking_to(self.id)
        self.frame(QWidget, "backlinks_panel").setVisible(bool(sources))
        for button, source in self._backlinks.fill(sources[:MOST_BACKLINKS]):
            button.set_text(source.name)
            button.setIcon(icon_of(look_of(source)))
            button.setProperty("entry", source.id)

    def _open_backlink(self) -> None:
        self.session.open_requested.emit(self.sender().property("entry"))

    def _open_owner(self) -> None:
        self.session.open_requested.emit(self.dossier.entry.owner)


def _ink_secret(button: QAbstractButton) -> None:
    button.setIcon(icon("secret", "secret") if button.isChecked() else icon("public"))
