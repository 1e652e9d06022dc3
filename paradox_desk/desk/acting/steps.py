"""What an Agent can do in a step: take one, answer one, or first earn Advantage for it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from paradox_desk.base.numbers import signed
from paradox_desk.desk.acting.action import OWN, Action, at_once, costs
from paradox_desk.desk.acting.asking import AIM, HOLDS, Alternative, Asking
from paradox_desk.desk.acting.free import ask_way
from paradox_desk.rules.characters.agent import exploit_gain
from paradox_desk.rules.characters.step import Step
from paradox_desk.rules.paradox import offers, outcome, whole_step
from paradox_desk.rules.paradox.adjustments import adjustments
from paradox_desk.rules.paradox.advantage import LARGEST_CALL, ExploitFeature
from paradox_desk.rules.paradox.odds import best_odds
from paradox_desk.rules.paradox.stepping import Aim, Deny, Withdraw
from paradox_desk.rules.rulebook.paradox import ConditionBehaviour, PartBehaviour, SimpleStep
from paradox_desk.rules.table.machine import Move, Play
from paradox_desk.rules.table.sequence import Attempt, StepInProgress
from paradox_desk.rules.table.state import Role
from paradox_desk.text import HIDDEN, readable

FEATURES, NARRATOR = "Features", "Narrator"
_BEST_SIDESTEPS = 4
_AGAINST_NOBODY = "condition.restore", "condition.progress"


def steps(play: Play, who: str) -> Iterator[Action]:
    """Its Explicit Steps and its Duty's are its own. The rest are in their published groups."""
    offered = offers.step_offers(play, who)
    usual = min((each.advantage for each in offered), default=0)
    for each in offered:
        rule = play.rulebook.rule(each.step.key)
        group = rule.group if isinstance(rule, SimpleStep) and each.advantage == usual else OWN
        yield replace(_of_offer(each, partial(_take, play, who, each.step)), group=group)
    yield from _exploits(play, who)
    yield from _denial(offered)


def in_the_step(play: Play, step: StepInProgress, who: str) -> Iterator[Action]:
    """For whoever it waits for, who may have no sheet."""
    if attempt := step.rolling:
        fill, about = partial(_go_on, play, step, attempt), attempt.step.sentence
        yield Action("go on", attempt.step.ref.name, fill, about=about, is_due=True)
        yield at_once("withdraw", "Take It Back", Withdraw())
    else:
        yield from _answers(play, step, who)
    if who in play.agents:
        yield from _exploits(play, who)


def _answers(play: Play, step: StepInProgress, who: str) -> Iterator[Action]:
    """To a condition or a trouble."""
    threat = " and ".join(e.name for e in step.conditions) if step.won else step.trouble.name
    threat = "it" if _is_untold(step) else threat
    about = f"{play.ref(who).name} may let {threat} stand, or take a Step to Sidestep it."
    stand = partial(_stand, play, step)
    yield Action("accept", "Let It Stand", stand, about=about, verb="Let It Stand", is_due=True)
    if not step.won and (price := step.attempt.step.pay_instead) is not None:
        why_not = offers.cannot_afford(play.ref(who), play.agent(who).state.cool, price)
        pay, spared = outcome.PayInstead(), "No roll, and the trouble does not happen."
        yield at_once("pay", "Pay Instead", pay, cost=costs(price), about=spared, why_not=why_not)
    offered = offers.sidestep_offers(play, step)
    for place, each in enumerate(offered):
        action = _of_offer(each, partial(sidestep_with, play, each))
        name = action.name if each.who == who else f"{play.ref(each.who).name}: {action.name}"
        is_likely = not each.why_not and (each.step.is_explicit or place < _BEST_SIDESTEPS)
        group = OWN if is_likely else "More Sidesteps"
        yield replace(action, name=name, group=group, verb="Sidestep")
    yield from _denial(offered)


