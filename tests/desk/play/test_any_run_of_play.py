"""Whatever is tried at the table, in whatever order."""

import shutil
from contextlib import suppress
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.corrections.corrections import Correction, throw_of
from paradox_desk.desk.desk import Desk
from paradox_desk.desk.event_text import describe
from paradox_desk.desk.play import seating
from paradox_desk.desk.play.facts import write_fact
from paradox_desk.desk.play.tabletop import Tabletop
from paradox_desk.rules.events import Rolled
from paradox_desk.rules.paradigm import passing_time
from paradox_desk.rules.paradigm import turn_order as fights
from paradox_desk.rules.paradigm.fight import attacks, grappling, manoeuvres, tethers
from paradox_desk.rules.paradigm.magic import cast, withstanding
from paradox_desk.rules.paradigm.ritual import moves as rite
from paradox_desk.rules.paradox import advantage, cool, outcome, rolling, stepping
from paradox_desk.rules.play import scenes
from paradox_desk.rules.reasons import Words
from paradox_desk.rules.table.dice_source import DiceSource
from paradox_desk.rules.table.machine import advance
from paradox_desk.rules.table.state import Game, Role
from paradox_desk.store.campaign import Campaign
from paradox_desk.store.records.entries import Fact
from tests.rules.stage import Stage

CAST = ("Agent Jagger", "Agent Reyes", "Lucian Vale", "Sister Agnes", "Tamsin Rook", "Proctor Grey")
STEPS = ["step.brute_force", "step.audacious_stunt", "step.help_hinder_other", "step.mark_detail"]


def moves_without_dice(play, who):
    """Awards and Aspects are the Narrator's gifts, and the only Cool that comes from nothing."""
    return [
        cool.BuyAwesome(who),
        cool.BurnAwesome(who),
        *(cool.TapAwesome(who, taps) for taps in range(3)),
        *(cool.EndSequence(press) for press in (True, False)),
        stepping.TakeStep(who, play.agents[who].steps[0].key),
        stepping.Withdraw(),
        scenes.BeginScene(Words(), Words(), play.table.scene.seats, Game.PARADOX),
        scenes.EndSession(),
    ]


def any_moves(play, random):
    agent, rival = (play.agents[id] for id in random.sample(list(play.agents), 2))
    actor, subject = (play.actors[id] for id in random.sample(list(play.actors), 2))
    who, caster, aim = agent.ref.id, actor.ref.id, subject.ref.id
    step, fx = (
        random.choice([*STEPS, *(each.key for each in agent.steps)]),
        random.choice(actor.fx).ref.id,
    )
    return [
        *moves_without_dice(play, who),
        cool.AwardCool(who, 4),
        cool.PlayAspect(who, agent.agent.aspects[0].name),
        stepping.TakeStep(who, step, (rival.ref.id,)),
        advantage.SetAdvantage(call=random.randint(-6, 4)),
        advantage.SplitAdvantage(random.randint(0, 1)),
        advantage.Exploit(agent.agent.features[0].name),
        stepping.Deny(who, step, "No room"),
        stepping.Sidestep(step),
        *[rolling.RollDice()] * 4,
        outcome.Accept(),
        outcome.PayInstead(),
        outcome.SwapTrouble("trouble.loss"),
        outcome.SpendOnCondition(random.choice(["", rival.ref.id])),
        scenes.GiveRole(who, random.choice(list(Role))),
        *[cast.Cast(caster, fx, (aim,), 10, test="Ranged")] * 4,
        attacks.Attack(caster, aim, "weapon.pistol", 2),
        attacks.Cover(caster, aim, "weapon.pistol", 2),
        attacks.Fire(caster),
        grappling.Grapple(caster, aim),
        grappling.BreakFree(caster),
        grappling.Disarm(caster, aim, "weapon.pistol"),
        manoeuvres.Dodge(caster),
        withstanding.Withstand(aim, aim, fx),
        manoeuvres.Look(caster, aim),
        tethers.TakeTether(caster, aim),
        *[rite.GatherQi(caster, fx, random.choice([10, 64]), (aim,))] * 2,
        rite.TestRitual(),
        rite.RestartRitual(),
        rite.GiveUpRitual(),
        fights.BeginFight(),
        fights.PassTurn(caster),
        fights.EndTurn(last=random.random() < 0.5),
        passing_time.Rest(),
    ]


