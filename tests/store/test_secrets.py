"""Markers are planted in every secret place, and sought in all that the players' reader gives."""

from dataclasses import replace
from random import Random

import pytest

from paradox_desk.desk.accounts import account
from paradox_desk.desk.deeds import record_deed
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries import delete, duplicate, set_approved, set_picture
from paradox_desk.desk.renaming import rename
from paradox_desk.desk.rolling import roll_step, roll_tests
from paradox_desk.rules.paradigm.actor import Actor, Drawback, NamedSkill
from paradox_desk.rules.paradigm.casting import plan_casting
from paradox_desk.rules.paradigm.fx import FX, EffectPick
from paradox_desk.rules.paradigm.morality import Deed
from paradox_desk.rules.paradox.agent import Agent, Aspect, Feature, Power
from paradox_desk.rules.paradox.roll import prepare
from paradox_desk.rules.paradox.toolkit import ExplicitStep
from paradox_desk.rules.picks import Pick
from paradox_desk.rules.reasons import Line
from paradox_desk.store.edits import Edit, creating
from paradox_desk.store.reader import Audience
from paradox_desk.store.records import (
    ENTRY_PARTS,
    ActorBuild,
    ActorPlay,
    AgentBuild,
    AgentPlay,
    Entry,
    Fact,
    FXBuild,
    Kind,
    Label,
    Picture,
    StepBuild,
)

MARK = "xyzzy"
PASSAGES = [
    "%%xyzzy%%",
    "%% a\n\nxyzzy %% open",
    "%% xyzzy",
    "<!-- xyzzy -->",
    "\n> [!secret] a\n> xyzzy\n\nopen",
    "[[xyzzy boss]]",
    "[[Xyzzy Boss#Past|xyzzy]]",
    "[[xyzzy alias]]",
]


def everything(reader, ids):
    found = [reader.listing(), reader.trash(), reader.log(999), reader.search(MARK)]
    found += [account(line.event) for line in reader.log(999)]
    for id in ids:
        found += [reader.get(kind, id) for kind in (Entry, Picture, *ENTRY_PARTS)]
        found += [reader.build(id), reader.listed(id), reader.owned_by(id), reader.history(id)]
        found += [reader.linking_to(id), reader.link_sources(id), dossier(reader, id)]
    return repr(found).lower()


def plant_character(desk, random):
    """A character with a Step or an FX, and the ids of all that was made."""
    hidden = random.choice(["nothing", "owned", "sheet", "entry", "trash"])
    depth = ["nothing", "owned", "sheet", "entry", "trash"].index(hidden)

    def words(secret_from):
        return f"open {MARK if depth >= secret_from else random.choice(PASSAGES)}"

    def entry(kind, level, **parts):
        labels = Label(words(level)), Label(MARK, secret=True)
        facts = Fact(words(level)), Fact(MARK, secret=True)
        name, folder, text = words(level), words(level), words(level)
        return Entry(
            kind=kind,
            name=name,
            folder=folder,
            text=text,
            aliases=labels,
            tags=labels,
            facts=facts,
            **parts,
        )

    who = entry(Kind.CHARACTER, 3, secret=hidden == "entry")
    is_agent = random.random() < 0.5
    owned = entry(Kind.STEP if is_agent else Kind.FX, 1, owner=who.id, secret=hidden == "owned")
    if is_agent:
        agent = Agent(
            player=words(2),
            concept=words(2),
            powers=(Power(words(2), words(2)),),
            features=(Feature(words(2)),),
            aspects=(Aspect(words(2)),),
        )
        step = ExplicitStep(action=words(1), success=words(1), failure=words(1))
        parts = AgentBuild(id=who.id, agent=agent, secret=hidden == "sheet"), AgentPlay(id=who.id)
        desk.apply(Edit("Add", creating(owned, who, *parts, StepBuild(id=owned.id, step=step))))
        power = Line(agent.powers[0].name, 1, sheet=who.id)
        roll_step(desk, who.ref, owned.ref, (power,), prepare(4, 1))
    else:
        actor = Actor(
            player=words(2),
            belief=words(2),
            named_skills=(NamedSkill(words(2)),),
            drawbacks=(Drawback(words(2)),),
        )
        effects = (EffectPick("effect.custom", detail=words(1)),)
        modifiers = (Pick("modifier.special_defense", detail=words(1)),)
        fx = FX(belief=words(1), effects=effects, modifiers=modifiers)
        parts = ActorBuild(id=who.id, actor=actor, secret=hidden == "sheet"), ActorPlay(id=who.id)
        desk.apply(Edit("Add", creating(owned, who, *parts, FXBuild(id=owned.id, fx=fx))))
        record_deed(desk, who.id, Deed(words(2), -1))
        caster = dossier(desk.current(), who.id).actor
        roll_tests(desk, who.ref, owned.ref, plan_casting(fx, caster, desk.rulebook).tests)
    set_approved(desk, owned.id, True)
    set_picture(desk, who.id, MARK.encode() if depth >= 3 else b"open")
    if hidden == "trash":
        delete(desk, [who.id])
        return [who.id, owned.id]
    return [who.id, owned.id, duplicate(desk, who.id)]


