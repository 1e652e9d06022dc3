from dataclasses import replace
from fractions import Fraction

import pytest

from paradox_desk.desk.dossier import Dossier
from paradox_desk.publish.cards.content import card_of, ritual_card_of
from paradox_desk.publish.content.blocks import Count, Figure, ParagraphBlock, Track
from paradox_desk.rules.characters.actor import Actor, ActorState, Drawback, Level, NamedSkill
from paradox_desk.rules.characters.agent import Agent, AgentState, Aspect, Feature, Power
from paradox_desk.rules.characters.fx import FX, Casting, EffectPick, Reach
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.characters.toolkit import ExplicitStep
from paradox_desk.rules.rulebook.morality import Deed, Morality
from paradox_desk.store.records.entries import (
    ActorBuild,
    ActorPlay,
    AgentBuild,
    AgentPlay,
    Entry,
    Fact,
    FXBuild,
    Label,
    Mention,
    Relationship,
    SceneBuild,
    StepBuild,
)
from paradox_desk.store.records.kinds import Kind

MISKNOWING = FX(
    effects=(EffectPick("effect.misknowing", 3),), modifiers=(Pick("modifier.lasting"),)
)


@pytest.fixture
def card(desk):
    return lambda dossier: card_of(dossier, desk.current())


def said(card):
    return "\n".join(card.texts())


def actor(state=None, **fields):
    return Dossier(
        Entry(kind=Kind.CHARACTER, name="Agnes"),
        ActorBuild(id="", actor=Actor(**fields)),
        ActorPlay(id="", state=state or ActorState()),
    )


def fx(built, owner=None):
    return Dossier(Entry(kind=Kind.FX, name="Veil"), FXBuild(id="", fx=built), owner=owner)


def test_step_card_has_its_cost_target_sentence_and_odds(card):
    step = ExplicitStep(
        action="draw first",
        target=3,
        condition="condition.harm",
        success="they drop",
        failure="it jams",
        parts=(Pick("part.group"), Pick("part.once_per_scene")),
    )
    made = card(Dossier(Entry(kind=Kind.STEP, name="Draw"), StepBuild(id="", step=step)))
    assert made.badges == (Figure("1", "Cool†"), Figure("3+", "Target"))
    wins = [15, 48, 105, 192, 240, 320, 400, 400, 400]
    odds, terms = made.strips
    assert [(each.label, each.value) for each in terms.terms] == [
        ("Affects", "A group"),
        ("Needs", "Nothing"),
        ("Uses", "1 a scene"),
        ("Test", "3+ at +1"),
        ("Foes", "Can Sidestep"),
        ("Sidestep", "Never"),
    ]
    assert [chance.win for chance in odds.chances] == [Fraction(each, 480) for each in wins]
    assert [chance.label for chance in odds.chances if chance.usual] == ["+1"]
    sentence = "When you draw first, roll 3+. If you succeed, they drop, otherwise it jams."
    for words in (
        sentence,
        "Incapacitated",
        "Killed for 1 Cool",
        "Loss",
        "Affects a group",
        "Once per scene",
        "House rule",
    ):
        assert words in said(made)


def test_agent_card_has_every_field_of_the_sheet(card):
    agent = Agent(
        player="Somebody",
        concept="A tired veteran",
        duty="duty.soldier",
        powers=(Power("Steel arm", "It ticks", 2), Power()),
        features=(Feature("Loud voice", "duty.captain", spotlight=True),),
        aspects=(Aspect("Cannot sleep", 3),),
    )
    entry = Entry(
        kind=Kind.CHARACTER,
        name="Jagger",
        aliases=(Label("Sarge"),),
        tags=(Label("veteran"),),
        text="Goes first.",
        facts=(Fact("Was there", contested=True),),
    )
    play = AgentPlay(id="", state=AgentState(cool=4, awesome=(0, 2)))
    made = card(Dossier(entry, AgentBuild(id="", agent=agent), play))
    cool, awesome = made.strips[0].counters
    assert (cool.label, awesome.marks[: awesome.run]) == ("Cool", ("3", "2", "1"))
    for words in (
        *("Soldier · A tired veteran · played by Somebody", "Steel arm +2 · It ticks"),
        *("Loud voice (Captain, Spotlight)", "Cannot sleep (rank 3)", "Run Tactical"),
        *("Sarge", "veteran", "Goes first.", "Was there (contested)"),
    ):
        assert words in said(made)


