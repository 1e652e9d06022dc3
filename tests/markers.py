"""Plants a marker in every secret place. A new kind of secret is planted here."""

from dataclasses import replace

from paradox_desk.desk.advancement.awards import award
from paradox_desk.desk.dossier import dossier
from paradox_desk.desk.entries import filing
from paradox_desk.desk.entries.editing import add, delete, duplicate, set_approved
from paradox_desk.desk.entries.pictures import set_portrait
from paradox_desk.desk.maps.editing import set_pin_secret
from paradox_desk.desk.maps.reading import cast_for
from paradox_desk.desk.maps.tokens import place_token
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.clocks import tick
from paradox_desk.desk.play.clues import carry, point
from paradox_desk.desk.play.deeds import record_deed
from paradox_desk.desk.play.facts import change_fact, write_fact
from paradox_desk.desk.play.jots import jot
from paradox_desk.desk.play.meeting import reveal_by_sight
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.desk.play.unrevealed import reveal, secrets_of
from paradox_desk.desk.story.recap import end_session
from paradox_desk.pictures.covers import EVERYTHING
from paradox_desk.rules.advancement import Unit
from paradox_desk.rules.characters.actor import Actor, Drawback, NamedFX, NamedSkill
from paradox_desk.rules.characters.agent import Agent, Aspect, Feature, Power
from paradox_desk.rules.characters.fx import FX, EffectPick
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.characters.toolkit import ExplicitStep
from paradox_desk.rules.events import FactChange, FactChanged, Jotted
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.magic.casting import plan_casting
from paradox_desk.rules.paradigm.magic.charms import Imbue
from paradox_desk.rules.paradox.advantage import Exploit, SetAdvantage
from paradox_desk.rules.paradox.cool import PlayAspect
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import Deny, TakeStep
from paradox_desk.rules.reasons import Line
from paradox_desk.rules.rolls.steps import prepare
from paradox_desk.rules.rulebook.morality import Deed
from paradox_desk.rules.table.world_time import SetDate
from paradox_desk.store.edits import Change, Edit, PastLine, Strike, creating
from paradox_desk.store.records.drafts import DraftedBuild, EntryDraft
from paradox_desk.store.records.entries import (
    CAMPAIGN,
    ActorBuild,
    ActorPlay,
    AgentBuild,
    AgentPlay,
    Entry,
    Fact,
    FXBuild,
    Label,
    Map,
    Mention,
    Pin,
    Relationship,
    SceneBuild,
    StepBuild,
    TableRules,
)
from paradox_desk.store.records.kinds import Kind
from paradox_desk.store.records.pictures import Covers, Picture
from paradox_desk.store.records.play import Party
from paradox_desk.store.records.unfinished import UnfinishedLine
from paradox_desk.text import picture_markup
from tests.free_rolls import roll_step, roll_tests
from tests.pictures import files

MARK = "xyzzy"
SECRET_YEAR = "424242 BC"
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
SECRET_PICTURE = Picture.of(files.plain(size=(37, 13)))
"""It stands only in secret places, and is known by its id or its size."""
OPEN_PICTURE = Picture.of(files.with_private_details(words=MARK))
"""Players may see it, but not its camera's notes."""
COVERED = (255, 0, 255)
MAP_PICTURE = Picture.of(files.plain(COVERED, size=(41, 17)))
"""Players may see it as a map, but every pixel of it is under a cover."""
SECRET_SHOWN, OPEN_SHOWN = (picture_markup(each.id) for each in (SECRET_PICTURE, OPEN_PICTURE))


