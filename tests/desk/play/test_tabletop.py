from dataclasses import replace

from paradox_desk.desk.entries import editing
from paradox_desk.desk.event_text import describe
from paradox_desk.desk.log.journal import PAGE, LogFilter, LogTopic, read_journal
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.deeds import record_deed
from paradox_desk.desk.play.facts import change_fact, write_fact
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.story.recap import end_session
from paradox_desk.desk.story.recap_story import whole_text
from paradox_desk.rules.events import FactChange
from paradox_desk.rules.paradigm.fight.attacks import Attack
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradox.advantage import Exploit, SetAdvantage
from paradox_desk.rules.paradox.cool import AwardCool, PlayAspect
from paradox_desk.rules.paradox.outcome import Accept
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import TakeStep
from paradox_desk.rules.play.scenes import BeginScene, Leave
from paradox_desk.rules.reasons import Words
from paradox_desk.rules.rulebook.morality import Deed
from paradox_desk.rules.table.sequence import Stage
from paradox_desk.rules.table.state import Game
from paradox_desk.store.reader import Audience
from paradox_desk.store.records.classes import event_classes
from paradox_desk.store.records.entries import CAMPAIGN, ActorPlay, AgentBuild, Entry, Fact
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.moves import MadeMove
from paradox_desk.store.records.play import TableState
from tests.formats.write import filled

FORCE = "step.brute_force"


def seat(tabletop, *names):
    for name in names:
        seating.add_by_name(tabletop, name)
    return [each.who.id for each in tabletop.play.table.scene.seats[-len(names) :]]


def test_every_kind_of_event_has_a_wording():
    assert all(describe(filled(kind)).what for kind in event_classes())


def test_undo_takes_back_a_step_with_all_of_its_effects(tabletop):
    jagger, thug = seat(tabletop, "agent  jagger", "Thug")
    before, facts = tabletop.play, tabletop.reader.entry(thug).facts
    tabletop.make(TakeStep(jagger, FORCE, (thug,)))
    tabletop.make(RollDice(), (6, 6, 6))
    tabletop.make(Accept())
    write_fact(tabletop, thug, Fact("Incapacitated"), as_fallout=True)
    assert tabletop.desk.undo_name == "Take a Step: Brute Force"
    tabletop.desk.undo()
    assert (tabletop.play, tabletop.reader.entry(thug).facts) == (before, facts)
    assert all(line.struck for line in tabletop.reader.log(99))


def test_deleting_the_taker_ends_the_step_and_undo_resumes_it(tabletop):
    jagger, _ = seat(tabletop, "Agent Jagger", "Thug")
    tabletop.make(TakeStep(jagger, FORCE))
    editing.delete(tabletop.desk, [jagger])
    assert (tabletop.play.table.sequence.step, len(tabletop.play.table.scene.seats)) == (None, 1)
    tabletop.desk.undo()
    assert tabletop.play.table.sequence.step.stage is Stage.ADVANTAGE


def test_a_throwaway_opponent_is_one_undo(tabletop):
    count = tabletop.reader.count()
    [thug] = seat(tabletop, "Thug")
    assert tabletop.reader.build(thug).secret
    tabletop.desk.undo()
    assert (tabletop.reader.count(), tabletop.play.table.scene.seats) == (count, ())


def test_the_journal_is_grouped_filtered_and_paged(tabletop):
    jagger, reyes = seat(tabletop, "Agent Jagger", "Agent Reyes")
    for title, who in (("Alley", jagger), ("Roof", reyes)):
        tabletop.make(
            BeginScene(Words(title), Words(), tabletop.play.table.scene.seats, Game.PARADOX)
        )
        tabletop.make(TakeStep(who, "step.work_wire"))
        tabletop.make(RollDice(), (6, 1, 1))

    def told(**wanted):
        return [
            describe(line.event).what
            for line in read_journal(tabletop.reader, LogFilter(**wanted)).lines
        ]

    assert told(words="Reyes", topic=LogTopic.ROLLS) == [
        "Session 1",
        "Scene: Roof",
        "Agent Reyes: Work Wire",
    ]
    assert told(words="JAGGER wins") == ["Session 1", "Scene: Alley", "Agent Jagger wins Access"]
    for _ in range(PAGE):
        tabletop.make(AwardCool(jagger))
    latest = read_journal(tabletop.reader, LogFilter())
    assert [describe(line.event).what for line in latest.lines[:2]] == ["Session 1", "Scene: Roof"]
    assert read_journal(tabletop.reader, LogFilter(), latest.earlier).earlier is None