def test_actor_card_has_every_field_of_the_sheet(card):
    state = ActorState(qi_spent=32, morality=Morality(1, (Deed("Lied", -3),)))
    agnes = actor(
        state,
        player="Somebody",
        belief="Catholic",
        faction="faction.gifted",
        levels=(Level("attribute.will", 5), Level("skill.focus", 4)),
        named_skills=(NamedSkill("Nursing", 2),),
        extra_qi=20,
        drawbacks=(Drawback("Delusion", 5),),
    )
    made = card(replace(agnes, owned=(fx(MISKNOWING),)))
    assert made.badges == (Figure("170", "Qi Pool"), Figure("30", "Health"))
    assert made.strips[0].counts == (Count("Qi", 170), Count("Health", 30))
    assert Track("Wicked", "Righteous", -10, 10, -2) in made.blocks
    # 27 for three ordinary attributes, 25 WILL, 12 skills, 2 Qi, 4 the FX, less 5.
    for words in (
        *("The Gifted · played by Somebody", "Catholic", "WILL 5", "BODY 3", "Focus 4"),
        *("Nursing 2", "Veil 75 Qi", "Delusion (5)", "Lied (−3)", "65 of 100"),
    ):
        assert words in said(made)


def test_fx_card_has_its_cost_and_its_casters_roll_and_chance(card):
    caster = actor(levels=(Level("attribute.will", 4), Level("skill.focus", 2)))
    # 4 + 2 against 8 needs a 9 on 2d6: 10 in 36.
    made = card(fx(MISKNOWING, caster))
    assert made.badges == (Figure("75", "Qi†"), Figure("28%", "Chance"))
    assert "Focus test: 2d6−1 to meet 8" in said(made)


def test_library_fx_and_automatic_fx_have_no_chance(card):
    assert [badge.label for badge in card(fx(MISKNOWING)).badges] == ["Qi†"]
    blessing = FX(
        effects=(EffectPick("effect.bonus", 2),),
        casting=Casting.AUTOMATIC,
        reach=Reach.TOUCH,
        modifiers=(Pick("modifier.incantation"),),
    )
    assert card(fx(blessing, actor())).badges == (Figure("32", "Qi†"),)


def test_fx_card_says_why_its_caster_cannot_use_it(card):
    righteous = replace(MISKNOWING, modifiers=(Pick("modifier.righteousness"),))
    assert "only while the caster's score is Righteous" in said(card(fx(righteous, actor())))


@pytest.mark.parametrize("kind", Kind)
def test_blank_entry_of_any_kind_has_a_hashable_card(card, kind):
    blank = Dossier(Entry(kind=kind, name=" "))
    assert (card(blank).title, card(blank).style.name) == ("Unnamed", kind.label)
    assert len({card(blank), card(blank)}) == 1


def test_name_is_never_markup(card):
    name = "<b>Ada</b> *the* &amp; _Bold_"
    assert card(Dossier(Entry(kind=Kind.NOTE, name=name))).title == name


def test_secret_facts_are_marked_as_the_narrators(card):
    entry = Entry(kind=Kind.PLACE, name="Pier", facts=(Fact("Wet"), Fact("Mined", secret=True)))
    made = card(Dossier(entry))
    spans = [
        span for block in made.blocks if isinstance(block, ParagraphBlock) for span in block.text
    ]
    assert [span.text for span in spans if span.secret] == ["Narrator: ", "Mined"]
    assert made.secret
    assert not card(Dossier(replace(entry, facts=entry.facts[:1]))).secret


def test_scene_card_has_its_agenda_cast_and_ties(card, note):
    ada, boss = note("Ada"), note("Boss", secret=True)
    entry = Entry(kind=Kind.SCENE, name="Raid", relationships=(Relationship(ada.id, "avenges"),))
    plan = SceneBuild(id="", agenda="Get the case", cast=(Mention(ada.id),))
    made = card(Dossier(entry, plan))
    assert "Agenda\nGet the case\nCast\nAda\nTies\navenges Ada" in said(made)
    assert not made.secret
    marked = card(Dossier(entry, replace(plan, cast=(Mention(boss.id),))))
    assert (marked.secret, "Narrator: Boss" in said(marked)) == (True, True)


def test_ritual_card_has_the_masters_figures_odds_and_boxes(desk):
    master = actor(levels=(Level("attribute.will", 4), Level("skill.ritual", 1)))
    doll = FX(effects=(EffectPick("effect.damage", 4),), casting=Casting.RITUAL, reach=Reach.TETHER)
    made = ritual_card_of(fx(doll, master), desk.current())
    assert made.badges == (Figure("64", "Qi†"), Figure("7", "Difficulty"))
    uses, odds = made.strips
    assert [(each.label, len(each.marks)) for each in uses.counters] == [("Uses stored", 1)]
    # 4 + 1 against 7 needs a 9 on 2d6, and one less for each quarter of an hour.
    assert [(each.label, each.win * 36) for each in odds.chances[:3]] == [
        ("0", 10),
        ("15", 15),
        ("30", 21),
    ]
    for words in ("10 Qi a minute", "controls 3", "Alone: 7 minutes", "at −5", "takes 10 times"):
        assert words in said(made)
    assert ritual_card_of(fx(MISKNOWING, master), desk.current()) is None
