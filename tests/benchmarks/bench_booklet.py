"""A booklet of about 200 pages, from the campaign file to a PDF, by CPU time."""

from io import BytesIO
from random import Random
from time import process_time

from PIL import Image

from paradox_desk.printing.booklet.output import lay_out_book, write_book
from paradox_desk.printing.booklet.sheets import BookProof
from paradox_desk.printing.setup import Setup
from paradox_desk.printing.sizes import Paper
from paradox_desk.publish.booklet import book_of
from paradox_desk.publish.deck import EVERYTHING, Output, deck
from paradox_desk.store.campaign import Campaign, create
from paradox_desk.store.home import home
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Fact
from paradox_desk.store.records.kinds import WORLD_KINDS
from paradox_desk.store.records.pictures import Picture
from tests.benchmarks.campaigns import name_of, prose
from tests.benchmarks.harness import Figure

ENTRIES = 700


def photograph(random):
    small, made = Image.frombytes("RGB", (60, 80), random.randbytes(60 * 80 * 3)), BytesIO()
    small.resize((900, 1200)).save(made, "JPEG")
    return Picture.of(made.getvalue())


def records():
    """Each entry has five links, a quote, a secret and two facts. A fifth have portraits."""
    random = Random(1)
    for number in range(ENTRIES):
        picture = photograph(random) if number % 5 == 0 else None
        told = (f"{prose(random, 18)} [[{name_of(random.randrange(ENTRIES))}]]." for _ in range(5))
        yield from filter(None, [picture])
        yield Entry(
            kind=WORLD_KINDS[number % len(WORLD_KINDS)],
            name=name_of(number),
            text=f"{' '.join(told)}\n\n> {prose(random, 30)}\n\n%%{prose(random, 30)}%%",
            facts=(Fact(prose(random, 6)), Fact(prose(random, 6), secret=True)),
            picture=picture and picture.id,
        )


def made(path, audience):
    """How many pages, the seconds for all, and those of them spent writing."""
    began = process_time()
    with Campaign(path, writing=False) as campaign:
        cards = deck(campaign, audience, output=Output.BOOKLET).cards
        book = book_of(cards, campaign.read(audience), EVERYTHING, Output.BOOKLET, "Benchmark")
        proof = lay_out_book(BookProof(book, Setup(paper=Paper.A4), folded=False))
        laid_out = process_time()
        pages = write_book(proof, home() / "booklet.pdf")
    return pages, process_time() - began, process_time() - laid_out


def figures():
    create(path := home() / "booklet.pdesk", list(records()))
    for audience in Audience:
        pages, whole, writing = made(path, audience)
        baseline = f"{pages} pages in {whole:.1f} s, of which writing took {writing:.1f} s"
        yield Figure(
            f"200 pages of a booklet for {audience}", whole * 200 / pages, 10, "s", baseline
        )
