"""Every rule that the Table uses in play is on a reference, or on a card of those who played."""

from contextlib import suppress
from dataclasses import fields, is_dataclass, replace

import pytest

from paradox_desk.base.refusal import Refusal
from paradox_desk.publish.cards.paradigm import fx_rules
from paradox_desk.publish.cards.paradox import step_rules
from paradox_desk.publish.cards.reference import reference_pages
from paradox_desk.publish.content.blocks import TableBlock, unstyled
from paradox_desk.publish.content.fx_sentence import fx_sentences
from paradox_desk.publish.content.fx_terms import fx_terms
from paradox_desk.publish.content.rule_sentences import rule_sentence
from paradox_desk.publish.content.terms import step_terms
from paradox_desk.rules.characters.fx import FX, Casting, EffectPick, Reach, hand_picked_options
from paradox_desk.rules.characters.picks import Pick
from paradox_desk.rules.characters.step import from_explicit
from paradox_desk.rules.characters.toolkit import ExplicitStep
from paradox_desk.rules.paradigm.basics.hitting import EVEN_FOOTING, ranged_test
from paradox_desk.rules.paradigm.fight.attacks import Attack, Cover, Fire
from paradox_desk.rules.paradigm.fight.grappling import BreakFree, Disarm, Grapple
from paradox_desk.rules.paradigm.fight.manoeuvres import Dodge
from paradox_desk.rules.paradigm.magic.cast import Cast
from paradox_desk.rules.paradigm.magic.casting import plan_casting
from paradox_desk.rules.paradigm.magic.withstanding import Withstand
from paradox_desk.rules.paradigm.passing_time import Rest
from paradox_desk.rules.paradigm.ritual import moves as ritual
from paradox_desk.rules.paradigm.turn_order import BeginFight, EndTurn
from paradox_desk.rules.paradox.cool import BurnAwesome, BuyAwesome, EndSequence, TapAwesome
from paradox_desk.rules.paradox.outcome import Accept
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import Confirm, TakeStep
from paradox_desk.rules.reasons import Line, Ref, total
from paradox_desk.rules.rulebook.paradigm import Trait
from paradox_desk.rules.rulebook.rule import Rule, Setting
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.state import Role
from tests.rules.stage import Stage

# A card prints the Qi or the Cool that these come to.
PRICING = {"cost_method", "round_up_from", "percent_floor", "qi_per_fx_point", "qi_per_point"}
PRICING |= {"step_base_cost", "step_least_cost", "step_free_at", "step_drawback_limit"}
PRICING |= {"step_target_is_drawback", "step_trouble", "step_trouble_reach", "step_group_surcharge"}
WORKED_INTO_CARDS = {
    "modifier.ranged": "Reach: Ranged",
    "modifier.requires_skill": "Test: Focus ",
    "area_metres": "Area† (3 m)",
    "lasting_minutes": "Lasting† (1 minute)",
    "servant_skill": "tests at 6",
    "servant_dice": "strikes for 2d6",
    "sidestep_surcharge": "Pay +1 Cool",
    "usual_distance": "10 m",
}


class Game:
    """Plays moves, noting each rule that they read or cite, and the cards of those who play."""

    def __init__(self, rulebook):
        self.rulebook, self.used = rulebook, set()
        self.paper = [text for page in reference_pages(rulebook) for text in page.texts()]
        self.watched = Rulebook(self._watch(rulebook.paradox), self._watch(rulebook.paradigm))
        # The first look-up by key reads every rule, to index them.
        self.watched.rule("roll")
        self.used.clear()

    def _watch(self, rules):
        used = self.used

        class Watched(type(rules)):
            def __getattribute__(self, name):
                if isinstance(found := super().__getattribute__(name), Rule):
                    used.add(found.key)
                return found

        return Watched(**vars(rules))

    def _note(self, value):
        if isinstance(value, Line) and value.rule:
            self.used.add(value.rule)
        elif is_dataclass(value):
            self._note(tuple(getattr(value, each.name) for each in fields(value)))
        elif isinstance(value, tuple):
            for each in value:
                self._note(each)

    def do(self, stage, move, *dice):
        stage.do(move, *dice)
        self._note(stage.events)

    def fighters(self, score=2):
        stage = Stage(self.watched)
        stage.actor("Ada", score=score, body=9, will=10, focus=10, ritual=3, reflex=9, melee=9)
        stage.actor("Bo", Role.OPPONENT, score=-2, body=9)
        return stage

    def taught(self, fx, score=2):
        stage, rulebook = self.fighters(score), self.rulebook
        stage.teach("Ada", own=fx)
        ada = stage.play.actors["Ada"]
        plan = plan_casting(fx, ada, rulebook)
        self.paper += [unstyled(each.text) for each in fx_rules(fx, plan, ada, rulebook)]
        self.paper.append(unstyled(fx_sentences(fx, rulebook)))
        self.paper += [f"{e.label}: {e.value}" for e in fx_terms(fx, plan, rulebook).terms]
        self.used.update(each.key for each in (*fx.effects, *fx.modifiers))
        return stage

    def step(self, part, dice):
        keys = dict.fromkeys((part, "part.sidestep") if part == "part.for_a_friend" else (part,))
        built = ExplicitStep(
            condition="condition.harm",
            second_condition="condition.edge",
            parts=tuple(map(Pick, keys)),
        )
        stage = Stage(self.watched)
        stage.agent("Ada", cool=20, awesome=(0, 0), role=Role.FOCUS, parts=[k[5:] for k in keys])
        stage.agent("Bo", role=Role.OPPONENT)
        step = from_explicit(Ref("Own", "own"), built, self.rulebook)
        self.paper += [unstyled(each.text) for each in step_rules(step, built, self.rulebook)]
        self.paper += [each.value for each in step_terms(step, self.rulebook).terms]
        self.used.add(part)
        self.do(stage, TakeStep("Ada", "own", ("Bo",)))
        for _ in step.questions:
            self.do(stage, Confirm())
        self.do(stage, RollDice(), *dice)
        while stage.play.table.sequence.unsettled:
            self.do(stage, Accept())
        return stage


