"""A small campaign, the outside files that it came from, and the model of both."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from paradox_desk.desk.desk import Desk
from paradox_desk.desk.entries.editing import (
    Sheet,
    add,
    add_opponent,
    set_approved,
    set_kind,
    set_secret,
)
from paradox_desk.desk.library.copying import give
from paradox_desk.desk.maps import editing as maps
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.screen.stage import StageReader
from paradox_desk.pictures.covers import MapCover
from paradox_desk.rules.table.world_time import SetDate
from paradox_desk.seats.hosting import Hosting
from paradox_desk.store.records.entries import AgentBuild, Entry, Relationship, StepBuild
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Picture
from paradox_desk.text import conceal
from tests.exchange.files import take, write
from tests.secrecy_run.marks import Mint, sentence
from tests.secrecy_run.model import Is, Model

ANCHOR = "Nobody ever edits this line."
"""A note keeps it, so that it is the same note however its other sentences change."""
CHARACTERS = ("agent", "actor", "foe")
CAST = (*CHARACTERS, "stranger", "map")
LEFT_HALF = MapCover.box((0, 0), (0.5, 1))
MAP_NOTES = (
    "{prose}\n\n![[map.png]]\n",
    "---\nimage: map.png\n---\n{prose}\n",
    "{prose}\n\n```leaflet\nid: {block}\nimage: [[map.png]]\n```\n",
)


@dataclass
class File:
    """A file outside the campaign that holds one entry, and what has been done to it."""

    label: str
    path: Path
    text_path: Path
    home: str
    opened: set
    veiled: set = field(default_factory=set)
    dropped: set = field(default_factory=set)
    """Deleted or concealed there, so players may lose them by any import."""
    slipped: set = field(default_factory=set)
    replaces: dict = field(default_factory=dict)
    colour: str = ""
    is_accepted: bool = False


class World:
    def __init__(self, folder, random):
        self.folder, self.random = folder, random
        self.mint, self.model = Mint(random), Model()
        self.ids, self.files, self.drawings = {}, [], {}
        self.desk = self.tabletop = self.stage = self.hosting = None
        self.seen = self.ceiling = None
        self.done, self.undone, self.searched = [], [], set()

    def open(self, campaign):
        self.desk = Desk(campaign, self.random)
        self.tabletop = Tabletop(self.desk, self.desk.current())
        self.stage = StageReader(self.desk)
        self.hosting = Hosting(self.desk)

    @property
    def reader(self):
        return self.desk.current()

    def live(self, *roles):
        """Some entry that is not in the trash, with its role."""
        found = [e for e in self.ids if e.split()[0] in roles and self.reader.listed(self.ids[e])]
        role = self.pick(found)
        return role, self.reader.entry(self.ids[role])

    def pick(self, items):
        items = list(items)
        if not items:
            raise NothingToDo
        return self.random.choice(items)

    def chance(self, odds=0.5):
        return self.random.random() < odds

    def some_action(self, who):
        """The key of one that a phone lists, and often that of the agent's own Step."""
        keys = [each.key for each in self.hosting.choices.venue(who).actions()]
        own = [each for each in keys if self.ids["copy"] in each]
        return self.pick(own if own and self.chance() else keys)

    def word(self, kind, home="", state=None):
        return self.model.note(self.mint.word(), kind, home, state)

    def revise(self, id, **parts):
        self.desk.revise("Edit", Entry, id, lambda entry: replace(entry, **parts))

    def drawing(self):
        colour, data = self.mint.picture()
        self.drawings[Picture.of(data).id] = self.model.note(colour, "map", self.ids.get("map"))
        return colour, data

    def furnish(self, map_note):
        self._import_notes(map_note)
        desk, ids, model = self.desk, self.ids, self.model
        for role, what in (("agent", Sheet.AGENT), ("actor", Sheet.ACTOR), ("stranger", Kind.ITEM)):
            name = self.mint.name()
            ids[role] = add(desk, what, name=name)
            model.note(name, "name", ids[role], Is.PUBLIC)
        agent, stranger = ids["agent"], ids["stranger"]
        self.revise(agent, text=self._prose("sentence", agent))
        tie = Relationship(stranger, self.word("tie", stranger, Is.PUBLIC))
        self.revise(ids["actor"], relationships=(tie,))
        set_secret(desk, [stranger], True)
        model.now.secret |= {stranger}
        desk.revise("Edit", AgentBuild, agent, lambda e: worded(e, self._prose("sheet", agent)))
        ids["library"] = add(desk, Kind.STEP, name=self.mint.name(), secret=True)
        model.note(self.reader.entry(ids["library"]).name, "sheet", agent, Is.PUBLIC)
        prose = self._prose("sheet", agent)
        desk.revise("Edit", StepBuild, ids["library"], lambda build: worded(build, prose))
        [ids["copy"]] = give(desk, [ids["library"]], agent)
        set_secret(desk, [ids["copy"]], False)
        set_approved(desk, ids["copy"], True)
        self._add_foe()
        set_kind(desk, [ids["map"]], Kind.PLACE)
        for role in CAST:
            seating.add(self.tabletop, ids[role])
        seating.set_party(self.tabletop, [agent, ids["actor"]])
        model.now.party = frozenset([agent, ids["actor"]])
        self.tabletop.make(SetDate("1 May 1888"))

    def _add_foe(self):
        """Players know the name, and not the sheet."""
        id = self.ids["foe"] = add_opponent(self.desk, Sheet.AGENT)
        self.revise(id, name=self.model.note(self.mint.name(), "name", id, Is.PUBLIC))
        concept = sentence(self.word("sheet", id, Is.PUBLIC))
        self.desk.revise("Edit", AgentBuild, id, lambda build: worded(build, concept))
        self.model.now.secret_sheets |= {id}

    def _prose(self, kind, home):
        states = Is.PUBLIC, Is.CONCEALED, Is.PUBLIC
        first, hidden, last = (sentence(self.word(kind, home, each)) for each in states)
        return f"{first} {ANCHOR} {conceal(hidden, (0, len(hidden)))}\n\n{last}"

    def _import_notes(self, map_note):
        model = self.model
        for role in ("note", "row", "map"):
            name, folder = self.mint.name(), self.folder / role
            known, colour = set(model.home), ""
            prose, path = self._prose("sentence", None), folder / f"{name}.md"
            if role == "note":
                colour, data = self.mint.picture()
                write(folder / "face.png", data)
                model.note(colour, "portrait", None, Is.PUBLIC)
                year = model.note(self.mint.year(), "year", None, Is.PUBLIC)
                job = sentence(self.word("fact", None, Is.PUBLIC))
                text = (
                    f"---\nrole: {job}\nworld date: {year.upper()}\nimage: face.png\n---\n{prose}\n"
                )
            elif role == "row":
                path = folder / "cast.csv"
                job = sentence(self.word("fact", None, Is.PUBLIC))
                text = f'name,text,role\n{name},"{prose}",{job}\n'
            else:
                colour, data = self.drawing()
                write(folder / "map.png", data)
                block = self.word("plug-in's block", None, Is.CONCEALED)
                text = map_note.format(prose=prose, block=block)
            write(path, text)
            source = path if role == "row" else folder
            take(self.desk, source)
            id = self.ids[role] = self.reader.follow(name, "").id
            new = set(model.home) - known
            model.home.update(dict.fromkeys(new, id))
            model.note(name, "name", id, Is.PUBLIC)
            words = {each for each in new if not each.startswith("colour")}
            opened = {each for each in words if model.state(each) is Is.PUBLIC}
            file = File(f"the {role}'s source", source, path, id, opened, words - opened)
            self.files.append(replace(file, colour=colour))
        maps.set_picture(self.desk, id, Picture.of(data))
        maps.lay_cover(self.desk, id, LEFT_HALF)
        maps.reveal_map(self.desk, id)


class NothingToDo(Exception):
    """The action has nothing to work on, and has changed nothing. Another is drawn."""


def words_of(build):
    return build.agent.concept if isinstance(build, AgentBuild) else build.step.success


def worded(build, words):
    if isinstance(build, AgentBuild):
        return replace(build, agent=replace(build.agent, concept=words))
    return replace(build, step=replace(build.step, success=words))
