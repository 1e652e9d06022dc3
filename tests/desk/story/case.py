"""A small mystery in an empty campaign."""

from dataclasses import replace

from paradox_desk.desk.entries import editing
from paradox_desk.desk.play import clues, seating
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.play.unrevealed import reveal, secrets_of
from paradox_desk.desk.story.recap import end_session
from paradox_desk.desk.story.recap_story import whole_text
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Entry, Fact, Mention, SceneBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.text import plain_links


class Case:
    def __init__(self, desk):
        self.desk, self.reader = desk, desk.current()
        self.players = desk.campaign.read(Audience.PLAYERS)
        self.tabletop = Tabletop(desk, self.reader)

    def add(self, name, kind=Kind.CHARACTER, cast=(), **parts):
        entry = Entry(kind=kind, name=name, **parts)
        plan = SceneBuild(id=entry.id, cast=tuple(Mention(self.id(each)) for each in cast))
        self.desk.apply(Edit("Add", creating(entry, *[plan] * (kind is Kind.SCENE))))
        return entry.id

    def id(self, name):
        return self.reader.follow(name, "").id

    def entry(self, name):
        return self.reader.entry(self.id(name))

    def change(self, name, **parts):
        self.desk.revise("Edit", Entry, self.id(name), lambda entry: replace(entry, **parts))

    def secret(self, name, words):
        return next(each for each in secrets_of(self.reader, self.id(name)) if words in each.words)

    def reveal(self, name, words):
        reveal(self.desk, self.secret(name, words))

    def start(self, name):
        seating.start_planned(self.tabletop, self.id(name))

    def end(self):
        """Returns the recap as the Narrator reads it, and as players do."""
        self.recap = end_session(self.tabletop)
        return [self.told(each) for each in (self.reader, self.players)]

    def told(self, reader):
        return plain_links(whole_text(reader, reader.entry(self.recap)))


def prepared(desk):
    case = Case(desk)
    ada = editing.add(desk, editing.Sheet.AGENT, name="Ada")
    seating.set_party(case.tabletop, [ada])
    case.add("Butler", text="Stiff. %%Owes a fortune.%%", facts=(Fact("Did it", secret=True),))
    case.add("Manor", Kind.PLACE, facts=(Fact("The police arrive", boxes=3),))
    facts = Fact("Wet boots", secret=True), Fact("A torn glove", secret=True)
    case.add("Hall", Kind.SCENE, ["Butler", "Manor"], secret=True, facts=facts)
    case.add("Cellar", Kind.SCENE, ["Manor"], secret=True)
    for words in ("Wet boots", "A torn glove"):
        clues.point(desk, case.secret("Hall", words), [case.secret("Butler", "Did it")])
    return case
