"""Making a site, and reading it back."""

import re
from base64 import b64decode

from bs4 import BeautifulSoup

from paradox_desk.desk.play import seating
from paradox_desk.desk.play.clocks import tick
from paradox_desk.desk.play.facts import write_fact
from paradox_desk.desk.play.jots import jot
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.play.unrevealed import reveal, secrets_of
from paradox_desk.desk.story.recap import end_session
from paradox_desk.exchange.exporting import Format, export, select
from paradox_desk.rules.table.world_time import SetDate
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import Fact

ENCODED = re.compile(r"base64,[\w+/=]+")
"""Any five letters may turn up by chance in encoded bytes, so those are searched decoded."""
_PICTURE = re.compile(r"data:image/\w+;base64,([\w+/=]+)")


def written(desk, audience=Audience.PLAYERS, ids=None, name="Site"):
    out = desk.campaign.path.with_name(f"{name}.html")
    export(select(desk.campaign, audience, ids), out, Format.of(out), replacing=True)
    return out


def read(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def page_named(site, name):
    (found,) = (e for e in site.select("[data-find]") if e.select_one(".name").text == name)
    return found


def pictures_in(path):
    return [b64decode(each) for each in _PICTURE.findall(text_of(path))]


def text_of(path):
    return path.read_text(encoding="utf-8")


def play_an_evening(desk):
    """The first two scenes of the sample's Paradox case."""
    reader = desk.current()
    tabletop = Tabletop(desk, reader)

    def id(name):
        return reader.follow(name, "").id

    def find(name, begins=""):
        secrets = secrets_of(reader, id(name))
        reveal(desk, next(each for each in secrets if each.held.words.startswith(begins)))

    find("Last Call at the Heron")
    seating.start_planned(tabletop, id("Last Call at the Heron"))
    jot(
        desk, "[[Agent Reyes]] bought [[Lucian Vale]] a drink, and got a story instead of an answer"
    )
    find("Last Call at the Heron", "The bullet")
    find("Last Call at the Heron", "The cuff")
    jot(desk, "[[Agent Jagger]] found [[The Courier's Case]] inside the piano")
    jot(desk, "Halloran is listening", secret=True)
    find("The Glass Heron", "A boat")
    write_fact(tabletop, id("Lucian Vale"), Fact("Knew that Mirren was coming", contested=True))
    tick(desk, id("The Glass Heron"), reader.entry(id("The Glass Heron")).facts[-1], 3)
    find("The Drowned Platform")
    seating.start_planned(tabletop, id("The Drowned Platform"))
    tabletop.make(SetDate("9 November 2212, 02:30"))
    jot(desk, "[[Agent Okoro]] woke the old signals, and sent [[The Syndicate]] the wrong way")
    find("The Drowned Platform", "The Syndicate")
    end_session(tabletop)