def test_the_recap_has_the_facts_and_deeds_and_no_single_roll(tabletop):
    jagger, thug, agnes = seat(tabletop, "Agent Jagger", "Thug", "Sister Agnes")
    tabletop.make(TakeStep(jagger, FORCE))
    tabletop.make(RollDice(), (6, 1, 1))
    for text in ("Has the key", "Is left-handed"):
        write_fact(tabletop, thug, Fact(text, contested=True))
    change_fact(tabletop, thug, Fact("Is left-handed", contested=True), FactChange.SETTLED)
    record_deed(tabletop.desk, agnes, Deed("Fed the strikers", 1))
    text = whole_text(tabletop.reader, tabletop.reader.entry(end_session(tabletop)))
    _, facts, deeds = text.split("\n## ")
    assert "Brute Force" not in text
    assert "[[Thug]]: Is left-handed *(settled as true)*" in facts
    assert "Fed the strikers (+1)" in deeds
    assert "[[Thug]]: Has the key" in facts
    tabletop.desk.undo()
    assert tabletop.play.table.in_session
    assert not tabletop.reader.search("recap Session 1 Thug")


def test_players_get_no_secret_from_the_table_the_log_or_their_recap(tabletop):
    desk = tabletop.desk
    [scene] = tabletop.reader.listing([Kind.SCENE], 1)
    desk.revise("Conceal", Entry, scene.id, lambda entry: replace(entry, secret=True))
    seating.start_planned(tabletop, scene.id)
    for each in tabletop.play.table.scene.seats:
        tabletop.make(Leave(each.who.id))
    vale, halloran, jagger = seat(tabletop, "Lucian Vale", "Director Halloran", "Agent Jagger")
    sheet = tabletop.reader.get(AgentBuild, vale).agent
    tabletop.make(PlayAspect(vale, sheet.aspects[0].name))
    feature = next(each.name for each in sheet.features if not each.spotlight)
    own = tabletop.play.agents[vale].steps[0]
    tabletop.make(TakeStep(vale, own.key, (jagger,), "He smiles %%MARKER%%"))
    tabletop.make(SetAdvantage((sheet.powers[0].name,)))
    tabletop.make(Exploit(feature), (6, 1, 1))
    players = desk.campaign.read(Audience.PLAYERS)
    seen = [
        Tabletop(desk, players).play,
        players.get(TableState, CAMPAIGN),
        players.get(MadeMove, "1"),
    ]
    tabletop.make(RollDice(), (6, 1, 1))
    tabletop.make(Accept())
    write_fact(tabletop, halloran, Fact("MARKER on a secret card", contested=True))
    write_fact(tabletop, jagger, Fact("MARKER kept back", secret=True, contested=True))
    write_fact(tabletop, jagger, Fact("MARKER concealed later"))
    desk.revise(
        "Conceal",
        Entry,
        jagger,
        lambda e: replace(e, facts=tuple(replace(f, secret=True) for f in e.facts)),
    )
    lamplighter, agnes = seat(tabletop, "The Lamplighter", "Sister Agnes")
    [hex] = tabletop.play.actors[lamplighter].fx
    tabletop.make(Attack(lamplighter, agnes, "weapon.pistol", 2), (6, 6))
    blessing = next(each for each in tabletop.play.actors[agnes].fx if each.ref.name == "Blessing")
    tabletop.make(Cast(agnes, blessing.ref.id, (agnes,), test="Melee"))
    desk.revise("Conceal", Entry, blessing.ref.id, lambda entry: replace(entry, secret=True))
    end_session(tabletop)

    [recap] = [each for each in players.listing([Kind.NOTE]) if "recap" in each.name]
    told = whole_text(players, players.entry(recap.id))
    seen += [players.log(999), told, players.get(ActorPlay, agnes)]
    secrets = ["MARKER", "Halloran", "Lamplighter", "Blessing", scene.name, feature, own.ref.name]
    secrets += [hex.ref.name, sheet.powers[0].name, sheet.aspects[0].name]
    assert [secret for secret in secrets if secret in repr(seen[3:]) + repr(seen[1:3])] == []
    assert (seen[0].table.sequence.step, vale in seen[0].agents) == (None, False)
    assert "Lucian Vale" in repr(players.log(999))
    assert not players.log.search("MARKER", 9)
