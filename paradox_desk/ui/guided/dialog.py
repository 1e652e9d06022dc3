"""Guided creation: a few explained pages, which end in one edit."""

from itertools import chain

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QLabel,
    QLineEdit,
    QListWidget,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from paradox_desk.base.numbers import counted
from paradox_desk.desk.entries.editing import Sheet
from paradox_desk.desk.library.creation import Creation, tidied
from paradox_desk.rules.reasons import Problem
from paradox_desk.rules.rulebook.morality import ASCENSION, DAMNATION
from paradox_desk.ui.entry.library_card import LooseCard
from paradox_desk.ui.guided.builds import ActorPages, AgentPages
from paradox_desk.ui.guided.draft import DraftBinding
from paradox_desk.ui.guided.models import Models
from paradox_desk.ui.guided.pages import PAGES, GuidedPage
from paradox_desk.ui.guided.picks import GuidedPicks
from paradox_desk.ui.guided.rule_note import RuleNote
from paradox_desk.ui.kit.delay import delayed
from paradox_desk.ui.kit.dialog import Dialog
from paradox_desk.ui.kit.fields.binding import NAME
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.messages import offer
from paradox_desk.ui.kit.plain_text import set_tone, show_text
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.theme import icon, scaled
from paradox_desk.ui.kit.widgets.choice import Choice
from paradox_desk.ui.kit.widgets.narrow import WidthWatch, fit_window
from paradox_desk.ui.kit.widgets.pool import Pool
from paradox_desk.ui.kit.widgets.stepper import Stepper
from paradox_desk.ui.kit.widgets.tab_order import follow_layout
from paradox_desk.ui.kit.widgets.text_box import TextBox