def _exploits(play: Play, who: str) -> Iterator[Action]:
    target = play.rulebook.paradox.exploit_target
    for feature in play.agent(who).agent.features:
        if feature.name.strip():
            gain = signed(exploit_gain(feature, play.rulebook))
            yield Action(
                f"exploit {feature.name}",
                f"Exploit {readable(feature.name)}",
                partial(_exploit, play, who, feature.name),
                FEATURES,
                chance=best_odds(target.value, 0, play.rulebook).win,
                about=f"A win gives {gain} Advantage on the coming roll.",
                why_not=offers.why_not_exploit(play, who, feature),
                rule=target.key,
            )


def _denial(offered: list[offers.StepOffer]) -> Iterator[Action]:
    if simple := [each for each in offered if not (each.step.is_explicit or each.why_not)]:
        about = "The Narrator may deny a Simple Step, with a reason, until the next is settled."
        fill = partial(_deny, simple)
        yield Action("deny", "Deny a Step", fill, NARRATOR, about=about, verb="Deny")


def _of_offer(offer: offers.StepOffer, fill: Callable[[Asking], Move]) -> Action:
    step = offer.step
    return Action(
        step.key,
        step.ref.name,
        fill,
        cost=costs(offer.price),
        chance=offer.chance,
        about=step.sentence,
        why_not=offer.why_not,
        rule="toolkit" if step.is_explicit else step.key,
    )


def _take(play: Play, who: str, step: Step, ask: Asking) -> Move:
    attempt = Attempt(who=play.ref(who), step=step, paid=step.cost)
    aim = _ask_aim(ask, play, attempt, Aim(()))
    footing = _ask_footing(ask, play, attempt, splits=True)
    ask.say(offers.repetition(play, attempt))
    moment = ask.words("moment", "The dramatic moment, if you like", aside=True)
    return whole_step.RollStep(
        who, step.key, footing, aim.subjects, aim.condition, aim.hinder, moment
    )


def _go_on(play: Play, step: StepInProgress, attempt: Attempt, ask: Asking) -> Move:
    so_far = Aim(tuple(each.id for each in step.subjects), step.condition, step.hinder)
    aim = None if step.answer else _ask_aim(ask, play, attempt, so_far)
    return whole_step.RollWhatIsPaid(_ask_footing(ask, play, attempt, splits=not step.answer), aim)


def sidestep_with(play: Play, offer: offers.StepOffer, ask: Asking) -> whole_step.RollSidestep:
    attempt = Attempt(who=play.ref(offer.who), step=offer.step, paid=offer.price)
    return whole_step.RollSidestep(offer.step.key, _ask_footing(ask, play, attempt, splits=False))


def _stand(play: Play, step: StepInProgress, ask: Asking) -> Move:
    if step.won:
        ask.say(" ".join(_if_it_stands(play, step)))
        return outcome.Accept()
    near = {each.key: each for each in offers.adjacent_troubles(play, step)}
    offered = (Alternative(e.key, e.name, e.text) for e in near.values())
    key = ask.one("trouble", "Trouble", offered, step.trouble.key, narrators=True)
    ask.say(" ".join(_if_it_stands(play, replace(step, trouble=near[key]))))
    return whole_step.LetTroubleStand(key)


def _if_it_stands(play: Play, step: StepInProgress) -> Iterator[str]:
    """What follows from not answering, in sentences."""
    yield "No roll, and no Cool spent."
    if _is_untold(step):
        yield "It happens, and the Narrator says what it does."
        return
    if not step.won:
        yield f"{step.trouble.name} happens, unless the Narrator swaps it. {step.trouble.text}"
    for condition in step.conditions if step.won else ():
        if condition.behaviour is ConditionBehaviour.HELP and step.hinder:
            lost = play.rulebook.paradox.help_advantage.value
            yield f"{step.waiting[0].name} loses {lost} Advantage on the next roll."
        else:
            yield f"{condition.name} happens."
    for each in adjustments(replace(step, stands=True, hit=step.waiting[:1], shared=())):
        if each.card:
            yield f"The Narrator may note “{each.fact}” on {each.card.name}."


