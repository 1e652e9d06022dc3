"""Sending what the Print view shows to a printer, a PDF or a folder of pictures."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QWidget

from paradox_desk.base.numbers import counted
from paradox_desk.base.progress import Progress
from paradox_desk.printing.booklet.output import sides_for, write_book
from paradox_desk.printing.booklet.sheets import BookProof
from paradox_desk.printing.output.pages import Press
from paradox_desk.printing.output.pictures import unused_folder, write_pngs
from paradox_desk.printing.output.writing import (
    file_of,
    print_cards,
    print_fronts,
    print_pages,
    write_pdf,
)
from paradox_desk.printing.setup import Setup
from paradox_desk.publish.content.blocks import Card
from paradox_desk.publish.deck import Output
from paradox_desk.publish.freshness import remember_printed
from paradox_desk.store.reader import Audience
from paradox_desk.ui.kit.delay import soon
from paradox_desk.ui.kit.file_dialogs import ask_for_folder, ask_to_save
from paradox_desk.ui.kit.jobs import Cancelled, waiting
from paradox_desk.ui.kit.messages import offer
from paradox_desk.ui.kit.session import Session
from paradox_desk.ui.print_view.destinations import ask_for_printer, require_other_file
from paradox_desk.ui.print_view.two_passes import offer_backs, takes_two_passes


@dataclass(frozen=True)
class Job:
    """What the view showed when its button was pressed."""

    cards: tuple[Card, ...]
    book: BookProof | None
    output: Output
    audience: Audience
    setup: Setup
    name: str
    warning: str


class Jobs(QObject):
    """`prepare` makes every card, telling of its progress, and gives the job if there is one."""

    def __init__(
        self, view: QWidget, session: Session, prepare: Callable[[Progress], Job | None]
    ) -> None:
        super().__init__(view)
        self._view, self._session, self._prepare = view, session, prepare

    def ask_pdf(self) -> None:
        self._when_ready(self._ask_pdf)

    def ask_pictures(self) -> None:
        self._when_ready(self._ask_pictures)

    def ask_printer(self) -> None:
        self._when_ready(self._printer)

    def _when_ready(self, then: Callable[[Job], object]) -> None:
        """Every card is made first, so that what cannot be printed is named beforehand."""
        job = None
        with suppress(Cancelled), waiting(self._view, "Print") as progress:
            job = self._prepare(progress)
        if job and job.warning:
            # Showing progress deletes the question: a crash, if its signal is still being sent.
            go_on = partial(soon, self, partial(then, job))
            offer(self._view, job.warning, "Go On Anyway", go_on)
        elif job:
            then(job)

    def _ask_pdf(self, job: Job) -> None:
        name = f"{job.name}.pdf"
        ask_to_save(self._view, "Save as PDF", "PDF (*.pdf)", name, partial(self._pdf, job))

    def _ask_pictures(self, job: Job) -> None:
        ask_for_folder(self._view, "Put the Folder of Pictures In", partial(self._pictures, job))

    def _pdf(self, job: Job, path: Path) -> None:
        require_other_file(path, self._session)
        with suppress(Cancelled), waiting(self._view, "Print") as progress:
            if job.book is not None:
                pages = write_book(job.book, path, progress)
            else:
                pages = write_pdf(job.cards, path, progress, job.setup)
            self._printed(job, f"Saved {counted(pages, 'page')} to “{path.name}”.")

    def _pictures(self, job: Job, inside: Path) -> None:
        folder = unused_folder(inside, job.name)
        with suppress(Cancelled), waiting(self._view, "Print") as progress:
            count = write_pngs(job.cards, folder, progress, job.setup)
            self._session.said.emit(f"Saved {counted(count, 'picture')} in “{folder.name}”.")

    def _printer(self, job: Job) -> None:
        if job.book is not None:
            self._print_book(job, job.book)
            return
        press = Press(job.setup, full_pages=not job.output.is_cards)
        if printer := ask_for_printer(self._view, press, job.name, self._session):
            with suppress(Cancelled), waiting(self._view, "Print") as progress:
                if press.sides == 2 and takes_two_passes(job.setup, printer):
                    backs = print_fronts(job.cards, printer, progress, job.setup)
                    done = partial(self._printed, job, "Sent the backs to the printer.")
                    offer_backs(self._view, printer, backs, done)
                    return
                pages = print_cards(job.cards, printer, progress, job.setup)
                self._printed(job, f"Sent {counted(pages, 'page')} to the printer.")

    def _print_book(self, job: Job, book: BookProof) -> None:
        """A folded one takes two passes through a printer that cannot turn the paper over."""
        printer = ask_for_printer(self._view, book.press, job.name, self._session)
        if printer is None:
            return
        modes, duplex = QPrinter.DuplexMode, printer.duplex()
        by_hand = book.folded and duplex == modes.DuplexNone and file_of(printer) is None
        flips_long = by_hand or duplex == modes.DuplexLongSide
        with suppress(Cancelled), waiting(self._view, "Print") as progress:
            sides = sides_for(printer, book, progress, flips_long=flips_long)
            count = print_pages(sides[::2] if by_hand else sides, printer)
            if by_hand:
                done = partial(self._printed, job, "Sent the backs to the printer.")
                offer_backs(self._view, printer, sides[1::2], done)
            else:
                self._printed(job, f"Sent {counted(count, 'page')} to the printer.")

    def _printed(self, job: Job, said: str) -> None:
        session = self._session
        if job.output is Output.CARDS and session.editable:
            remember_printed(session.desk, job.cards, job.audience)
            said += " The cards are marked as printed."
        elif job.output is Output.CARDS:
            said += " The campaign cannot be changed here, so they are not marked as printed."
        session.said.emit(said)
