"""Takes a Step at a spare table, to say what it does and how to mend one that cannot work."""

from dataclasses import replace

from paradox_desk.base.refusal import Refusal
from paradox_desk.desk.ideas.verdict import (
    FOE,
    FRIEND,
    ON,
    YOU,
    Mend,
    TrialUse,
    Verdict,
    WinningDice,
    merged,
)
from paradox_desk.rules.characters.agent import Agent, AgentInPlay, AgentState
from paradox_desk.rules.characters.picks import drop, picked
from paradox_desk.rules.characters.step import Step, from_explicit
from paradox_desk.rules.characters.toolkit import ExplicitStep, why_idle
from paradox_desk.rules.paradox.events import ConditionShared
from paradox_desk.rules.paradox.odds import best_odds
from paradox_desk.rules.paradox.ordinary_foe import chance_to_land
from paradox_desk.rules.paradox.outcome import Accept, in_progress
from paradox_desk.rules.paradox.rolling import RollDice
from paradox_desk.rules.paradox.stepping import Confirm, TakeStep
from paradox_desk.rules.reasons import Ref, total
from paradox_desk.rules.rulebook.paradox import PartBehaviour
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.machine import Play, advance
from paradox_desk.rules.table.state import Role, Scene, Seat, Table


def try_step(written: ExplicitStep, rulebook: Rulebook) -> Verdict:
    step = from_explicit(Ref("This Step", "tried"), written, rulebook)
    if not step.conditions:
        return Verdict(fault="It cannot work. It has no condition, so a win would bring nothing.")
    limits = [f"A loss brings the trouble {step.trouble.name}."]
    if step.sidestep_price is not None:
        whom = "you or a friend" if PartBehaviour.FOR_A_FRIEND in step.behaviours else "you"
        limits.append(f"As a Sidestep, it can turn aside what would land on {whom}.")
    if step.cost > (cool := rulebook.paradox.scene_cool.value):
        limits.append(
            f"A scene begins with {cool} Cool, so you must first earn {step.cost - cool}."
        )
    idle = {
        part: why
        for part, _ in picked(written.parts, rulebook.paradox.parts)
        if (why := why_idle(part, written, rulebook))
    }
    mends = (
        Mend(f"Drop “{part.name}”", replace(written, parts=drop(written.parts, part.key)))
        for part in idle
    )
    uses = merged(_use(step, subject, rulebook) for subject in ON)
    return Verdict(uses, " ".join(idle.values()), tuple(mends), tuple(limits))


def _use(step: Step, subject: Ref, rulebook: Rulebook) -> TrialUse:
    cool = AgentState(cool=rulebook.paradox.scene_cool.value)
    agents = {each.id: AgentInPlay(each, Agent(), cool) for each in ON}
    agents[YOU.id] = AgentInPlay(YOU, Agent(), AgentState(cool=step.cost), (step,))
    seats = (Seat(YOU, Role.FOCUS), Seat(FRIEND), Seat(FOE, Role.OPPONENT))
    play, aimed = Play(Table(scene=Scene(seats=seats)), rulebook, agents), subject != YOU
    on = ON[subject] if aimed else "Aimed at nobody"
    try:
        for move in (TakeStep(YOU.id, step.key, (subject.id,) if aimed else ()), Confirm()):
            play, _ = advance(play, move, WinningDice())
        play, events = advance(play, RollDice(), WinningDice())
        if can_answer := bool(in_progress(play).waiting):
            play, events = advance(play, Accept(), WinningDice())
    except Refusal:
        return TrialUse(
            on, "It needs someone to be aimed at." if not aimed else "It is not allowed."
        )
    is_shared = any(isinstance(each, ConditionShared) for each in events)
    said = []
    for each in step.conditions:
        if aimed and not each.is_own:
            whose = "their card"
        else:
            whose = "both your cards" if is_shared else "your card"
        facts = each.adjustments[: step.degrees][-1:]
        said.append(each.name + "".join(f" (“{words}”, on {whose})" for words in facts))
    happens = f"A win brings {' and '.join(said)}"
    if subject == FOE and can_answer:
        return TrialUse(on, f"{happens}, unless they Sidestep.", chance_to_land(step, rulebook))
    return TrialUse(on, f"{happens}.", best_odds(step.target, total(step.advantage), rulebook).win)
