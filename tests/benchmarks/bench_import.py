"""Importing a folder of notes, each with front matter, 200 words and 3 links."""

from functools import partial
from random import Random

from paradox_desk.desk.desk import Desk
from paradox_desk.exchange.importing import Choices, carry_out, plan_import
from paradox_desk.exchange.sources import read_sources
from paradox_desk.store.campaign import Campaign, create
from paradox_desk.store.home import home
from tests.benchmarks.campaigns import WORDS, name_of, prose
from tests.benchmarks.harness import Figure, milliseconds

FOLDERS = ["People", "Places", "Factions", "Items", *(f"Sessions/{n}" for n in range(6))]


def figures():
    _seconds(20)  # Loads the libraries, which the first size would otherwise pay for alone.
    (small, reading), (large, _) = _seconds(2000), _seconds(20_000)
    baseline = f"{small / reading:.0f}× reading the files' bytes"
    yield Figure("Import 2,000 notes", small, 4, "s", baseline)
    each = "Time for each note, at 20,000 against 2,000"
    yield Figure(each, large / small / 10, 1.5, "×", f"{large:.1f} s for 20,000")
    few, many = _namesakes(1000), _namesakes(4000)
    each = "A second CSV of namesakes: time for each, at 4,000 against 1,000"
    yield Figure(each, many / few / 4, 1.5, "×", f"{few:.1f} s for 1,000")


def _namesakes(rows):
    """Seconds for a second file of as many Guards again, none of them the same."""
    create(file := home() / f"guards {rows}.pdesk")
    with Campaign(file, writing=True) as campaign:
        desk = Desk(campaign)
        for watch in ("day", "night"):
            lines = "".join(f"Guard,Post {number} by {watch}\n" for number in range(rows))
            (path := home() / f"{watch} {rows}.csv").write_text(f"name,text\n{lines}", "utf-8")
            took = milliseconds(partial(_take, desk, path))
        assert desk.current().count() == 2 * rows
    return took / 1000


def _take(desk, path):
    carry_out(desk, plan_import(desk, read_sources([path]), Choices()))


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
        took = milliseconds(partial(_take, desk, folder))
        assert desk.current().count() == notes
    return took / 1000, reading / 1000
