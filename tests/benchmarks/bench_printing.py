"""Cards to a PDF beside bare Qt, ten times as many, and the wait for the first preview page."""

from random import Random

from PySide6.QtCore import QEvent, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QPageSize, QPainter, QPdfWriter
from PySide6.QtWidgets import QApplication

from paradox_desk.printing.output.writing import write_pdf
from paradox_desk.printing.type.fonts import TEXT_FAMILY, load_fonts
from paradox_desk.publish.deck import deck
from paradox_desk.store.campaign import Campaign, create
from paradox_desk.store.home import home
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from paradox_desk.ui.print_view.view import PrintView
from tests.benchmarks.campaigns import name_of, painted, prose, window_on
from tests.benchmarks.harness import Figure, milliseconds


def campaign_of(count):
    random, path = Random(count), home() / f"cards {count}.pdesk"
    entries = [Entry(kind=Kind.NOTE, name=name_of(n), text=prose(random, 80)) for n in range(count)]
    create(path, entries)
    return path, [f"{entry.name}\n{entry.text}" for entry in entries]


def bare(texts):
    writer = QPdfWriter(str(home() / "bare.pdf"))
    writer.setPageSize(
        QPageSize(QSizeF(360, 216), QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
    )
    writer.setPageMargins(QMarginsF(13, 13, 13, 13))
    with QPainter(writer) as painter:
        painter.setFont(QFont(TEXT_FAMILY, 10))
        for number, text in enumerate(texts):
            if number:
                writer.newPage()
            painter.drawText(QRectF(painter.viewport()), Qt.TextFlag.TextWordWrap, text)


def from_campaign(path):
    """All of it: reading, hiding secrets, Markdown, layout and the file."""
    with Campaign(path, writing=False) as campaign:
        write_pdf(deck(campaign, Audience.PLAYERS).cards, home() / "cards.pdf")


def first_page(path):
    """Opening the view on the whole campaign: the first time, and the 95th percentile."""
    with window_on(path) as window:
        tabs = window.workspace.tabs

        def open_view():
            view = tabs.open_tool(PrintView)
            while not view.preview.pages:
                QApplication.processEvents()
            view.preview.viewport().repaint()

        times = []
        for _ in range(20):
            times.append(milliseconds(open_view))
            tabs.close_tab(tabs.currentIndex())
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            painted()
        return times[0], sorted(times)[-2]


def figures():
    load_fonts()
    (small, texts), (large, _) = campaign_of(500), campaign_of(5000)
    with Campaign(small, writing=False) as campaign:
        cards = deck(campaign, Audience.PLAYERS).cards
    jobs = (
        lambda: bare(texts),
        lambda: write_pdf(cards, home() / "cards.pdf"),
        lambda: from_campaign(large),
        # After the large one, so that nothing parsed in the last round is still remembered.
        lambda: from_campaign(small),
    )
    rounds = [[milliseconds(job) for job in jobs] for _ in range(3)]
    plain, drawn, many, whole = map(min, zip(*rounds, strict=True))
    baseline = f"bare QPdfWriter, {plain:.0f} ms"
    yield Figure("500 cards, laid out and written", drawn / plain, 3, "×", baseline)
    yield Figure("500 cards, from the campaign file", whole / plain, 3, "×", baseline)
    yield Figure(
        "5,000 cards, from the campaign file", many / whole, 13, "×", f"500, {whole:.0f} ms"
    )
    for count, path in (("500", small), ("5,000", large)):
        first, later = first_page(path)
        yield Figure(
            f"First preview page of {count} cards",
            later,
            200,
            baseline=f"first opening, {first:.0f} ms",
        )
