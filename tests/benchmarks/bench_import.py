"""Importing a folder of notes, each with front matter, 200 words and 3 links."""

from random import Random

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.exchange.importing import Choices, carry_out, plan_import
from paradox_desk.desk.exchange.sources import read_sources
from paradox_desk.store.campaign import Campaign, create
from paradox_desk.store.home import home
from tests.benchmarks.campaigns import WORDS, name_of, prose
from tests.benchmarks.harness import Figure, milliseconds

FOLDERS = ["People", "Places", "Factions", "Items", *(f"Sessions/{n}" for n in range(6))]


def figures():
    _seconds(20)  # Loads the libraries, which the first size would otherwise pay for alone.
    (small, reading), (large, _) = _seconds(2000), _seconds(20_000)
    baseline = f"{small / reading:.0f}× reading the files' bytes"
    yield Figure("Import 2,000 notes", small, 5, "s", baseline)
    each = "Time for each note, at 20,000 against 2,000"
    yield Figure(each, large / small / 10, 1.5, "×", f"{large:.1f} s for 20,000")


def _seconds(notes):
    """To import the notes, and merely to read them."""
    random, folder, file = Random(notes), home() / f"vault {notes}", home() / f"in {notes}.pdesk"
    for number in range(notes):
        path = folder / FOLDERS[number % 10] / f"{name_of(number)}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        links = " ".join(f"[[{name_of(random.randrange(notes))}]]" for _ in range(3))
        head = f"tags: [{', '.join(random.sample(WORDS[:50], 2))}]\nmotto: {prose(random, 3)}"
        path.write_text(f"---\n{head}\n---\n{prose(random, 200)} — {links}\n", encoding="utf-8")
    reading = milliseconds(lambda: [each.read_bytes() for each in folder.rglob("*.md")])
    create(file)
    with Campaign(file, writing=True) as campaign:
        desk = Desk(campaign)
        took = milliseconds(
            lambda: carry_out(desk, plan_import(desk, read_sources([folder]), Choices()))
        )
        assert desk.current().count() == notes
    return took / 1000, reading / 1000