@pytest.mark.parametrize("seed", range(10))
def test_no_marker_reaches_the_players(desk, narrator, players, note, seed):
    random = Random(seed)
    boss = note("xyzzy boss", secret=seed % 2 == 0)
    front = note("Front", text=MARK, aliases=(Label("xyzzy alias", secret=True),))
    desk.revise("Edit", Entry, front.id, lambda entry: replace(entry, text="open"))
    ids = [boss.id, front.id, Picture.of(MARK.encode()).id]
    for _ in range(4):
        ids += plant_character(desk, random)
    desk.revise("Hide", Entry, boss.id, lambda entry: replace(entry, secret=True))
    for change in (lambda: rename(desk, boss.id, "xyzzy chief"), desk.undo, desk.redo):
        change()
        seen = everything(players, ids)
        assert "open" in seen
        assert MARK not in seen, seen[max(seen.find(MARK) - 300, 0) :][:400]
        assert players.search(MARK) == []
    assert MARK in everything(narrator, ids)


def find(desk, name):
    reader = desk.current()
    return dossier(reader, reader.follow(name, "").id)


def test_a_secret_fx_cannot_be_read_off_its_roll(sample_desk):
    fade = find(sample_desk, "Fade")
    tests = plan_casting(fade.fx, fade.caster, sample_desk.rulebook).tests
    roll_tests(sample_desk, fade.caster.ref, fade.entry.ref, tests, [3, 4])
    sample_desk.revise("Hide", Entry, fade.id, lambda entry: replace(entry, secret=True))
    [line] = sample_desk.campaign.read(Audience.PLAYERS).log(9)
    assert account(line.event).outcome == "Won · 10 against 5"
    assert not any(word in repr(line).lower() for word in ("fade", "50 qi", "focus"))


def test_a_secret_sheets_score_and_fate_stay_out_of_the_log(sample_desk):
    record_deed(sample_desk, find(sample_desk, "Proctor Grey").id, Deed("Arson", -6))
    [line] = sample_desk.campaign.read(Audience.PLAYERS).log(9)
    assert (line.event.deed, line.event.score, line.event.fate) == (
        Line("[hidden]", 0),
        Line("[hidden]", 0),
        "",
    )


def test_a_lapsed_approval_does_not_keep_words_that_are_now_secret(sample_desk):
    id = find(sample_desk, "Blessing").id

    def describe(detail):
        fx = FX(effects=(EffectPick("effect.custom", detail=detail),))
        sample_desk.revise("Edit", FXBuild, id, lambda build: replace(build, fx=fx))

    players = sample_desk.campaign.read(Audience.PLAYERS)
    describe(MARK)
    set_approved(sample_desk, id, True)
    assert dossier(players, id).approved
    describe(f"%%{MARK}%%")
    assert MARK not in everything(players, [id])


def test_a_value_that_is_not_stored_yet_is_screened_too(players):
    assert players.shown([Fact("a %%b%%"), Fact("%%c%%"), Fact("d", secret=True)]) == [Fact("a")]