class Evening(RuleBasedStateMachine):
    def __init__(self, path):
        super().__init__()
        self.campaign = Campaign(path, writing=True)
        setup = Desk(self.campaign)
        for name in CAST:
            seating.add_by_name(Tabletop(setup, setup.current()), name)
        self.desk = Desk(self.campaign, Random(3))
        self.tabletop = Tabletop(self.desk, self.desk.current())
        self.start, self.lines = self.everything(), 0

    def everything(self):
        fresh = Tabletop(self.desk, self.desk.current())
        return fresh.play, [fresh.reader.entry(id) for id in fresh.play.agents]

    @rule(seed=st.integers(0, 10**6))
    def make_a_legal_move(self, seed):
        random, before = Random(seed), self.tabletop.play
        moves = any_moves(before, random)
        for move in random.sample(moves, len(moves)):
            with suppress(Refusal):
                assert all(describe(event).what for event in self.tabletop.make(move))
                return
            assert self.tabletop.play == before

    @rule(
        back=st.integers(1, 6), verdict=st.sampled_from([None, True, False]), rewind=st.booleans()
    )
    def correct_a_roll(self, back, verdict, rewind):
        for line in self.tabletop.reader.log(back, kinds=[Rolled])[:1]:
            with suppress(Refusal):
                dice = (1,) * len(throw_of(line.event).faces)
                correction = Correction(self.tabletop, line)
                self.desk.apply(correction.outcome(dice, verdict, rewind=rewind, fact="So").edit)

    @rule(number=st.integers(0, 99))
    def write_the_fallout(self, number):
        with suppress(Refusal):
            who = next(iter(self.tabletop.play.agents))
            write_fact(self.tabletop, who, Fact(f"Fact {number}"), as_fallout=True)

    @rule()
    def undo_and_redo(self):
        before = self.everything()
        if self.desk.undo():
            self.desk.redo()
        assert self.everything() == before

    @invariant()
    def nothing_is_negative_and_the_log_only_grows(self):
        play = self.tabletop.play
        assert all(agent.state.cool >= 0 for agent in play.agents.values())
        for actor in play.actors.values():
            assert 0 <= actor.state.qi_spent <= actor.qi_pool(play.rulebook)
            assert 0 <= actor.state.damage <= actor.full_health(play.rulebook)
        assert self.tabletop.reader.log.last_number() >= self.lines
        self.lines = self.tabletop.reader.log.last_number()

    def teardown(self):
        with self.campaign:
            while self.desk.undo():
                pass
            assert self.everything() == self.start
            log = self.tabletop.reader.log(10**6)
            assert len(log) == self.lines
            assert all(line.struck for line in log)


def test_no_run_of_play_goes_negative_and_undo_restores_all_but_the_log(sample_file, tmp_path):
    copies = (shutil.copy(sample_file, tmp_path / f"{number}.pdesk") for number in range(999))
    quick = settings(max_examples=12, stateful_step_count=80)
    run_state_machine_as_test(lambda: Evening(next(copies)), settings=quick)


def test_no_run_of_moves_gains_cool_without_end_from_no_dice(rulebook):
    """Every state that can be reached with no roll is visited, and there are only so many."""
    stage = Stage(rulebook)
    stage.agent("Ada", cool=12, awesome=(0, 0, 1), parts=[])
    most = 12 + 4 + 4 + 2

    def standing(play):
        state, sequence = play.agents["Ada"].state, play.table.sequence
        resting = sorted(each.taps for each in sequence.resting)
        return repr((state.cool, sorted(state.awesome), resting, bool(sequence.step)))

    waiting, seen = [stage.play], set()
    while waiting:
        play = waiting.pop()
        assert play.agents["Ada"].state.cool <= most + rulebook.paradox.scene_cool.value
        for move in moves_without_dice(play, "Ada"):
            with suppress(Refusal):
                after, _ = advance(play, move, DiceSource(Random()))
                if standing(after) not in seen:
                    seen.add(standing(after))
                    waiting.append(after)
        assert len(seen) < 5000
    assert len(seen) > 100
