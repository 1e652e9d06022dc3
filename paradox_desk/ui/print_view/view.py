"""The Print view: what to print on the left, and its real pages on the right."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QCheckBox, QLabel, QPushButton, QWidget

from paradox_desk.base.progress import Progress
from paradox_desk.base.refusal import Refusal
from paradox_desk.printing.booklet.sheets import BookProof
from paradox_desk.printing.output.pages import Press
from paradox_desk.printing.setup import Setup
from paradox_desk.printing.type.glyphs import warning_of
from paradox_desk.publish.booklet import book_of
from paradox_desk.publish.content.blocks import Card
from paradox_desk.publish.deck import Dealing, Output
from paradox_desk.publish.freshness import Standing, standing
from paradox_desk.publish.selection import By
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Record
from paradox_desk.ui.kit.forms import Form
from paradox_desk.ui.kit.jobs import ProgressBar, SlicedJob
from paradox_desk.ui.kit.plain_text import set_tone, show_text
from paradox_desk.ui.kit.refreshing import refresh_on
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.kit.tool import Tool
from paradox_desk.ui.kit.widgets.flow_layout import FlowLayout
from paradox_desk.ui.kit.widgets.narrow import Halves
from paradox_desk.ui.print_view.alignment_dialog import AlignmentDialog
from paradox_desk.ui.print_view.card_list import CardList
from paradox_desk.ui.print_view.chooser import Chooser
from paradox_desk.ui.print_view.jobs import Job, Jobs
from paradox_desk.ui.print_view.paper_panel import PaperPanel
from paradox_desk.ui.print_view.preview import PagePreview
from paradox_desk.ui.print_view.print_run import PrintRun
from paradox_desk.ui.print_view.summary import summary, why_empty

_CHOICES, _PAGES = "What to print", "Paper and pages"
_BOTH_HALVES = 720


class PrintView(Tool):
    title, icon_name = "Print", "print"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = form = Form("print_view", self)
        self.list, self.preview = form(CardList, "cards"), form(PagePreview, "preview")
        self.chooser, self.paper = Chooser(form, session), PaperPanel(form)
        self.typesetting, self.jobs = SlicedJob(self), Jobs(self, session, self._job)
        self._fold = form(QCheckBox, "fold")
        cast(FlowLayout, form(QWidget, "options").layout()).addWidget(self._fold)
        self._fold.clicked.connect(self._set_pages)
        self._refusal = ""
        self._asked: object = None
        self.chooser.changed.connect(self._deal)
        for signal in (self.chooser.copies_changed, self.paper.changed, self.list.ticked):
            signal.connect(self._set_pages)
        self.typesetting.advanced.connect(self._show)
        self.list.shown.connect(self._go_to)
        self._refresher = refresh_on(session, self, self.chooser.refresh, Record)
        for name, slot in {
            "print": self.jobs.ask_printer,
            "pdf": self.jobs.ask_pdf,
            "png": self.jobs.ask_pictures,
            "align": self._align,
            "all": self._tick_all,
            "none": self._tick_none,
        }.items():
            form(QPushButton, name).clicked.connect(slot)
        form(QPushButton, "zoom").toggled.connect(self.preview.zoom)
        self._halves = form(Halves, "halves")
        self._halves.watch(self, _BOTH_HALVES, _CHOICES, _PAGES)
        self._halves.changed.connect(self._arrange)
        self._halves.chosen.connect(self._show)

    @property
    def setup(self) -> Setup:
        return replace(self.paper.setup, copies=self.chooser.copies)

    @property
    def why_not(self) -> str:
        """Why there is nothing to print, once that is known."""
        if self._refusal or self.run.cards or not self.run.finished:
            return self._refusal
        return why_empty(self.run, self.chooser.selection.by)

    def take_keyboard(self) -> None:
        if self._halves.is_narrow:
            self._halves.turn_to(_CHOICES)
        self.form(QWidget, "output").setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        """Work that nobody can see would only slow the typing elsewhere."""
        self._refresher.is_due |= self.typesetting.busy
        self.typesetting.stop()

    def _job(self, progress: Progress) -> Job | None:
        while self.typesetting.busy:
            progress("Laying out the pages", *self.run.progress)
            self.typesetting.work()
        run, audience = self.run, self.chooser.audience
        if self.why_not:
            raise Refusal(self.why_not)
        if not run.finished:
            return None
        # Never an entry's name or a tag, which might be secret.
        name = f"{self.session.desk.campaign.path.stem} {run.output.replace('-', ' ')}"
        name += " for the Narrator" if audience is Audience.NARRATOR else ""
        warning = warning_of(list(run.missing)) if run.missing else ""
        return Job(tuple(run.cards), run.book, run.output, audience, self.setup, name, warning)

    def _arrange(self) -> None:
        form, halves = self.form, self._halves
        form(QWidget, "choices").setVisible(halves.shows(_CHOICES))
        form(QWidget, "heading").setVisible(not halves.is_narrow)
        for name in ("pages", "zoom"):
            form(QWidget, name).setVisible(halves.shows(_PAGES))

    def _deal(self) -> None:
        chooser, asker = self.chooser, self.session.reader
        # Only a Narrator's reader can have the Narrator's cards.
        narrators = chooser.audience is Audience.NARRATOR
        self._reader = asker if narrators else self.session.desk.campaign.read(Audience.PLAYERS)
        asked, self._asked = self._asked, (chooser.output, chooser.selection)
        self._refresher.is_due = False
        self.list.empty(keeping_ticks=asked == self._asked)
        self.paper.show_for(cards=chooser.output.is_cards)
        self.form(QPushButton, "png").setVisible(chooser.output.is_cards)
        self._fold.setVisible(chooser.output is Output.BOOKLET)
        dealing = Dealing(asker, self._reader, chooser.selection, chooser.output)
        self.run = PrintRun(dealing, chooser.output, self._list)
        self._set_pages()

    def _list(self, card: Card) -> None:
        note, group = "", ""
        if self.run.output is Output.CARDS:
            now = standing(self._reader, card)
            if self.chooser.selection.by is By.CHANGED:
                note, group = now.value, card.player or "For the table"
            elif now is not Standing.NEW:
                note = now.value
        self.list.add(card, note, group)

    def _set_pages(self) -> None:
        is_cards, press = self.run.output.is_cards, None
        if self.run.output.is_book:
            self._refusal = ""
            self.typesetting.start(self.run.set_book(self._bind, self.list.wants))
            return
        self._refusal = self.paper.refusal if is_cards else ""
        try:
            press = None if self._refusal else Press(self.setup, full_pages=not is_cards)
        except Refusal as refusal:
            self._refusal = str(refusal)
        self.typesetting.start(self.run.set(press, self.list.wants))

    def _bind(self, cards: Sequence[Card]) -> BookProof:
        output, name = self.run.output, self.session.desk.campaign.path.stem
        book = book_of(cards, self._reader, self.chooser.selection, output, name)
        folded = output is Output.BOOKLET and self._fold.isChecked()
        return BookProof(book, self.setup, folded=folded)

    def _show(self) -> None:
        form, run, why_not = self.form, self.run, self.why_not
        self.preview.show_proof(run.proof, run.pages, why_not or "Laying out the pages…")
        unseen = "" if self._halves.shows(_PAGES) else why_not
        form(QLabel, "summary").setText(unseen or summary(run, self.chooser.audience))
        set_tone(form(QLabel, "summary"), "warning" * (self.chooser.audience is Audience.NARRATOR))
        show_text(form(QLabel, "missing"), warning_of(list(run.missing)) if run.missing else "")
        form(ProgressBar, "working").setVisible(not run.finished)
        form(ProgressBar, "working").fill(*run.progress)
        for name in ("print", "pdf", "png"):
            form(QPushButton, name).setEnabled(not why_not)

    def _go_to(self, key: str) -> None:
        if self.run.proof is not None and (page := self.run.proof.page_of(key)) is not None:
            self.preview.go_to(page)

    def _tick_all(self) -> None:
        self.list.tick_all(True)

    def _tick_none(self) -> None:
        self.list.tick_all(False)

    def _align(self) -> None:
        dialog = AlignmentDialog(self, self.session, self.paper.settings)
        dialog.finished.connect(self._set_pages)
        dialog.open()