def magic(effect, *modifiers, casting=Casting.FOCUS, reach=Reach.RANGED):
    picks = tuple(
        Pick(key, detail="iron" * (key[9:] not in ("area", "lasting"))) for key in modifiers
    )
    return FX(effects=(EffectPick(effect, 2),), casting=casting, reach=reach, modifiers=picks)


def play_magic(game):
    rulebook = game.rulebook
    builds = [magic(each.key, "modifier.lasting") for each in rulebook.paradigm.effects]
    builds += [magic("effect.damage", each.key) for each in hand_picked_options(rulebook)]
    chest = Ref("Chest", "Chest")
    for fx in builds:
        keys = {each.key for each in fx.modifiers}
        stage = game.taught(fx, score=-2 if "modifier.wicked" in keys else 2)
        stage.play.set_scene(things=(chest,))
        game.do(stage, BeginFight())
        cast = Cast("Ada", "own", ("Bo",), 10, test="WILL", agreed=True)
        if "modifier.charm" in keys:
            cast = replace(cast, subjects=(), thing=chest)
        game.do(stage, cast)
        with suppress(Refusal):  # Much magic leaves nothing to throw off.
            game.do(stage, Withstand("Bo", "Bo", "own"))
        game.do(stage, EndTurn())


def play_fights(game):
    for moves in (
        (Dodge("Ada"), Attack("Bo", "Ada", "weapon.pistol", 10)),
        (Attack("Ada", "Bo", "weapon.blade"),),
        (Cover("Ada", "Bo", "weapon.pistol", 10), Fire("Ada")),
        (Grapple("Ada", "Bo"), BreakFree("Bo")),
        (Disarm("Ada", "Bo", "weapon.pistol"),),
    ):
        stage = game.fighters()
        for move in (BeginFight(), *moves, EndTurn(last=True), Rest()):
            game.do(stage, move)


def play_a_ritual(game):
    fx = magic("effect.damage", casting=Casting.RITUAL, reach=Reach.TETHER)
    stage = game.taught(replace(fx, effects=(EffectPick("effect.damage", 10),)))
    game.do(stage, ritual.GatherQi("Ada", "own", 160))
    game.do(stage, ritual.TestRitual(), 1, 1)
    game.do(stage, ritual.RestartRitual(extra=150))
    game.do(stage, ritual.TestRitual(), 6, 6)


def play_steps(game):
    for part in game.rulebook.paradox.parts:
        if part.key not in ("part.milder_trouble", "part.worse_trouble"):
            game.step(part.key, (1, 1, 1))
            stage = game.step(part.key, (6, 6, 6))
    for move in (TakeStep("Ada", "step.brute_force"), RollDice()):
        game.do(stage, move)
    while stage.play.table.sequence.unsettled:
        game.do(stage, Accept())
    for move in (TapAwesome("Ada"), BurnAwesome("Ada"), BuyAwesome("Ada"), EndSequence(press=True)):
        game.do(stage, move)


def printed_words(rule):
    """What paper must say, for someone to apply this rule."""
    if rule.key in WORKED_INTO_CARDS:
        return WORKED_INTO_CARDS[rule.key]
    if isinstance(rule, Setting):
        said = unstyled(rule_sentence(rule))
        figure = str(rule.value).replace("-", "−") if type(rule.value) in (int, str) else ""
        return said if figure in said else f"{rule.name}: {figure}"
    if isinstance(rule, Trait) and rule.key != "rulebender":
        return rule.name
    return rule.text or rule.name


def test_each_rule_that_play_uses_is_on_paper(rulebook):
    game = Game(rulebook)
    play_magic(game)
    play_fights(game)
    play_a_ritual(game)
    play_steps(game)
    assert {"dodge_bonus", "price_of_freedom", "retry_time", "awesome_taps"} <= game.used
    paper = "\n".join(game.paper)
    used = map(rulebook.rule, game.used - PRICING)
    assert [rule.key for rule in used if printed_words(rule) not in paper] == []


@pytest.mark.parametrize("reflex", [1, 3, 6, 9])
def test_the_reference_gives_the_tables_difficulty_for_a_shot(rulebook, reflex):
    stage = Stage(rulebook)
    stage.actor("Bo", reflex=reflex)
    bo, blocks = stage.play.actors["Bo"], reference_pages(rulebook)[1].blocks
    shots = [each for each in blocks if isinstance(each, TableBlock)][1]
    for distance, row in zip(rulebook.paradigm.distances, shots.rows, strict=True):
        test = ranged_test(bo, bo, distance.metres, EVEN_FOOTING, rulebook)
        assert unstyled(row[reflex]) == str(total(test.against))
