"""What an Agent can do with Cool: spend it on a condition, and earn it from Aspects and Awesome."""

from collections.abc import Iterator
from functools import partial

from paradox_desk.base.numbers import counted
from paradox_desk.desk.acting.action import Action, at_once, costs, gains
from paradox_desk.desk.acting.asking import AIM, Alternative, Asking
from paradox_desk.rules.paradox import cool, offers
from paradox_desk.rules.paradox.adjustments import next_degree
from paradox_desk.rules.paradox.outcome import SpendOnCondition
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.sequence import Used
from paradox_desk.text import readable

COOL = "Cool"
_GONE = "The Awesome is then gone."


def spending(play: Play, who: str) -> Iterator[Action]:
    """On the condition that it has just brought about."""
    step = play.table.sequence.step
    is_theirs = step and step.attempt.who.id == who and play.agent(who).state.cool
    if not (step and is_theirs and step.won and step.stands):
        return
    if raised := next_degree(step):
        about = " ".join(f"The Narrator may then note “{fact}”." for fact in raised)
        move = SpendOnCondition()
        yield at_once(
            "degree", "One More Degree", move, cost=costs(1), about=about, rule="spending_cool"
        )
    aimed = {who, *(each.id for each in (*step.subjects, *step.shared))}
    present = play.table.scene.present.items()
    if others := [Alternative(id, each.name) for id, each in present if id not in aimed]:
        name, fill = "One More Target", partial(_one_more, others)
        yield Action("target", name, fill, cost=costs(1), rule="spending_cool", verb=name)


def earning(play: Play, who: str) -> Iterator[Action]:
    agent, rules = play.agent(who), play.rulebook.paradox
    for aspect in (each for each in agent.agent.aspects if each.name.strip()):
        is_used = Used(who, aspect.name) in play.table.used_this_session
        yield at_once(
            f"aspect {aspect.name}",
            f"Play Up “{readable(aspect.name)}”",
            cool.PlayAspect(who, aspect.name),
            COOL,
            cost=gains(aspect.rank),
            why_not="An Aspect gives Cool once in a play session." if is_used else "",
            rule="playing_aspects",
        )

    def offer(name: str, move: Move, cost: str, rule: str, about: str, why_not: str = "") -> Action:
        return at_once(name, name, move, COOL, cost=cost, rule=rule, about=about, why_not=why_not)

    price, burn = rules.awesome_price, rules.awesome_burn
    about = "Cool is lost when the sequence ends, but an Awesome is kept."
    why_not = offers.cannot_afford(agent.ref, agent.state.cool, price.value)
    yield offer(
        "Buy an Awesome", cool.BuyAwesome(who), costs(price.value), price.key, about, why_not
    )
    for taps, gain in cool.tappable(play, who).items():
        name = f"Tap One Tapped {counted(taps, 'Time')}" if taps else "Tap an Awesome"
        left = len(rules.awesome_taps.value) - taps - 1
        about = f"It then has {counted(left, 'tap')} left." if left else _GONE
        yield offer(name, cool.TapAwesome(who, taps), gains(gain), rules.awesome_taps.key, about)
    if 0 in agent.state.awesome:
        yield offer("Burn an Awesome", cool.BurnAwesome(who), gains(burn.value), burn.key, _GONE)


def _one_more(others: list[Alternative], ask: Asking) -> Move:
    return SpendOnCondition(ask.one(AIM, "At", others))