def _is_untold(step: StepInProgress) -> bool:
    """A seat has only a stand-in for a secret Step, and an unfinished one may bring nothing."""
    return step.attempt.step.ref.name == HIDDEN or (step.won and not step.conditions)


def _exploit(play: Play, who: str, feature: str, ask: Asking) -> Move:
    ask.chance = best_odds(play.rulebook.paradox.exploit_target.value, 0, play.rulebook).win
    return ExploitFeature(who, feature)


def _deny(offered: list[offers.StepOffer], ask: Asking) -> Move:
    names = (Alternative(each.step.key, each.step.ref.name) for each in offered)
    key = ask.one("step", "Step", sorted(names, key=lambda each: each.label), narrators=True)
    return Deny(offered[0].who, key, ask.words("reason", "The reason", narrators=True))


def _ask_aim(ask: Asking, play: Play, attempt: Attempt, so_far: Aim) -> Aim:
    step, who, scene = attempt.step, attempt.who.id, play.table.scene
    conditions = (Alternative(each.key, each.name, each.text) for each in step.conditions)
    condition = (
        "" if step.is_explicit else ask.one("condition", "For", conditions, so_far.condition)
    )
    brought = [each for each in step.conditions if condition in ("", each.key)]
    helps = any(each.behaviour is ConditionBehaviour.HELP for each in brought)
    is_hostile = not helps and any(not (e.is_own or e.key in _AGAINST_NOBODY) for e in brought)
    usual = so_far.subjects or (_likeliest_foe(play, who, ask.last_foe) if is_hostile else ())
    others = [Alternative(id, each.name) for id, each in scene.present.items() if id != who]
    if PartBehaviour.GROUP in step.behaviours:
        subjects = ask.many(AIM, "At", others, usual)
    else:
        aimed = ask.one(AIM, "At", [Alternative("", "Nobody"), *others], next(iter(usual), ""))
        subjects = (aimed,) if aimed else ()
    sides = {scene.role_of(id) is Role.OPPONENT for id in (who, *subjects[:1])}
    if is_hostile and len(sides) > 1:
        ask.foe = subjects[0]
    hinder = helps and ask.tick("hinder", "Hinder them, not help", default=so_far.hinder)
    return Aim(subjects, condition, hinder)


def _likeliest_foe(play: Play, who: str, last: str) -> tuple[str, ...]:
    """The `last` one, or else the first of the other side, with a sheet if any has one."""
    scene = play.table.scene
    if last in scene.present:
        return (last,)
    is_opponent = scene.role_of(who) is Role.OPPONENT
    foes = [seat.who.id for seat in scene.seats if (seat.role is Role.OPPONENT) != is_opponent]
    return tuple(sorted(foes, key=lambda id: id not in play.agents)[:1])


def _ask_footing(
    ask: Asking, play: Play, attempt: Attempt, *, splits: bool
) -> whole_step.StepFooting:
    """A Sidestep yields no Cool, so only a Step `splits` its Advantage."""
    held = (each for each in play.agent(attempt.who.id).agent.powers if each.name.strip())
    offered = (
        Alternative(e.name, f"{signed(e.advantage)} {readable(e.name)}", readable(e.detail))
        for e in held
    )
    powers = ask.many("powers", "Powers", offered, attempt.powers)
    most = LARGEST_CALL
    call = ask.number("call", "Narrator's call", -most, most, attempt.call, narrators=True)
    lines = offers.advantage_of(play, replace(attempt, powers=powers, call=call))
    roll = ask_way(ask, attempt.step.target, lines, play.rulebook, splits=splits)
    questions = enumerate(attempt.unanswered)
    agreed = [
        ask.tick(f"{HOLDS}{place}", readable(text), narrators=True) for place, text in questions
    ]
    return whole_step.StepFooting(powers, call, roll.lower if splits else None, all(agreed))