def plant(desk, random):
    """Fill a campaign. Returns the ids of all that was made, with a secret entry's first."""
    boss = Entry(
        kind=Kind.CHARACTER, name="xyzzy boss", folder="xyzzy lair", secret=random.random() < 0.5
    )
    ghost = Entry(kind=Kind.NOTE, name="xyzzy ghost", secret=True)
    front = Entry(
        kind=Kind.FACTION,
        name="Front",
        text=f"{MARK} {SECRET_SHOWN}",
        aliases=(Label("xyzzy alias", secret=True),),
    )
    desk.apply(Edit("Add", creating(boss, ghost, front, SECRET_PICTURE, OPEN_PICTURE)))
    desk.revise("Edit", Entry, front.id, lambda entry: replace(entry, text="open"))
    ids = [boss.id, front.id, SECRET_PICTURE.id]
    for _ in range(4):
        ids += plant_character(desk, random)
    ids += plant_scenes(desk, random, boss.id, front.id)
    desk.revise("Edit", TableRules, CAMPAIGN, with_secret_rules)
    desk.revise("Hide", Entry, boss.id, lambda entry: replace(entry, secret=True))
    filing.move(desk, [boss.id], "xyzzy den")
    delete(desk, [ghost.id])
    filing.delete_for_good(desk, [ghost.id])
    return [*ids[:-2], *plant_play(desk, random, ids), *ids[-2:]]


def plant_play(desk, random, ids):
    """Everyone plays in a secret scene, and a second is left in mid-step. Returns the recaps."""
    tabletop, reader = Tabletop(desk, desk.current()), desk.current()
    boss, scene = ids[0], ids[-1]
    seating.start_planned(tabletop, scene)
    seating.give_sheet(tabletop, boss)
    for each in reader.listing([Kind.CHARACTER]):
        if each.id in ids and each.id != boss:
            seating.add(tabletop, each.id)
    for id, who in tabletop.play.agents.items():
        words = MARK if reader.entry(id).secret else f"open {random.choice(PASSAGES)}"
        tabletop.make(Deny(id, "step.audacious_stunt", words))
        for aspect in who.agent.aspects:
            tabletop.make(PlayAspect(id, aspect.name))
        tabletop.make(TakeStep(id, who.steps[0].key if who.steps else "step.work_wire", (), words))
        tabletop.make(SetAdvantage(tuple(power.name for power in who.agent.powers)))
        for feature in who.agent.features:
            tabletop.make(Exploit(feature.name), (6, 6, 6))
        tabletop.make(RollDice(), (6, 6, 6))
        write_fact(tabletop, id, Fact(f"{words} now", contested=True))
        write_fact(tabletop, id, Fact(f"{MARK} too", secret=True, contested=True))
    for id, who in tabletop.play.actors.items():
        set_approved(desk, who.fx[0].ref.id, True)
        tabletop.make(Cast(id, who.fx[0].ref.id, (id,)))
        record_deed(desk, id, Deed(f"open {random.choice(PASSAGES)}", 1))
    plant_story(tabletop, random, boss, scene, ids[1])
    plant_second_thoughts(tabletop, boss, ids[1])
    plant_magic(tabletop)
    end_session(tabletop)
    seating.start_planned(tabletop, scene)
    plant_tokens(tabletop)
    tabletop.make(TakeStep(boss, "step.brute_force", (), MARK))
    desk.apply(Edit("Party", creating(Party(members=(Mention(boss),)))))
    award(desk, [boss], dict.fromkeys(Unit, 1), MARK)
    return [each.id for each in reader.listing([Kind.NOTE]) if each.name.startswith("Session")]


def plant_tokens(tabletop):
    """All in the secret scene, and a secret stalker, stand on a map that players can see."""
    desk = tabletop.desk
    yard, stalker = add(desk, Kind.PLACE, name="Yard"), add(desk, Kind.ITEM, name=MARK, secret=True)
    desk.apply(Edit("Add", creating(Map(id=yard, picture=OPEN_PICTURE.id))))
    for id in (yard, stalker):
        seating.add(tabletop, id)
    for each in cast_for(desk.current(), yard):
        place_token(desk, yard, each.id, (0.5, 0.5))


