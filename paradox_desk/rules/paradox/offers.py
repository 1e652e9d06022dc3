"""What a character can do in a step, at what price and odds, and why not if it cannot."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from paradox_desk.rules.characters.agent import Feature, duty_advantage
from paradox_desk.rules.characters.step import Step, from_simple
from paradox_desk.rules.paradox.odds import best_odds
from paradox_desk.rules.reasons import Line, Ref, total
from paradox_desk.rules.rolls.steps import Roll, way_chosen
from paradox_desk.rules.rulebook.paradox import PartBehaviour, Trouble
from paradox_desk.rules.rulebook.rule import on_offer
from paradox_desk.rules.rulebook.rulebook import Rulebook
from paradox_desk.rules.table.machine import Play
from paradox_desk.rules.table.sequence import Attempt, Stage, StepInProgress, Used
from paradox_desk.rules.table.state import Role


@dataclass(frozen=True)
class StepOffer:
    """A Step that a character might take, with its price and odds.

    `chance` is the best with the Advantage that the character has so far.
    """

    who: str
    step: Step
    price: int
    advantage: int
    chance: Fraction
    why_not: str


def steps_of(play: Play, who: str) -> list[Step]:
    return [*play.agent(who).steps, *play.rulebook.once(_simple_steps)]


def _simple_steps(rulebook: Rulebook) -> tuple[Step, ...]:
    return tuple(from_simple(each, rulebook) for each in on_offer(rulebook.paradox.simple_steps))


def step_offers(play: Play, who: str) -> list[StepOffer]:
    return [offer(play, who, step, step.cost) for step in steps_of(play, who)]


def responder(step: StepInProgress) -> Ref | None:
    """Who may answer now."""
    if step.stage is Stage.ANSWER_CONDITION and step.waiting:
        return step.waiting[0]
    return step.attempt.who if step.stage is Stage.ANSWER_TROUBLE else None


def sidestep_offers(play: Play, step: StepInProgress) -> list[StepOffer]:
    """Every Step that could answer as a Sidestep, the likeliest and cheapest first."""
    offers = _sidesteps(play, step)
    return sorted(offers, key=lambda each: (bool(each.why_not), -each.chance, each.price))


def can_sidestep(play: Play, step: StepInProgress) -> bool:
    return any(not each.why_not for each in _sidesteps(play, step))


def _sidesteps(play: Play, step: StepInProgress) -> Iterator[StepOffer]:
    who = responder(step)
    against = step.attempt.step.behaviours if step.won else frozenset()
    if who is None or PartBehaviour.NO_SIDESTEP in against:
        return
    more = play.rulebook.paradox.sidestep_surcharge.value * (
        PartBehaviour.COSTLY_SIDESTEP in against
    )
    for taker, each in _steps_for(play, who.id, step):
        if each.sidestep_price is not None:
            yield offer(play, taker, each, each.sidestep_price + more)


def _steps_for(play: Play, who: str, step: StepInProgress) -> Iterator[tuple[str, Step]]:
    """A character's Steps and those that friends can take for it, each with its taker."""
    if who in play.agents:
        yield from ((who, each) for each in steps_of(play, who))
    role_of = play.table.scene.role_of
    for id, friend in play.agents.items():
        is_on_its_side = (role_of(id) is Role.OPPONENT) == (role_of(who) is Role.OPPONENT)
        if role_of(id) and role_of(who) and is_on_its_side and id not in (who, step.attempt.who.id):
            helpful = (e for e in friend.steps if PartBehaviour.FOR_A_FRIEND in e.behaviours)
            yield from ((id, each) for each in helpful)


def offer(play: Play, who: str, step: Step, price: int) -> StepOffer:
    advantage = total(advantage_of(play, Attempt(who=play.ref(who), step=step, paid=price)))
    chance = best_odds(step.target, advantage, play.rulebook).win
    return StepOffer(who, step, price, advantage, chance, _why_not(play, who, step, price))


def _why_not(play: Play, who: str, step: Step, price: int) -> str:
    agent, table = play.agent(who), play.table
    for denial in table.sequence.denials:
        if (denial.who, denial.step) == (who, step.key):
            return f"The Narrator has denied it: {denial.reason}"
    if PartBehaviour.NEEDS_FOCUS in step.behaviours and table.scene.role_of(who) is not Role.FOCUS:
        return "It works only while holding the Focus."
    if PartBehaviour.ONCE_PER_SCENE in step.behaviours and Used(who, step.key) in table.scene.used:
        return "It has had its one use in this scene."
    used = Used(who, step.key) in table.used_this_session
    if PartBehaviour.ONCE_PER_SESSION in step.behaviours and used:
        return "It has had its one use in this play session."
    return cannot_afford(agent.ref, agent.state.cool, price)


def cannot_afford(who: Ref, cool: int, price: int) -> str:
    return f"It costs {price} Cool, and {who.name} has {cool}." if price > cool else ""


def advantage_of(play: Play, attempt: Attempt) -> tuple[Line, ...]:
    who, rules = play.agent(attempt.who.id), play.rulebook.paradox
    id = who.ref.id
    lines = [
        *duty_advantage(who.agent, id, attempt.step.key, play.rulebook),
        *attempt.step.advantage,
    ]
    lines += [
        Line(f"Power: {power.name}", power.advantage, rules.most_powers.key, id)
        for power in who.agent.powers
        if power.name in attempt.powers
    ]
    lines += [boost.line for boost in play.table.sequence.boosts if boost.who == id]
    if attempt.call:
        lines.append(Line("Narrator's call", attempt.call, "advantage"))
    return tuple(lines)


def repetition(play: Play, attempt: Attempt) -> str:
    """No rule stops a free Step being repeated for its Cool, so the Narrator is told of it."""
    tally = play.table.scene.tally(attempt.who.id, attempt.step.key)
    if tally.rolls < 2:
        return ""
    remedy = "" if attempt.step.is_explicit else " The Narrator may deny it, with a reason."
    return (
        f"{attempt.who.name} has already rolled this free Step {tally.rolls} times in this scene, "
        f"for {tally.cool} Cool.{remedy}"
    )


def prepared(play: Play, attempt: Attempt) -> Roll:
    return way_chosen(attempt.step.target, total(advantage_of(play, attempt)), attempt.lower)


def why_not_exploit(play: Play, who: str, feature: Feature) -> str:
    if feature.spotlight and play.table.scene.role_of(who) is not Role.FOCUS:
        return "A Spotlight Feature works only while its owner holds the Focus."
    if Used(who, feature.name) in play.table.sequence.exploited:
        return "It has been exploited in this sequence."
    return ""


def adjacent_troubles(play: Play, step: StepInProgress) -> tuple[Trouble, ...]:
    """The Step's own trouble between its neighbours."""
    listed = step.attempt.step.trouble
    scale = on_offer(play.rulebook.paradox.troubles, [listed.key])
    for place, trouble in enumerate(scale):
        if trouble.key == listed.key:
            return scale[max(place - 1, 0) : place + 2]
    return (listed,)


def fallout_narrator(play: Play, step: StepInProgress) -> Ref | None:
    """The character whose player narrates, or None for the Narrator: never whoever rolled."""
    scene, taker = play.table.scene, step.attempt.who.id
    players = [
        seat for seat in scene.seats if seat.role is not Role.OPPONENT and seat.who.id != taker
    ]
    opposed = [seat for seat in players if seat.who.id in {each.id for each in step.subjects}]
    if scene.role_of(taker) is Role.OPPONENT:
        opposed += sorted(players, key=lambda seat: seat.role is not Role.FOCUS)
    return play.ref(opposed[0].who.id) if opposed else None
