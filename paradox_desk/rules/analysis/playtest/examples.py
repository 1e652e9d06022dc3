"""An example build in a few lines of words."""

from paradox_desk.base.numbers import counted, signed
from paradox_desk.rules.analysis.playtest.findings import Example
from paradox_desk.rules.characters.actor import Actor
from paradox_desk.rules.characters.agent import Agent
from paradox_desk.rules.characters.fx import FX, effects_of, hand_picked, modifier_label
from paradox_desk.rules.characters.picks import picked
from paradox_desk.rules.characters.toolkit import ExplicitStep, step_cost, trouble_of
from paradox_desk.rules.paradigm.basics.effects import behaviour_of
from paradox_desk.rules.paradigm.basics.equipment import carried
from paradox_desk.rules.paradigm.building.points import ledger
from paradox_desk.rules.paradigm.building.pricing import price
from paradox_desk.rules.rulebook.rulebook import Rulebook


def described(example: Example, rulebook: Rulebook) -> list[str]:
    build = example.build
    if isinstance(build, FX):
        own = _fx(build, rulebook)
    elif isinstance(build, ExplicitStep):
        own = _step(build, rulebook)
    elif isinstance(build, Agent):
        own = _agent(build)
    else:
        own = _actor(build, example, rulebook)
    return [own, *(f"{each.name}: {described(each, rulebook)[0]}" for each in example.holds)]


def _fx(fx: FX, rulebook: Rulebook) -> str:
    effects = " and ".join(
        f"{e.name} {pick.level}" + f" to {pick.detail}" * behaviour_of(e.behaviour).names_a_test
        for e, pick in effects_of(fx, rulebook)
    )
    modifiers = (modifier_label(*pair) for pair in hand_picked(fx, rulebook))
    parts = "; ".join((effects, fx.casting.label, fx.reach.label, *modifiers))
    return f"{parts}. {price(fx, rulebook).qi} Qi."


def _step(step: ExplicitStep, rulebook: Rulebook) -> str:
    chosen = rulebook.rule(step.condition), trouble_of(step, rulebook)
    names = [each.name for each in chosen if each]
    names += (part.name for part, _ in picked(step.parts, rulebook.paradox.parts))
    return (
        f"{'; '.join((f'Target {step.target}+', *names))}. {step_cost(step, rulebook).cool} Cool."
    )


def _agent(agent: Agent) -> str:
    powers = ", ".join(f"{each.name} {signed(each.advantage)}" for each in agent.powers)
    ranks = counted(sum(each.rank for each in agent.aspects), "rank")
    features = counted(len(agent.features), "Feature")
    return f"Powers: {powers or 'none'}. {features}, and {ranks} of Aspects."


def _actor(actor: Actor, example: Example, rulebook: Rulebook) -> str:
    parts = [f"{t.name} {actor.level(t)}" for t in rulebook.paradigm.traits if actor.level(t)]
    parts += [f"{actor.extra_qi} more Qi"] * bool(actor.extra_qi)
    parts += (each.name for each in carried(actor, rulebook))
    if back := sum(each.points for each in actor.drawbacks):
        parts.append(f"{counted(back, 'point')} of drawbacks")
    named_fx = [(each.name, each.build) for each in example.holds if isinstance(each.build, FX)]
    return f"{', '.join(parts)}. {counted(ledger(actor, named_fx, rulebook).spent, 'point')}."