def plant_story(tabletop, random, boss, scene, front):
    """Jots, clues, clocks and dates. Every secret date is in the year SECRET_YEAR."""
    desk, reader = tabletop.desk, tabletop.desk.current()

    def write(id, **parts):
        desk.revise("Edit", Entry, id, lambda entry: replace(entry, **parts))

    def secret(id, words):
        return next(each for each in secrets_of(reader, id) if each.held.words == words)

    tabletop.make(SetDate("1 May 1888"))
    jot(desk, f"{MARK} [[Front]]", secret=True)
    jot(desk, f"open [[Front]] [[xyzzy boss]] {random.choice(PASSAGES)}")
    clocks = (
        Fact(f"open clock {random.choice(PASSAGES)}", boxes=4, date="2 May 1888"),
        Fact(f"{MARK} clock", secret=True, boxes=4, date="2 May 1888"),
        Fact(f"%%{MARK} veiled clock%%", boxes=4, date=SECRET_YEAR),
    )
    clues = Fact("open clue", secret=True), Fact(f"{MARK} regretted", secret=True, date=SECRET_YEAR)
    write(front, facts=(*clocks, *clues), text=f"open %%{MARK} told%%", date="1887")
    write(boss, facts=(Fact(MARK, boxes=4, date=SECRET_YEAR), Fact(f"{MARK} plot", secret=True)))
    write(scene, date=SECRET_YEAR, facts=(Fact("open sign", secret=True),))
    for id in (front, boss):
        for clock in (each for each in reader.entry(id).facts if each.boxes):
            tick(desk, id, clock, 2)
    for id, words in ((front, "open clue"), (scene, "open sign")):
        point(desk, secret(id, words), [secret(boss, f"{MARK} plot")])
        reveal(desk, secret(id, words))
    carry(desk, secret(boss, f"{MARK} plot"), reader.follow("Open", "").id)
    # Revealed and then concealed again, or revealed only within an entry that stays secret.
    kept = reader.entry(front)
    for words in (f"{MARK} regretted", f"{MARK} told"):
        reveal(desk, secret(front, words))
    write(front, facts=(*reader.entry(front).facts[:-1], clues[-1]), text=kept.text)
    write(boss, facts=tuple(replace(each, secret=False) for each in reader.entry(boss).facts))
    tabletop.make(SetDate("3 May 1888"))


def plant_second_thoughts(tabletop, boss, front):
    """What was taken back, was concealed and then reworded, or was never finished."""
    desk, reader = tabletop.desk, tabletop.desk.current()
    entry, now = reader.entry(front), desk.campaign.clock()
    # These were open for a moment, so they go in as they ended up: a screen may be watching.
    written = FactChanged(who=entry.ref, fact=f"The cellar holds {MARK}", change=FactChange.WRITTEN)
    regretted = Jotted(text=f"{MARK} blurted"), replace(written, fact=f"{MARK} slipped")
    struck = tuple(PastLine(now, each, (Strike(now, "Undo"),)) for each in regretted)
    after = replace(entry, facts=(*entry.facts, Fact(f"The vault holds %%{MARK}%%")))
    desk.apply(Edit("Edit", (Change(entry, after),), (written,), past=struck))
    stranger = add(desk, Kind.CHARACTER, name="Stranger", secret=True)
    write_fact(tabletop, stranger, Fact(f"{MARK} once"))
    change_fact(tabletop, stranger, Fact(f"{MARK} once"), FactChange.STRUCK)
    table = f"| d4 | {MARK} |\n|---|---|\n| 1-4 | {MARK} |"
    desk.revise("Edit", Entry, stranger, lambda e: replace(e, text=table, date=SECRET_YEAR))
    reveal_by_sight(desk, stranger)
    unfinished = UnfinishedLine(id="jot at the table", text=MARK)
    desk.apply(Edit("Add", creating(unfinished)))
    pinned = Pin(boss, secret=True)
    desk.revise("Pin", Map, front, lambda map: replace(map, pins=(pinned,)))
    set_pin_secret(desk, front, pinned, False)


