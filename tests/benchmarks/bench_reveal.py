"""Looking over and revealing a folder of 2,000 notes, each with 200 words, headings and links."""

from random import Random

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.entries.editing import set_secret
from paradox_desk.desk.secrecy.revealing import Revealing
from paradox_desk.store.campaign import Campaign, create
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.home import home
from paradox_desk.store.records.entries import Entry
from paradox_desk.store.records.kinds import Kind
from tests.benchmarks.campaigns import name_of, prose
from tests.benchmarks.harness import Figure, milliseconds, p95

NOTES = 2000


def _note(random, number):
    links = " ".join(f"[[{name_of(random.randrange(NOTES))}]]" for _ in range(3))
    sections = (f"## {heading}\n{prose(random, 50)}" for heading in ("Plans", "Looks"))
    text = "\n\n".join([prose(random, 100), links, *sections])
    return Entry(kind=Kind.NOTE, name=name_of(number), folder="Vault", text=text, secret=True)


def figures():
    random, file = Random(0), home() / "reveal.pdesk"
    notes = [_note(random, number) for number in range(NOTES)]
    ids = [note.id for note in notes]
    create(file)
    with Campaign(file, writing=True) as campaign:
        desk = Desk(campaign)
        desk.apply(Edit("Add Notes", creating(*notes)))
        unseen = milliseconds(lambda: set_secret(desk, ids, False))
        desk.undo()
        revealing = Revealing(desk.current(), (), ["Vault"])
        survey = milliseconds(lambda: list(revealing.survey()))
        preview = p95(lambda: revealing.players_reader(id := random.choice(ids)).entry(id))
        revealing.keep_every_doubt()
        reveal = milliseconds(lambda: desk.apply(revealing.edit()))
    for name, took, goal in (
        ("Look over", survey, 3),
        ("Conceal a section of each, and reveal", reveal, 5),
    ):
        baseline = f"{took / 1000:.1f} s, against {unseen / 1000:.1f} s to reveal them unseen"
        yield Figure(f"{name} {NOTES:,} notes", took / unseen, goal, "×", baseline)
    yield Figure("Read one of them as players would", preview, 16)