_THREE_COLUMNS = 1000
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class GuideDialog(Dialog):
    print_requested = Signal(str)
    """The id of the character who has just been made."""

    def __init__(self, session: Session, sheet: Sheet, parent: QWidget) -> None:
        super().__init__("guide", parent)
        session.desk.store_draft()
        self._window = parent.window()
        self._session, self._pages = session, PAGES[sheet]
        self._creation = Creation(sheet, session.rulebook)
        self._blank = self._creation.blank()
        self._visited = set[GuidedPage]()
        self.binding = binding = DraftBinding(session, self._blank, self)
        form = self.form
        self.setWindowTitle(f"A New {sheet.value}")
        own = Form.inside(f"guide_{sheet.name.lower()}", form(QVBoxLayout, "pages"))
        binding.text(own(QLineEdit, "name"), NAME)
        (AgentPages if sheet is Sheet.AGENT else ActorPages)(binding, own)
        form(QWidget, "start_row").hide()
        if sheet is Sheet.ACTOR:
            form(Stepper, "start").set_range(DAMNATION + 1, ASCENSION - 1, sign=True)
            binding.number(form(Stepper, "start"), "play.state.morality.start")
            form(QCheckBox, "approved").toggled.connect(form(QWidget, "start_row").setVisible)
        self.picks = own(GuidedPicks, "guide_picks")
        self.picks.bind(binding, self._creation)
        self._notes = Pool(form(QWidget, "rules"), RuleNote, gap=8)
        self._later = delayed(self, 0, self._show_card)
        Models(own(Choice, "model"), binding, self._creation, sheet)
        self._steps = form(QListWidget, "steps")
        self._steps.addItems([page.title for page in self._pages])
        self._steps.currentRowChanged.connect(self._turn)
        for name, slot in (("back", self._back), ("next", self._next)):
            form(QPushButton, name).clicked.connect(slot)
        form(QPushButton, "create").clicked.connect(self._create)
        binding.settled.connect(self._refresh)
        self._steps.setCurrentRow(0)
        own(QLineEdit, "name").setFocus()
        self._width = WidthWatch(self, _THREE_COLUMNS)
        self._width.changed.connect(self._arrange)
        fit_window(self, scaled(1120), scaled(680))

    @property
    def _page(self) -> GuidedPage:
        return self._pages[self._steps.currentRow()]

    def focusNextPrevChild(self, next: bool) -> bool:
        follow_layout(self)
        return super().focusNextPrevChild(next)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter turns the page from a sentence, as it does from a name that looks just the same."""
        is_press = event.type() == QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in _ENTER:
            self.keyPressEvent(event)
            return event.isAccepted()
        return False

    def reject(self) -> None:
        if self.binding.dossier == self._blank:
            super().reject()
        else:
            text = "This character is not in the campaign yet. Discard it?"
            # Closing under the open question would leave no window with the keyboard.
            offer(self, text, "Discard", delayed(self, 0, self._discard).start)

    def _arrange(self) -> None:
        self.form(QWidget, "side").setVisible(not self._width.is_narrow)

    def _discard(self) -> None:
        self.done(Dialog.DialogCode.Rejected)
        self._window.activateWindow()

    def _turn(self) -> None:
        form, page, rulebook = self.form, self._page, self._session.rulebook
        form(QLabel, "heading").setText(page.title)
        form(QLabel, "place").setText(f"Page {self._steps.currentRow() + 1} of {len(self._pages)}")
        form(QLabel, "intro").setText(page.intro)
        for each in sorted(self._pages, key=lambda each: each is page):
            self.form(QWidget, each.name).setVisible(each is page)
        for note, rule in self._notes.fill(list(filter(None, map(rulebook.rule, page.rules)))):
            note.show_rule(rule, rulebook)
        form(QScrollArea, "middle").verticalScrollBar().setValue(0)
        self.binding.reload()
        self._visited.add(page)

    def _refresh(self) -> None:
        form, draft, is_last = self.form, self.binding.dossier, self._page is self._pages[-1]
        problems = [(self._page_of(each), each) for each in self._creation.unsettled(draft)]
        for place, page in enumerate(self._pages):
            is_open = any(at is page for at, _ in problems)
            is_judged = (is_last or page in self._visited) and page not in (
                self._page,
                self._pages[-1],
            )
            look = ("warning", "warning") if is_open else ("check", "good")
            self._steps.item(place).setIcon(icon(*look) if is_judged else icon("right"))
        lines = [
            f"• {at.title}: {each.text}" if is_last else f"• {each.text}"
            for at, each in problems
            if is_last or at is self._page
        ]
        points = draft.ledger(self._session.rulebook)
        if is_last and points and points.left > 0:
            lines.append(f"• You have {counted(points.left, 'point')} unspent. That is allowed.")
        show_text(form(QLabel, "to_do"), "\n".join(lines))
        form(QWidget, "to_do_panel").setVisible(bool(lines))
        form(QLabel, "legal").setVisible(not problems)
        for box in list[QWidget](form(QWidget, "middle").findChildren(TextBox)):
            box.installEventFilter(self)
        self._show_points()
        waiting = ", ".join(each.entry.title for each in self._creation.needing_approval(draft))
        master = "Narrator" if draft.agent else "Operator"
        form(QWidget, "approval").setVisible(bool(waiting or draft.actor))
        flagged = f"The {master}, who runs your game, has yet to approve: {waiting}. That can wait."
        score = "Wickedness and Righteousness start at 0, unless the Operator sets another score."
        said = [flagged] * bool(waiting) + [score] * bool(draft.actor)
        form(QLabel, "waiting").setText("\n".join(said))
        form(QCheckBox, "approved").setText(f"The {master} is here, and approves")
        form(QPushButton, "back").setEnabled(self._steps.currentRow() > 0)
        form(QPushButton, "next").setText("Create and Print…" if is_last else "Next")
        form(QPushButton, "create").setVisible(is_last)
        form(QPushButton, "create").setEnabled(not problems)
        form(QPushButton, "next").setEnabled(not (is_last and problems))
        self._later.start()

    def _show_points(self) -> None:
        points, shown = (
            self.binding.dossier.ledger(self._session.rulebook),
            self.form(QLabel, "points"),
        )
        budget = self.binding.dossier.budget(self._session.rulebook)
        limited = [each for each in budget.allotments if each.allowed is not None] if budget else []
        shown.setVisible(bool(points or limited))
        if limited:
            here = [each for each in limited if each.rule in self._page.rules]
            shown.setText(" · ".join(f"{each.name}: {each.figure}" for each in here))
            set_tone(shown, "bad" if any(each.over for each in here) else "")
        if points:
            left = f"{abs(points.left)} {'over' if points.left < 0 else 'left'}"
            shown.setText(f"{points.spent} of {points.budget} points · {left}")
            set_tone(shown, "bad" if points.left < 0 else "")

    def _page_of(self, problem: Problem) -> GuidedPage:
        own = (page for page in self._pages if problem.rule in (*page.rules, *page.also_settles))
        return next(own, self._pages[1])

    def _show_card(self) -> None:
        self.form(LooseCard, "card").show_card(tidied(self.binding.dossier), self._session.reader)

    def _back(self) -> None:
        self._go(-1)

    def _next(self) -> None:
        if self._page is self._pages[-1]:
            self.print_requested.emit(self._create())
        else:
            self._go(1)

    def _create(self) -> str:
        approved = self.form(QCheckBox, "approved").isChecked()
        id = self._creation.finish(self._session.desk, self.binding.dossier, approved=approved)
        self.accept()
        self._session.open_requested.emit(id)
        return id

    def _go(self, way: int) -> None:
        self._steps.setCurrentRow(self._steps.currentRow() + way)
        fields: list[QWidget] = list(self.form(QWidget, self._page.name).findChildren(QWidget))
        typed_in = (e for e in fields if isinstance(e, QLineEdit | TextBox) and e.isVisible())
        duties = (each for each in fields if each.property("duty") and each.isVisible())
        next(chain(typed_in, duties), self.form(QPushButton, "next")).setFocus()