def plant_magic(tabletop):
    """A secret FX waits in something public, and has written a fact on it."""
    desk, fx = tabletop.desk, FX(effects=(EffectPick("effect.custom", detail=MARK),))
    entry = Entry(kind=Kind.FX, name=f"{MARK} curse", secret=True)
    relic = add(desk, Kind.ITEM, name="Relic")
    desk.apply(Edit("Add", creating(entry, FXBuild(id=entry.id, fx=fx))))
    seating.add(tabletop, relic)
    tabletop.make(Imbue(NamedFX(entry.ref, fx), relic))


def plant_scenes(desk, random, boss, front):
    relationships = (
        Relationship(boss, MARK),
        Relationship(front, MARK, secret=True),
        Relationship(front, f"open {random.choice(PASSAGES)}"),
    )
    text = "open [[Front]] ![[xyzzy lair/xyzzy boss]] [[xyzzy ghost]]"
    text += f" {OPEN_SHOWN} %%{SECRET_SHOWN}%%\n\n> [!secret]\n> {SECRET_SHOWN}"
    known = Entry(kind=Kind.SCENE, name="Open", text=text, relationships=relationships)
    planned = Entry(kind=Kind.SCENE, name=MARK, text=text, relationships=relationships, secret=True)
    cast = Mention(boss), Mention(front)
    builds = (
        SceneBuild(id=known.id, agenda=f"open {random.choice(PASSAGES)}", cast=cast),
        SceneBuild(id=planned.id, agenda=f"{MARK} {SECRET_SHOWN}", cast=cast),
    )
    maps = (
        Map(id=known.id, picture=OPEN_PICTURE.id, pins=(Pin(boss), Pin(planned.id), Pin(front))),
        Map(id=planned.id, picture=SECRET_PICTURE.id, pins=(Pin(known.id),)),
        Map(id=front, picture=MAP_PICTURE.id),
        Covers(id=MAP_PICTURE.id, covers=(EVERYTHING,)),
    )
    desk.apply(Edit("Plan", creating(known, planned, *builds, MAP_PICTURE, *maps)))
    return [known.id, planned.id]


def with_secret_rules(rules):
    paradox = rules.rulebook.paradox
    steps = tuple(replace(each, note="open %%xyzzy%%") for each in paradox.simple_steps)
    return replace(
        rules, rulebook=replace(rules.rulebook, paradox=replace(paradox, simple_steps=steps))
    )


def assert_unmarked(seen, where=""):
    seen = seen.lower()
    assert SECRET_PICTURE.id not in seen, where
    assert SECRET_YEAR.lower() not in seen, where
    assert MARK not in seen, f"{where}: {seen[max(seen.find(MARK) - 300, 0) :][:400]}"


def assert_clean(picture_data):
    assert MARK.encode() not in picture_data
    assert files.opened(picture_data).size != (SECRET_PICTURE.width, SECRET_PICTURE.height)
    assert files.opened(picture_data).convert("RGB").getpixel((0, 0)) != COVERED


def plant_character(desk, random):
    """A character with a Step or an FX, and the ids of all that was made."""
    hidden = random.choice(["nothing", "owned", "sheet", "entry", "trash"])
    depth = ["nothing", "owned", "sheet", "entry", "trash"].index(hidden)

    def words(secret_from):
        return f"open {MARK if depth >= secret_from else random.choice(PASSAGES)}"

    def entry(kind, level, **parts):
        labels = Label(words(level)), Label(MARK, secret=True)
        facts = Fact(words(level)), Fact(f"{MARK} {SECRET_SHOWN}", secret=True)
        name, folder = words(level), words(level)
        text = f"{SECRET_SHOWN if depth >= level else OPEN_SHOWN} {words(level)}"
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
            gear=words(2),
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
    draft = EntryDraft(title=MARK, number=1, own=DraftedBuild(id=owned.id, text=MARK))
    desk.apply(Edit("Draft", creating(draft)))
    award(desk, [who.id], dict.fromkeys(Unit, 2), words(2))
    set_portrait(desk, who.id, SECRET_PICTURE if depth >= 3 else OPEN_PICTURE)
    if hidden == "trash":
        delete(desk, [who.id])
        return [who.id, owned.id]
    return [who.id, owned.id, duplicate(desk, who.id)]
