"""Each of nine FX is designed, put on a card and played, in the window, from an empty campaign."""

import pytest

from paradox_desk.desk.event_text import describe
from paradox_desk.desk.play import seating
from paradox_desk.rules.characters.actor import Actor, Level
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.entries import CAMPAIGN, ActorBuild, ActorPlay, Entry
from paradox_desk.store.records.fields import strings_in
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.play import TableState
from paradox_desk.ui.entry.card_preview import CardPreview
from tests.ui.dice.driver import act, listed, pick, roll, seat, tabletop


@pytest.fixture
def witch(person):
    levels = (Level("attribute.reflex", 6), Level("attribute.will", 8), Level("skill.focus", 5))
    records = [Entry(id="door", kind=Kind.PLACE, name="Door")]
    records += [Entry(id="amulet", kind=Kind.ITEM, name="Amulet")]
    for name, actor in (("Ada", Actor(belief="Old ways", levels=levels)), ("Ben", Actor())):
        entry = Entry(id=name, kind=Kind.CHARACTER, name=name)
        records += [entry, ActorBuild(id=name, actor=actor), ActorPlay(id=name)]
    person.desk.apply(Edit("Begin", creating(*records)))
    seat(person, "Ada", "Ben")
    for id in ("door", "amulet"):
        seating.add(tabletop(person), id)
    return person


def design(person, name, effect, words, *clicks, level=2, on_card="", trigger=""):
    person.open("Ada")
    person.click("Add an FX")
    person.click("Start Blank")
    person.fill("Name", name)
    person.fill("Belief", "The old ways teach it")
    person.choose("Add an effect", effect)
    person.fill("Level of Effect", str(level))
    person.fill("Wording of Effect", words)
    for each in clicks:
        person.click(each)
    person.type(trigger)
    person.click("Approved by the Operator")
    assert list(person.view.dossier.problems(person.desk.rulebook)) == []
    card = "".join(strings_in(person.view.findChild(CardPreview).card)).replace("\xa0", " ")
    assert words in card
    assert on_card in card


def cast(person, name, at="", dice="6 6"):
    pick(person, name, "Ada")
    if at:
        person.click(at, person.dice)
    roll(person, dice)


def facts(person, id):
    return [fact.text for fact in person.desk.current().entry(id).facts]


def log(person, audience=Audience.NARRATOR):
    return [describe(line.event).text for line in person.desk.campaign.read(audience).log(50)]


def test_a_ward_on_a_door_bars_someone_until_it_is_dispelled(witch):
    design(witch, "Salt", "Ward", "No liars", "Lasting", on_card="a car or a room")
    design(witch, "Rust", "Dispel", "It flakes away", level=1, on_card="up to 2 levels")
    cast(witch, "Salt", "Door")
    assert facts(witch, "door") == ["Salt: No liars (a wall or a ring as large as a car or a room)"]
    tabletop(witch).make(BeginFight())
    act(witch, "Ben", "Force Salt", "4 5")
    assert "Ben takes 9 damage" in log(witch)
    tabletop(witch).make(EndTurn(last=True))
    cast(witch, "Rust", "Door")
    assert facts(witch, "door") == []
    witch.menu("undo")
    assert facts(witch, "door")


def test_scrying_and_reading_a_mind_are_answered_in_the_log(witch):
    design(witch, "Ink", "Scry", "A saucer of ink", level=1, on_card="1 km")
    design(witch, "Hush", "Read Mind", "A murmur", "Based on Will", on_card="2 questions")
    cast(witch, "Ink", "Door")
    cast(witch, "Hush", "Ben", "6 6 6 6 1 1")
    for title, reply in (("Ink", "Two guards"), ("Hush", "Debts")):
        pick(witch, f"{title}: ask")
        witch.fill("The question", "What is there?")
        witch.fill("The true answer", f"{reply}\n")
    assert "Ink tells of Door · What is there? Two guards" in log(witch, Audience.PLAYERS)
    assert listed(witch)["Hush: ask"] == "1 question"
    assert "Ink: ask" not in listed(witch)


def test_a_flier_cannot_be_punched_and_sends_a_servant(witch):
    design(witch, "Gust", "Flight", "On the wind", "Lasting", on_card="60 km an hour")
    design(witch, "Clay", "Summon", "A clay man", "Lasting", on_card="tests at 6")
    cast(witch, "Gust")
    cast(witch, "Clay")
    pick(witch, "Clay: errand")
    witch.fill("The errand", "Fetch the key")
    roll(witch, "3 3")
    assert "Ada sends Clay · Fetch the key" in log(witch)
    witch.choose("Who acts", "Ben")
    pick(witch, "Fist")
    witch.click("At: Ada")
    assert witch.sees("beyond the reach of blows", witch.dice)


def test_a_curse_waits_for_its_trigger_and_then_its_penalty_counts(witch):
    design(witch, "Knot", "Penalty", "Melee", "Trigger", trigger="he lies", on_card="When he lies")
    cast(witch, "Knot", "Ben")
    pick(witch, "Spring Knot")
    assert witch.sees("he lies", witch.dice)
    roll(witch, "6 6 1 1")
    witch.choose("Who acts", "Ben")
    pick(witch, "Fist")
    witch.click("At: Ada")
    assert witch.sees("Knot", witch.dice)


def test_a_charm_in_an_amulet_is_used_by_another(witch):
    design(witch, "Eye", "Bonus", "Ranged", "Kept in an Item", on_card="Any bearer")
    cast(witch, "Eye", "Amulet")
    assert facts(witch, "amulet") == ["Holds Eye: +2 to Ranged"]
    act(witch, None, "Hand on Amulet", To="Ben")
    act(witch, "Ben", "Eye")
    assert tabletop(witch).play.actors["Ben"].state.magic
    assert facts(witch, "amulet") == []


def test_players_learn_nothing_of_a_secret_curse(witch):
    design(witch, "CANARY", "Damage", "CANARY", "Trigger", trigger="CANARY")
    witch.click("Secrecy")
    cast(witch, "CANARY", "Door")
    assert facts(witch, "door")
    players = witch.desk.campaign.read(Audience.PLAYERS)
    table = players.get(TableState, CAMPAIGN)
    seen = repr((table, players.log(50), players.entry("door"), players.entry("amulet")))
    assert "CANARY" not in seen
