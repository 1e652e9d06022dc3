"""What a Step does to an ordinary foe: one with no Duty, who answers with the best Sidestep."""

from fractions import Fraction

from paradox_desk.rules.characters.agent import Agent, AgentInPlay, AgentState
from paradox_desk.rules.characters.step import Step
from paradox_desk.rules.paradox import offers
from paradox_desk.rules.paradox.odds import best_odds
from paradox_desk.rules.reasons import Ref, total
from paradox_desk.rules.rolls.steps import SIDES, score
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.sequence import Attempt, Stage, StepInProgress
from paradox_desk.rules.table.state import Scene, Seat, Table

_FOE = Ref("an ordinary foe", "foe")


def chance_to_land(step: Step, rulebook: Rulebook) -> Fraction:
    """That it is won and not sidestepped, by a foe with the Cool that a scene begins with."""
    odds = best_odds(step.target, total(step.advantage), rulebook)
    won = won_against(step, Ref(""), _FOE, rulebook)
    if won.is_for_the_group:
        return odds.win
    foe = AgentInPlay(_FOE, Agent(), AgentState(cool=rulebook.paradox.scene_cool.value))
    play = Play(Table(scene=Scene(seats=(Seat(_FOE),))), rulebook, {_FOE.id: foe})
    answers = (each.chance for each in offers.sidestep_offers(play, won) if not each.why_not)
    return odds.win * (1 - max(answers, default=Fraction()))


def won_against(step: Step, who: Ref, subject: Ref, rulebook: Rulebook) -> StepInProgress:
    """The Step, won, as it waits for its subject's answer."""
    return StepInProgress(
        attempt=Attempt(who=who, step=step, paid=step.cost),
        stage=Stage.ANSWER_CONDITION,
        result=score(best_odds(step.target, total(step.advantage), rulebook).roll, SIDES, rulebook),
        trouble=step.trouble,
        waiting=(subject,),
    )
