"""The view of an entry. Sheets and builders add their own forms to it."""

from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import QMargins, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from paradox_desk.base.numbers import counted
from paradox_desk.desk.dossier import Dossier
from paradox_desk.desk.entries import editing
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.entry.card_preview import CardPreview
from paradox_desk.ui.entry.labels import Labels
from paradox_desk.ui.entry.portrait import Portrait
from paradox_desk.ui.kit.delay import AfterPainting
from paradox_desk.ui.kit.fields.binding import NAME, Binding
from paradox_desk.ui.kit.fields.secrecy import bind_secrecy
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.plain_text import rule_tip
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import colour, scaled
from paradox_desk.ui.kit.widgets.link_button import LinkButton
from paradox_desk.ui.kit.widgets.pool import Pool, forget_focus
from paradox_desk.ui.kit.widgets.rule_link import RuleLink

if TYPE_CHECKING:
    from paradox_desk.ui.entry.foot import Foot
    from paradox_desk.ui.notes.notes import Notes

_BOTH_COLUMNS = 780


class EntryView(QWidget):
    is_reused: ClassVar[bool] = False
    """A sheet has hundreds of widgets, so a closed one is kept for the next entry of its kind."""

    has_rail: ClassVar[bool] = True

    def __init__(
        self,
        session: Session,
        shown: Dossier,
        parent: QWidget | None = None,
        binding_type: type[Binding] = Binding,
    ) -> None:
        super().__init__(parent)
        # Being opaque, it is not painted again for the sake of the nine widgets behind it.
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.session = session
        self.binding = binding = binding_type(session, shown, self)
        self.frame = frame = Form("entry_view", self)
        binding.text(frame(QLineEdit, "name"), NAME)
        bind_secrecy(binding, frame(QPushButton, "secret"), "entry.secret")
        has_sheet = shown.entry.kind is Kind.CHARACTER and shown.build is not None
        frame(QPushButton, "secret_sheet").setVisible(has_sheet)
        if has_sheet:
            bind_secrecy(binding, frame(QPushButton, "secret_sheet"), "build.secret")
        frame(QPushButton, "drafts").setVisible(self.is_reused and session.editable)
        frame(QPushButton, "drafts").clicked.connect(self._open_drafts)
        frame(Portrait, "portrait").bind(binding)
        frame(LinkButton, "owner").clicked.connect(self._open_owner)

        frame(Labels, "labels").bind(binding)
        self._problems = Pool(frame(QWidget, "problems"), lambda _: RuleLink(wrap=True))
        self._panes = frame(QScrollArea, "main"), frame(QScrollArea, "rail")
        self._rail_margins = frame(QVBoxLayout, "rail_column").contentsMargins()
        binding.settled.connect(self.refresh)
        binding.switched.connect(self._switched)
        self._foot: Foot | None = None

    @property
    def id(self) -> str:
        return self.binding.id

    @property
    def dossier(self) -> Dossier:
        return self.binding.dossier

    @property
    def rulebook(self) -> Rulebook:
        return self.session.rulebook

    @property
    def notes(self) -> "Notes":
        return self._build_the_rest().notes

    @property
    def foot(self) -> "Foot":
        return self._build_the_rest()

    @property
    def is_whole(self) -> bool:
        """A sheet is shown before its lower parts, which are out of sight, have been built."""
        return self._foot is not None

    def begin(self) -> None:
        """Show the entry for the first time."""
        if self.is_reused:
            self.binding.announce()
            AfterPainting(self, self._build_the_rest)
        else:
            self._build_the_rest()

    def finish(self) -> None:
        self._build_the_rest()

    def bind_lower_parts(self) -> None:
        """A subclass binds here what is out of sight at first."""

    def add_form(self, name: str, slot: str) -> Form:
        """`slot` is "top", "body", "above_card", "below_card" or "rail_foot"."""
        return Form.inside(name, self.frame(QVBoxLayout, slot))

    def offer_other_side(self, words: str, *, builds: bool) -> None:
        """Show the button that leads from a play sheet to its builder, or back."""
        self._builds, button = builds, self.frame(QPushButton, "other_side")
        button.setText(words)
        button.clicked.connect(self._turn_over)
        button.show()

    def bind_approval(self, box: QAbstractButton) -> None:
        self.binding.guard(box)
        box.clicked.connect(self._approve)

    def subtitle(self) -> str:
        return self.dossier.entry.kind.label

    def start_naming(self) -> None:
        name = self.frame(QLineEdit, "name")
        name.setFocus()
        name.selectAll()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow view the rail goes under the rest. A builder's cost stays in sight."""
        layout, ways, rail = self.layout(), QBoxLayout.Direction, self._panes[1]
        is_narrow = self.width() < scaled(_BOTH_COLUMNS)
        assert isinstance(layout, QBoxLayout)
        if self.dossier.step or self.dossier.fx:
            layout.setDirection(ways.TopToBottom if is_narrow else ways.LeftToRight)
        elif is_narrow != rail.isHidden():
            column, contents = self.frame(QVBoxLayout, "column"), self.frame(QWidget, "rail_parts")
            if is_narrow:
                rail.takeWidget()
                column.insertWidget(column.count() - 1, contents)
            else:
                rail.setWidget(contents)
            self.frame(QVBoxLayout, "rail_column").setContentsMargins(
                QMargins() if is_narrow else self._rail_margins
            )
            rail.setHidden(is_narrow)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colour("window"))

    def refresh(self) -> None:
        """Show whatever is derived from the dossier. Subclasses extend it."""
        frame, shown = self.frame, self.dossier
        frame(QLabel, "subtitle").setText(self.subtitle())
        frame(LinkButton, "owner").setVisible(shown.owner is not None)
        if shown.owner:
            frame(LinkButton, "owner").set_text(shown.owner.entry.title)
        if not self.has_rail:
            return
        problems = list(shown.problems(self.rulebook))
        frame(QWidget, "problems_panel").setVisible(bool(problems))
        frame(QLabel, "problem_count").setText(f"{counted(len(problems), 'thing')} to settle")
        for row, problem in self._problems.fill(problems):
            row.setText(f"• {problem.text}")
            row.lead_to(problem.rule)
            row.setToolTip(rule_tip(self.rulebook.rule(problem.rule)))

    def _build_the_rest(self) -> "Foot":
        if self._foot is None:
            from paradox_desk.ui.entry.foot import Foot

            self._foot = Foot(self.binding, self._panes[0])
            self.frame(QVBoxLayout, "body").addWidget(self._foot)
            if self.has_rail:
                self.frame(CardPreview, "card").bind(self.binding)
            self.bind_lower_parts()
            self.binding.announce()
        return self._foot

    def _switched(self) -> None:
        forget_focus(self)
        for pane in self._panes:
            pane.verticalScrollBar().setValue(0)

    def _approve(self) -> None:
        editing.set_approved(self.session.desk, self.id, not self.dossier.approved)

    def _turn_over(self) -> None:
        self.session.builder_requested.emit(self.id, self._builds)

    def _open_drafts(self) -> None:
        self.session.drafts_requested.emit(self.id)

    def _open_owner(self) -> None:
        self.session.open_requested.emit(self.dossier.entry.owner)
